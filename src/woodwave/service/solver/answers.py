"""The solver's answers, as docs/library/http-api.md describes them. This runs in the solver's processes."""

from enum import StrEnum
from typing import NotRequired, TypedDict

from woodwave.coaching.reasons import reason_for_line
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import parse_step
from woodwave.play.stuck import guess
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.narration import describe
from woodwave.rules.position import Position
from woodwave.solving.analysis import Analyst
from woodwave.solving.budget import Cancel
from woodwave.solving.known_wins import KnownWins
from woodwave.solving.verdicts import Verdict

_REASON_FOR_GUESS = "Begins the shortest way to any progress."


class Question(StrEnum):
    """What a player can ask of the solver, and then of the coach. Each is also a kind of help."""

    VERDICT = "verdict"
    HINT = "hint"
    SOLUTION = "solution"
    TURNING_POINT = "turning-point"
    ADVICE = "advice"
    CHANCE = "chance"
    GRADES = "grades"


class WordedMove(TypedDict):
    """A move in notation and in words."""

    move: str
    text: str


class Hint(WordedMove):
    """The next move of a win or, where none is known, a guess."""

    guess: bool


class TurningPoint(TypedDict):
    """The last position known to be winnable, and the action that was taken from it."""

    cursor: int
    number: int
    certain: bool
    move: str | None
    text: str


class Answer(TypedDict):
    """The answer about a game in play. Each question adds its own fields."""

    revision: int
    verdict: Verdict
    offer: Mode | None
    hint: NotRequired[Hint | None]
    reason: NotRequired[str | None]
    solution: NotRequired[list[WordedMove]]
    turning_point: NotRequired[TurningPoint | None]
    start: NotRequired[Verdict]


class ReplayAnswer(TypedDict):
    """Where a whole game stopped being winnable."""

    verdict: Verdict
    turning_point: TurningPoint | None
    start: Verdict


def answer(
    question: Question, play: Playthrough, revision: int, known: KnownWins, cancel: Cancel | None = None
) -> tuple[Answer, KnownWins]:
    """The answer, and the wins that are known once it is found."""
    analyst, now = Analyst(known, cancel), play.now
    found: Answer = {"revision": revision, "verdict": analyst.verdict(now), "offer": None}
    if question is Question.HINT:
        found["hint"] = _hint(analyst, play)
        found["reason"] = _reason(analyst, play) if found["hint"] else None
    elif question is Question.SOLUTION:
        analyst.shorten(now)
        found["solution"] = [worded(*turn) for turn in analyst.known.follow(now.position, now.mode)]
    elif question is Question.TURNING_POINT:
        found["turning_point"], found["start"] = _look_back(analyst, play)
    # The search in another mode comes last, since its line could crowd out the one that the others use.
    found["offer"] = analyst.better_mode(play)
    return found, analyst.known


def answer_for_replay(play: Playthrough, cancel: Cancel) -> ReplayAnswer:
    """About a whole line of play."""
    analyst = Analyst(KnownWins(), cancel)
    verdict = analyst.verdict(play.now)
    turning_point, start = _look_back(analyst, play)
    return {"verdict": verdict, "turning_point": turning_point, "start": start}


def start_verdicts(deals: list[tuple[str, int, str]], cancel: Cancel) -> list[Verdict]:
    """Whether each game, deal and mode could have been won."""
    starts = (Playthrough.begin(GAMES[slug], number, Mode(mode)).now for slug, number, mode in deals)
    return [Analyst(KnownWins(), cancel).verdict(start) for start in starts]


def _hint(analyst: Analyst, play: Playthrough) -> Hint | None:
    winning = analyst.known.next_move(play.now.position, play.now.mode)
    move = winning or guess(play.now)
    return {**worded(play.now.position, move), "guess": winning is None} if move else None


def _reason(analyst: Analyst, play: Playthrough) -> str:
    position, mode = play.now.position, play.now.mode
    line = [move for _, move in analyst.known.follow(position, mode)]
    return reason_for_line(position, mode, line) if line else _REASON_FOR_GUESS


def _look_back(analyst: Analyst, play: Playthrough) -> tuple[TurningPoint | None, Verdict]:
    """The turning point, and the verdict before the first move."""
    # Switches before the first move each started afresh, so the game begins with the last of them.
    moments = play.moments()[play.restart().record.cursor - 1 : play.record.cursor]
    found: TurningPoint | None = None
    if point := analyst.turning_point(moments):
        moment = point.moment
        action = parse_step(play.record.steps[moment.cursor]).action
        found = {
            "cursor": moment.cursor,
            "number": moment.moves + 1,
            "certain": point.certain,
            "move": None if isinstance(action, Mode) else str(action),
            "text": f"the switch of automatic building to {action.title()}"
            if isinstance(action, Mode)
            else describe(moment.position, action),
        }
    same_mode = all(moment.mode is play.now.mode for moment in moments)
    return found, analyst.verdict(play.now if same_mode and analyst.knows_win(play.now) else moments[0])


def worded(position: Position, move: Move) -> WordedMove:
    """A legal move of that position."""
    return {"move": str(move), "text": describe(position, move)}
