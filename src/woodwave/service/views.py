"""What a table is told about a game: all that it needs to draw and play it, and no rule."""

from dataclasses import asdict
from functools import lru_cache
from typing import Any

from woodwave.play.advice import moves_for_tapping, take_back_refusal
from woodwave.play.finish import finishing_moves
from woodwave.play.moment import Moment
from woodwave.play.saved_game import Outcome, SavedGame
from woodwave.play.stuck import is_stuck
from woodwave.rules.cards import PACK, SUIT_LENGTH, SUITS, Card, Cards, rank_at, rank_letter
from woodwave.rules.game import Game
from woodwave.rules.moves import Move
from woodwave.rules.piles import WASTE, Kind, Pile
from woodwave.rules.position import Position
from woodwave.solving.catalogue import catalogue

View = dict[str, Any]
"""JSON, as docs/protocol.md describes it."""

_TURNS_AHEAD = 10
_CODES = {card: str(card) for card in PACK}


def view_of(game: SavedGame, *, saved: bool = True) -> View:
    """The view of a game at its cursor."""
    play = game.play
    position = play.now.position
    legal = moves_for_tapping(position)
    note = take_back_refusal(play.now)
    return {
        "id": game.id,
        "game": play.game.slug,
        "deal": play.record.deal,
        "level": catalogue(play.game).get(play.record.deal or 0),
        "daily": game.daily and game.daily.isoformat(),
        "saved": saved,
        "revision": game.revision,
        "state": _state(play.now, legal),
        "mode": play.now.mode if play.game.has_foundations else None,
        "base": rank_letter(position.base) if play.game.deals_base else None,
        "moves": play.now.moves,
        "clock_ms": game.clock_ms,
        "win": _win(game),
        "can_undo": play.can_undo,
        "can_redo": play.can_redo,
        "can_finish": bool(finishing_moves(play.now)),
        "piles": [pile_view(position, pile) for pile in play.game.piles],
        "legal": [str(move) for move in legal],
        "upcoming": _upcoming(position),
        "played": [str(move) for move in play.played],
        "take_back_note": note and asdict(note),
    }


def _win(game: SavedGame) -> dict[str, object] | None:
    result = game.result
    if not result or result.outcome is not Outcome.WON:
        return None
    return {
        "moves": result.moves,
        "clock_ms": result.clock_ms,
        "mode": result.mode,
        "helped": bool(game.help),
    }


def _state(moment: Moment, legal: list[Move]) -> str:
    if moment.position.won:
        return "won"
    return "stuck" if is_stuck(moment, legal) else "playing"


def pile_view(position: Position, pile: Pile) -> dict[str, object]:
    """One pile, as the player sees it. Views share the result, so it must not be changed."""
    return _pile_view(position.game, position.base, pile, position.game.visible(position, pile))


# A move changes two or three piles of some twenty.
@lru_cache(maxsize=8192)
def _pile_view(game: Game, base: int, pile: Pile, visible: tuple[Card | None, ...]) -> dict[str, object]:
    face_up = tuple(filter(None, visible))
    return {
        "id": str(pile),
        "name": game.pile_name(pile),
        "cards": [card and _CODES[card] for card in visible],
        "run": game.column_order.run_length(face_up, base),
        "needs": _needs(game, base, face_up) if pile.kind is Kind.FOUNDATION else None,
    }


def _needs(game: Game, base: int, foundation: Cards) -> dict[str, str] | None:
    if len(foundation) == SUIT_LENGTH:
        return None
    suits = game.foundation_order.suits_after(foundation[-1]) if foundation else SUITS
    return {"rank": rank_letter(rank_at(len(foundation), base)), "suits": suits}


def _upcoming(position: Position) -> list[list[str]]:
    game = position.game
    turns: list[list[str]] = []
    while WASTE in game.index and len(turns) < _TURNS_AHEAD and not game.stock_objection(position):
        before = len(position[WASTE])
        position = game.use_stock(position)
        turns.append([_CODES[card] for card in position[WASTE][before:]])
    return turns
