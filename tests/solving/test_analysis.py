from itertools import pairwise

import pytest

import woodwave
from tests.support.positions import arranged
from tests.support.winning_lines import WINNING_LINES
from woodwave.engine.encoding import MODES, encode, engine_move, move_of
from woodwave.engine.moves import NO_MOVE
from woodwave.play.catalogue import catalogue
from woodwave.play.finish import finishing_moves
from woodwave.play.moment import Moment
from woodwave.play.playthrough import Playthrough
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import USE_STOCK, parse_move
from woodwave.solving.analyst.answering import answer_question
from woodwave.solving.analyst.asking import ask_analyst, new_case
from woodwave.solving.analyst.case import HINT, SOLUTION, TURNING_POINT, VERDICT
from woodwave.solving.analyst.deciding import EFFORT_FOR_A_QUESTION
from woodwave.solving.budget import NODE_LIMIT, NODES_USED
from woodwave.solving.finding import FALSE_WIN, find_tidy_line
from woodwave.solving.job import JOB
from woodwave.solving.kernel.budget import LOST, UNKNOWN, WON
from woodwave.solving.kernel.units import UNITS
from woodwave.solving.known_wins import KnownWins
from woodwave.solving.searches import solver_for
from woodwave.solving.solver import SolverFaultError

WAVE = GAMES["wave-motion"]


def without_searching(question, moments):
    case = new_case(question, moments, KnownWins())
    case["solver"]["quick_nodes"] = 0
    answer_question(case)
    return case


def pretend(monkeypatch, outcome_of):
    """Puts outcomes without lines in place of every search."""

    def find(job):
        job["outcome"] = outcome_of(job)

    find.record_type = JOB
    monkeypatch.setitem(UNITS, find_tidy_line.number, find)


def guessed_to_the_end(play):
    while (move := without_searching(HINT, [play.now])["guess"]) != NO_MOVE:
        play = play.move(move_of(play.game, move))
        assert play.now.moves < 2000, "the guesses go round in circles"
    return play


@pytest.mark.parametrize("game", woodwave.GAME_NAMES)
def test_guesses_never_circle(game):
    end = guessed_to_the_end(Playthrough.begin(GAMES[game], 2, Mode.SAFE))
    assert end.now.moves > 0
    assert len({moment.position for moment in end.moments()}) == end.now.moves + 1


@pytest.mark.parametrize("number", list(catalogue(WAVE))[:6])
def test_the_turning_point_is_the_last_moment_that_the_solver_can_win(number):
    play = guessed_to_the_end(Playthrough.begin(WAVE, number, Mode.SAFE))
    moments = play.moments()
    winnable = [woodwave.solve(moment.position, 60).verdict == "winnable" for moment in moments]
    expected = [place for place, pair in enumerate(pairwise(winnable)) if pair == (True, False)]
    found = ask_analyst(TURNING_POINT, play, KnownWins())
    assert ([(moments.index(found.turning_point), found.certain)] if found.turning_point else []) == [
        (place, True) for place in expected
    ]


@pytest.mark.parametrize(
    ("verdicts", "expected"),
    [
        ("wwl" + "lll", (2, True)),
        ("wll" + "wwl", (5, True)),
        ("www" + "lll", (3, True)),
        ("w??" + "?ll", (1, False)),
        ("lll" + "lll", None),
        ("wll" + "www", None),
    ],
)
def test_the_turning_point_minds_switches_of_mode_and_admits_doubt(monkeypatch, verdicts, expected):
    play = Playthrough.begin(GAMES["wood"], 617, Mode.SAFE).move(USE_STOCK).move(USE_STOCK)
    play = play.switch(Mode.OFF).move(USE_STOCK).move(USE_STOCK)
    script = {
        (encode(moment.position).tobytes(), MODES[moment.mode]): {"w": WON, "l": LOST, "?": UNKNOWN}[letter]
        for moment, letter in zip(play.moments(), verdicts, strict=True)
    }
    pretend(monkeypatch, lambda job: script[job["start"].tobytes(), job["mode"]])
    answer_question(case := new_case(TURNING_POINT, play.moments(), KnownWins()))
    assert (case["turning_point"] + 1, case["certain"]) == (expected or (0, False))
    assert case["start"] == (WON if verdicts[0] == "w" else LOST)


