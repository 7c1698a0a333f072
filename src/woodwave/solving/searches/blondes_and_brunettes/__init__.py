"""The search for Blondes and Brunettes: Wood's, with gaps that fill themselves."""

from typing import ClassVar

from woodwave.rules.modes import Mode
from woodwave.solving.searches.blondes_and_brunettes.weights import ALWAYS, OFF, SAFE
from woodwave.solving.searches.wood.beam_widening import WideningSearch


class BlondesAndBrunettesSearch(WideningSearch):
    """Decides Blondes and Brunettes."""

    quick_nodes = 100_000
    tables: ClassVar = {Mode.ALWAYS: ALWAYS, Mode.SAFE: SAFE, Mode.OFF: OFF}


SEARCH = BlondesAndBrunettesSearch()
