"""Assemble the card sprite from the drawings beside this file: ``python art/build_deck.py``.

Browsers load the sprite as an external file under a strict content security policy, so it holds
no styles, no text and no ``url()`` references: only shapes, ``use`` and presentation attributes.
"""

import re
from pathlib import Path

ART = Path(__file__).resolve().parent
SPRITE = ART.parent / "src" / "woodwave" / "web" / "static" / "deck.svg"
DRAWINGS = ("glyphs.svg", "courts.svg", "back.svg")

RANKS = "A23456789TJQK"
COURTS = "JQK"
SUIT_COLOURS = {"C": "#1b1e29", "D": "#c4202f", "H": "#c4202f", "S": "#1b1e29"}
FOOT = 139.2
PANEL_CENTRE = 73.25
HALF_TURN = "rotate(180 50 70)"

# The drawn sizes of a rank (with its pen) and of a suit.
RANK_HEIGHT = 40
SUIT_HEIGHT = 100
# Ten columns on a phone leave 34 px a card, and the rank needs 14 px of that.
LARGE_RANK = 41.5
# For poor eyesight, rank and suit fill the card's whole width, and are drawn with a broader pen.
BOLD_RANK = 54
BOLD_SUIT = 54
PEN, BOLD_PEN = 6, 7.4

LEFT, CENTRE, RIGHT = 33, 50, 67
TOP, MIDDLE, BOTTOM = 25, 70, 115


def pairs(*rows: float) -> list[tuple[float, float]]:
    """A pip in each outer column of these rows."""
    return [(x, y) for y in rows for x in (LEFT, RIGHT)]


def singles(*rows: float) -> list[tuple[float, float]]:
    """A pip in the centre of each of these rows."""
    return [(CENTRE, y) for y in rows]


PIPS = {
    "2": singles(TOP, BOTTOM),
    "3": singles(TOP, MIDDLE, BOTTOM),
    "4": pairs(TOP, BOTTOM),
    "5": pairs(TOP, BOTTOM) + singles(MIDDLE),
    "6": pairs(TOP, MIDDLE, BOTTOM),
    "7": pairs(TOP, MIDDLE, BOTTOM) + singles(47.5),
    "8": pairs(TOP, MIDDLE, BOTTOM) + singles(47.5, 92.5),
    "9": pairs(TOP, 55, 85, BOTTOM) + singles(MIDDLE),
    "T": pairs(TOP, 55, 85, BOTTOM) + singles(40, 100),
}

# Where an ace's suit looks centred in its wreath: a heart is top-heavy, a spade is not.
ACE_CENTRES = {"C": 68, "D": 70, "H": 73.5, "S": 68}


def use(name: str, transform: str = "", attributes: str = "") -> str:
    """A reference to another part of the sprite."""
    placed = f'transform="{transform}"' if transform else ""
    return " ".join(filter(None, (f'<use href="#{name}"', placed, attributes))) + "/>"


def at(x: float, y: float, across: float, down: float) -> str:
    """The transform that scales a part and puts its origin at a point."""
    return f"matrix({across:.3g} 0 0 {down:.3g} {x:g} {y:g})"


def rank_at(rank: str, x: float, y: float, height: float, squeeze: float = 1, pen: float = PEN) -> str:
    """A rank centred on a point, its width multiplied by ``squeeze``."""
    scale = height / RANK_HEIGHT
    stroke = f'fill="none" stroke="currentColor" stroke-width="{pen}" stroke-miterlimit="2.5"'
    return use(f"r{rank}", at(x, y, scale * squeeze, scale), stroke)


def suit_at(suit: str, x: float, y: float, height: float, attributes: str = "") -> str:
    """A suit centred on a point; upside down if the height is negative."""
    scale = height / SUIT_HEIGHT
    return use(f"s{suit}", at(x, y, abs(scale), scale), attributes)


def figure(card: str, x: float, waist: float, scale: float) -> str:
    """The upper half of a court figure, standing on the line ``waist``."""
    pen = 'stroke="#262b3d" stroke-width=".6" stroke-linecap="round" stroke-linejoin="round"'
    return use(f"figure-{card}", at(x, waist - MIDDLE * scale, scale, scale), pen)


def bust(card: str, x: float, scale: float) -> str:
    """A court figure in an arch, rising from the card's lower edge."""
    return use("arch", at(x, FOOT - MIDDLE * scale, scale, scale)) + figure(card, x, FOOT, scale)


def pips(rank: str, suit: str, centre: float, spread: float, height: float) -> str:
    """A number card's pips about the line ``centre``, the lower ones upside down."""
    placed = (
        suit_at(suit, centre + (x - CENTRE) * spread, y, -height if y > MIDDLE else height)
        for x, y in PIPS[rank]
    )
    return f'<g class="pips">{"".join(placed)}</g>'


def both_ends(part: str) -> str:
    """A part, and the same again for whoever sits opposite."""
    return f'{part}<g transform="{HALF_TURN}">{part}</g>'