@pytest.mark.parametrize(("outcome_if_off", "offer"), [(WON, Mode.OFF), (UNKNOWN, None)])
def test_off_is_offered_only_if_it_wins(monkeypatch, outcome_if_off, offer):
    pretend(monkeypatch, lambda job: outcome_if_off if job["mode"] == MODES[Mode.OFF] else LOST)
    play = Playthrough.begin(GAMES["wood"], 617, Mode.ALWAYS)
    found = ask_analyst(VERDICT, play, KnownWins(), offers=True)
    assert (found.verdict, found.offer) == ("lost", offer)


def test_a_question_ends_when_its_nodes_are_spent(monkeypatch):
    allowed = []

    def spend_all(job):
        allowed.append(job["meter"][NODE_LIMIT])
        job["meter"][NODES_USED] = allowed[-1]
        return UNKNOWN

    pretend(monkeypatch, spend_all)
    play = Playthrough.begin(GAMES["wood"], 617, Mode.SAFE)
    for mode in [Mode.OFF, Mode.SAFE] * 10:
        play = play.move(USE_STOCK).switch(mode)
    found = ask_analyst(TURNING_POINT, play, KnownWins())
    assert (found.verdict, found.turning_point, found.start) == ("unknown", None, "unknown")
    assert sum(allowed) == EFFORT_FOR_A_QUESTION * solver_for(play.game)["quick_nodes"]


def test_a_false_win_is_a_fault(monkeypatch):
    pretend(monkeypatch, lambda _job: FALSE_WIN)
    with pytest.raises(SolverFaultError):
        ask_analyst(HINT, Playthrough.begin(WAVE, 1, Mode.OFF), KnownWins())


def test_hints_follow_the_first_line_to_the_win_with_no_more_searching(monkeypatch):
    play = Playthrough.begin(WAVE, 1, Mode.OFF)
    first = ask_analyst(HINT, play, KnownWins())
    known = KnownWins.from_text(first.known.to_text())
    pretend(monkeypatch, lambda _job: FALSE_WIN)
    for number, turn in enumerate(first.line.turns):
        assert ask_analyst(HINT, play, known).line.turns == first.line.turns[number:]
        play = play.move(turn.move)
    assert ask_analyst(SOLUTION, play, known).verdict == "winnable"


@pytest.mark.parametrize("wrong", ["t1-t2", "r1-t8"], ids=["illegal", "leads nowhere"])
def test_a_known_win_that_does_not_win_is_searched_for_again(wrong):
    play = Playthrough.begin(WAVE, 1, Mode.OFF)
    first = ask_analyst(HINT, play, KnownWins())
    (key, _), *rest = first.known.moves
    damaged = KnownWins(((key, engine_move(WAVE, parse_move(wrong))), *rest))
    assert ask_analyst(HINT, play, damaged).known == first.known


@pytest.mark.parametrize(
    "text", ['{"0123456789abcdef0123":"t1-t2"}', "{}", "", "7", "[[1]]", "[[1e999,1]]", f"[[{2**64},1]]"]
)
def test_wins_stored_in_another_form_are_forgotten(text):
    assert KnownWins.from_text(text) == KnownWins()


def test_a_game_finishes_itself_only_once_nothing_is_left_to_decide():
    number, mode, line = WINNING_LINES["wave-motion"]
    play = Playthrough.begin(WAVE, number, Mode(mode))
    with pytest.raises(woodwave.IllegalMoveError, match="still something to decide"):
        play.finish()
    for move in line[:-3]:
        play = play.move(parse_move(move))
    finished = play.finish()
    assert finished.now.position.won
    assert Playthrough.resume(finished.record).now == finished.now


def test_the_last_empty_pile_is_not_spent_for_the_player():
    full = {f"t{number}": card for number, card in enumerate(["KC", "2C", "KS", "2S", "KD", "2D", "KH"], 1)}
    position = arranged("wave-motion", r1="6H 7H", r2="5H", **full)
    assert finishing_moves(Moment(1, position, Mode.OFF, 0, ())) == []
    assert len(finishing_moves(Moment(1, position.play("r1-t8"), Mode.OFF, 0, ()))) == 2
