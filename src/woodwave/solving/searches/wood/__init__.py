"""Wood's search, most of which Blondes and Brunettes shares."""

from typing import ClassVar

from woodwave.rules.modes import Mode
from woodwave.solving.searches.wood.beam_widening import WideningSearch
from woodwave.solving.searches.wood.weights import GREEDY, GREEDY_HARD, SAFE


class WoodSearch(WideningSearch):
    """Decides Wood."""

    quick_nodes = 150_000
    tables: ClassVar = {Mode.ALWAYS: GREEDY, Mode.SAFE: SAFE, Mode.OFF: SAFE}
    hard_tables: ClassVar = {Mode.ALWAYS: GREEDY_HARD}


SEARCH = WoodSearch()
