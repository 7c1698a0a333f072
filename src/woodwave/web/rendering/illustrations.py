"""Where the cards go in the pictures on the site's pages.

This module does the arithmetic and `templates/macros/pictures.html` writes the SVG. Lengths are in
the deck's own units, in which a card is 100 by 140.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache

from woodwave.rules.cards import CARDS_BY_CODE, Card
from woodwave.rules.game import Game
from woodwave.rules.games import deal
from woodwave.rules.piles import Kind
from woodwave.rules.position import Position

CARD_WIDTH = 100
CARD_HEIGHT = 140
COLUMN_PITCH = 112
ARROW_ROOM = 76
ROW_PITCH = 210
HIDDEN_STEP = 18
WAVE_STEP = 50
WAVE_HEIGHT = 34


class Fan(Enum):
    """How a pile is spread: the step between cards, and the face that a covered card needs."""

    SQUARED = (0, 0, "large")
    DOWN = (0, 50, "large")
    RIGHT = (50, 0, "side")

    def __init__(self, step_x: int, step_y: int, face: str) -> None:
        self.step_x = step_x
        self.step_y = step_y
        self.face = face


@dataclass(frozen=True)
class Sprite:
    """A symbol of the deck at its place, or the outline of an empty pile if `symbol` is None."""

    symbol: str | None
    x: int
    y: int
    tilt: int = 0


@dataclass(frozen=True)
class Area:
    """A labelled row of all the piles of one kind, starting `column` piles from the left.

    With `top`, only that many cards of each pile are spread.
    """

    label: str
    kind: str
    column: float
    y: int
    fan: str = "squared"
    top: int = 0

    @property
    def x(self) -> int:
        """The left edge of the first pile."""
        return round(self.column * COLUMN_PITCH)


@dataclass(frozen=True)
class Label:
    """An area's name above its cards. `anchor` is SVG's word for the part of the text that stands at `x`."""

    text: str
    x: int
    y: int
    anchor: str


@dataclass(frozen=True)
class Picture:
    """Sprites in the order they are painted, and the room that they take."""

    sprites: tuple[Sprite, ...]

    @property
    def width(self) -> int:
        """The right edge of the rightmost card."""
        return max(sprite.x for sprite in self.sprites) + CARD_WIDTH

    @property
    def height(self) -> int:
        """The bottom edge of the lowest card."""
        return max(sprite.y for sprite in self.sprites) + CARD_HEIGHT


@dataclass(frozen=True)
class MovePicture(Picture):
    """Two piles side by side. The cards that move start `lifted_y` down the left one."""

    lifted_y: int
    lifted_height: int
    description: str


@dataclass(frozen=True)
class Example:
    """A move that a page shows, and what the page says of it. The tests put each one to the rules.

    `source` and `target` are a pile's name and its cards. `spare` counts the empty cells and the
    empty columns elsewhere on the table, for a move that depends on them.
    """

    source: tuple[str, str]
    target: tuple[str, str]
    allowed: bool
    count: int = 1
    spare: tuple[int, int] | None = None

    @property
    def picture(self) -> MovePicture:
        """The two piles, side by side."""
        return move_picture(self.source[1], self.target[1], self.count)


@cache
def position_after(game: Game, number: int, moves: str) -> Position:
    """Play some moves of a real deal, so that no picture shows what the rules forbid."""
    position = deal(game, number)
    for move in moves.split():
        position = position.play(move)
    return position


def areas_of(game: Game) -> list[Area]:
    """A plan for any game: small piles in a row, then columns, beside one reserve or below several."""
    areas, column, y = [], 0.0, 0
    for label, kind in (("Stock", "s"), ("Waste", "w"), ("Free cells", "c"), ("Foundations", "f")):
        if count := len(game.piles_of(Kind(kind))):
            if column + count > max(len(game.columns), 8) + 1:
                column, y = 0, y + ROW_PITCH
            areas.append(Area(label, kind, column, y))
            column += count + 0.3
    y += ROW_PITCH if areas else 0
    if game.reserves:
        areas.append(Area("Reserve" if len(game.reserves) == 1 else "Reserves", "r", 0, y, "down"))
    if len(game.reserves) > 1:
        y += ROW_PITCH + Fan.DOWN.step_y * (max(game.description.reserves.cards) - 1)
    column = 2.6 if len(game.reserves) == 1 else 0
    return [*areas, Area(f"{game.column_noun.capitalize()}s", "t", column, y, "down")]


def table_picture(position: Position, areas: Sequence[Area]) -> Picture:
    """Lay a whole position out, as its player sees it."""
    sprites: list[Sprite] = []
    for area in areas:
        for index, pile in enumerate(position.game.piles_of(Kind(area.kind))):
            cards = position.visible(pile)[-area.top :]
            sprites += _pile(cards, area.x + index * COLUMN_PITCH, area.y, Fan[area.fan.upper()])
    return Picture(tuple(sprites))


def labels_of(game: Game, areas: Sequence[Area]) -> list[Label]:
    """On a phone a label is wider than a card, so those of two lone piles side by side lean apart."""
    piles = {area: len(game.piles_of(Kind(area.kind))) for area in areas}
    lone = [area for area in areas if piles[area] == 1]
    labels = []
    for area in areas:
        right = area.x + (piles[area] - 1) * COLUMN_PITCH + CARD_WIDTH
        if piles[area] > 1:
            labels.append(Label(area.label, (area.x + right) // 2, area.y, "middle"))
        elif any(other.y == area.y and 0 < other.x - right < CARD_WIDTH for other in lone):
            labels.append(Label(area.label, right, area.y, "end"))
        else:
            labels.append(Label(area.label, area.x, area.y, "start"))
    return labels


def move_picture(source: str, target: str, count: int = 1) -> MovePicture:
    """Lay out a move of `count` cards between two piles, each written like "9H 8H", top last."""
    left, right = _as_seen(source), _as_seen(target)
    sprites = _pile(left, 0, 0, Fan.DOWN) + _pile(right, CARD_WIDTH + ARROW_ROOM, 0, Fan.DOWN)
    moved = " and ".join(map(_spoken, left[-count:]))
    onto = _spoken(right[-1]) if right else "an empty pile"
    lifted_y = sprites[len(left) - count].y
    return MovePicture(
        tuple(sprites),
        lifted_y=lifted_y,
        lifted_height=sprites[len(left) - 1].y - lifted_y + CARD_HEIGHT,
        description=f"{moved} onto {onto}",
    )


def row_picture(cards: str) -> Picture:
    """Spread cards from left to right, so that their order can be read."""
    return Picture(tuple(_pile(read_cards(cards), 0, 0, Fan.RIGHT)))


def wave_picture(cards: str) -> Picture:
    """Spread cards along one period of a wave, each leaning with its slope."""
    row = read_cards(cards)
    sprites = []
    for index, card in enumerate(row):
        phase = math.tau * index / (len(row) - 1)
        y = round(WAVE_HEIGHT * (1 - math.sin(phase)))
        sprites.append(Sprite(f"full-{card}", index * WAVE_STEP, y, round(-14 * math.cos(phase))))
    return Picture(tuple(sprites))


def fitting_cards(game: Game) -> Callable[[str], str]:
    """Gives an example's ranks the suits in which each sits on the next higher: "7 6" becomes "7H 6S"."""
    red = "357JK" if game.description.columns.build == "alternating" else ""
    return lambda ranks: " ".join(rank + ("H" if rank in red else "S") for rank in ranks.split())


