"""Good input for each parser, in every form that it reads."""

import json
from itertools import zip_longest
from random import Random

from tools import ROOT
from woodwave.coaching.practice.codes import to_code
from woodwave.coaching.sight import Sight
from woodwave.play.lines import Lines
from woodwave.play.playthrough import Playthrough
from woodwave.rules.description_files import to_toml
from woodwave.rules.games import DESCRIPTIONS, FOLDER, GAMES, deal
from woodwave.rules.position import Position


def _played(slug: str, seed: int = 0) -> Playthrough:
    """A few random moves of deal 1."""
    chance, play = Random(seed), Playthrough.begin(GAMES[slug], 1, GAMES[slug].default_mode)
    for _ in range(8):
        if legal := play.now.position.legal_moves():
            play = play.move(chance.choice(legal))
    return play


def _actions(slug: str) -> list[str]:
    return [step.partition(" ")[0] for step in _played(slug).record.steps]


def _positions() -> list[Position]:
    return [_played(slug).now.position for slug in GAMES]


def _encoded(*texts: str) -> list[bytes]:
    return [text.encode() for text in texts]


def layouts() -> list[bytes]:
    typed = "My game\n" + str(deal("canfield", 1)).lower().replace(":", " =") + " # a comment\nA note"
    return _encoded(*map(str, _positions()), typed)


def freecell_boards() -> list[bytes]:
    columns = [list(map(str, deal("freecell", 1)[f"t{place}"])) for place in range(1, 9)]
    lines, rows = list(map(" ".join, columns)), list(zip_longest(*columns, fillvalue=""))
    later = [" ".join(cards[:-1]) for cards in columns[:2]] + lines[2:]
    cells = f"Freecells: {columns[0][-1]} - {columns[1][-1]}"
    return _encoded(
        "\n".join(lines),
        "\n".join(["Foundations: H-0 C-0 D-0 S-0", cells, *(f": {line}" for line in later)]),
        "\n".join(f"Column {place}: {line}" for place, line in enumerate(lines, 1)),
        "\n".join(f"Row {place}: {' '.join(row)}" for place, row in enumerate(rows, 1)),
        *("\n".join(map(between.join, rows)) for between in (" ", "     ", "\t", ",")),
        json.dumps({"tableau piles": columns, "cells": ["", []], "foundations": []}, indent=1),
    )


def descriptions() -> list[bytes]:
    files = sorted(FOLDER.glob("*/*.toml"))
    return [*(path.read_bytes() for path in files), *_encoded(*map(to_toml, DESCRIPTIONS.values()))]


def moves() -> list[bytes]:
    return _encoded("3a", "1bv1", "t3-c1", " T8-C4 ")


def move_lists() -> list[bytes]:
    made = _actions("wood")[1:]
    numbered = "A title\n" + "\n".join(f"{place}. {move} # why" for place, move in enumerate(made, 1))
    return [
        *_encoded(", ".join(made).replace("-", " -> "), numbered, json.dumps({"moves": made})),
        *(numbered.encode(encoding) for encoding in ("utf-16", "utf-32-be")),
    ]


def freecell_solutions() -> list[bytes]:
    return [path.read_bytes() for path in sorted(ROOT.glob("tests/cli/freecell_solver/1-*.txt"))]


def deals() -> list[bytes]:
    return _encoded("617", "ms617", "#617", "11,982", "1-10,617", "ms1 .. ms 8589934591, 5–7")


def replays() -> list[bytes]:
    starts = [(slug, start) for slug in GAMES for start in (1, str(deal(slug, 1)))]
    return _encoded(*(json.dumps([1, slug, start, " ".join(_actions(slug))]) for slug, start in starts))


def practice_codes() -> list[bytes]:
    return _encoded(*(to_code(Sight.of(position, position.game.default_mode)) for position in _positions()))


def practised_positions() -> list[bytes]:
    return _encoded(
        *(
            f"5 1 {code.decode()} {(*position.legal_moves(), '-')[0]} {start}"
            for code, position in zip(practice_codes(), _positions(), strict=True)
            for start in (1, position)
        )
    )


def records() -> list[bytes]:
    def record(slug: str) -> str:
        steps, *others = (_played(slug, seed).record.steps for seed in range(3))
        return "\n".join([slug, *steps, "", Lines.of(others).text])

    return _encoded(*map(record, GAMES))


def exports() -> list[bytes]:
    """Each game of each release's file, in a file of its own."""
    files = [json.loads(path.read_bytes()) for path in sorted(ROOT.glob("tests/released/*/export.json"))]
    return _encoded(*(json.dumps(file | {"games": [game]}) for file in files for game in file["games"]))


def survey_files() -> list[bytes]:
    return _encoded(
        "game,auto,deal,verdict,nodes\nwood,off,1,winnable,52\r\nwood,off,3,lost,9\nwood,off,2,unk",
        "game,auto,player,deal,result,moves,fault\nwood,off,beginner,1,won,80,\n"
        'wood,off,beginner,2,failed,3,"move 4: ""x"", é"\n'
        "wood,off,coach,2,won,91,\nwood,off,coach,1,lost,7,\n",
    )
