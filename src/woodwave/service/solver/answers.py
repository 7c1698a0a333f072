"""The solver's answers, as docs/library/http-api.md describes them. This runs in the solver's processes."""

from enum import StrEnum
from typing import TYPE_CHECKING, NotRequired, TypedDict

from woodwave.coaching.reasons import reason_for_line
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import parse_step
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.narration import describe
from woodwave.rules.position import Position
from woodwave.rules.sentences import speaker
from woodwave.solving.budget import Cancel
from woodwave.solving.known_wins import KnownWins
from woodwave.solving.searches import require_numba
from woodwave.solving.verdicts import Verdict

if TYPE_CHECKING:
    from woodwave.solving.analyst.asking import Findings

_say = speaker("solver")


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
    findings, now = _ask(question, play, known, cancel, offers=True), play.now
    line = [turn.move for turn in findings.line.turns]
    found: Answer = {"revision": revision, "verdict": findings.verdict, "offer": findings.offer}
    if question is Question.HINT and line:
        found["hint"] = {**worded(now.position, line[0]), "guess": False}
        found["reason"] = reason_for_line(now.position, now.mode, line)
    elif question is Question.HINT:
        found["hint"] = {**worded(now.position, findings.guess), "guess": True} if findings.guess else None
        found["reason"] = _say("guess") if findings.guess else None
    elif question is Question.SOLUTION:
        found["solution"] = [worded(findings.line.before(turn), move) for turn, move in enumerate(line)]
    elif question is Question.TURNING_POINT:
        found["turning_point"], found["start"] = _turning_point(findings, play), findings.start
    return found, findings.known


def answer_for_replay(play: Playthrough, cancel: Cancel) -> ReplayAnswer:
    """About a whole line of play."""
    found = _ask(Question.TURNING_POINT, play, KnownWins(), cancel)
    return {"verdict": found.verdict, "turning_point": _turning_point(found, play), "start": found.start}


def start_verdicts(deals: list[tuple[str, int, str]], cancel: Cancel) -> list[Verdict]:
    """Whether each game, deal and mode could have been won."""
    starts = (Playthrough.begin(GAMES[slug], number, Mode(mode)) for slug, number, mode in deals)
    return [_ask(Question.VERDICT, start, KnownWins(), cancel).verdict for start in starts]


def _ask(
    question: Question, play: Playthrough, known: KnownWins, cancel: Cancel | None, *, offers: bool = False
) -> "Findings":
    # These load Numba, which the server's own process must not.
    require_numba()
    from woodwave.solving.analyst import case
    from woodwave.solving.analyst.asking import ask_analyst

    numbers = {
        Question.VERDICT: case.VERDICT,
        Question.HINT: case.HINT,
        Question.SOLUTION: case.SOLUTION,
        Question.TURNING_POINT: case.TURNING_POINT,
    }
    return ask_analyst(numbers[question], play, known, cancel, offers=offers)


def _turning_point(findings: "Findings", play: Playthrough) -> TurningPoint | None:
    if not (moment := findings.turning_point):
        return None
    action = parse_step(play.record.steps[moment.cursor]).action
    return {
        "cursor": moment.cursor,
        "number": moment.moves + 1,
        "certain": findings.certain,
        "move": None if isinstance(action, Mode) else str(action),
        "text": _say(f"switch_to_{action}")
        if isinstance(action, Mode)
        else describe(moment.position, action),
    }


def worded(position: Position, move: Move) -> WordedMove:
    """A legal move of that position."""
    return {"move": str(move), "text": describe(position, move)}
