"""``woodwave verify``."""

import json
import random
from functools import reduce
from pathlib import Path

import pytest

import woodwave
from woodwave.cli.played_games import read_game
from woodwave.cli.reports import solution
from woodwave.rules.modes import Mode

OUTPUTS = Path(__file__).with_name("freecell_solver")
LINES = Path(__file__).with_name("lines")
LINE = (OUTPUTS / "1-with-counts.txt").read_text(encoding="utf-8")
# Under safe building, 1a frees the jack, and every card follows it home.
ENDING = "Founds: H-K C-K D-K S-T\n: JS KS\n: QS\n"


@pytest.fixture
def verify(woodwave_command, tmp_path):
    def run(moves, *arguments, board=None):
        (tmp_path / "moves.txt").write_text(moves, encoding="utf-8")
        if board:
            (tmp_path / "board.txt").write_text(board, encoding="utf-8")
            arguments = ("freecell", tmp_path / "board.txt", *arguments)
        return woodwave_command("verify", *arguments, "--moves", tmp_path / "moves.txt")

    return run


@pytest.mark.parametrize("name", ["617-standard", "1-with-counts", "1-without-counts", "1-in-sentences"])
def test_freecell_solvers_output_wins(verify, name):
    moves = (OUTPUTS / f"{name}.txt").read_text(encoding="utf-8")
    run = verify(moves, "freecell", f"ms{name.split('-')[0]}")
    assert (run.status, run.err) == (0, "")
    assert run.out.startswith("won: the line wins in ")


def test_the_boards_between_freecell_solvers_moves_are_passed_over(verify):
    moves = "-=-=-=-=-=-\n\n AD 7C\n=====\nMove: 1a \n\n 4C 2H\n\nThis game is solveable.\n"
    assert verify(moves, board=ENDING).out.startswith("won: the line wins in 1 move ")


@pytest.mark.parametrize("moves", ["1a", "t1-c1", "1a 1h 2h ah", "t1-c1 t1-f4 t2-f4 c1-f4", "1a 1h"])
def test_moves_home_may_be_listed_or_left_to_building(verify, moves):
    answer = json.loads(verify(moves, "--json", board=ENDING).out)
    assert (answer["won"], answer["auto"], answer["refused"]) == (True, "safe", None)


def test_a_mode_that_is_asked_for_is_kept(verify):
    assert json.loads(verify(LINE, "freecell", 1, "--json").out)["auto"] == "off"
    assert not json.loads(verify(LINE, "freecell", 1, "--json", "--auto", "always").out)["won"]
    assert "legal" in verify("1a", "--auto", "off", board=ENDING).out


def test_an_illegal_move_is_named_with_its_cause_and_the_position(verify):
    broken = LINE.replace("5h b2", "5h 1a b2")
    answer = json.loads(verify(broken, "freecell", 1, "--json", "--auto", "off").out)
    position = woodwave.deal("freecell", 1)
    for move in ("5a", "5b", "5c", "5d", "5h"):
        position = position.play(move)
    with pytest.raises(woodwave.IllegalMoveError) as refusal:
        position.play("t1-c1")
    assert answer["refused"] == {"number": 6, "move": "1a", "reason": str(refusal.value)}
    assert (answer["won"], answer["played"], answer["position"]) == (False, 5, str(position))
    assert f"Move 6, 1a: {refusal.value}\n\ngame: freecell" in verify(broken, "freecell", 1).out


def test_a_line_that_stops_short_does_not_win(verify):
    run = verify("t2-t6 t7-t4 s", "wood", 1610)
    assert run.out.startswith("not won: the line is legal with automatic building set to always, but after 3")


def test_a_move_after_the_win_spoils_the_line(verify):
    assert json.loads(verify("1a 1h 2h ah 12", "--json", board=ENDING).out)["won"] is False


@pytest.mark.parametrize(
    ("moves", "game", "cause"),
    [
        ("", "freecell", "no move to verify"),
        ("3a 9z", "freecell", "'9z' is not a move"),
        ("3a", "wood", "'3a'"),
    ],
)
def test_what_is_no_list_of_moves_is_bad_input(verify, moves, game, cause):
    run = verify(moves, game, 1)
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


