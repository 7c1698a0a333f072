"""FreeCell boards as players bring them."""

import json
import re
from itertools import zip_longest
from pathlib import Path

import pytest

import woodwave
from woodwave.rules.layout_text import names_its_game

BOARDS = Path(__file__).with_name("boards")
ROWS = (BOARDS / "freecell-617-in-rows.txt").read_text(encoding="utf-8")
SOLVITAIRE = (BOARDS / "freecell-617-solvitaire.json").read_text(encoding="utf-8")
DEAL = woodwave.deal("freecell", 617)
MID_GAME = DEAL.play("t8-c1").play("t8-c2").play("t8-c3").play("t8-t7").play("c1-t2")
CELLS = "Freecells: - 2S JS\n"
ENDING = "Founds: H-K C-J D-K S-T\nFC: - KC\n"


def columns_of(position):
    return [[str(card) for card in position[f"t{number}"]] for number in range(1, 9)]


def in_rows(position, between, gap):
    return "\n".join(between.join(row) for row in zip_longest(*columns_of(position), fillvalue=gap))


def numbered(label, lines, first=1):
    return "\n".join(label.format(number) + line for number, line in enumerate(lines, first))


def as_number(rank):
    return str("A23456789TJQK".index(rank) + 1)


COLUMNS = [" ".join(column) for column in columns_of(DEAL)]
FORMS = {
    "rows": ROWS,
    "rows with tens": ROWS.replace("T", "10").lower(),
    "indented rows": re.sub(r"(?m)^", "    ", ROWS.replace(" ", "     ")),
    "rows after colons": re.sub(r"(?m)^(?=.)", ": ", ROWS),
    "double-spaced rows": ROWS.replace("\n", "\r\n\r\n"),
    "numbered rows": numbered("Row {}: ", ROWS.splitlines()),
    "csv": in_rows(DEAL, ",", ""),
    "tabs with a margin": re.sub(r"(?m)^", "\t", in_rows(DEAL, "\t", "")),
    "a header": numbered("Column {},", [""] * 8).replace("\n", "") + "\n" + in_rows(DEAL, ",", ""),
    "a header and an index": ";1;2;3;4;5;6;7;8\n" + numbered("{};", in_rows(DEAL, ";", "").splitlines()),
    "columns": "\n".join(COLUMNS),
    "named columns": numbered("Column {}: ", COLUMNS),
    "named columns backwards": "\n".join(reversed(numbered("col {} ", COLUMNS).splitlines())),
    "named columns with dashes": numbered("Column {} - ", COLUMNS),
    "nothing above": "Free cells: none\nFoundations: (empty)\n" + ROWS,
    "numbered columns": numbered("{}. ", COLUMNS),
    "columns from 0": numbered("{},", COLUMNS, first=0),
    "solvitaire": SOLVITAIRE,
    "columns with a hash": numbered("Column #{}: ", COLUMNS),
    "rows with a hash": numbered("Row\u00a0#{}: ", ROWS.splitlines()),
    "0 for ten": "\n".join(COLUMNS).replace("T", "0"),
    "suit first": re.sub(r"(\w)(\w)", r"\2\1", "\n".join(COLUMNS)),
    "suit first with numbers": re.sub(r"(\w)(\w)", lambda card: card[2] + as_number(card[1]), ROWS),
    "solvitaire with numbers": re.sub(r"[AJQK](?=[CDHS])", lambda rank: as_number(rank[0]), SOLVITAIRE),
    "nested rows": "board = " + str([row.split() for row in ROWS.splitlines()]).replace("], ", "],\n "),
    "nested columns on one line": json.dumps(columns_of(DEAL)),
    "nested columns, a card a line": json.dumps(columns_of(DEAL), indent=2),
    "nested rows with nulls": json.dumps(list(zip_longest(*columns_of(DEAL)))),
    "layout text": str(DEAL).removeprefix("game: freecell\n"),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    "frame",
    ["{}", "Deal 617 as dealt\n\n{}\n\nGame lost twice. Is 4H a good start?", "Game: 617\n{}"],
    ids=["bare", "title and note", "deal"],
)
def test_each_form_is_deal_617(form, frame):
    assert woodwave.parse(frame.format(FORMS[form]), "freecell") == DEAL


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("line", ["game: freecell", "Game: FreeCell 617"])
def test_a_game_line_names_the_game(form, line):
    text = f"{line}\n{FORMS[form]}"
    assert names_its_game(text)
    assert woodwave.parse(text) == DEAL


