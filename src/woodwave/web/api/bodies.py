"""The JSON bodies that the table sends."""

from datetime import date
from typing import Annotated, Literal, Self
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt, model_validator

from woodwave.play.commands import Action, Command, Control, Help, Rewind
from woodwave.play.replays.code import LONGEST_CODE
from woodwave.play.start import Start
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.games import find_game
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move
from woodwave.rules.shuffle import check_deal_number
from woodwave.service.games.dealing import DealChoice
from woodwave.service.solver.answers import Question

Name = Annotated[str, Field(max_length=40)]
Count = Annotated[StrictInt, Field(ge=0, lt=2**31)]
Milliseconds = Annotated[float, Field(ge=0, lt=2**53, strict=True)]


class Body(BaseModel):
    """A misspelt field is an error, not a silent default."""

    model_config = ConfigDict(extra="forbid")


class StartBody(Body):
    """How a game that is not stored yet began."""

    game: Name
    deal: StrictInt
    auto: Mode | None = None
    daily: date | None = None


class GameBody(Body):
    """A request about a game that may not be stored yet."""

    start: StartBody | None = None

    def to_start(self) -> Start | None:
        """The start, checked."""
        if self.start is None:
            return None
        game = find_game(self.start.game)
        if self.start.daily:
            return Start.of_the_day(game, self.start.daily, played=self.start.deal)
        return Start(game, check_deal_number(self.start.deal), game.mode(self.start.auto))


class ActionBody(Body):
    """A command, but for the revision on which it was made."""

    action: Literal["move", "mode", "rewind", "undo", "redo", "restart", "finish", "resume", "leave", "help"]
    kind: Question | None = None
    cursor: Count | None = None
    move: Name | None = None
    mode: Mode | None = None
    key: Annotated[str, Field(pattern=r"^[!-~]{1,64}$")]
    clock_ms: Milliseconds = 0

    @model_validator(mode="after")
    def _arguments_fit_the_action(self) -> Self:
        for argument, action in (("move", "move"), ("mode", "mode"), ("cursor", "rewind"), ("kind", "help")):
            if (getattr(self, argument) is not None) != (self.action == action):
                raise ValueError(f"the field {argument} goes with the action {action}, and with no other")
        return self

    def to_command(self, revision: int) -> Command:
        """The command that the body stands for."""
        return Command(self._action(), revision, self.key, int(self.clock_ms))

    def _action(self) -> Action:
        if self.move is not None:
            return parse_move(self.move)
        if self.cursor is not None:
            return Rewind(self.cursor)
        if self.kind is not None:
            return Help(self.kind.value)
        return self.mode or Control(self.action)


class CommandBody(ActionBody, GameBody):
    """Changes a game."""

    action: Literal["move", "mode", "rewind", "undo", "redo", "restart", "finish", "resume"]
    revision: Count


class NewGameBody(Body):
    """Asks for a deal."""

    id: UUID
    game: Name
    deal: StrictInt | None = None
    level: DealChoice | None = None
    layout: Annotated[str, Field(max_length=20_000)] | None = None
    auto: Mode | None = None
    leaving: UUID | None = None

    def to_choice(self) -> int | DealChoice | None:
        """The deal's number, or how to draw one."""
        if sum(way is not None for way in (self.deal, self.level, self.layout)) > 1:
            raise WoodwaveError("Give only one of deal, level and layout.")
        return self.level if self.deal is None else check_deal_number(self.deal)


class ReplayBody(Body):
    """Names a replay: by the code in its link, or as a game of the player's own."""

    code: Annotated[str, Field(min_length=1, max_length=LONGEST_CODE)] | None = None
    game_id: UUID | None = None
    line: Name | None = None

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if (self.code is None) == (self.game_id is None):
            raise ValueError("give either code or game_id")
        return self


class PlayOnBody(ReplayBody):
    """Asks for a new game from a point in a replay."""

    id: UUID
    cursor: Count


class ExerciseBody(Body):
    """Names a position of Practice by its id, or as a cursor of a replay."""

    id: Name | None = None
    replay: ReplayBody | None = None
    cursor: Count = 0

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if (self.id is None) == (self.replay is None):
            raise ValueError("give either id or replay")
        return self


class QuestionBody(GameBody):
    """Asks the solver or the coach."""

    question: Question
    revision: Count
    live: StrictBool = False
    """Changes nothing. Programs may send it."""
