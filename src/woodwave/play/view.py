"""What a table is told about a game: all that it needs to draw and play it, and no rule."""

from functools import lru_cache
from typing import Literal, TypedDict

from woodwave.play.catalogue import Level, catalogue
from woodwave.play.finish import finishing_moves
from woodwave.play.moment import Moment
from woodwave.play.saved_game import SavedGame
from woodwave.play.stuck import is_stuck
from woodwave.play.taps import moves_for_tapping
from woodwave.rules.cards import PACK, SUIT_LENGTH, SUITS, Card, Cards, rank_at, rank_letter
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK, Move
from woodwave.rules.moving import apply
from woodwave.rules.objections import stock_objection
from woodwave.rules.orders import DOWN_IN_SUIT
from woodwave.rules.piles import WASTE, Kind, Pile
from woodwave.rules.position import Position
from woodwave.rules.sentences import SENTENCES

_TURNS_AHEAD = 10
_CODES = {card: str(card) for card in PACK}


State = Literal["playing", "stuck", "won"]


class NextCard(TypedDict):
    """What a foundation takes next."""

    rank: str
    suits: str


class PileView(TypedDict):
    """One pile, from bottom to top, with null for a card that the player cannot see."""

    id: str
    name: str
    cards: list[str | None]
    run: int
    needs: NextCard | None


class WinView(TypedDict):
    """A game's first win."""

    moves: int
    clock_ms: int
    mode: Mode
    helped: bool


class RefusalView(TypedDict):
    """Why cards will not move, and the building mode in which they would. Null if they will."""

    reason: str | None
    offer: Mode | None


class View(TypedDict):
    """A game at its cursor. docs/library/http-api.md describes each field."""

    id: str
    game: str
    deal: int | None
    level: Level | None
    daily: str | None
    saved: bool
    revision: int
    state: State
    mode: Mode | None
    base: str | None
    moves: int
    clock_ms: int
    win: WinView | None
    can_undo: bool
    can_redo: bool
    can_finish: bool
    piles: list[PileView]
    legal: list[str]
    upcoming: list[list[str]]
    played: list[str]
    take_back_note: RefusalView | None


def view_of(game: SavedGame) -> View:
    """The view of a game at its cursor."""
    play = game.play
    position = play.now.position
    legal = moves_for_tapping(position)
    return {
        "id": game.id,
        "game": play.game.slug,
        "deal": play.record.deal,
        "level": catalogue(play.game).get(play.record.deal or 0),
        "daily": game.daily.isoformat() if game.daily else None,
        "saved": game.is_stored,
        "revision": game.revision,
        "state": _state(play.now, legal),
        "mode": play.now.mode if play.game.has_modes else None,
        "base": rank_letter(position.base) if play.game.deals_base else None,
        "moves": play.now.moves,
        "clock_ms": game.clock_ms,
        "win": win_view(game),
        "can_undo": play.can_undo,
        "can_redo": play.can_redo,
        "can_finish": bool(finishing_moves(play.now)),
        "piles": [pile_view(position, pile) for pile in play.game.piles],
        "legal": [str(move) for move in legal],
        "upcoming": _upcoming(position),
        "played": [str(move) for move in play.played],
        "take_back_note": _take_back_note(play.now),
    }


def _take_back_note(moment: Moment) -> RefusalView | None:
    """Why no card can come down, in a game that allows take-backs in its other modes."""
    game = moment.position.game
    columns = game.description.columns
    # A card that it could lie on would follow it on its foundation, and no gap takes it.
    has_no_place = columns.build == game.foundation_order.build and columns.gap in ("waste", "none")
    if game.take_backs and has_no_place and moment.mode is Mode.ALWAYS:
        return {"reason": SENTENCES["no_take_back_in_always"], "offer": Mode.SAFE}
    return None


def win_view(game: SavedGame) -> WinView | None:
    """The game's win, if it has one."""
    result = game.result
    if not (result and game.is_won):
        return None
    return {
        "moves": result.moves,
        "clock_ms": result.clock_ms,
        "mode": result.mode,
        "helped": bool(game.help),
    }


def _state(moment: Moment, legal: list[Move]) -> State:
    if moment.position.won:
        return "won"
    return "stuck" if is_stuck(moment, legal) else "playing"


def pile_view(position: Position, pile: Pile) -> PileView:
    """One pile, as the player sees it. Views share the result, so it must not be changed."""
    return _pile_view(position.game, position.base, pile, position.visible(pile))


# A move changes two or three piles of some twenty.
@lru_cache(maxsize=8192)
def _pile_view(game: Game, base: int, pile: Pile, visible: tuple[Card | None, ...]) -> PileView:
    face_up = tuple(filter(None, visible))
    order = DOWN_IN_SUIT if game.description.columns.lift == "suit-run" else game.column_order
    return {
        "id": str(pile),
        "name": game.pile_name(pile),
        "cards": [_CODES[card] if card else None for card in visible],
        "run": order.run_length(face_up, base),
        "needs": _needs(game, base, face_up) if pile.kind is Kind.FOUNDATION and game.has_modes else None,
    }


def _needs(game: Game, base: int, foundation: Cards) -> NextCard | None:
    if len(foundation) == SUIT_LENGTH:
        return None
    suits = game.foundation_order.suits_after(foundation[-1]) if foundation else SUITS
    return {"rank": rank_letter(rank_at(len(foundation), base)), "suits": suits}


def _upcoming(position: Position) -> list[list[str]]:
    game = position.game
    turns: list[list[str]] = []
    while WASTE in game.index and len(turns) < _TURNS_AHEAD and not stock_objection(position):
        before = len(position[WASTE])
        position = apply(position, USE_STOCK)
        turns.append([_CODES[card] for card in position[WASTE][before:]])
    return turns