@pytest.mark.parametrize(("between", "gap"), [(" ", "  "), (",", ""), ("\t", ""), (" ", "-"), (" | ", "  ")])
def test_rows_with_gaps_keep_each_card_in_its_column(between, gap):
    assert woodwave.parse(CELLS + in_rows(MID_GAME, between, gap), "freecell") == MID_GAME


@pytest.mark.parametrize("mark", ["", "-", "empty", "(Empty)"])
def test_a_named_column_may_say_that_it_is_empty(mark):
    position = woodwave.parse(ENDING + f"Column 1: KS QC\nColumn 2: {mark}\nColumn 3: JS QS", "freecell")
    assert position == woodwave.parse(ENDING + "KS QC\n:\nJS QS", "freecell")


def test_columns_count_from_0_though_that_one_is_empty():
    position = woodwave.parse(ENDING + "Column 0:\nColumn 1: KS QC\nColumn 2: JS QS", "freecell")
    assert columns_of(position)[:3] == [[], ["KS", "QC"], ["JS", "QS"]]


@pytest.mark.parametrize("between", [" ", "   "])
def test_aligned_rows_keep_an_empty_column(between):
    above = "Founds: H-A C-A\nFC: JC JS 6C KH\n"
    columns = (
        ": 3D 2S 7S 9C 4H 3S\n: 8S 2D QC QD 8C 4C\n: 4S QH TS JH JD\n: 9D TD KC 5C 8D 2H 5S 4D 3C\n:\n"
        ": 8H QS KS AD 7C 6D\n: 6H 9H KD 7H TH 9S\n: 2C TC 5H AS 3H 7D 6S 5D"
    )
    position = woodwave.parse(above + columns, "freecell")
    assert woodwave.parse(above + in_rows(position, between, "  "), "freecell") == position


def test_short_rows_that_lost_their_spacing_are_not_guessed():
    with pytest.raises(woodwave.LayoutError, match=r"Line 4: .* does not show 8 places"):
        woodwave.parse(CELLS + re.sub(" +", " ", in_rows(MID_GAME, " ", "")), "freecell")


def either_way():
    """The shape of a deal in rows, and each line also a column that play could build."""
    ends = ["3C 2D", "3D 2C", "3H 2S", "3S 2H", "5C 4D", "5D 4C"]
    rest = [card for card in ROWS.split() if card not in " ".join(ends)]
    lines = [" ".join([*rest[6 * place : 6 * place + 6], end]) for place, end in enumerate(ends)]
    return [*lines, " ".join(rest[36:])]


ENDING_EITHER_WAY = "Founds: H-K C-J D-K S-9\nKS,KC,QS\nQC,,JS\n,,TS"


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(either_way()),
        ENDING_EITHER_WAY,
        "Founds: H-Q C-K D-K S-K\n,,KH,,,,,",
        *(ENDING + rows for rows in ("KS QC\nJS QS", "KS,QC,JS\nQS", "KS QC JS QS", "KS\nQC\nJS\nQS")),
        *(ENDING + rows for rows in ("1. KS QC\n2. JS QS", "[[KS, QC], [JS, QS]]", "KS QC\n\nJS QS")),
        "Founds: H-J C-J D-J S-J\nKH KD KC QH QD QS KS\nQC",
    ],
    ids=lambda text: text[-20:],
)
def test_a_board_that_reads_both_ways_is_refused(text):
    with pytest.raises(woodwave.LayoutError, match="in rows or in columns"):
        woodwave.parse(text, "freecell")


@pytest.mark.parametrize(("label", "length"), [("Row {}: ", 7), ("Column {}: ", 8), (": ", 8)])
def test_labels_settle_which_way(label, length):
    assert len(woodwave.parse(numbered(label, either_way()), "freecell")["t1"]) == length


