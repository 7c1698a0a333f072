"""Automatic building: the cards that go up to the foundations by themselves."""

from collections.abc import Mapping
from functools import lru_cache

from woodwave.rules.cards import Card, height, of_rank
from woodwave.rules.game import Game
from woodwave.rules.layout import AnyLayout, Layout
from woodwave.rules.modes import Mode
from woodwave.rules.moves import Move, shared_move
from woodwave.rules.moving import apply, play
from woodwave.rules.piles import Kind, Pile


def play_turn(layout: AnyLayout, move: Move, mode: Mode) -> tuple[AnyLayout, list[Move]]:
    """Plays a player's move and the building that follows it; returns the position and that building."""
    after = play(layout, move)
    return (after, []) if move.is_take_back else build(after, mode)


def build(layout: AnyLayout, mode: Mode) -> tuple[AnyLayout, list[Move]]:
    """Builds until nothing more goes up; returns the position and the moves made."""
    moves = []
    while move := next_automatic_move(layout, mode):
        moves.append(move)
        layout = apply(layout, move)
    return layout, moves


def next_automatic_move(layout: Layout, mode: Mode) -> Move | None:
    """The one card that building takes next, if any."""
    game, piles = layout.game, layout.piles
    if mode == "off" or not game.has_modes:
        return None
    openings = foundation_openings(layout)
    candidates = [
        shared_move(game.piles[place], openings[cards[-1]])
        for place in game.building_sources[mode]
        if (cards := piles[place])
        and cards[-1] in openings
        and (mode == "always" or _is_safe(layout, cards[-1]))
    ]
    if len(candidates) > 1:
        candidates.sort(key=lambda move: _precedence(layout, move.source))
    return candidates[0] if candidates else None


def foundation_openings(layout: Layout) -> Mapping[Card, Pile]:
    """Each card that fits a foundation, with the lowest-numbered one that accepts it."""
    game = layout.game
    tops = tuple([cards[-1] if cards else None for cards in layout.piles[: len(game.foundations)]])
    return _openings(game, tops, layout.base) if game.has_modes else {}


@lru_cache(maxsize=256)
def _openings(game: Game, tops: tuple[Card | None, ...], base: int) -> Mapping[Card, Pile]:
    openings = {}
    for foundation, top in zip(game.foundations[::-1], tops[::-1], strict=True):
        for card in game.foundation_order.followers(top, base) if top else of_rank(base):
            openings[card] = foundation
    return openings


def _precedence(layout: Layout, source: Pile) -> tuple[int, ...]:
    if source.kind is Kind.RESERVE:
        return (0,)
    if source.kind is Kind.WASTE:
        return (1,)
    cards = layout[source]
    return (2, height(cards[-1], layout.base), not cards[-1].red, len(cards))


def _is_safe(layout: Layout, card: Card) -> bool:
    """Whether no card that is still in play could need to lie on this one."""
    game, level = layout.game, height(card, layout.base)
    if level == 0 or (level == 1 and game.decks == 1):
        return True
    builders, copies = _builders(game, card, layout.base)
    foundations = layout.piles[: len(game.foundations)]
    return copies == sum([len(cards) >= level and cards[level - 1] in builders for cards in foundations])


@lru_cache(maxsize=1024)
def _builders(game: Game, card: Card, base: int) -> tuple[tuple[Card, ...], int]:
    """The cards that could be built on this one, and how many of them the pack has."""
    builders = game.column_order.followers(card, base)
    return builders, sum(map(game.pack.count, builders))
