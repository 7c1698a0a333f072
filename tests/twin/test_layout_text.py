"""The browser reads layout text as Python does: to the same position, or with the same complaint."""

import json
import re
import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest

from woodwave.rules import layout_text
from woodwave.rules.errors import LayoutError
from woodwave.rules.games import GAMES, deal
from woodwave.rules.sentences import CATALOGUE
from woodwave.web.rendering.assets import described

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")

CARD = r"\b([2-9TJQKA])([CDHS])\b"
# Ways of writing that change nothing, as a pattern and what replaces it.
HABITS = [
    *((r"\n", ending) for ending in ("\r\n", "\r", "\n\n", "  \n\t", " # a note\n", " // 7C\n", ",,,\n")),
    *((" ", gap) for gap in ("\t", ", ", ";", " | ", "\xa0", "\u3000", "\u200b ", "\x85", "\x1f", "\u2028")),
    *((":", colon) for colon in (" :", "=", " = ", "", "\uff1a", ",")),
    *((CARD, spelling) for spelling in (r"\2\1", r'"\1\2"', "\u2018\\1\\2\u2019")),
    *((r"\bT(?=[CDHS]\b)", ten) for ten in ("10", "0")),
    (r"\bQ(?=[CDHS]\b)", "12"),
    *(
        (rf"(?<=[2-9TJQKA]){suit}\b", sign)
        for suit, sign in zip("CDHS", ("♣", "♢", "♥\ufe0f", "♠"), strict=True)
    ),
    *((r"\A", top) for top in ("\ufeff", "My game as dealt\n", "Game 12\n", "Game: #617\n", "base of it\n")),
    *((r"\Z", end) for end in ("\n", "\x1a", "\nSaved as it stood on Monday", "\ns is for stock")),
    (r"(?m)^(game.*)", r"\1 deal ms617"),
    (r"(?m)^game.*", ""),
    (r"(?m)^base.*", ""),
    (r"(?m)^\w+:$", ""),
    (r"base: K", "base: king"),
    ("-", " "),
    ("-and-", " & "),
]
STRAY_WORDS = [
    "7X",
    "<",
    "<>",
    "as",
    "\\",
    "\x00",
    "\u202e",
    "\U000e0001",
    "🂡" * 41,
    "é",
    "constructor",
    "2C",
]
STRAY_LINES = [
    *("7C 8D", "a note", "t99: 7C", "c1 7C", "C4 D4", "w", "t1 to t2", "game: chess", "game: Wave Motion"),
    *("base: 9", "base: ace", "base: 23", "base:", "base 10", "game wood", "game:", "Foundations: H-2"),
]


def played(game, random):
    position = deal(game, random.randrange(1, 10_000))
    for _ in range(random.randrange(25)):
        if moves := position.legal_moves():
            position = position.play(random.choice(moves))
    return str(position)


def damaged(text, random):
    lines = [line.split() for line in text.split("\n")]
    piles = [line for line in lines if line[0] not in ("game:", "base:")]
    source, target = random.choice([line for line in piles if line[1:]]), random.choice(piles)
    place = random.randrange(1, len(source))
    match random.randrange(11):
        case 0:
            source.insert(place, random.choice(STRAY_WORDS))
        case 1:
            lines.insert(random.randrange(len(lines) + 1), [random.choice(STRAY_LINES)])
        case 2:
            lines[random.randrange(2)] = [random.choice(STRAY_LINES)]
        case 3:
            del source[place:]
        case 4:
            target.append(source[place])
        case 5:
            source[place] = f"<{source[place].strip('<>')}>"
        case 6:
            cards, source[1:] = source[1:], []
            piles[-1] += cards
        case 7:
            # A foundation that starts well.
            rank = lines[1][1] if lines[1][0] == "base:" and lines[1][1:] else "A"
            for line in piles:
                line[1:] = [word for word in line[1:] if word.strip("<>") != f"{rank}S"]
            piles[0][1:] = [f"{rank}S", *([source.pop()] if source[1:] else [])]
        case 8:
            lines = [line[1:] for line in piles]
        case _:
            target.append(source.pop())
    return "\n".join(map(" ".join, lines))


def as_typed(text, random):
    for pattern, replacement in random.sample(HABITS, random.randrange(5)):
        text = re.sub(pattern, replacement, text)
    return random.choice([str, str, str.lower, str.upper])(text)


class BoardError(Exception):
    """Python has turned to the formats of other programs."""


def read_in_python(table, text):
    try:
        return str(layout_text.parse(text, None if layout_text.names_its_game(text) else table))
    except LayoutError as error:
        return str(error)
    except BoardError:
        return None


def refuse_board(*_):
    raise BoardError


@pytest.fixture(scope="module")
def readings():
    """Each text, with what Python and the twin make of it."""
    random, texts = Random(0), [("wood", ""), ("freecell", "")]
    canfield = str(deal("canfield", 1))
    texts.append(("wood", re.sub(r"t4: (..)(.*)", r"\2 \1", canfield, flags=re.DOTALL)))
    texts.append(("wood", re.sub(r"(base|f1):.*", "", canfield)))
    for slug in GAMES:
        for good in (played(slug, random) for _ in range(3)):
            for text in (*[good] * 10, *(damaged(good, random) for _ in range(30))):
                table = random.choice([slug, slug, slug, *random.sample(list(GAMES), 1)])
                texts.append((table, as_typed(text, random)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(layout_text, "read_board", refuse_board)
        in_python = [read_in_python(*each) for each in texts]
    question = json.dumps({"games": [described(game) for game in GAMES.values()], "texts": texts})
    command = ["node", "--no-warnings", str(Path(__file__).with_name("read-layouts.js"))]
    answer = subprocess.run(command, input=question.encode(), stdout=subprocess.PIPE, check=True).stdout
    return list(zip(texts, in_python, json.loads(answer), strict=True))


def test_every_text_is_read_alike(readings):
    assert [each for each in readings if each[1] != each[2]][:1] == []


def test_positions_boards_and_every_complaint_were_compared(readings):
    answers = [answer for _, answer, _ in readings]
    assert None in answers
    assert sum(1 for answer in answers if answer and answer.startswith("game: ")) > 500
    complaints = {answer for answer in answers if answer and not answer.startswith("game: ")}
    unsaid = [
        key
        for key, sentence in CATALOGUE["layout_text"].items()
        if not any(all(part in each for part in re.split(r"\{\w+\}", sentence)) for each in complaints)
    ]
    # Only Spider builds in any suit, and a deal from its stock may leave any order.
    assert unsaid == ["not_up_any", "not_down_any"]
