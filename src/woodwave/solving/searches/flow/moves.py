"""Turns the search's choices into moves, as a person would make them."""

from woodwave.rules.moves import shared_move
from woodwave.solving.kernel.bits import lowest_bit
from woodwave.solving.kernel.compiler import compiled
from woodwave.solving.kernel.suit_bits import CARD_AT
from woodwave.solving.kernel.words import Words
from woodwave.solving.line import Line
from woodwave.solving.searches.flow.state import joinable, lift


def play_win(line: Line, opened: int, tops: int, bottoms: int, beneath: Words, choices: Words) -> None:
    """Plays the choices with the joins between them. ``bottoms`` has the heads on the build piles."""
    pile_of = {card: pile for pile in line.start.game.piles for card in line.start[pile]}
    for head, joins in list_moves(opened, tops, bottoms, beneath, choices):
        position = line.position
        if position.won:
            break
        if joins:
            target = pile_of[CARD_AT[head + 1]]
        else:
            target = next(pile for pile in position.game.columns if not position[pile])
        source = pile_of[CARD_AT[head]]
        run = position[source][position[source].index(CARD_AT[head]) :]
        line.play(shared_move(source, target, len(run)))
        pile_of.update(dict.fromkeys(run, target))


@compiled
def list_moves(
    opened: int, tops: int, bottoms: int, beneath: Words, choices: Words
) -> list[tuple[int, bool]]:
    """Each head that moves, and whether it joins a run rather than taking an empty pile."""
    moves = []
    chosen = 0
    while tops:
        # Build piles are joined last, since the game may be over before that is needed.
        joins = joinable(opened, tops) or joinable(opened, bottoms)
        if joins:
            head = lowest_bit(joins)
            bottoms &= ~(1 << head)
        else:
            # After the last choice, the kings that are left in the reserves bring their suits down.
            head = choices[chosen] if chosen < len(choices) else lowest_bit(tops)
            chosen += 1
            bottoms |= 1 << head
        moves.append((head, joins != 0))
        if tops >> head & 1:
            opened, tops = lift(opened, tops, head, beneath)
    return moves
