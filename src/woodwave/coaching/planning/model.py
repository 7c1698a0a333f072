"""What a game provides to the planner: its rules as a player sees them, and features for the network."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, TypeVar

import numpy as np
from numba.extending import overload
from numpy.typing import NDArray

from woodwave.coaching.planning.state import State
from woodwave.coaching.sight import Sight
from woodwave.rules.cards import SUIT_LENGTH, SUITS, Card, height
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move
from woodwave.rules.position import Position
from woodwave.solving.kernel.compiler import inlined
from woodwave.solving.kernel.words import Words

F = TypeVar("F", bound=Callable[..., Any])

Rules = Any
"""A named tuple with the field ``views``, whose class has a compiled function for each ``_hook`` below."""
Features = NDArray[np.int32]
"""A row for each view, such as a suit: how many features it has, then those. Further rows are scratch."""
MOST_VIEWS = 4
FEATURES_SHAPE = (MOST_VIEWS + 8, 512)


class Effort(NamedTuple):
    """How many positions a search may reach."""

    turn: int
    """In the turn at hand."""
    reply: int
    """In the turn after each card that could show."""
    practice: int
    """In each turn of self-play."""
    contenders: int
    """How many of a turn's exits get a look at the next card."""


class Model(ABC):
    """One game, for the coach."""

    rules: ClassVar[Rules]
    feature_count: ClassVar[int]
    folder: ClassVar[Path]
    """Its code, with all that it imports, is compiled into ``rules``."""

    @abstractmethod
    def encode(self, sight: Sight) -> bytearray:
        """The state of a player who sees that."""

    @abstractmethod
    def step(self, position: Position, move: Move) -> int:
        """The code of any legal move. It must not depend on a hidden card."""

    @abstractmethod
    def weights_file(self, mode: Mode) -> Path:
        """Where the network for that mode is kept. Modes may share one."""

    @abstractmethod
    def effort(self, mode: Mode) -> Effort:
        """How far to search in that mode."""


def card_number(card: Card, base: int) -> int:
    """The kind of a card in a game of one deck: thirteen times its suit, plus its height above the base."""
    return SUITS.index(card.suit) * SUIT_LENGTH + height(card, base)


class FeatureTable:
    """Hands out the numbers of a model's features."""

    def __init__(self) -> None:
        self.count = 0

    def block(self, *sizes: int) -> int:
        """The first number of a block that has a feature for each combination of values below those sizes."""
        first = self.count
        self.count += int(np.prod(sizes))
        return first


@inlined
def note(features: Features, view: int, feature: int) -> None:
    """Adds a feature to a view."""
    features[view, 0] += 1
    features[view, features[view, 0]] = feature


def _hook(stub: F) -> F:
    """Compiles a call to the stub as a call to the function of that name in the class of its ``rules``."""

    def choose(rules: Any, *_arguments: Any) -> Callable[..., Any]:
        function = getattr(rules.instance_class, stub.__name__)
        return lambda rules, *_arguments: function(*_arguments)

    options: Any = {"_nrt": False, "forceinline": True}
    overload(stub, strict=False, jit_options=options)(choose)
    return stub


@_hook
def list_moves(rules: Rules, state: State, moves: Words) -> int:
    """Writes down the moves worth a search, but for the waiting move, and returns how many there are."""
    raise NotImplementedError


@_hook
def waiting_move(rules: Rules, state: State) -> int:
    """The move that only shows hidden cards, as turning the stock does, or ``NO_MOVE``."""
    raise NotImplementedError


@_hook
def make_step(rules: Rules, state: State, step: int) -> None:
    """Makes any legal step, and builds until nothing goes up or a hidden card is about to show."""
    raise NotImplementedError


@_hook
def show(rules: Rules, state: State, kind: int) -> None:
    """Puts the card that has just been drawn in its place, and builds on."""
    raise NotImplementedError


@_hook
def work_left(rules: Rules, state: State) -> int:
    """A count that no listed move raises. With no card hidden, the game is as good as won at 0."""
    raise NotImplementedError


@_hook
def describe(rules: Rules, state: State, features: Features) -> None:
    """Notes the features of an exit."""
    raise NotImplementedError
