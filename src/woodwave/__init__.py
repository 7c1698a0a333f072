"""Solitaire rules: numbered deals, legal moves and layout text. See docs/library.md."""

from woodwave.rules.cards import Card
from woodwave.rules.errors import (
    DealNumberError,
    IllegalMoveError,
    LayoutError,
    UnknownGameError,
    UnknownModeError,
    WoodwaveError,
)
from woodwave.rules.games import GAME_NAMES, deal
from woodwave.rules.layout import parse
from woodwave.rules.moves import Move
from woodwave.rules.position import Position

__all__ = [
    "GAME_NAMES",
    "Card",
    "DealNumberError",
    "IllegalMoveError",
    "LayoutError",
    "Move",
    "Position",
    "UnknownGameError",
    "UnknownModeError",
    "WoodwaveError",
    "deal",
    "parse",
]
