"""Finds the prepared positions of Practice. See docs/contribute/coach.md."""
