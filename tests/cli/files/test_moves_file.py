"""A list of moves is read however it was typed and saved."""

import pytest

import woodwave
from woodwave.cli.files.moves_file import read_moves
from woodwave.rules.games import GAMES


@pytest.fixture
def read(tmp_path):
    def moves_in(text, encoding="utf-8", game="wood"):
        path = tmp_path / "moves.txt"
        path.write_bytes(text.encode(encoding))
        return " ".join(map(str, read_moves(str(path), GAMES[game])))

    return moves_in


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_any_usual_encoding_is_read(read, encoding):
    assert read("Zoë’s game\r\nt1–t4x3\r\ns\r\nw-t2\r\n", encoding) == "t1-t4x3 s w-t2"


@pytest.mark.parametrize(
    "text",
    [
        "T1-T4X3, S, W-T2.",
        "t1-t4x3;s;\tw-t2;;",
        "1. t1-t4x3 2. s 3. w-t2",
        "1)t1-t4x3\n2) s\n\n3: w-t2\n",
        'number,move\n1,"t1-t4x3"\n2,"s"\n3,"w-t2"',
        "Wood, deal 617\n-----\nMoves: t1 - t4 x3 s w→t2  # then I gave up",
        "- t1->t4x3\n- s\n- w->t2",
        "['t1-t4x3', 's', 'w-t2']",
        '{"game": "wood", "moves": ["t1-t4x3", "s", "w-t2"]}',
    ],
)
def test_moves_are_read_as_people_write_them(read, text):
    assert read(text) == "t1-t4x3 s w-t2"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("t1t4\ns", "Move 1, on line 1: 't1t4' is not a move"),
        ("stock\ns", "Move 1, on line 1: 'stock' is not a move"),
        ("first t1-t4\ns", "Move 1, on line 1: 'first' is not a move"),
        ("s\n\nundo that\ns", "Move 2, on line 3: 'undo' is not a move"),
        ("s s 3 s", "Move 3, on line 1: '3' is not a move"),
        ("s x3", "Move 2, on line 1: 'x3' is not a move"),
        ("s " * 10_001, "over 10,000 moves"),
        (" " * 1_100_000, "over 1 MB"),
        ("s\x01", "not a text file"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_nothing_that_could_be_a_move_is_passed_over(read, text, cause):
    with pytest.raises(woodwave.IllegalMoveError, match=cause):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "83 3A 83v4\n12 ah",
        "83\n3a\n83v4\n12\nah\n",
        "FreeCell deal 12\nSolution: 83, 3a, 83v4, 12, ah.",
        "617\n83 3a 83v4 12. \nah",
        "617 83 3a 83v4\n12 ah",
        "ms617\n83 3a 83v4 12 ah",
        "number,move\n1,83\n2,3a\n3,83v4\n4,12\n5,ah",
        "1. 83 2. 3a 3. 83v4 4. 12 5. ah",
        '{"moves": ["83", "3a", "83v4", "12", "ah"]}',
    ],
)
def test_standard_notation_is_told_from_titles_and_numbering(read, text):
    assert read(text, game="freecell") == "83 3a 83v4 12 ah"


def test_a_numbered_list_in_layout_notation_has_no_standard_moves(read):
    assert read("11 t1-c1\n12 t2-c2", game="freecell") == "t1-c1 t2-c2"


@pytest.mark.parametrize(("text", "place"), [("3a\n93 4h", 2), ("93 4h\n83 3a", 1)])
def test_a_mistyped_standard_move_is_not_taken_for_numbering(read, text, place):
    with pytest.raises(woodwave.IllegalMoveError, match=f"Move {place}, on line {place}: '93' is not a move"):
        read(text, game="freecell")


def test_freecell_solvers_boards_without_moves_ask_for_its_option(read):
    printed = "-=-=-=-=-=-\n\nFoundations: H-0 C-0 D-0 S-0\n: JD KD\n\nThis game is solveable.\n"
    with pytest.raises(woodwave.IllegalMoveError, match="Run it again with -m"):
        read(printed, game="freecell")


@pytest.mark.parametrize(
    "text", ["833a83v412ah", "Deal 1234\n833A\n83v412ah", "1234\n83 3a83v4 12ah", "Solution: 833a83v412ah."]
)
def test_standard_moves_need_no_spaces(read, text):
    assert read(text, game="freecell") == "83 3a 83v4 12 ah"


def test_moves_with_no_spaces_are_not_taken_for_a_title_and_a_slip_in_them_is_found(read):
    assert read("ahbh3a\n12", game="freecell") == "ah bh 3a 12"
    with pytest.raises(woodwave.IllegalMoveError, match="Move 3, on line 1: '9z' is not a move"):
        read("833a9z12", game="freecell")


@pytest.mark.parametrize("game", ["wood", "freecell"])
@pytest.mark.parametrize(
    "text",
    [
        "AS to home\nTH to JC\n5S to cell\ns\nKD to empty column\n2C to t3",
        (
            "How to win deal 12\n11 A♠ → foundation\n12 10♥ on J♣\n"
            "13 5♠ -> free cell\n14 Draw\n15 K♦-gap\n16 2♣-t3"
        ),
        (
            "1. Move AS to the foundation, 2. th onto jc; 5s to a freecell, s, "
            "kd to an empty pile, 2c to column 3."
        ),
    ],
)
def test_moves_that_name_cards_are_read_as_people_write_them(read, text, game):
    assert read(text, game=game) == "AS to home TH to JC 5S to cell s KD to empty column 2C to t3"


@pytest.mark.parametrize(("first", "cause"), [("AS to hoem", "'hoem' is no place"), ("AX to home", "'ax'")])
def test_a_mistyped_move_by_cards_is_not_taken_for_a_title(read, first, cause):
    with pytest.raises(woodwave.IllegalMoveError, match=f"Move 1, on line 1: {cause}"):
        read(f"{first}\n2S to home")
