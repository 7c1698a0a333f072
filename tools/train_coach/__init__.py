"""Trains the coach. See docs/contribute/coach.md."""
