"""The coach's model of Canfield."""

from pathlib import Path
from typing import NamedTuple

from woodwave.coaching.models.canfield import features, moves, state, steps
from woodwave.coaching.planning.model import Effort, Model, card_number
from woodwave.coaching.planning.state import new_state
from woodwave.coaching.sight import Sight
from woodwave.rules.cards import SUITS
from woodwave.rules.games import FOLDER
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.piles import RESERVE, STOCK, WASTE, Kind
from woodwave.rules.position import Position


class CanfieldRules(NamedTuple):
    """The planner's hooks."""

    views: int = features.SUITS
    list_moves = moves.list_moves  # type: ignore[misc]
    waiting_move = moves.waiting_move  # type: ignore[misc]
    make_step = steps.make_step  # type: ignore[misc]
    show = steps.show  # type: ignore[misc]
    work_left = moves.work_left  # type: ignore[misc]
    describe = features.describe  # type: ignore[misc]


class CanfieldModel(Model):
    """One network serves every mode, which is among its features."""

    rules = CanfieldRules()  # type: ignore[call-arg]
    feature_count = features.FEATURE_COUNT
    folder = Path(__file__).parent

    def encode(self, sight: Sight) -> bytearray:
        """The waste and a stock that has been seen are one row of cards."""
        base, position = sight.base, sight.stand_in
        encoded = new_state(sight.mode, [card_number(card, base) for card in sight.unseen])
        encoded[state.UP + len(SUITS)] = 1
        for cards in filter(None, position.piles[: len(SUITS)]):
            encoded[state.UP + SUITS.index(cards[0].suit)] = len(cards)
        reserve = position[RESERVE]
        encoded[state.IN_RESERVE] = len(reserve)
        encoded[state.RESERVE_TOP] = card_number(reserve[-1], base) if reserve else state.NO_CARD
        for column, pile in enumerate(sight.game.columns):
            top = state.NO_CARD
            for card in position[pile]:
                encoded[state.UNDER + card_number(card, base)] = top
                top = card_number(card, base)
            encoded[state.TOPS + column], encoded[state.LENGTHS + column] = top, len(position[pile])
        talon = [card_number(card, base) for card in sight[WASTE] + sight[STOCK][::-1] if card]
        encoded[state.TALON : state.TALON + len(talon)] = talon
        encoded[state.IN_WASTE], encoded[state.IN_TALON] = len(sight[WASTE]), len(talon)
        encoded[state.UNSEEN_STOCK] = sight[STOCK].count(None)
        return encoded

    def step(self, position: Position, move: Move) -> int:
        """The lowest card that moves, and where it goes."""
        if move.uses_stock:
            return steps.TURN
        card = card_number(position[move.source][-move.count], position.base)
        target = steps.FOUNDATION if move.target.kind is Kind.FOUNDATION else move.target.number - 1
        return card << steps.TARGET_BITS | target

    def weights_file(self, mode: Mode) -> Path:
        """The same for all."""
        return FOLDER / "canfield" / "coach.npz"

    def effort(self, mode: Mode) -> Effort:
        """Once the stock has been seen, a turn lasts until the reserve's next card."""
        return Effort(turn=150, reply=20, practice=40, contenders=3)


MODEL = CanfieldModel()
