"""What the search may leave out, as conditions on the description. A ``lost`` rests on these alone."""

from typing import NamedTuple

from woodwave.engine.suits import suits_never_matter
from woodwave.rules.description import Description
from woodwave.rules.game import Game
from woodwave.rules.modes import Mode


class Reductions(NamedTuple):
    """Which ones hold for one game and one mode."""

    ignores_suits: bool
    """Cards of one rank and colour count as equal."""
    sorts_piles: bool
    """The order of the foundations, of the cells and of the columns is forgotten."""
    sorts_tidy_piles: bool
    """It is forgotten if each column of the start is one run, face up."""
    sends_safe_cards: bool
    """What the mode ``safe`` would build goes up at once."""
    sends_spent_cards: bool
    """A card goes up at once if no card can come to need it, whatever is taken back."""
    holds_take_backs: bool
    """A card is taken back only if that leads, through other take-backs, to a place for one that can move."""
    clears_hosts_first: bool
    """While a card could go up and come straight back, a lasting move is made only if it needs that card."""
    joins_runs: bool
    """A run goes at once onto the card that it belongs on."""
    keeps_runs_whole: bool
    """Part of a run moves to another column's card only if the card that it uncovers fits a foundation."""
    forgets_hosts: bool
    """It is forgotten which of two cards a run lies on."""
    roams_stock: bool
    """The stock and the waste are a set of cards within reach, and turning is no step of its own."""
    holds_stock_back: bool
    """A card of the stock is built on a column only if some card of the table could then follow it there."""
    uses_stock_at_once: bool
    """A card leaves the stock only if it is safe, or if the next step puts a card on it."""
    tests_deadlock: bool
    """The start is lost if cards in its columns wait for each other."""
    tests_reserve: bool
    """A position is dropped if a card of the first reserve waits for one that lies under it."""
    rotates_groups: bool = False
    """Only in a kinder game: see ``crossing.py``."""


def reductions_for(played: Game, mode: Mode) -> Reductions:
    """Those that lose no win. ``mode`` must be ``off`` in a game that has no modes."""
    game, has_modes = played.description, played.has_modes
    is_plain_pack = has_modes and _each_card_has_one_foundation(game)
    sends_safe_cards = has_modes and mode is not Mode.ALWAYS and _safe_cards_are_useless(game)
    builds_freely = has_modes and (mode is Mode.OFF or sends_safe_cards)
    sends_spent_cards = is_plain_pack and mode is Mode.OFF and _take_backs_can_wait(game)
    sorts_piles = _order_never_matters(game, mode, sends_safe_cards)
    keeps_runs_whole = builds_freely and _runs_can_change_places(game)
    forgets_hosts = is_plain_pack and keeps_runs_whole
    roams_stock = _turning_changes_nothing_else(game, mode, sends_safe_cards)
    holds_stock_back = roams_stock and has_modes and _stock_cards_can_wait(game)
    return Reductions(
        ignores_suits=suits_never_matter(game),
        sorts_piles=sorts_piles,
        sorts_tidy_piles=not sorts_piles and _order_never_matters_among_runs(game),
        sends_safe_cards=sends_safe_cards,
        sends_spent_cards=sends_spent_cards,
        holds_take_backs=sends_spent_cards,
        clears_hosts_first=sends_spent_cards and (roams_stock or not game.has_waste) and not game.cells.count,
        joins_runs=_joins_never_hurt(game),
        keeps_runs_whole=keeps_runs_whole,
        forgets_hosts=forgets_hosts,
        roams_stock=roams_stock,
        holds_stock_back=holds_stock_back,
        uses_stock_at_once=holds_stock_back and forgets_hosts and sends_spent_cards,
        tests_deadlock=is_plain_pack and _runs_can_change_places(game) and not game.columns.refill,
        tests_reserve=_reserve_only_goes_up(game) and _cards_stay_up(game, mode),
    )


def _each_card_has_one_foundation(game: Description) -> bool:
    """No two cards ever compete for a foundation, and no two foundations for a card but a base card."""
    return game.decks == 1 and game.suits == 4 and game.foundations.build == "suit"


