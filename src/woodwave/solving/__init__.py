"""Verdicts, winning lines and surveys. Numba loads only when a search first runs."""
