"""The coach's model of Wood, which Blondes and Brunettes shares."""

from pathlib import Path
from typing import ClassVar, NamedTuple

from woodwave.coaching.models.wood import features, moves, state
from woodwave.coaching.planning.model import Effort, Model
from woodwave.coaching.planning.state import new_state
from woodwave.coaching.sight import Sight
from woodwave.rules.games import FOLDER
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.piles import RESERVE, WASTE, Kind, Pile
from woodwave.rules.position import Position
from woodwave.solving.searches.wood import moves as codes
from woodwave.solving.searches.wood.columns import EMPTY, column_code
from woodwave.solving.searches.wood.links import COPIES, card_links

_PILE_CODES = {Kind.FOUNDATION: codes.FOUNDATION, Kind.RESERVE: codes.RESERVE, Kind.WASTE: codes.WASTE}


class WoodRules(NamedTuple):
    """The planner's hooks."""

    views: int = features.CHAINS
    list_moves = moves.list_moves  # type: ignore[misc]
    waiting_move = moves.waiting_move  # type: ignore[misc]
    make_step = moves.make_step  # type: ignore[misc]
    show = moves.show  # type: ignore[misc]
    work_left = moves.work_left  # type: ignore[misc]
    describe = features.describe  # type: ignore[misc]


class WoodModel(Model):
    """``always`` is another game than ``safe``, so each has a network."""

    rules = WoodRules()  # type: ignore[call-arg]
    feature_count = features.FEATURE_COUNT
    folder = Path(__file__).parent
    refills: ClassVar[bool] = False

    def encode(self, sight: Sight) -> bytearray:
        """Suits are dropped."""
        position, game, links = sight.stand_in, sight.game, card_links(sight.base)
        encoded = new_state(sight.mode, [links[card] for card in sight.unseen])
        encoded[state.REFILLS] = self.refills
        encoded[state.UP + state.GROUND] = COPIES
        for cards in position.piles[: len(game.foundations)]:
            for card in cards:
                encoded[state.UP + links[card]] += 1
        columns = [column_code(position[column], sight.base) for column in game.columns]
        columns += [EMPTY] * (state.MOST_COLUMNS - len(columns))
        encoded[state.COLUMNS : state.COLUMNS + state.MOST_COLUMNS] = sorted(columns)
        for pile, start, size in (
            (RESERVE, state.RESERVE, state.IN_RESERVE),
            (WASTE, state.WASTE, state.IN_WASTE),
        ):
            encoded[size] = len(position[pile])
            encoded[start : start + encoded[size]] = [links[card] for card in position[pile]]
        return encoded

    def step(self, position: Position, move: Move) -> int:
        """Equal columns have equal codes."""
        if move.uses_stock:
            return codes.TURN
        return _pile_code(position, move.source) << codes.PILE_BITS | _pile_code(position, move.target)

    def weights_file(self, mode: Mode) -> Path:
        """``off`` is played as ``safe``."""
        return FOLDER / "wood" / ("coach-always.npz" if mode is Mode.ALWAYS else "coach-safe.npz")

    def effort(self, mode: Mode) -> Effort:
        """Take-backs give a turn under ``safe`` far more positions."""
        if mode is Mode.ALWAYS:
            return Effort(turn=60, reply=20, practice=20, contenders=4)
        return Effort(turn=100, reply=10, practice=16, contenders=3)


def _pile_code(position: Position, pile: Pile) -> int:
    return _PILE_CODES.get(pile.kind) or column_code(position[pile], position.base)


MODEL = WoodModel()
