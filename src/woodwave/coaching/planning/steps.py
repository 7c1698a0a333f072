"""The *steps* that the coach weighs: the engine's moves, less some idle ones.

Once a stock that comes round has been seen, each card that turning brings up is within one step. Such a
step names the size of the waste at which its move is made.
"""

from woodwave.coaching.planning.features.whereabouts import continues_run
from woodwave.coaching.planning.memory import Coach
from woodwave.coaching.seen import UNKNOWN, build_seen, is_stock_unseen, play_seen
from woodwave.engine.moves import (
    NO_MOVE,
    USE_STOCK,
    Moves,
    count_of,
    empty_piles,
    first_built_on,
    list_moves,
    ordered_length,
    source_of,
    target_of,
    wanted_by_foundations,
)
from woodwave.engine.playing import ALWAYS, is_safe, next_automatic_move
from woodwave.engine.state import (
    GAP_KING,
    HIGHEST,
    IN_SUIT,
    LIFT_ANY,
    LIFT_CARD,
    Rules,
    State,
    card_at,
    cards_in,
    in_order,
    lies_on,
    next_lower,
    size,
    top,
)
from woodwave.solving.kernel.bits import lowest_bit
from woodwave.solving.kernel.compiler import helper, inlined, plain

_MOVE_BITS = 23
_MOVE_MASK = 2**_MOVE_BITS - 1


@inlined
def move_in(step: int) -> int:
    """The step's move. With a ``waste_for``, ``USE_STOCK`` means that turning so far sends a card up."""
    return int(step & _MOVE_MASK)


@inlined
def waste_for(step: int) -> int:
    """The size to which the waste is turned first, or 0 if it stays as it is."""
    return step >> _MOVE_BITS


@inlined
def _roams(rules: Rules, state: State) -> bool:
    return bool(rules.redeal and not is_stock_unseen(rules, state) and top(state, rules.waste) != UNKNOWN)


@helper
def pass_may_be_idle(rules: Rules, state: State) -> bool:
    """Whether a caller who forgets the stock at each redeal could be in a pass that has played nothing."""
    return bool(rules.redeal and is_stock_unseen(rules, state) and size(state, rules.waste) % rules.turn == 0)


@helper
def _rising_cards(rules: Rules, coach: Coach, state: State) -> int:
    """A bit for each card that would go up by itself from the waste."""
    if coach.mode != ALWAYS and rules.turn > 1:
        return 0
    rising = wanted = wanted_by_foundations(rules, state) & (1 << 4 * HIGHEST + 4) - 1
    while wanted and coach.mode != ALWAYS:
        card, wanted = lowest_bit(wanted), wanted & wanted - 1
        rising ^= (not is_safe(rules, state, card)) << card
    return rising


@helper
def rewind(rules: Rules, coach: Coach, state: State) -> None:
    """Empties the waste into a seen stock, if turning would come back round to this very position.

    So the plan is the same at each turn on the way to a card, and following it cannot circle.
    """
    waste, talon = size(state, rules.waste), cards_in(state, rules.waste, rules.stock + 1)
    if not (waste and _roams(rules, state) and (waste == talon or waste % rules.turn == 0)):
        return
    rising = _rising_cards(rules, coach, state)
    for turned in range(rules.turn, talon + rules.turn if rising else 0, rules.turn):
        if rising >> card_at(state, rules.waste, min(turned, talon) - 1) & 1:
            return
    state.starts[rules.stock] = state.starts[rules.waste]


@helper
def take_step(rules: Rules, coach: Coach, state: State, step: int) -> None:
    """Changes the state."""
    if waste_for(step):
        state.starts[rules.stock] = state.starts[rules.waste] + waste_for(step)
    if waste_for(step) and move_in(step) == USE_STOCK:
        build_seen(rules, state, coach.mode)
    else:
        play_seen(rules, state, move_in(step), coach.mode)
    rewind(rules, coach, state)


