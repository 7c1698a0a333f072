"""The games that each tuned search is right for. They stand apart so that asking loads no compiled code.

A search gives false verdicts outside its range. So each range spells out a whole description, and borrows
from the game only the keys that the search reads. Any other key must have its default.
"""

from collections.abc import Callable
from dataclasses import replace

from woodwave.rules.description import Columns, Description, Foundations, Reserves, Stock


def tuned_search_for(description: Description) -> str | None:
    """The folder of the search that is right for these rules, if there is one."""
    return next((name for name, serves in RANGES.items() if serves(description)), None)


def _plays_as(game: Description, columns: Columns, **keys: object) -> bool:
    """A search is given a position and a mode, so the title, `auto` and the order of the deal are free."""
    columns = replace(columns, face_down=columns.face_down or (0,) * len(columns.cards))
    rules = Description(title=game.title, auto=game.auto, deal=game.deal, columns=columns)
    return game == replace(rules, **keys)  # type: ignore[arg-type]


def _freecell(game: Description) -> bool:
    """Any cells, and up to ten columns that take the rest of the pack."""
    cards, build, gap = game.columns.cards, game.columns.build, game.columns.gap
    return (
        len(cards) <= 10
        and build in ("alternating", "suit")
        and gap in ("any", "king")
        and not game.stock_size
        and _plays_as(game, Columns(cards=cards, build=build, lift="supermove", gap=gap), cells=game.cells)
    )


def _canfield(game: Description) -> bool:
    """Any number of cards a turn, and a reserve of up to 13."""
    return _has_one_reserve(game, most=13) and _plays_as(
        game,
        Columns(cards=(1,) * 4, build="alternating", lift="run", refill=("reserve",)),
        foundations=Foundations(base="drawn", dealt="one"),
        reserves=Reserves(cards=game.reserves.cards, face_down=game.reserves.face_down),
        stock=Stock(turn=game.stock.turn, redeal=True),
    )


def _wood(game: Description) -> bool:
    """Up to nine columns, and a reserve of up to ten."""
    return _has_one_reserve(game, most=10) and _plays_as(
        game,
        Columns(cards=(1,) * min(len(game.columns.cards), 9), build="alternating", lift="card", gap="waste"),
        decks=2,
        foundations=Foundations(build="alternating", base="drawn", dealt="all", take_back=True),
        reserves=Reserves(cards=game.reserves.cards, to="foundations"),
    )


def _blondes_and_brunettes(game: Description) -> bool:
    """A reserve of up to ten."""
    return _has_one_reserve(game, most=10) and _plays_as(
        game,
        Columns(cards=(1,) * 9, build="alternating", lift="card", gap="none", refill=("waste", "stock")),
        decks=2,
        foundations=Foundations(build="alternating", base="drawn", dealt="one"),
        reserves=Reserves(cards=game.reserves.cards, to="foundations"),
    )


def _has_one_reserve(game: Description, most: int) -> bool:
    return len(game.reserves.cards) == 1 and game.reserves.cards[0] <= most


def _wave_motion(game: Description, *, builds_on_reserves: bool = False) -> bool:
    return _plays_as(
        game,
        Columns(cards=(0,) * 8, build="suit", lift="run"),
        goal="columns",
        reserves=Reserves(cards=(7, 7, 7, 7, 6, 6, 6, 6), build=builds_on_reserves),
    )


def _flow(game: Description) -> bool:
    return _wave_motion(game, builds_on_reserves=True)


def _scorpion(game: Description) -> bool:
    return _plays_as(
        game,
        Columns(cards=(7,) * 7, face_down=(3, 3, 3, 3, 0, 0, 0), build="suit", lift="any", gap="king"),
        goal="suits",
        stock=Stock(to="columns"),
    )


RANGES: dict[str, Callable[[Description], bool]] = {
    "wood": _wood,
    "blondes_and_brunettes": _blondes_and_brunettes,
    "wave_motion": _wave_motion,
    "flow": _flow,
    "scorpion": _scorpion,
    "freecell": _freecell,
    "canfield": _canfield,
}