def test_solvitaire_cells_and_foundations_are_read():
    deal = {"tableau piles": [["KS", "QC"], [], ["JS", "QS"]], "cells": ["", "KC"]}
    position = woodwave.parse(json.dumps(deal | {"foundations": ["KH", "JC", "KD", "10S"]}), "freecell")
    assert position == woodwave.parse(ENDING + "KS QC\n:\nJS QS", "freecell")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ROWS.replace("9D", "9X"), "Line 3: '9X' is not a card"),
        (ROWS.replace("9D", "7D"), "Line 3: 7D is here once too often: it is already on line 1."),
        (ROWS.replace("9D ", ""), "Line 3: the board seems to be in rows"),
        (ROWS.replace("9D", "-"), "Line 4: '3C' lies below an empty place in column 4."),
        (FORMS["named columns"].replace("n 8", "n 9"), "Line 8: FreeCell has no pile t9."),
        (FORMS["named columns"].replace("n 8", "n 7"), "Line 8: t7 was already given on line 7."),
        (FORMS["named columns"].replace("Column 8:", ""), "has no column number"),
        (SOLVITAIRE.replace("9D", "9X"), "Line 5: '9X' is not a card"),
        (SOLVITAIRE.replace('"9D"', "9"), "'tableau piles' must list piles of cards"),
        (SOLVITAIRE.replace('"9D",', '"9D"'), "Line 5: the JSON is damaged"),
        ('{"tableau piles": ' + "[" * 100_000, "not a deal"),
        ("game: wood\n" + ROWS, "this is a layout of wood, not of freecell"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(woodwave.LayoutError, match=re.escape(message)):
        woodwave.parse(text, "freecell")


@pytest.mark.parametrize("name", ["ms617", "MS 617", "#617", " ms#617", "#ms617", "617"])
def test_microsofts_names_for_a_deal(name):
    assert woodwave.deal("freecell", name) == DEAL


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("KS\nQC JS QS", [["KS"], ["QC", "JS", "QS"], []]),
        ("1: KS QC\n3: JS QS", [["KS", "QC"], [], ["JS", "QS"]]),
        ("[[KS, QC], [], [JS, QS]]", [["KS", "QC"], [], ["JS", "QS"]]),
        ("KS QC - - - - - -\nJS QS - - - - - -", [["KS", "JS"], ["QC", "QS"], []]),
        ("SK\nC12\nS11 S12", [["KS"], ["QC"], ["JS", "QS"]]),
    ],
)
def test_an_ending_that_reads_one_way_is_read(text, columns):
    assert columns_of(woodwave.parse(ENDING + text, "freecell"))[:3] == columns


def test_a_numbered_row_keeps_the_gap_at_its_start():
    position = DEAL.play("t1-c1").play("t1-c2").play("t4-c3").play("t4-c4")
    rows = numbered("Row {}: ", in_rows(position, " ", "  ").splitlines())
    assert woodwave.parse(f"FC: JD 4S 4H 5D\n{rows}", "freecell") == position


@pytest.mark.parametrize("tab", [None, 8], ids=["tabs", "copied from a terminal"])
def test_a_position_as_solvitaire_prints_it(tab):
    printed = (BOARDS / "freecell-mid-game-as-solvitaire-prints.txt").read_text(encoding="utf-8")
    expected = woodwave.parse((BOARDS / "freecell-mid-game.txt").read_text(encoding="utf-8"))
    assert woodwave.parse(printed.expandtabs(tab) if tab else printed, "freecell") == expected


def test_a_cells_label_is_still_a_label_beside_other_piles():
    position = DEAL.play("t8-c1")
    assert woodwave.parse(str(position).replace(":", "")) == position


def test_cards_that_only_overlap_a_column_are_not_taken_to_be_in_it():
    tabs_turned_to_spaces = "KD KS 9C TC 6C QH 5C QC\nQS 8C 7C KH KC JC TS\n   JS  9S"
    with pytest.raises(woodwave.LayoutError, match="does not show 8 places"):
        woodwave.parse(f"Founds: C-4 D-Q H-J S-8\n{tabs_turned_to_spaces}", "freecell")