@helper
def list_steps(rules: Rules, coach: Coach, state: State, may_turn: bool, steps: Moves) -> int:
    """Fills ``steps``, and returns how many there are. A bare use of the stock comes last.

    In a pass that may be idle the stock is turned only if ``may_turn``, and never past a playable card.
    That way even a caller who forgets the stock gets somewhere in every pass.
    """
    is_building_due = rules.take_back and next_automatic_move(rules, state, coach.mode) != NO_MOVE
    roams, is_idle = _roams(rules, state) and not is_building_due, pass_may_be_idle(rules, state)
    turned, sends_up = plain(0), False
    if roams:
        turned = _list_turned_cards(rules, coach, state, steps)
        sends_up = turned > 0 and move_in(steps[turned - 1]) == USE_STOCK
    kept = turned
    for place in range(turned, turned + list_moves(rules, state, steps[turned:], True)):
        move = plain(steps[place])
        if move == USE_STOCK:
            wanted = not roams and (may_turn or not is_idle)
        elif source_of(move) == rules.waste:
            wanted, may_turn = not roams, False
        elif source_of(move) < rules.first_cell:
            # Building would undo it. And with a card of the stock about to go up, that comes first.
            wanted = not (
                coach.mode == ALWAYS or sends_up or is_safe(rules, state, top(state, source_of(move)))
            )
        else:
            wanted = not _is_idle(rules, state, move)
        steps[kept] = move
        kept += wanted
    return kept


@helper
def _list_turned_cards(rules: Rules, coach: Coach, state: State, steps: Moves) -> int:
    """The moves of each card that is on the waste, or that turning brings there, until one goes up."""
    wanted, rising = wanted_by_foundations(rules, state), _rising_cards(rules, coach, state)
    for pile in range(first_built_on(rules), rules.waste):
        if size(state, pile):
            wanted |= next_lower(rules.column_order, top(state, pile))
    if empty_piles(state, rules.first_cell, rules.first_reserve):
        wanted = -1
    elif empty_piles(state, rules.first_column, rules.waste):
        wanted |= 0xF << 4 * HIGHEST if rules.gap == GAP_KING else -1
    first, talon = size(state, rules.waste), cards_in(state, rules.waste, rules.stock + 1)
    listed, waste, is_last_pass = plain(0), first, first == 0
    while True:
        card = card_at(state, rules.waste, waste - 1) if waste else UNKNOWN
        if rising >> card & 1:
            steps[listed], listed = waste << _MOVE_BITS | USE_STOCK, listed + 1
            break
        if waste and wanted >> card & 1:
            state.starts[rules.stock] = state.starts[rules.waste] + waste
            for place in range(listed, listed + list_moves(rules, state, steps[listed:], True)):
                if source_of(steps[place]) == rules.waste:
                    steps[listed], listed = waste << _MOVE_BITS | steps[place], listed + 1
        if waste == talon and is_last_pass:
            break
        is_last_pass |= waste == talon
        waste = 0 if waste == talon else min(waste + rules.turn, talon)
    state.starts[rules.stock] = state.starts[rules.waste] + first
    return listed


@helper
def _hosts_own_card(rules: Rules, state: State, column: int) -> bool:
    """Whether a card could lie on the column's top card, if only that were in another column."""
    hosts = False
    for place in range(state.hidden[column], size(state, column)):
        hosts |= lies_on(rules, card_at(state, column, place), top(state, column))
    return hosts


@inlined
def _is_idle(rules: Rules, state: State, move: int) -> bool:
    """Whether the move only changes gaps, or splits a run for nothing that the coach could use."""
    source, target, count = source_of(move), target_of(move), count_of(move)
    if min(source, target) < rules.first_column or rules.lift == LIFT_CARD:
        return False
    held, is_gap = size(state, source), size(state, target) == 0
    # While the stock will deal to every column, one gap is as good as another.
    are_alike = rules.stock_to_columns and size(state, rules.stock) >= rules.waste - rules.first_column
    if is_gap and are_alike and (count == held or empty_piles(state, rules.first_column, target)):
        return True
    if count == held:
        return False
    card, below = card_at(state, source, held - count), card_at(state, source, held - count - 1)
    if not continues_run(rules, card, below):
        return False
    if rules.takes_cards:
        frees_host = rules.lift == LIFT_ANY and (
            _hosts_own_card(rules, state, source) or _hosts_own_card(rules, state, target)
        )
        return not (frees_host or wanted_by_foundations(rules, state) >> below & 1)
    if is_gap:
        return bool(rules.over_gaps or count > 1 or not size(state, rules.stock))
    # Its cards would be part of a longer run in suit there.
    there = (
        ordered_length(state, target, plain(IN_SUIT)) if in_order(IN_SUIT, card, top(state, target)) else 0
    )
    return there + count <= ordered_length(state, source, plain(IN_SUIT))
