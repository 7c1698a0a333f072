"""Practice: positions that ask for one good move. See docs/contribute/coach.md."""
