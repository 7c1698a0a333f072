"""Solitaire: numbered deals, legal moves, layout text, a solver and a coach. See docs/library/python.md."""

from woodwave.coaching.advice import Advice, coach
from woodwave.coaching.reviews import review
from woodwave.coaching.reviews.marks import Mark
from woodwave.coaching.sight import Sight
from woodwave.own_games import load_game
from woodwave.rules.cards import Card
from woodwave.rules.errors import (
    DealNumberError,
    DescriptionError,
    IllegalMoveError,
    LayoutError,
    UnknownGameError,
    UnknownModeError,
    WoodwaveError,
)
from woodwave.rules.games import GAME_NAMES, deal
from woodwave.rules.layout_text import parse
from woodwave.rules.moves import Move, parse_move
from woodwave.rules.piles import Pile
from woodwave.rules.position import Position
from woodwave.solving.solver import solve
from woodwave.solving.verdicts import Result, Verdict

__all__ = [
    "GAME_NAMES",
    "Advice",
    "Card",
    "DealNumberError",
    "DescriptionError",
    "IllegalMoveError",
    "LayoutError",
    "Mark",
    "Move",
    "Pile",
    "Position",
    "Result",
    "Sight",
    "UnknownGameError",
    "UnknownModeError",
    "Verdict",
    "WoodwaveError",
    "coach",
    "deal",
    "load_game",
    "parse",
    "parse_move",
    "review",
    "solve",
]
