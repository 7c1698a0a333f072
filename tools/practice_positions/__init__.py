"""Finds the prepared positions of Practice. See docs/practice.md."""
