"""Games played by the coach's advice, through the public interface alone."""

import woodwave

MOST_MOVES = 1000


def coached_game(position, mode, *, remembers=True, build_first=True):
    """Each position of the game with its advice. The last advice has no move."""
    position, seen = _built(position, mode), False
    for _ in range(MOST_MOVES):
        advice = woodwave.coach(position, mode, build_first=build_first, stock_seen=seen)
        yield position, advice
        if advice.move is None:
            return
        assert advice.move in position.legal_moves()
        position = position.play(advice.move)
        # One who builds first also sends straight up again a card that was taken back.
        if build_first or not advice.move.is_take_back:
            position = _built(position, mode)
        seen = remembers and position.game.redeals and (seen or not position["s"])
    raise AssertionError(f"The advice has not ended the game under {mode}:\n{position}")


def _built(position, mode):
    for move in position.automatic_moves(mode):
        position = position.play(move)
    return position
