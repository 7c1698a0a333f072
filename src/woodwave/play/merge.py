"""The one rule by which two histories of a game become one. History is never overwritten.

Every line of both is kept, and there is one result: a win beats anything else. The rule is commutative,
associative and idempotent, and no device's clock decides anything in it.
"""

from dataclasses import astuple, replace

from woodwave.play.lines import Lines
from woodwave.play.saved_game import SavedGame


def merge(one: SavedGame, other: SavedGame) -> SavedGame:
    """Both histories of a game. The table goes on from the one that got further."""
    current = max(one, other, key=_how_far)
    wins = [game for game in (one, other) if game.is_won]
    best = min(wins, key=_cost_of_win, default=None)
    result = (best or current).result
    return replace(
        current,
        result=result,
        # Help counts until a win, so a win keeps its own.
        help=best.help if best else one.help | other.help,
        other_lines=Lines.of(
            [*one.all_lines(), *other.all_lines()],
            besides=[current.play.record.steps, result.winning_line if result else ()],
        ),
        clock_ms=max(one.clock_ms, other.clock_ms),
        created_at=min(one.created_at, other.created_at),
        updated_at=max(one.updated_at, other.updated_at),
        daily=max(filter(None, (one.daily, other.daily)), default=None),
        is_stored=one.is_stored or other.is_stored,
    )


def absorb(stored: SavedGame, other: SavedGame) -> SavedGame:
    """The merge, as the stored game's next state; or the very same game, if the other brings nothing new."""
    merged = merge(stored, other)
    news = replace(merged, updated_at=stored.updated_at, last_key=stored.last_key)
    if _at_revision(news, stored.revision) == merge(stored, stored):
        return stored
    # A table that shows the stored game has to find its revision stale once the cards differ.
    least = stored.revision + (merged.play.record != stored.play.record)
    # And the store knows by this that the row has changed.
    updated_at = max(merged.updated_at, stored.updated_at + 1)
    return _at_revision(replace(merged, updated_at=updated_at), max(merged.revision, least))


def _at_revision(game: SavedGame, revision: int) -> SavedGame:
    return replace(game, revision=revision, revision_lead=revision - game.commands_made)


def _how_far(game: SavedGame) -> tuple[object, ...]:
    """A history has more commands than any of its own past. Leaving comes after each."""
    record = game.play.record
    # A win's details are left out, since a merge may replace them with a better win's.
    loss = astuple(game.result) if game.result and not game.is_won else ()
    ties = (record.steps, record.cursor, loss, game.revision, game.last_key)
    return game.is_won, game.commands_made, not game.is_open, *ties


def _cost_of_win(game: SavedGame) -> tuple[object, ...]:
    """The unaided win first, then the shorter and the faster. The rest only settles ties."""
    assert game.result
    win = game.result
    return (
        bool(game.help),
        win.moves,
        win.clock_ms,
        win.lacks_its_line,
        win.winning_line,
        astuple(win),
        sorted(game.help),
    )
