"""Templates, their filters and pictures, and the static files."""
