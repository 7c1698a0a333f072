"""One search for any description, on the engine. See docs/contribute/solver.md."""

from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.solving.general_search.attempts import attempts_for
from woodwave.solving.general_search.deciding import decide
from woodwave.solving.general_search.tuning import Tuning, new_tuning
from woodwave.solving.search import Search


class GeneralSearch(Search):
    """It is exact: a position is left unknown only when the budget or the room runs out."""

    unit = decide
    quick_nodes = 150_000

    def tuning(self, game: Game) -> Tuning:
        """The beam's weights, and the attempts of each mode."""
        return new_tuning(game, {mode: list(attempts_for(game, mode)) for mode in Mode})


SEARCH = GeneralSearch()
