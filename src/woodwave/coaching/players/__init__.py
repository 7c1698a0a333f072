"""Plain players, to measure the coach and the levels against."""
