"""A position as one SVG picture that needs no other file, for notebooks."""

from collections.abc import Iterator, Sequence
from html import escape

from woodwave.rules.cards import Card, rank_name
from woodwave.rules.drawing import shapes
from woodwave.rules.drawing.rows import rows
from woodwave.rules.layout import Layout
from woodwave.rules.piles import Kind, Pile

_MARGIN = 18
_HEADING = 42
_LABEL = 16
_SLOT = shapes.WIDTH + 8
_FACE_STEP = 23
_BACK_STEP = 7
_WASTE_STEP = 29
_WASTE_SHOWN = 3
_SPREAD_DOWN = (Kind.RESERVE, Kind.TABLEAU)


def draw(position: Layout) -> str:
    """The table as a player sees it, with each pile's notation above it."""
    game = position.game
    parts, top, right = [], _HEADING, 0
    for row in rows(game):
        depth = 0
        for pile, slot in row.items():
            picture, reach = _pile(pile, position.visible(pile))
            left = _MARGIN + round(slot * _SLOT)
            parts.append(f'<g transform="translate({left} {top + _LABEL})">{picture}</g>')
            depth, right = max(depth, reach), max(right, left + shapes.WIDTH)
        top += _LABEL + depth + shapes.HEIGHT + _MARGIN
    width = right + _MARGIN
    heading = escape(_heading(position))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{top}" viewBox="0 0 {width} {top}" '
        f'role="img" aria-label="{heading}" font-family="Helvetica, Arial, sans-serif">{shapes.DEFINITIONS}'
        f'<rect width="{width}" height="{top}" rx="12" fill="{shapes.FELT}"/>'
        f'<text x="{_MARGIN}" y="29" font-size="15" font-weight="bold" fill="{shapes.CREAM}">{heading}</text>'
        f"{''.join(parts)}</svg>"
    )


def _heading(position: Layout) -> str:
    words = [position.game.title]
    if position.game.deals_base:
        words.append(f"base {rank_name(position.base)}")
    if position.won:
        words.append("won")
    return " · ".join(words)


def _pile(pile: Pile, cards: Sequence[Card | None]) -> tuple[str, int]:
    """The pile's picture, and how far down its top card lies."""
    placed = list(_spread(pile, cards))
    label = f"{pile} · {len(cards)}" if len(placed) < len(cards) else str(pile)
    pictures = "".join(shapes.card(card, x, y) for card, x, y in placed)
    return shapes.label(label) + (pictures or shapes.GAP), placed[-1][2] if placed else 0


def _spread(pile: Pile, cards: Sequence[Card | None]) -> Iterator[tuple[Card | None, int, int]]:
    """The cards that show, each with its distance across and down."""
    if pile.kind in _SPREAD_DOWN:
        down = 0
        for card in cards:
            yield card, 0, down
            down += _FACE_STEP if card else _BACK_STEP
    else:
        shown = _WASTE_SHOWN if pile.kind is Kind.WASTE else 1
        for place, card in enumerate(cards[-shown:]):
            yield card, place * _WASTE_STEP, 0