def test_a_line_is_written_as_freecell_solver_writes_it():
    played = read_game("verify", ["freecell", "1"], str(OUTPUTS / "1-with-counts.txt"), None)
    result = woodwave.Result(woodwave.Verdict.WINNABLE, played.moves)
    expected = [word for line in LINE.split("\n\n")[1].splitlines() for word in line.split()]
    assert (
        solution.in_words(played.start, Mode.OFF, result, standard=True).split("\n\n")[1].split() == expected
    )
    assert json.loads(solution.as_json(played.start, Mode.OFF, result, standard=True))["moves"] == expected


@pytest.mark.parametrize("form", [(), ("--json",)])
def test_what_solve_writes_in_standard_notation_is_verified(woodwave_command, verify, form):
    written = woodwave_command("solve", "freecell", "ms1", "--standard", "--seconds", 60, *form).out
    assert "-" not in written.replace("e-", "")
    assert verify(written, "freecell", "#1", "--auto", "safe").out.startswith("won")


def test_solve_refuses_standard_notation_in_another_game(woodwave_command):
    run = woodwave_command("solve", "wood", 1, "--standard")
    assert run.status == 2
    assert "Wood has no standard notation" in run.err


@pytest.mark.parametrize("form", [(), ("--json",)])
@pytest.mark.parametrize(("moves", "status"), [("1a 1h 2h ah", 0), ("1a 1h", 1), ("1a 2a", 1), ("1z", 2)])
def test_the_status_says_whether_the_line_wins(verify, moves, status, form):
    assert verify(moves, "--auto", "off", *form, board=ENDING).status == status


@pytest.mark.parametrize(("name", "auto"), [("packed", "off"), ("by-cards", "off"), ("pro", "freecell-pro")])
def test_other_players_ways_to_write_a_line_win(verify, name, auto):
    moves = (LINES / f"freecell-2470-{name}.txt").read_text(encoding="utf-8")
    run = verify(moves, "freecell", "#ms2470", "--json")
    assert (run.status, json.loads(run.out)["auto"]) == (0, auto)


def test_the_cards_that_freecell_pro_sends_home_become_the_players_moves():
    played = read_game("review", ["freecell", "2470"], str(LINES / "freecell-2470-pro.txt"), None)
    assert reduce(woodwave.Position.play, played.moves, played.start).won
    assert played.mode == Mode.OFF


def by_cards(position, move):
    if move.uses_stock:
        return "s"
    below = position[move.target]
    place = {"f": "home", "c": "cell"}.get(move.target.kind) or (below[-1] if below else "empty column")
    return f"{position[move.source][-move.count]} to {place}"


@pytest.mark.parametrize("with_automatic", [False, True])
@pytest.mark.parametrize("game", woodwave.GAME_NAMES)
def test_moves_may_name_cards_in_any_game(verify, game, with_automatic):
    chance, position, lines = random.Random(1), woodwave.deal(game, 5), []
    # With many equal cards a list has thousands of readings, and all are tried for one that wins.
    is_building, length = True, 15 * position.game.description.suits
    while len(lines) < length and (legal := position.legal_moves()):
        automatic = position.automatic_moves()[:1] if is_building else []
        [move] = automatic or [chance.choice(legal)]
        if with_automatic or not automatic:
            lines.append(by_cards(position, move))
        position, is_building = position.play(move), not move.is_take_back
    answer = json.loads(verify("\n".join(lines), game, 5, "--json").out)
    assert (answer["played"], answer["refused"]) == (len(lines), None)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("KS to JS", "The jack of spades is not on top of a pile."),
        ("KS to home", "Only the jack of spades"),
        ("JS to cell", "in order"),
        ("2H to cell", "foundation"),
        ("QS to t9", "t9"),
    ],
)
def test_a_move_by_cards_is_refused_with_its_cause(verify, move, reason):
    refused = json.loads(verify(move, "--json", board=ENDING).out)["refused"]
    assert refused["move"] == move
    assert reason in refused["reason"]
