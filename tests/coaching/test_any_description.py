"""The coach on games that nobody wrote code for: random descriptions, and the built-in open games."""
