"""A player's statistics and history."""

from collections import defaultdict

from woodwave.play.statistics import FinishedRow, Tally
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import game_lists, results
from woodwave.storage.game_lists import Entry

HISTORY_PAGE = 50


def statistics(site: Site, player: Player) -> dict[Game, dict[Mode | None, Tally]]:
    """For each game, its one tally under None; or, if it is counted by mode, a tally for each mode."""
    by_mode = {slug for slug, game in GAMES.items() if game.counted_by_mode}
    grouped: defaultdict[tuple[str, str | None], list[FinishedRow]] = defaultdict(list)
    with site.database.connect() as connection:
        for result in results.finished(connection, player.id):
            grouped[result[0], result[1] if result[0] in by_mode else None].append(result)
    return {
        game: {mode: Tally.of(grouped[slug, mode]) for mode in (Mode if slug in by_mode else [None])}
        for slug, game in GAMES.items()
    }


def history(site: Site, player: Player, game: Game | None, page: int) -> tuple[list[Entry], bool]:
    """One page of games, counted from 1, and whether there are older ones."""
    with site.database.connect() as connection:
        slug, skip = game.slug if game else None, (page - 1) * HISTORY_PAGE
        entries = game_lists.history(connection, player.id, slug, skip=skip, count=HISTORY_PAGE + 1)
    return [entry for entry in entries[:HISTORY_PAGE] if entry.game in GAMES], len(entries) > HISTORY_PAGE
