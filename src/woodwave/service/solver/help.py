"""Which of a player's games a question to the solver helps. It is those with the same cards, by any route."""

from contextlib import suppress
from functools import partial

from woodwave.play.playthrough import Playthrough
from woodwave.play.saved_game import SavedGame
from woodwave.service.errors import DamagedGameError, GameNotFoundError
from woodwave.service.games import saved_games
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.storage import game_lists
from woodwave.storage.game_lists import UnwonGame

# A pasted position is looked for in this many of the latest games, each of which has to be replayed.
_MOST_SEARCHED = 10


def note_help(site: Site, player: Player, play: Playthrough, kind: str) -> None:
    """Marks every such game that is not won yet and was unaided. Even one given up can be taken up again."""
    for game in _unaided_games_like(site, player, play):
        with suppress(DamagedGameError, GameNotFoundError):
            saved_games.update(site, player, game.id, partial(SavedGame.helped, kind=kind))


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
    with suppress(DamagedGameError):
        if game := saved_games.find(site, player, game_id, verify=True):
            positions = [game.play.record.dealt(), *(moment.position for moment in game.play.moments())]
            return start in positions
    return False
