"""Games for tests: from a few lines of TOML, or drawn at random from all that can be described."""

import json

from woodwave.rules.description_files import read_description
from woodwave.rules.errors import DescriptionError
from woodwave.rules.game import Game
from woodwave.rules.games import DESCRIPTIONS


def described(text, name="trial"):
    return Game(name, read_description(text, f"{name}.toml", DESCRIPTIONS))


def random_game(random, small=False):
    """A small one has one deck and few piles."""
    while True:
        lines = [f"{key} = {json.dumps(value)}" for key, value in _random_keys(random, small).items()]
        try:
            return described("\n".join(lines))
        except DescriptionError:
            continue


def _random_keys(random, small):
    pick, whole = random.choice, random.randint
    decks, goal = 1 if small else pick([1, 1, 2]), pick(["foundations"] * 4 + ["columns", "suits"])
    keys = {"title": "Trial", "decks": decks, "suits": pick([4, 4, 4, 2, 1]), "goal": goal}
    keys |= {"auto": pick(["safe", "always", "off"])}
    keys["deal"] = random.sample(["reserves", "columns", "cells", "foundations"], 4)
    left = 52 * decks
    if goal == "foundations" and random.random() < 0.2:
        keys["foundations.takes"] = "suit"
    elif goal == "foundations":
        base, dealt = pick(
            [("ace", "none"), ("ace", "none"), ("ace", "all"), ("drawn", "one"), ("drawn", "all")]
        )
        keys |= {"foundations.base": base, "foundations.dealt": dealt}
        keys |= {"foundations.build": pick(["suit", "suit", "alternating"])}
        keys |= {
            "foundations.take_back": pick([False, True]),
            "reserves.to": pick(["anywhere"] * 3 + ["foundations"]),
        }
        left -= {"none": 0, "one": 1, "all": 4 * decks}[dealt]
    cells = pick([0, 0, whole(1, 2 if small else 8)])
    keys |= {"cells.count": cells, "cells.dealt": whole(0, cells)}
    reserves = [whole(1, 5) for _ in range(pick([0, 0, 1, whole(2, 3 if small else 8)]))]
    keys |= {"reserves.cards": reserves, pick(["reserves.face_down", "reserves.build"]): pick([False, True])}
    left -= keys["cells.dealt"] + sum(reserves)
    columns = [0] * whole(2, 5 if small else pick([10, 16]))
    for _ in range(pick([left, whole(0, max(left, 0)), min(left, len(columns))])):
        columns[random.randrange(len(columns))] += 1
    keys["columns.cards"] = columns
    if random.random() < 0.4:
        keys["columns.face_down"] = [whole(0, max(cards - 1, 0)) for cards in columns]
    keys["columns.build"] = pick(["alternating", "suit", "any"])
    keys["columns.lift"] = pick(["card", "run", "suit-run", "supermove", "any"])
    keys["columns.gap"] = pick(["any", "any", "king", "waste", "none"])
    keys["columns.refill"] = random.sample(["reserve", "waste", "stock"], pick([0, 0, 1, 2, 3]))
    keys["stock.over_gaps"] = pick([True, True, False])
    if random.random() < 0.3:
        return keys | {"stock.to": "columns"}
    return keys | {"stock.turn": pick([1, 1, 2, 3]), "stock.redeal": pick([False, True])}
