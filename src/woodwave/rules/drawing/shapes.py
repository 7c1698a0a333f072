"""Cards, gaps and labels in SVG. The suits are paths, since a font may turn them into emoji."""

from woodwave.rules.cards import Card, rank_letter

WIDTH = 60
HEIGHT = 84
FELT = "#1f5c46"
CREAM = "#f3dfae"
_RED = "#c1272d"
_BLACK = "#1d2126"

# Each is 100 high, about the origin.
_SUITS = {
    "C": "M0-50C19-50 29-29 16-12C31-21 49-11 49 8C49 32 18 38 4 17C5 33 9 43 19 50H-19C-9 43-5 33-4 17"
    "C-18 38-49 32-49 8C-49-11-31-21-16-12C-29-29-19-50 0-50Z",
    "D": "M0-52Q17-23 41 0Q17 23 0 52Q-17 23-41 0Q-17-23 0-52Z",
    "H": "M0-26C4-41 13-49 25-49C39-49 48-38 48-23C48 3 16 22 0 51C-16 22-48 3-48-23C-48-38-39-49-25-49"
    "C-13-49-4-41 0-26Z",
    "S": "M0-51C13-28 45-13 45 11C45 35 15 40 4 20C5 34 9 43 19 50H-19C-9 43-5 34-4 20C-15 40-45 35-45 11"
    "C-45-13-13-28 0-51Z",
}
_OUTLINE = f'width="{WIDTH}" height="{HEIGHT}" rx="5"'
_PAPER = f'<rect {_OUTLINE} fill="#fffdf8" stroke="#8f8c80" stroke-width=".8"/>'
_BACK = (
    f'<g id="woodwave-back">{_PAPER}<rect x="3" y="3" width="54" height="78" rx="3" fill="#235299"/>'
    f'<g fill="none" stroke="{CREAM}">'
    '<rect x="6.5" y="6.5" width="47" height="71" rx="1.5" stroke-width=".7"/>'
    '<circle cx="30" cy="42" r="15" stroke-width=".9"/>'
    '<path d="M21 37q4.5-5 9 0t9 0M21 42q4.5-5 9 0t9 0M21 47q4.5-5 9 0t9 0" stroke-width="1.6" '
    'stroke-linecap="round"/></g></g>'
)
# The small suit lies under the rank as well as beside it, so it shows whichever way a pile is spread.
_FACES = "".join(
    f'<g id="woodwave-{suit}">{_PAPER}<path d="{path}" transform="translate(48 12) scale(.14)"/>'
    f'<path d="{path}" transform="translate(12 33) scale(.12)"/>'
    f'<path d="{path}" transform="translate(36 58) scale(.34)"/></g>'
    for suit, path in _SUITS.items()
)

DEFINITIONS = f"<defs>{_BACK}{_FACES}</defs>"
GAP = f'<rect {_OUTLINE} fill-opacity=".12" stroke="{CREAM}" stroke-opacity=".35"/>'


def card(face: Card | None, x: int, y: int) -> str:
    """A card with its top left corner there, or a back for None."""
    if face is None:
        return f'<use href="#woodwave-back" x="{x}" y="{y}"/>'
    rank = rank_letter(face.rank).replace("T", "10")
    return (
        f'<g transform="translate({x} {y})" fill="{_RED if face.red else _BLACK}"><title>{face.name}</title>'
        f'<use href="#woodwave-{face.suit}"/>'
        f'<text x="5" y="18.5" font-size="18" font-weight="bold">{rank}</text></g>'
    )


def label(text: str) -> str:
    """A few letters above a pile."""
    return f'<text x="{WIDTH // 2}" y="-6" font-size="12" text-anchor="middle" fill="{CREAM}">{text}</text>'
