"""Trains the coach. See docs/coach.md."""
