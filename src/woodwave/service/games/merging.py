"""Brings games from elsewhere, a file or another device, together with a player's own by the merge rule."""

import uuid
from collections.abc import Sequence
from functools import partial

from woodwave.play.merge import absorb
from woodwave.play.record import DamagedRecordError
from woodwave.play.saved_game import Outcome
from woodwave.service import limits
from woodwave.service.errors import DamagedGameError, GameNotFoundError
from woodwave.service.games import saved_games
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage.game_rows import HISTORY, Row, from_row


def merge_rows(site: Site, player: Player, rows: Sequence[Row]) -> int:
    """Takes a few hundred at most, and returns how many brought something new. It is safe to repeat.

    A game that the player lacks is added as it is, and replayed only when it is opened.
    """
    here = site.games.add_missing(player.id, rows)
    return sum(row["id"] not in here or _merge_row(site, player, here[row["id"]], row) for row in rows)


def _merge_row(site: Site, player: Player, own: Row, row: Row) -> bool:
    if all(own[name] == row[name] for name in HISTORY):
        return False
    cards = [row[name] for name in ("game", "deal", "layout")]
    if cards != [own[name] for name in ("game", "deal", "layout")] and not own["is_damaged"]:
        # Another game altogether, which gets the same new id each time.
        new_id = str(uuid.uuid5(uuid.NAMESPACE_OID, f"{row['id']} {cards}"))
        return bool(merge_rows(site, player, [{**row, "id": new_id}]))
    site.limits.spend(player, limits.REPLAYED_STEPS, row["steps"].count("\n"))
    try:
        theirs = from_row({**row, "last_key": ""})
        theirs.all_lines()
    except DamagedRecordError:
        return False
    try:
        before, after = saved_games.update(site, player, theirs.id, partial(absorb, other=theirs))
    except GameNotFoundError:
        return bool(merge_rows(site, player, [row]))
    except DamagedGameError:
        # A whole copy repairs a damaged game, unless that would cost a win.
        keeps_result = theirs.is_won or own["outcome"] != Outcome.WON
        return keeps_result and site.games.repair(player.id, theirs)
    return after is not before
