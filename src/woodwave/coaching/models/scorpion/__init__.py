"""The coach's model of Scorpion."""

from pathlib import Path
from typing import NamedTuple

from woodwave.coaching.models.scorpion import features, moves, state
from woodwave.coaching.planning.model import Effort, Model, card_number
from woodwave.coaching.planning.state import new_state
from woodwave.coaching.sight import Sight
from woodwave.rules.cards import ACE
from woodwave.rules.games import FOLDER
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.piles import STOCK
from woodwave.rules.position import Position


class ScorpionRules(NamedTuple):
    """The planner's hooks."""

    views: int = features.SUITS
    list_moves = moves.list_moves  # type: ignore[misc]
    waiting_move = moves.waiting_move  # type: ignore[misc]
    make_step = moves.make_step  # type: ignore[misc]
    show = moves.show  # type: ignore[misc]
    work_left = moves.work_left  # type: ignore[misc]
    describe = features.describe  # type: ignore[misc]


class ScorpionModel(Model):
    """There are no foundations, so the mode changes nothing."""

    rules = ScorpionRules()  # type: ignore[call-arg]
    feature_count = features.FEATURE_COUNT
    folder = Path(__file__).parent

    def encode(self, sight: Sight) -> bytearray:
        """Each face-up card knows what it lies on."""
        encoded = new_state(Mode.SAFE, [card_number(card, ACE) for card in sight.unseen])
        encoded[state.IN_STOCK] = len(sight[STOCK])
        for column, pile in enumerate(sight.game.columns):
            top = state.FLOOR + column
            for card in filter(None, sight[pile]):
                encoded[state.UNDER + card_number(card, ACE)] = top
                top = card_number(card, ACE)
            encoded[state.TOPS + column] = top
            encoded[state.FACE_DOWN + column] = sight[pile].count(None)
        return encoded

    def step(self, position: Position, move: Move) -> int:
        """The lowest card that moves, and its column."""
        if move.uses_stock:
            return moves.DEAL
        card = card_number(position[move.source][-move.count], ACE)
        return card << moves.COLUMN_BITS | move.target.number - 1

    def weights_file(self, mode: Mode) -> Path:
        """The same for all."""
        return FOLDER / "scorpion" / "coach.npz"

    def effort(self, mode: Mode) -> Effort:
        """Few cards are hidden, so a turn is long and a game has few of them."""
        return Effort(turn=200, reply=30, practice=40, contenders=6)


MODEL = ScorpionModel()
