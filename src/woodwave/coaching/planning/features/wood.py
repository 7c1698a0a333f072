"""Features for games like Wood, with two chains of four copies each, one reserve and one pass.

Cards are the *links* of Wood's search, and each chain is a view.
"""

from woodwave.coaching.planning.features.notes import FIRST_SUIT, FeatureTable, Notes, note
from woodwave.coaching.seen import UNKNOWN
from woodwave.engine.playing import ALWAYS
from woodwave.engine.state import SUIT_LENGTH as LEVELS
from woodwave.engine.state import Rules, State, card_at, height, is_red, size, top
from woodwave.solving.kernel.compiler import helper, inlined
from woodwave.solving.searches.wood.links import ALL_LINKS, COPIES, LINKS, above, height_of

_CHAINS = 2
_MOST_COLUMNS = 9
_COUNTS = COPIES + 1
_FAR = 7
_MANY_HOLES = 5
_SCARCITIES = 5
_SLACKS = 5
_DEPTHS = 11
_STAGES = 11
_DEPTH_BANDS = (0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 7, 8, 8, 8, 8, 8, 8, 9, 9, 9, 9, 9, 9, 10)
_RESERVE_PLACES = 10

_table = FeatureTable()
_STAGE_GAPS = _table.block(_STAGES, 5)
_STAGE_WASTE = _table.block(_STAGES, _DEPTHS)
_STAGE_RESERVE = _table.block(_STAGES, _RESERVE_PLACES + 1)
_MODE_COLUMNS = _table.block(2, _MOST_COLUMNS + 1)
_LINK_SUPPLY = _table.block(LEVELS, _COUNTS, _COUNTS)
_LINK_PLACES = _table.block(LEVELS, 3, 3, 4)
_LINK_OUTLOOK = _table.block(_FAR + 1, _COUNTS, 3, 3)
_COLUMN_SHAPE = _table.block(LEVELS, 6)
_COLUMN_OUTLOOK = _table.block(_FAR + 1, _MANY_HOLES + 1, _SCARCITIES)
_COLUMN_GROWTH = _table.block(_COUNTS, _COUNTS, 2, 3)
_WASTE_LEVEL = _table.block(_DEPTHS, LEVELS)
_WASTE_OUTLOOK = _table.block(_DEPTHS, _FAR + 1, _SLACKS)
_WASTE_ESCAPE = _table.block(4, 3, _COUNTS, 6)
_WASTE_TURN = _table.block(LEVELS, _COUNTS, _SLACKS)
_RESERVE_LEVEL = _table.block(_RESERVE_PLACES, LEVELS)
_RESERVE_OUTLOOK = _table.block(4, _FAR + 1, _MANY_HOLES + 1, _SCARCITIES)
_RESERVE_TURN = _table.block(LEVELS, _COUNTS, _SLACKS)
_RESERVE_SLACK = _table.block(_RESERVE_PLACES, _SLACKS, 4)
FEATURE_COUNT = _table.count


@inlined
def _chain(link: int) -> int:
    return (link ^ link >> 1) & 1


@inlined
def _link(chain: int, level: int) -> int:
    return 2 * level + ((chain + level) & 1)


@inlined
def _link_of(card: int) -> int:
    return 2 * height(card) + (not is_red(card))


@inlined
def _known(state: State, pile: int) -> int:
    """The pile's size, but for a card that is just coming to light: that counts as still in the stock."""
    return size(state, pile) - (top(state, pile) == UNKNOWN)


@helper
def _count_links(rules: Rules, state: State, notes: Notes) -> None:
    """Counts each link's copies: ``up``, ``in_reserve``, ``in_columns``, ``on_top`` and ``unseen``."""
    for link in range(ALL_LINKS):
        notes.up[link] = notes.in_reserve[link] = notes.in_columns[link] = notes.on_top[link] = 0
        notes.unseen[link] = COPIES if link < LINKS else 0
    for pile in range(rules.stock):
        held = _known(state, pile)
        for place in range(held):
            link = _link_of(card_at(state, pile, place))
            notes.unseen[link] -= 1
            if pile < rules.first_cell:
                notes.up[link] += 1
            elif pile < rules.first_column:
                notes.in_reserve[link] += 1
            elif pile < rules.waste:
                notes.in_columns[link] += 1
                notes.on_top[link] += place == held - 1


