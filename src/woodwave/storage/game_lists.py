"""Lists of a player's games: their history, and those to resume."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from woodwave.play.saved_game import PLAYED_ON, Outcome
from woodwave.solving.verdicts import Verdict
from woodwave.storage.game_rows import Row
from woodwave.storage.tables import games

_MOST_LISTED = 200
_WON = Outcome.WON.value

# Every batch with a hint in it asks this, and building a query costs more than running it.
_UNAIDED = (
    select(games.c.id, games.c.is_open)
    .where(games.c.player == bindparam("owner"), games.c.game == bindparam("slug"))
    .where(games.c.help == "", ~games.c.is_damaged, games.c.outcome.is_distinct_from(_WON))
    .order_by(games.c.updated_at.desc())
    .limit(_MOST_LISTED)
)
_UNAIDED_OF_A_DEAL = _UNAIDED.where(games.c.deal == bindparam("deal"))


class OpenGame(NamedTuple):
    """Enough of a game to choose whether to resume it."""

    id: str
    deal: int | None
    mode: str
    moves: int
    is_won: bool
    daily: str | None
    played_on: bool
    revision: int


class Entry(NamedTuple):
    """One line of a player's history."""

    id: str
    game: str
    deal: int | None
    daily: str | None
    mode: str
    outcome: str | None
    helped: bool
    played_on: bool
    impossible: bool
    is_damaged: bool
    moves: int
    clock_ms: int
    at: int


class UnwonGame(NamedTuple):
    """A game that help would still count against."""

    id: str
    is_open: bool


def history(connection: Connection, player: str, slug: str | None, *, skip: int, count: int) -> list[Entry]:
    """The games in which a move was made, the latest first."""
    c = games.c
    query = select(games).where(
        c.player == player, (c.moves > 0) | c.outcome.is_not(None) | (c.other_lines != "")
    )
    if slug:
        query = query.where(c.game == slug)
    return [
        Entry(
            *(row.id, row.game, row.deal, row.daily, row.result_mode or row.mode, row.outcome),
            helped=bool(row.help),
            played_on=PLAYED_ON in row.help,
            impossible=row.start_verdict == Verdict.LOST,
            is_damaged=row.is_damaged,
            moves=row.result_moves or row.moves,
            clock_ms=row.result_clock_ms or row.clock_ms,
            at=row.result_at or row.updated_at,
        )
        for row in connection.execute(query.order_by(c.updated_at.desc()).offset(skip).limit(count))
    ]


def open_games(connection: Connection, player: str, slug: str, *, won_since: int) -> list[OpenGame]:
    """The player's games of one kind that can be resumed, the latest first."""
    query = (
        select(games.c.id, games.c.deal, games.c.mode, games.c.moves, games.c.is_won, games.c.daily)
        .add_columns(games.c.help.contains(PLAYED_ON), games.c.revision)
        .where(games.c.player == player, games.c.game == slug, games.c.is_open.is_(True))
        .where(games.c.is_won.is_(False) | (games.c.updated_at >= won_since))
        .order_by(games.c.updated_at.desc())
        .limit(_MOST_LISTED)
    )
    return [OpenGame(*row) for row in connection.execute(query)]


def unaided_and_unwon(connection: Connection, player: str, slug: str, deal: int | None) -> list[UnwonGame]:
    """The latest such games of that deal or, without one, of that kind."""
    query = _UNAIDED if deal is None else _UNAIDED_OF_A_DEAL
    return [
        UnwonGame(*row) for row in connection.execute(query, {"owner": player, "slug": slug, "deal": deal})
    ]


def count(connection: Connection, player: str, slug: str) -> int:
    """How many games of one kind the player has stored."""
    query = select(func.count()).where(games.c.player == player, games.c.game == slug)
    return connection.execute(query).scalar_one()


def deals_played(connection: Connection, player: str, slug: str) -> set[int | None]:
    """The deals of the player's games of one kind."""
    return set(connection.scalars(select(games.c.deal).where(games.c.player == player, games.c.game == slug)))


def exists(connection: Connection, player: str, game_id: str) -> bool:
    """Whether the player has a game with that id, in whatever state."""
    query = select(games.c.id).where(games.c.player == player, games.c.id == game_id)
    return connection.execute(query).first() is not None


def text_lengths(connection: Connection, player: str, *, after: str, count: int) -> list[tuple[str, int]]:
    """A page of the player's ids in order, each with how many characters of text its game holds."""
    c = games.c
    text = c.steps + c.other_lines + c.help + func.coalesce(c.winning_steps, "") + func.coalesce(c.layout, "")
    query = (
        select(c.id, func.length(text)).where(c.player == player, c.id > after).order_by(c.id).limit(count)
    )
    return [(game_id, characters) for game_id, characters in connection.execute(query)]


def game_rows(connection: Connection, player: str, ids: Sequence[str]) -> Sequence[Row]:
    """Those of the player's games as they are stored, in order of id, damaged ones too."""
    query = select(games).where(games.c.player == player, games.c.id.in_(ids)).order_by(games.c.id)
    return [dict(row) for row in connection.execute(query).mappings()]
