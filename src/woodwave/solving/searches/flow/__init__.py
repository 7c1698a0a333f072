"""Flow's search, which is exact."""

from woodwave.solving.search import Search
from woodwave.solving.searches.flow.depth_first import solve


class FlowSearch(Search):
    """A depth-first search over the sets of cards that have been uncovered."""

    unit = solve
    quick_nodes = 200_000


SEARCH = FlowSearch()
