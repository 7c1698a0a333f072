"""How hard a move is searched, in multiples of the quick budget, which is about a tenth of a second."""

EFFORT = 1
SECOND_EFFORT = 8
"""For a position that the first search left undecided."""
