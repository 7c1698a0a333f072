"""``woodwave prune``."""

import re
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Annotated

import typer

from woodwave.cli.options import DatabaseUrl
from woodwave.rules.errors import WoodwaveError, quoted

if TYPE_CHECKING:
    from woodwave.storage.upkeep.pruning import Tally

_DAYS = {"d": 1, "w": 7, "y": 365.25}
_LONGEST = timedelta(days=50 * _DAYS["y"])


def prune(
    *,
    older_than: Annotated[
        str, typer.Option(metavar="TIME", help="In days, weeks or years: 400d, 26w or 2y.")
    ],
    delete: Annotated[bool, typer.Option("--delete", help="Remove them. Without it, only count.")] = False,
    compact: Annotated[
        bool, typer.Option("--compact", help="Then give the room back to the disk. Moves wait meanwhile.")
    ] = False,
    database: DatabaseUrl = None,
) -> None:
    """Remove the players who have not been seen for a long time. The site can stay up."""
    from sqlalchemy.exc import DBAPIError

    from woodwave.storage.database import Database
    from woodwave.storage.upkeep import pruning

    now = datetime.now(UTC)
    since = now - _duration(older_than)
    if compact and not delete:
        raise WoodwaveError("--compact changes the database, so it needs --delete.")
    removed = pruning.Tally()
    with Database(database, create=False, patient=True) as opened:
        try:
            unseen = f"not seen since {since:%Y-%m-%d}"
            everybody = pruning.count_players(opened)
            if not delete:
                counted = _in_words(pruning.count_unseen(opened, _ms(since)), everybody)
                typer.echo(f"Would remove {counted}, {unseen}.\nNothing was removed. Add --delete to do it.")
                return
            for total in pruning.remove_unseen(opened, _ms(since), _ms(now)):
                removed = total
        except DBAPIError as error:
            raise WoodwaveError(
                f"Pruning stopped with {removed.players:,} removed, and can be run again: {error.orig}"
            ) from None
        typer.echo(f"Removed {_in_words(removed, everybody)}, {unseen}.")
        if compact:
            opened.compact()
            typer.echo("Compacted the database.")
        elif removed.games and opened.url.drivername != "sqlite":
            typer.echo("Their room still counts toward --storage-gb. Add --compact to give it back.")


def _duration(text: str) -> timedelta:
    if written := re.fullmatch(r"([0-9]{1,5})([dwy])", text):
        duration = timedelta(days=int(written[1]) * _DAYS[written[2]])
        if timedelta(0) < duration <= _LONGEST:
            return duration
    raise WoodwaveError(f"--older-than takes a time from 1d to 50y, such as 400d or 26w, not {quoted(text)}.")


def _ms(moment: datetime) -> int:
    return int(1000 * moment.timestamp())


def _in_words(tally: "Tally", everybody: int) -> str:
    players, games = "player" if everybody == 1 else "players", "game" if tally.games == 1 else "games"
    return f"{tally.players:,} of {everybody:,} {players}, with {tally.games:,} {games}"
