"""Practice: which position comes next, and what an answer changes."""
