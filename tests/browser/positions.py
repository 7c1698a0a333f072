"""What the table should show, according to the library."""

import woodwave


def position_after(game, deal, mode, moves=()):
    """The position after the player's moves and the automatic building that follows each."""
    position = _built(woodwave.deal(game, deal), mode)
    for move in moves:
        position = position.play(move)
        if not move.startswith("f"):
            position = _built(position, mode)
    return position


def shown(position):
    """Each pile's cards from bottom to top, with None for one that lies face down."""
    return {
        str(pile): [card and str(card) for card in position.game.visible(position, pile)]
        for pile in position.game.piles
    }


def piles_after(game, deal, mode, moves=()):
    return shown(position_after(game, deal, mode, moves))


def _built(position, mode):
    for move in position.automatic_moves(mode):
        position = position.play(move)
    return position
