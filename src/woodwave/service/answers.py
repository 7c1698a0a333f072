"""The solver's answers, as docs/protocol.md describes them. This runs in the solver's processes."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any

from woodwave.play.analysis import Analyst
from woodwave.play.playthrough import Playthrough
from woodwave.play.record import parse_step
from woodwave.play.stuck import guess
from woodwave.rules.automatic import Mode
from woodwave.rules.games import GAMES
from woodwave.rules.moves import Move
from woodwave.rules.narration import describe
from woodwave.rules.position import Position
from woodwave.solving.budget import Cancel
from woodwave.solving.known_wins import KnownWins
from woodwave.solving.verdicts import Verdict

Answer = dict[str, Any]


class Question(StrEnum):
    """What a player can ask. Each is also a kind of help."""

    VERDICT = "verdict"
    HINT = "hint"
    SOLUTION = "solution"
    TURNING_POINT = "turning-point"


def answer(
    question: Question, play: Playthrough, known: KnownWins, cancel: Cancel | None = None
) -> tuple[Answer, KnownWins]:
    """The answer, and the wins that are known once it is found."""
    analyst = Analyst(known, cancel)
    verdict = analyst.verdict(play.now)
    # The details come before the search in another mode, whose line could crowd out the one that they use.
    details = _DETAILS[question](analyst, play)
    return {"verdict": verdict, **details, "offer": analyst.better_mode(play)}, analyst.known


def review(play: Playthrough, cancel: Cancel) -> Answer:
    """Where a whole game, to its last step, stopped being winnable."""
    analyst, whole = Analyst(KnownWins(), cancel), play.rewind(len(play.record.steps))
    return {"verdict": analyst.verdict(whole.now), **_turning_point(analyst, whole)}


def start_verdicts(deals: list[tuple[str, int, str]], cancel: Cancel) -> list[Verdict]:
    """Whether each game, deal and mode could have been won, for as many as there is time to search."""
    analyst, verdicts = Analyst(KnownWins(), cancel), []
    for slug, number, mode in deals:
        verdict = analyst.verdict(Playthrough.begin(GAMES[slug], number, Mode(mode)).now)
        if verdict is Verdict.UNKNOWN and analyst.out_of_time:
            break
        verdicts.append(verdict)
    return verdicts


def _hint(analyst: Analyst, play: Playthrough) -> Answer:
    winning = analyst.known.next_move(play.now.position, play.now.mode)
    move = winning or guess(play.now)
    return {"hint": move and {**_worded(play.now.position, move), "guess": winning is None}}


def _solution(analyst: Analyst, play: Playthrough) -> Answer:
    return {"solution": [_worded(*turn) for turn in analyst.known.follow(play.now.position, play.now.mode)]}


def _turning_point(analyst: Analyst, play: Playthrough) -> Answer:
    # Switches before the first move each started afresh, so the game begins with the last of them.
    moments = play.moments()[play.restart().record.cursor - 1 : play.record.cursor]
    point = analyst.turning_point(moments)
    found = None
    if point:
        moment = point.moment
        action = parse_step(play.record.steps[moment.cursor]).action
        if isinstance(action, Mode):
            worded: Answer = {"move": None, "text": f"the switch of automatic building to {action.title()}"}
        else:
            worded = _worded(moment.position, action)
        found = {"cursor": moment.cursor, "number": moment.moves + 1, "certain": point.certain, **worded}
    same_mode = all(moment.mode is play.now.mode for moment in moments)
    start = analyst.verdict(play.now if same_mode and analyst.knows_win(play.now) else moments[0])
    return {"turning_point": found, "start": start}


def _worded(position: Position, move: Move) -> Answer:
    return {"move": str(move), "text": describe(position, move)}


_DETAILS: dict[Question, Callable[[Analyst, Playthrough], Answer]] = {
    Question.VERDICT: lambda _analyst, _play: {},
    Question.HINT: _hint,
    Question.SOLUTION: _solution,
    Question.TURNING_POINT: _turning_point,
}
