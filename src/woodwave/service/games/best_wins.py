"""The wins that were a player's best when they came, for the table to compare a win with."""

from collections import defaultdict
from math import inf

from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import results


def by_game(site: Site, player: Player) -> dict[str, list[dict[str, object]]]:
    """Oldest first. Each had the fewest moves or the best time so far in its mode, with help or without."""
    with site.database.connect() as connection:
        wins = results.wins(connection, player.id)
    listed: defaultdict[str, list[dict[str, object]]] = defaultdict(list)
    bests: dict[tuple[str, str, bool], tuple[float, float]] = {}
    for game, win in wins:
        kind = (game, win.mode, win.helped)
        moves, clock_ms = bests.get(kind, (inf, inf))
        if win.moves < moves or win.clock_ms < clock_ms:
            bests[kind] = min(moves, win.moves), min(clock_ms, win.clock_ms)
            listed[game].append(win._asdict())
    return listed