@helper
def describe(rules: Rules, state: State, mode: int, notes: Notes) -> None:
    """The table as a whole, each link's copies, and each column, waste card and reserve card."""
    _count_links(rules, state, notes)
    hidden = filled = second_chain = 0
    for link in range(LINKS):
        hidden += notes.unseen[link]
        filled += notes.on_top[link]
        second_chain += notes.on_top[link] * _chain(link)
    gaps, stage = rules.waste - rules.first_column - filled, min((hidden + 4) // 8, _STAGES - 1)
    for chain in range(_CHAINS):
        view, own = FIRST_SUIT + chain, second_chain if chain else filled - second_chain
        note(notes, view, _STAGE_GAPS + stage * 5 + min(gaps, 4))
        note(notes, view, _STAGE_WASTE + stage * _DEPTHS + _band(_known(state, rules.waste)))
        note(notes, view, _STAGE_RESERVE + stage * (_RESERVE_PLACES + 1) + size(state, rules.first_reserve))
        note(notes, view, _MODE_COLUMNS + (mode == ALWAYS) * (_MOST_COLUMNS + 1) + own)
        _describe_links(notes, chain)
    _describe_columns(rules, state, notes)
    _describe_waste(rules, state, notes)
    _describe_reserve(rules, state, notes)


@inlined
def _band(depth: int) -> int:
    return _DEPTH_BANDS[min(depth, len(_DEPTH_BANDS) - 1)]


@inlined
def _describe_links(notes: Notes, chain: int) -> None:
    """Also works out what each link's next copy waits for.

    Its *distance* is how many cards must go up first. *Holes* are those of them that are in no column, and
    *scarcity* is the fewest unseen copies that any hole has.
    """
    distance, holes, scarcity, up_below = 0, 0, COPIES, COPIES
    for level in range(LEVELS):
        link = _link(chain, level)
        up, unseen = notes.up[link], notes.unseen[link]
        if up < up_below:
            distance, holes, scarcity = 0, 0, COPIES
        up_below = up
        if up == COPIES:
            continue
        notes.distance[link] = min(distance, _FAR)
        notes.holes[link] = min(holes, _MANY_HOLES)
        notes.scarcity[link] = scarcity
        in_columns, in_reserve = notes.in_columns[link], notes.in_reserve[link]
        in_waste = COPIES - up - unseen - in_columns - in_reserve
        note(notes, FIRST_SUIT + chain, _LINK_SUPPLY + (level * _COUNTS + up) * _COUNTS + unseen)
        places = (level * 3 + min(in_columns, 2)) * 3 + min(in_reserve, 2)
        note(notes, FIRST_SUIT + chain, _LINK_PLACES + places * 4 + min(in_waste, 3))
        outlook = (min(distance, _FAR) * _COUNTS + unseen) * 3 + min(in_columns, 2)
        note(notes, FIRST_SUIT + chain, _LINK_OUTLOOK + outlook * 3 + min(notes.on_top[above(link)], 2))
        distance += 1
        if not in_columns:
            holes, scarcity = holes + 1, min(scarcity, unseen)


@inlined
def _describe_columns(rules: Rules, state: State, notes: Notes) -> None:
    for column in range(rules.first_column, rules.waste):
        length = _known(state, column)
        if not length:
            continue
        end, bottom = _link_of(top(state, column)), _link_of(card_at(state, column, 0))
        chain, level = _chain(end), height_of(end)
        note(notes, FIRST_SUIT + chain, _COLUMN_SHAPE + level * 6 + min(length - 1, 5))
        outlook = notes.distance[end] * (_MANY_HOLES + 1) + notes.holes[bottom]
        note(notes, FIRST_SUIT + chain, _COLUMN_OUTLOOK + outlook * _SCARCITIES + notes.scarcity[bottom])
        takes = notes.unseen[_link(chain, level - 1)] if level else 0
        homes = notes.unseen[above(end)]
        growth = ((takes * _COUNTS + homes) * 2 + (length > 1)) * 3 + min(notes.on_top[end] - 1, 2)
        note(notes, FIRST_SUIT + chain, _COLUMN_GROWTH + growth)


@inlined
def _start_pile(state: State, notes: Notes, pile: int) -> None:
    for link in range(ALL_LINKS):
        notes.turn[link], notes.beneath[link] = notes.up[link], 0
    for place in range(_known(state, pile)):
        notes.beneath[_link_of(card_at(state, pile, place))] += 1


@inlined
def _take_next(notes: Notes, link: int) -> tuple[int, int]:
    """For the next card down a pile that goes straight up: which copy it will be at best, and its slack.

    Slack is 1 if it needs every copy of some lower link that is not beneath it, and 0 if even those are few.
    """
    notes.beneath[link] -= 1
    turn, most_beneath = notes.turn[link] + 1, 0
    notes.turn[link] = turn
    lower = link
    for _ in range(height_of(link)):
        lower = (lower - 2) ^ 1
        most_beneath = max(most_beneath, notes.beneath[lower])
        notes.turn[lower] = max(notes.turn[lower], turn)
    return min(turn - 1, COPIES), max(COPIES - most_beneath - turn + 1, 0)


@inlined
def _describe_waste(rules: Rules, state: State, notes: Notes) -> None:
    held, cover = _known(state, rules.waste), -1
    _start_pile(state, notes, rules.waste)
    for depth in range(held):
        link = _link_of(card_at(state, rules.waste, held - 1 - depth))
        chain, level, band = _chain(link), height_of(link), _band(depth)
        turn, slack = _take_next(notes, link)
        note(notes, FIRST_SUIT + chain, _WASTE_LEVEL + band * LEVELS + level)
        outlook = band * (_FAR + 1) + notes.distance[link]
        note(notes, FIRST_SUIT + chain, _WASTE_OUTLOOK + outlook * _SLACKS + slack)
        note(notes, FIRST_SUIT + chain, _WASTE_TURN + (level * _COUNTS + turn) * _SLACKS + slack)
        home = above(link)
        room = 2 if notes.on_top[home] else min(notes.in_columns[home], 1)
        escape = (min(band // 2, 3) * 3 + room) * _COUNTS + notes.unseen[home]
        note(notes, FIRST_SUIT + chain, _WASTE_ESCAPE + escape * 6 + _relation(link, cover))
        cover = link


@inlined
def _relation(link: int, cover: int) -> int:
    """How a waste card stands to the one on it, which can help it on its way or hold it up."""
    if cover < 0 or _chain(cover) != _chain(link):
        return 0
    rise = height_of(cover) - height_of(link)
    return 3 + min(max(rise, -2), 2)


@inlined
def _describe_reserve(rules: Rules, state: State, notes: Notes) -> None:
    held = size(state, rules.first_reserve)
    _start_pile(state, notes, rules.first_reserve)
    for depth in range(held):
        link = _link_of(card_at(state, rules.first_reserve, held - 1 - depth))
        chain, level = _chain(link), height_of(link)
        turn, slack = _take_next(notes, link)
        note(notes, FIRST_SUIT + chain, _RESERVE_LEVEL + depth * LEVELS + level)
        outlook = (min((depth + 1) // 2, 3) * (_FAR + 1) + notes.distance[link]) * (_MANY_HOLES + 1)
        outlook = (outlook + notes.holes[link]) * _SCARCITIES + notes.scarcity[link]
        note(notes, FIRST_SUIT + chain, _RESERVE_OUTLOOK + outlook)
        note(notes, FIRST_SUIT + chain, _RESERVE_TURN + (level * _COUNTS + turn) * _SLACKS + slack)
        rivals = min(notes.unseen[link], 3)
        note(notes, FIRST_SUIT + chain, _RESERVE_SLACK + (depth * _SLACKS + slack) * 4 + rivals)
