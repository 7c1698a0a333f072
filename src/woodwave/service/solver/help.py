"""Which of a player's games a question to the solver helps. It is those with the same cards, by any route."""

import math
from contextlib import suppress
from functools import partial
from itertools import accumulate

from woodwave.play.commands import Help
from woodwave.play.moment import Moment
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import DamagedRecordError, Record
from woodwave.play.saved_game import SavedGame
from woodwave.service.errors import DamagedGameError, GameNotFoundError
from woodwave.service.games import saved_games
from woodwave.service.games.batches import Batch
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import game_lists
from woodwave.storage.game_lists import UnwonGame

# A pasted position is looked for in this many of the latest games, and of the lines of each.
_MOST_SEARCHED = 10


def note_help(site: Site, player: Player, play: Playthrough, kind: str, at: float = math.inf) -> None:
    """Marks every such game that is not won yet and was unaided. Even one given up can be taken up again.

    Help that is heard of late was given ``at`` an earlier time, and leaves out the games begun since.
    """

    def helped(game: SavedGame) -> SavedGame:
        return game.helped(kind) if game.created_at <= at else game

    for game in _unaided_games_like(site, player, play):
        with suppress(DamagedGameError, GameNotFoundError):
            saved_games.update(site, player, game.id, helped)


def note_help_in(site: Site, player: Player, batch: Batch, play: Playthrough) -> None:
    """Passes on the help that a stored batch brought. The latest reaches every game that the others do."""
    for command, at in reversed(batch.commands):
        if isinstance(command.action, Help):
            note_help(site, player, play, command.action.kind, at)
            return


def would_help(site: Site, player: Player, play: Playthrough) -> bool:
    """Whether asking about these cards would count against a game that the player is still playing."""
    return any(game.is_open for game in _unaided_games_like(site, player, play))


def _unaided_games_like(site: Site, player: Player, play: Playthrough) -> list[UnwonGame]:
    record = play.record
    with site.database.connect() as connection:
        games = game_lists.unaided_and_unwon(connection, player.id, record.game, record.deal)
    if record.deal is not None:
        return games
    return [game for game in games[:_MOST_SEARCHED] if _passed_through_start(site, player, game.id, play)]


def _passed_through_start(site: Site, player: Player, game_id: str, pasted: Playthrough) -> bool:
    start = pasted.record.dealt()
    with suppress(DamagedGameError, DamagedRecordError):
        if game := saved_games.find(site, player, game_id):
            dealt = Moment.as_dealt(game.play.record)
            for line in [game.main_line, *game.side_lines()][:_MOST_SEARCHED]:
                record = game.play.record.along(line)
                site.limits.spend_replay(player, record)
                moments = accumulate(range(1, len(line) + 1), partial(_moment_at, record), initial=dealt)
                if any(moment.position == start for moment in moments):
                    return True
    return False


def _moment_at(record: Record, before: Moment, cursor: int) -> Moment:
    return before.replayed(record, cursor)