def _order_never_matters(game: Description, mode: Mode, sends_safe_cards: bool) -> bool:
    """Piles of one kind differ only where the rules break a tie by their order.

    A stock that deals to the columns also tells them apart, which the key allows for while it lasts.
    """
    if game.foundations.takes == "suit":
        # Columns that are cleared together are refilled in their order.
        return not game.columns.refill
    if mode is Mode.OFF:
        return game.foundations.build == "suit" or suits_never_matter(game)
    # The cards that tie both go up, or else it is all one which does, since their piles are equal.
    return _each_card_has_one_foundation(game) or (sends_safe_cards and game.foundations.build == "suit")


def _order_never_matters_among_runs(game: Description) -> bool:
    """Columns that are runs stay so, and it is all one which of two runs a card goes up from."""
    return (
        suits_never_matter(game)
        and game.foundations.takes == "card"
        and game.columns.build == "alternating"
        and game.stock.to == "waste"
        and (game.columns.lift != "any" or not game.reserves.build)
    )


def _safe_cards_are_useless(game: Description) -> bool:
    """A safe card can hold nothing that needs it, takes no other's foundation, and keeps no gap shut."""
    columns, reserves, foundations = game.columns, game.reserves, game.foundations
    # A reserve's card that fills a gap early can still go wherever it could have gone from the reserve.
    plain_reserve = reserves.to == "anywhere" and not reserves.build
    gaps_are_harmless = not columns.refill or (columns.refill == ("reserve",) and plain_reserve)
    if not (gaps_are_harmless and game.stock.to == "waste" and game.stock.over_gaps):
        return False
    # If a card's builders are what it follows on a foundation, all below a safe card are up in every copy.
    if game.decks == 2:
        return columns.build == foundations.build
    # A base card needs no card to lie on, unless it carries others.
    return _each_card_has_one_foundation(game) and not foundations.take_back and columns.lift != "any"


def _take_backs_can_wait(game: Description) -> bool:
    """Cards can be taken back, and only the player ever covers a column or fills a gap."""
    stock = game.stock
    return game.foundations.take_back and not game.columns.refill and stock.to == "waste" and stock.over_gaps


def _joins_never_hurt(game: Description) -> bool:
    """The card that is covered could take no other, and moves as freely with the run on it as without."""
    columns = game.columns
    return (
        game.goal == "columns"
        and (game.decks, game.suits, game.cells.count, game.stock_size) == (1, 4, 0, 0)
        and (columns.build, columns.gap, columns.refill) == ("suit", "any", ())
        and columns.lift in ("run", "suit-run")
    )


def _runs_can_change_places(game: Description) -> bool:
    """Two cards that hold the same run take the same others, and it can cross between them at any time."""
    is_only_way_out = not game.cells.count and not game.reserves.build
    return game.columns.lift == "run" and game.stock.to == "waste" and is_only_way_out


def _turning_changes_nothing_else(game: Description, mode: Mode, sends_safe_cards: bool) -> bool:
    """Turns can then wait until a card is played from the waste, since no other move notices them."""
    stock = game.stock
    if not (stock.redeal and stock.over_gaps) or {"waste", "stock"} & set(game.columns.refill):
        return False
    # A turn could send the waste's card up, or one that has just been taken back.
    builds_nothing = not game.foundations.take_back and (stock.turn > 1 or sends_safe_cards)
    return mode is Mode.OFF or (mode is Mode.SAFE and builds_nothing)


def _stock_cards_can_wait(game: Description) -> bool:
    """Every card is always within reach, so it can go later wherever it could have gone from a column."""
    return game.stock.turn == 1 and not game.reserves.build


def _reserve_only_goes_up(game: Description) -> bool:
    reserves = game.reserves
    is_fixed = bool(reserves.cards) and not reserves.build and "reserve" not in game.columns.refill
    return is_fixed and reserves.to == "foundations"


def _cards_stay_up(game: Description, mode: Mode) -> bool:
    """Once ``always`` has built, no card could hold one that is taken back: it would have gone up on it."""
    same_order = game.columns.build == game.foundations.build
    no_gap_takes_one = game.columns.gap in ("waste", "none")
    return not game.foundations.take_back or (mode is Mode.ALWAYS and same_order and no_gap_takes_one)
