"""Measures the advice of the rules pages, and writes the figures that they show."""