def read_cards(cards: str) -> list[Card]:
    """The cards that a template writes like "<4S> 9H 8H", where the first is face down."""
    return [CARDS_BY_CODE[code.strip("<>")] for code in cards.split()]


def _as_seen(cards: str) -> list[Card | None]:
    return [None if code.startswith("<") else CARDS_BY_CODE[code] for code in cards.split()]


def _spoken(card: Card | None) -> str:
    return f"the {card.name}" if card else "a face-down card"


def _pile(cards: Sequence[Card | None], x: int, y: int, fan: Fan) -> list[Sprite]:
    if not cards:
        return [Sprite(None, x, y)]
    shown = cards[-1:] if fan is Fan.SQUARED else cards
    faces = [fan.face] * (len(shown) - 1) + ["large"]
    sprites = []
    for card, face in zip(shown, faces, strict=True):
        sprites.append(Sprite(f"{face}-{card}" if card else "back", x, y))
        x += fan.step_x
        y += fan.step_y if card else min(fan.step_y, HIDDEN_STEP)
    return sprites


TEMPLATE_GLOBALS: dict[str, object] = {
    "Area": Area,
    "Example": Example,
    "areas_of": areas_of,
    "fitting_cards": fitting_cards,
    "labels_of": labels_of,
    "position_after": position_after,
    "read_cards": read_cards,
    "row_picture": row_picture,
    "table_picture": table_picture,
    "wave_picture": wave_picture,
}
