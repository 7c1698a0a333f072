"""Scorpion's search, which is exact."""

from woodwave.solving.search import Search
from woodwave.solving.searches.scorpion.depth_first import solve


class ScorpionSearch(Search):
    """A depth-first search over the sets of cards that have moved."""

    unit = solve
    quick_nodes = 200_000


SEARCH = ScorpionSearch()
