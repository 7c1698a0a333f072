"""The state on which a batch was played. The table only claims it, so it is checked by the rules."""

from dataclasses import dataclass, replace
from datetime import date

from woodwave.play.commands import clocked
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import DamagedRecordError, Record, parse_step
from woodwave.play.saved_game import SavedGame
from woodwave.play.start import Start
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.games import find_game
from woodwave.rules.shuffle import check_deal_number

# A state does not say which kind of help it has had.
_UNNAMED_HELP = "unnamed"


@dataclass(frozen=True, slots=True)
class ClaimedGame:
    """A game as the table had it before a batch's first command: the batch's ``base``."""

    id: str
    record: Record
    revision: int
    clock_ms: int
    created_at: int
    daily: date | None
    has_win: bool
    revision_lead: int = 0
    helped: bool = False

    def is_of(self, game: SavedGame) -> bool:
        """Whether that game was dealt the same cards."""
        return (self.record.game, self.record.start) == (game.play.record.game, game.play.record.start)

    def is_state_of(self, game: SavedGame) -> bool:
        """Whether that game stands just here."""
        return game.revision == self.revision and game.play.record == self.record

    def with_its_help(self, game: SavedGame) -> SavedGame:
        """That game, helped if this one was. The batch that brings the help may be late, or lost."""
        return game.helped(_UNNAMED_HELP) if self.helped and not game.help else game

    def rebuilt(self, stored: SavedGame | None, now: int) -> SavedGame:
        """The game, replayed from its deal. What a record cannot tell comes from the stored game."""
        play = self._replayed()
        created_at = stored.created_at if stored else self.created_at
        game = SavedGame(
            self.id,
            play,
            created_at,
            created_at,
            self.revision,
            daily=self.daily,
            revision_lead=self.revision_lead,
        )
        game = replace(clocked(game, self.clock_ms), help=stored.help if stored else frozenset())
        if self.has_win and stored and stored.is_won:
            return replace(game, result=stored.result)
        game = self.with_its_help(game)
        if not self.has_win:
            return game
        # A win that the server has not seen counts if the record still leads to it.
        ended = game.advanced(play.rewind(len(self.record.steps)), "", max(now, created_at))
        return replace(game, result=ended.result) if ended.is_won else game

    def _replayed(self) -> Playthrough:
        record = self.record
        self._check_cards()
        record.check_length()
        try:
            play = Playthrough.resume(record)
        except DamagedRecordError as error:
            # That error would be taken for a fault in the stored game.
            raise WoodwaveError(f"The game does not replay. {error}") from error
        if any(str(parse_step(step)) != step for step in set(record.steps)):
            raise WoodwaveError("A step is not written as the rules write it.")
        if self.daily and parse_step(record.steps[0]).action is not play.game.default_mode:
            raise WoodwaveError("A daily deal begins in the game's own building mode.")
        return play

    def _check_cards(self) -> None:
        game, start = find_game(self.record.game), self.record.start
        if game.slug != self.record.game:
            raise WoodwaveError(f"Write the game's name as {game.slug}.")
        if isinstance(start, int):
            check_deal_number(start)
        elif str(position := self.record.dealt()) != start or position.game is not game:
            raise WoodwaveError("The layout is not written as the rules write it.")
        if self.daily and Start.of_the_day(game, self.daily, played=start).cards != start:
            raise WoodwaveError(f"That is not the daily deal for {self.daily}.")
