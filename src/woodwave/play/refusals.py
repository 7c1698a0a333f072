"""Why cards will not move, in the player's words."""

from dataclasses import dataclass

from woodwave.play.moment import Moment
from woodwave.rules.automatic import Mode
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.piles import STOCK, Pile
from woodwave.rules.position import Position
from woodwave.rules.sentences import SENTENCES, say


@dataclass(frozen=True, slots=True)
class Refusal:
    """A reason in the player's words, and the building mode that would lift it, if one would."""

    reason: str
    offer: Mode | None = None


def take_back_refusal(moment: Moment) -> Refusal | None:
    """Why no card can come down, in a game that allows take-backs in its other modes."""
    if not (moment.position.game.take_backs and moment.mode is Mode.ALWAYS):
        return None
    return Refusal(SENTENCES["no_take_back_in_always"], offer=Mode.SAFE)


def refusal(moment: Moment, source: Pile, count: int, target: Pile | None) -> Refusal | None:
    """Why the cards cannot go to the target or, without one, anywhere. None if they can."""
    position = moment.position
    game = position.game
    if source in game.foundations and (blocked := take_back_refusal(moment)):
        return blocked
    if target is not None:
        reason = game.objection(position, Move(source, target, count))
    elif source == STOCK or source not in game.index or position.won:
        reason = game.objection(position, USE_STOCK if source == STOCK else Move(source, source))
    else:
        reason = game.lift_objection(position, source, count) or _nowhere_to_go(position, source, count)
    return Refusal(reason) if reason else None


def _nowhere_to_go(position: Position, source: Pile, count: int) -> str | None:
    if any((move.source, move.count) == (source, count) for move in position.legal_moves()):
        return None
    card = position[source][-count]
    # Where the card follows a column's top card and is refused all the same, that rule is the news.
    for column in position.game.columns:
        move = Move(source, column, count)
        if column != source and position[column] and not position.game.building_objection(position, move):
            return position.game.objection(position, move)
    return say("nowhere_to_go", card=card.name)
