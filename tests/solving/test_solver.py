"""What every game's solver promises."""

import threading
from functools import cache

import pytest

import woodwave
from woodwave.engine.encoding import engine_move
from woodwave.play.catalogue import Level, catalogue, deal_list, deals_at
from woodwave.rules.automatic import build
from woodwave.rules.cards import PACK
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move, parse_move
from woodwave.solving.budget import Budget
from woodwave.solving.finding import FALSE_WIN, find_tidy_line
from woodwave.solving.job import JOB
from woodwave.solving.kernel.budget import WON
from woodwave.solving.kernel.units import UNITS
from woodwave.solving.line import Line
from woodwave.solving.searches import search_for
from woodwave.solving.solver import SolverFaultError, believed, find_line, finder_for

AMPLE_SECONDS = 120

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=str)
each_mode = pytest.mark.parametrize(
    ("game", "mode"),
    [(game, mode) for game in GAMES.values() for mode in Mode if game.has_modes or mode is Mode.OFF],
    ids=str,
)


def sample(game):
    return [deals_at(game, level)[place] for level in Level for place in (0, -1)]


@cache
def winning_line(game, mode, number):
    """The solver's answer as a line, checked to have exactly the automatic moves that the rules make."""
    dealt = woodwave.deal(game, number)
    result = woodwave.solve(dealt, AMPLE_SECONDS, mode)
    assert result.verdict == "winnable"
    start, opening = build(dealt, mode)
    line, played = Line(start, mode), list(opening)
    while len(played) < len(result.moves):
        line.play(result.moves[len(played)])
        played += [line.turns[-1].move, *line.turns[-1].automatic]
    assert played == result.moves
    return line


@each_game
def test_the_catalogue_has_enough_deals_at_every_level(game):
    listed = deal_list(game)
    assert len(listed.levels) >= listed.daily
    assert list(catalogue(game)) == sorted(catalogue(game))
    assert min(len(deals_at(game, level)) for level in Level) >= listed.each_level


@each_mode
def test_catalogued_deals_are_won_by_a_legal_and_complete_line(game, mode):
    for number in sample(game):
        assert winning_line(game, mode, number).position.won


@each_mode
def test_no_position_on_a_winning_line_is_lost(game, mode):
    line = winning_line(game, mode, sample(game)[2])
    search = search_for(game)
    for turn in line.turns[::5]:
        assert search.run(Line(turn.position, mode), Budget(nodes=search.quick_nodes // 8)) != "lost"


@each_mode
def test_no_move_is_merely_taken_back(game, mode):
    for number in sample(game):
        line = winning_line(game, mode, number)
        moves = [turn.move for turn in line.turns]
        assert len({line.before(turn) for turn in range(len(moves) + 1)}) == len(moves) + 1
        for first, move in enumerate(moves):
            back = Move(move.target, move.source, move.count)
            if not move.uses_stock and back in moves[first:]:
                assert not is_needless(line, first, moves.index(back, first)), (number, first)


def is_needless(line, first, second):
    """Whether the same cards go and come back, and the turns between would do the same without that."""
    out, back = line.turns[first].move, line.turns[second].move
    if len(line.before(first)[out.target]) != len(line.before(second)[back.source]) - back.count:
        return False
    trial = Line(line.before(first), line.mode)
    try:
        for turn in line.turns[first + 1 : second]:
            trial.play(turn.move)
    except woodwave.IllegalMoveError:
        return False
    return trial.position == line.turns[second].position


@each_game
def test_a_won_position_needs_no_move(game):
    result = woodwave.solve(winning_line(game, Mode.OFF, sample(game)[0]).position, seconds=0)
    assert (result.verdict, result.moves) == ("winnable", [])


@each_game
def test_a_search_that_may_not_run_does_not_know(game):
    position = woodwave.deal(game, deals_at(game, Level.HARD)[0])
    cancel = threading.Event()
    cancel.set()
    for result in (woodwave.solve(position, 0), woodwave.solve(position, AMPLE_SECONDS, cancel=cancel)):
        assert (result.verdict, result.moves) == ("unknown", [])
    assert find_line(position, Mode.OFF, Budget(nodes=0))[0] == "unknown"


def test_a_running_search_is_cancelled():
    cancel = threading.Event()
    budget = Budget(cancel=cancel)

    def work():
        cancel.set()
        while not budget.spent:
            pass
        return "stopped"

    assert budget.watch(work) == "stopped"


each_lie = pytest.mark.parametrize("claimed", ["r1-t1", "t1-t2"], ids=["too short", "illegal"])


@each_lie
def test_a_search_that_lies_is_a_fault_and_never_a_verdict(monkeypatch, claimed):
    position = woodwave.deal("wave-motion", 1)
    search = finder_for(position.game)

    def lie(job):
        job["outcome"], job["length"] = WON, 1
        job["moves"][0] = engine_move(position.game, parse_move(claimed))

    lie.record_type = JOB
    monkeypatch.setitem(UNITS, search.unit.number, lie)
    # A browser has no other rules to replay the line, so compiled code must see through it.
    find_tidy_line(job := search.new_job(Line(position, Mode.OFF), Budget()))
    assert (job["outcome"], job["length"]) == (FALSE_WIN, 0)
    with pytest.raises(SolverFaultError):
        woodwave.solve(position)


@each_lie
def test_the_rules_do_not_take_the_engines_word_for_a_win(claimed):
    position = woodwave.deal("wave-motion", 1)
    with pytest.raises(SolverFaultError):
        believed(position, Mode.OFF, WON, [engine_move(position.game, parse_move(claimed))])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"position": "game: wood"}, "not str"),
        ({"auto": "sometimes"}, "no building mode"),
        *(({"seconds": seconds}, "not a time limit") for seconds in (-1, float("nan"), "2", None, True)),
    ],
)
def test_bad_arguments_name_the_cause(arguments, cause):
    with pytest.raises(woodwave.WoodwaveError, match=cause):
        woodwave.solve(**{"position": woodwave.deal("wood", 1)} | arguments)


@pytest.mark.parametrize(
    ("game", "deal"),
    [("wave-motion", 1), ("flow", 1), ("scorpion", deals_at(GAMES["scorpion"], Level.HARD)[0])],
)
def test_following_only_each_lines_first_move_wins(game, deal):
    position = woodwave.deal(game, deal)
    for _ in range(2 * len(PACK)):
        if not position.won:
            position = position.play(woodwave.solve(position, 60).moves[0])
    assert position.won
