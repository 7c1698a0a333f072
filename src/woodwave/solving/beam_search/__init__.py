"""A first pass that only looks for wins, in games too large to search whole."""

from woodwave.rules.description import Description


def suits_beam(game: Description) -> bool:
    """Two decks go from the columns and a stock that is gone through once to foundations in suit."""
    has_only_columns = not (game.cells.count or game.reserves.cards or game.columns.refill)
    goes_up_in_suit = game.goal == "foundations" and game.foundations.build == "suit"
    has_one_pass = game.stock_size > 0 and not game.stock.redeal
    return game.decks == 2 and has_one_pass and has_only_columns and goes_up_in_suit