def full_face(rank: str, suit: str) -> str:
    """The traditional face. A suit in the far corner keeps it readable in a vertical fan."""
    index = (
        rank_at(rank, 12.5, 16, 20, squeeze=0.92 if rank == "T" else 1)
        + suit_at(suit, 12.5, 35.5, 12.5)
        + suit_at(suit, 88, 13, 13)
    )
    if rank in COURTS:
        middle = use("niche") + both_ends(figure(rank + suit, CENTRE, MIDDLE, 1)) + use("sash")
    elif rank == "A":
        middle = (
            use("ace", "translate(50 70)")
            + suit_at(suit, CENTRE, ACE_CENTRES[suit], 43)
            + use("ripples", "translate(50 70.5)")
        )
    else:
        middle = pips(rank, suit, CENTRE, spread=1, height=20 if rank in "9T" else 22)
    return middle + both_ends(index)


def large_face(rank: str, suit: str) -> str:
    """The face for small cards in a vertical fan: rank and suit side by side along the top."""
    x, squeeze = (28, 0.94) if rank == "T" else (23, 1)
    index = rank_at(rank, x, 25, LARGE_RANK, squeeze) + suit_at(suit, 74, 25, 40)
    if rank in COURTS:
        return bust(rank + suit, CENTRE, 1.31) + index
    return suit_at(suit, CENTRE, 94, 66) + index


def side_face(rank: str, suit: str) -> str:
    """The face for small cards in a horizontal fan: rank over suit down the left."""
    index = rank_at(rank, 25.5, 25, 39) + suit_at(suit, 25.5, 70, 40)
    if rank in COURTS:
        ends = suit_at(suit, CENTRE, -12, 19) + figure(rank + suit, CENTRE, MIDDLE, 1)
        shrunk = at(PANEL_CENTRE - CENTRE * 0.66, MIDDLE - MIDDLE * 0.66, 0.66, 0.66)
        return f'{use("panel")}<g transform="{shrunk}">{both_ends(ends)}{use("sash")}</g>{index}'
    if rank == "A":
        wreath = use("ace", at(PANEL_CENTRE, MIDDLE, 0.52, 0.52))
        return use("panel") + wreath + suit_at(suit, PANEL_CENTRE, MIDDLE, 22) + index
    return use("panel") + pips(rank, suit, PANEL_CENTRE, spread=0.65, height=16) + index


def bold_face(rank: str, suit: str) -> str:
    """The large face for poor eyesight. Its suit is drawn tall, since the width is used up."""
    x, squeeze = (29, 0.9) if rank == "T" else (26, 1)
    index = rank_at(rank, x, 32, BOLD_RANK, squeeze, BOLD_PEN)
    index += use(f"s{suit}", at(76.5, 32, 0.44, BOLD_SUIT / SUIT_HEIGHT))
    if rank in COURTS:
        return bust(rank + suit, CENTRE, 1.08) + index
    return suit_at(suit, CENTRE, 101, 66) + index


def bold_side_face(rank: str, suit: str) -> str:
    """The side face for poor eyesight. Pips would only crowd it."""
    index = rank_at(rank, 26, 34, BOLD_RANK, 0.82 if rank == "T" else 1, BOLD_PEN)
    index += use(f"s{suit}", at(26, 98, 0.46, BOLD_SUIT / SUIT_HEIGHT))
    return use("panel") + suit_at(suit, PANEL_CENTRE, MIDDLE, 30) + index


def symbol(name: str, height: int, content: str) -> str:
    """One of the sprite's public pictures."""
    return f'<symbol id="{name}" viewBox="0 0 100 {height}">{content}</symbol>'


def symbols() -> list[str]:
    """Every card in every face, the back, and the bare ranks and suits."""
    faces = {
        "full": full_face,
        "large": large_face,
        "side": side_face,
        "bold": bold_face,
        "bold-side": bold_side_face,
    }
    found = [symbol("back", 140, use("paper") + use("back-design", "translate(50 70)"))]
    for name, face in faces.items():
        for suit, colour in SUIT_COLOURS.items():
            ink = f'<g color="var(--suit-{suit}, {colour})" fill="currentColor">'
            found += [
                symbol(f"{name}-{rank}{suit}", 140, f"{use('paper')}{ink}{face(rank, suit)}</g>")
                for rank in RANKS
            ]
    found += [symbol(f"rank-{rank}", 100, rank_at(rank, 50, 50, 84)) for rank in RANKS]
    found += [
        symbol(f"suit-{suit}", 100, suit_at(suit, 50, 50, 94, 'fill="currentColor"')) for suit in SUIT_COLOURS
    ]
    return found


def parts(drawing: str) -> str:
    """A drawing's shapes, without its root element, comments and indentation."""
    text = (ART / drawing).read_text(encoding="utf-8")
    text = re.sub(r"<!--.*?-->|</?svg[^>]*>", "", text, flags=re.DOTALL)
    return re.sub(r"\s+", " ", text).replace("> <", "><").strip()


def build() -> str:
    """The text of the sprite."""
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg">',
        "<!-- Made by art/build_deck.py: edit the drawings there, not this file. -->",
        "<defs>",
        *map(parts, DRAWINGS),
        "</defs>",
        *symbols(),
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    SPRITE.write_text(build(), encoding="utf-8", newline="\n")
