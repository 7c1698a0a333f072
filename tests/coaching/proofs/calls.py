"""The proofs' helpers, made callable from Python."""

from woodwave.coaching.proofs.finish import count_obvious_moves, obvious_move
from woodwave.coaching.proofs.move_lists import list_in_order
from woodwave.coaching.proofs.outlines import outline
from woodwave.solving.kernel.compiler import compiled


@compiled
def look(rules, state, mode, moves, best_first):
    return (
        obvious_move(rules, state),
        count_obvious_moves(rules, state, mode),
        outline(rules, state),
        list_in_order(rules, state, moves, best_first),
    )
