"""What the network is told about Wood. Each of the two chains of links is a view."""

from woodwave.coaching.models.wood.state import (
    COLUMNS,
    IN_RESERVE,
    IN_WASTE,
    MOST_COLUMNS,
    REFILLS,
    RESERVE,
    UP,
    WASTE,
)
from woodwave.coaching.planning.model import MOST_VIEWS, Features, FeatureTable, note
from woodwave.coaching.planning.state import BUILDS_ALWAYS, HIDDEN, UNSEEN, State, at
from woodwave.rules.cards import SUIT_LENGTH as LEVELS
from woodwave.solving.kernel.compiler import helper, inlined
from woodwave.solving.searches.wood.columns import BOTTOM, EMPTY, LENGTH, TOP
from woodwave.solving.searches.wood.links import ALL_LINKS, COPIES, above, height_of

CHAINS = 2

# Scratch rows, with a cell for each link.
_IN_COLUMNS, _ON_TOP, _DISTANCE, _HOLES, _SCARCITY, _TURN, _BENEATH, _IN_RESERVE = range(
    MOST_VIEWS, MOST_VIEWS + 8
)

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
_MODE_COLUMNS = _table.block(2, MOST_COLUMNS + 1)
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


@helper
def describe(state: State, features: Features) -> None:
    """The table as a whole, each link's copies, and each column, waste card and reserve card."""
    for row in range(_IN_COLUMNS, _IN_RESERVE + 1):
        for link in range(ALL_LINKS):
            features[row, link] = 0
    gaps, first_chain_columns = at(state, REFILLS) - 1, 0
    for place in range(COLUMNS, COLUMNS + MOST_COLUMNS):
        column = at(state, place)
        if column == EMPTY:
            gaps += 1
            continue
        link = TOP[column]
        first_chain_columns += 1 - _chain(link)
        features[_ON_TOP, link] += 1
        for _ in range(LENGTH[column]):
            features[_IN_COLUMNS, link] += 1
            link = above(link)
    for place in range(RESERVE, RESERVE + at(state, IN_RESERVE)):
        features[_IN_RESERVE, state[place]] += 1
    stage = min((at(state, HIDDEN) + 4) // 8, _STAGES - 1)
    filled = MOST_COLUMNS - 1 + at(state, REFILLS) - gaps
    for chain in range(CHAINS):
        note(features, chain, _STAGE_GAPS + stage * 5 + min(gaps, 4))
        note(features, chain, _STAGE_WASTE + stage * _DEPTHS + _band(at(state, IN_WASTE)))
        note(features, chain, _STAGE_RESERVE + stage * (_RESERVE_PLACES + 1) + at(state, IN_RESERVE))
        own = filled - first_chain_columns if chain else first_chain_columns
        note(features, chain, _MODE_COLUMNS + at(state, BUILDS_ALWAYS) * (MOST_COLUMNS + 1) + own)
        _describe_links(state, features, chain)
    _describe_columns(state, features)
    _describe_waste(state, features)
    _describe_reserve(state, features)


@inlined
def _band(depth: int) -> int:
    return _DEPTH_BANDS[min(depth, len(_DEPTH_BANDS) - 1)]


@inlined
def _describe_links(state: State, features: Features, chain: int) -> None:
    """Also works out what each link's next copy waits for.

    Its *distance* is how many cards must go up first. *Holes* are those of them that are in no column, and
    *scarcity* is the fewest unseen copies that any hole has.
    """
    distance, holes, scarcity, up_below = 0, 0, COPIES, COPIES
    for level in range(LEVELS):
        link = _link(chain, level)
        up, unseen = at(state, UP + link), at(state, UNSEEN + link)
        if up < up_below:
            distance, holes, scarcity = 0, 0, COPIES
        up_below = up
        if up == COPIES:
            continue
        features[_DISTANCE, link] = min(distance, _FAR)
        features[_HOLES, link] = min(holes, _MANY_HOLES)
        features[_SCARCITY, link] = scarcity
        in_columns, in_reserve = features[_IN_COLUMNS, link], features[_IN_RESERVE, link]
        in_waste = COPIES - up - unseen - in_columns - in_reserve
        note(features, chain, _LINK_SUPPLY + (level * _COUNTS + up) * _COUNTS + unseen)
        places = (level * 3 + min(in_columns, 2)) * 3 + min(in_reserve, 2)
        note(features, chain, _LINK_PLACES + places * 4 + min(in_waste, 3))
        outlook = (min(distance, _FAR) * _COUNTS + unseen) * 3 + min(in_columns, 2)
        note(features, chain, _LINK_OUTLOOK + outlook * 3 + min(features[_ON_TOP, above(link)], 2))
        distance += 1
        if not in_columns:
            holes, scarcity = holes + 1, min(scarcity, unseen)


@inlined
def _describe_columns(state: State, features: Features) -> None:
    for place in range(COLUMNS, COLUMNS + MOST_COLUMNS):
        column = at(state, place)
        if column == EMPTY:
            continue
        top, bottom, length = TOP[column], BOTTOM[column], LENGTH[column]
        chain, level = _chain(top), height_of(top)
        note(features, chain, _COLUMN_SHAPE + level * 6 + min(length - 1, 5))
        outlook = features[_DISTANCE, top] * (_MANY_HOLES + 1) + features[_HOLES, bottom]
        note(features, chain, _COLUMN_OUTLOOK + outlook * _SCARCITIES + features[_SCARCITY, bottom])
        takes = at(state, UNSEEN + _link(chain, level - 1)) if level else 0
        homes = at(state, UNSEEN + above(top))
        growth = ((takes * _COUNTS + homes) * 2 + (length > 1)) * 3 + min(features[_ON_TOP, top] - 1, 2)
        note(features, chain, _COLUMN_GROWTH + growth)


@inlined
def _start_pile(state: State, features: Features, pile: int, size: int) -> None:
    for link in range(ALL_LINKS):
        features[_TURN, link], features[_BENEATH, link] = state[UP + link], 0
    for place in range(pile, pile + size):
        features[_BENEATH, state[place]] += 1


@inlined
def _take_next(features: Features, link: int) -> tuple[int, int]:
    """For the next card down a pile that goes straight up: which copy it will be at best, and its slack.

    Slack is 1 if it needs every copy of some lower link that is not beneath it, and 0 if even those are few.
    """
    features[_BENEATH, link] -= 1
    turn, most_beneath = features[_TURN, link] + 1, 0
    features[_TURN, link] = turn
    lower = link
    for _ in range(height_of(link)):
        lower = (lower - 2) ^ 1
        most_beneath = max(most_beneath, features[_BENEATH, lower])
        features[_TURN, lower] = max(features[_TURN, lower], turn)
    return min(turn - 1, COPIES), max(COPIES - most_beneath - turn + 1, 0)


@inlined
def _describe_waste(state: State, features: Features) -> None:
    size, cover = at(state, IN_WASTE), -1
    _start_pile(state, features, WASTE, size)
    for depth in range(size):
        link = at(state, WASTE + size - 1 - depth)
        chain, level, band = _chain(link), height_of(link), _band(depth)
        turn, slack = _take_next(features, link)
        note(features, chain, _WASTE_LEVEL + band * LEVELS + level)
        outlook = band * (_FAR + 1) + features[_DISTANCE, link]
        note(features, chain, _WASTE_OUTLOOK + outlook * _SLACKS + slack)
        note(features, chain, _WASTE_TURN + (level * _COUNTS + turn) * _SLACKS + slack)
        home = above(link)
        room = 2 if features[_ON_TOP, home] else min(features[_IN_COLUMNS, home], 1)
        escape = (min(band // 2, 3) * 3 + room) * _COUNTS + at(state, UNSEEN + home)
        note(features, chain, _WASTE_ESCAPE + escape * 6 + _relation(link, cover))
        cover = link


@inlined
def _relation(link: int, cover: int) -> int:
    """How a waste card stands to the one on it, which can help it on its way or hold it up."""
    if cover < 0 or _chain(cover) != _chain(link):
        return 0
    rise = height_of(cover) - height_of(link)
    return 3 + min(max(rise, -2), 2)


@inlined
def _describe_reserve(state: State, features: Features) -> None:
    size = at(state, IN_RESERVE)
    _start_pile(state, features, RESERVE, size)
    for depth in range(size):
        link = at(state, RESERVE + size - 1 - depth)
        chain, level = _chain(link), height_of(link)
        turn, slack = _take_next(features, link)
        note(features, chain, _RESERVE_LEVEL + depth * LEVELS + level)
        outlook = (min((depth + 1) // 2, 3) * (_FAR + 1) + features[_DISTANCE, link]) * (_MANY_HOLES + 1)
        outlook = (outlook + features[_HOLES, link]) * _SCARCITIES + features[_SCARCITY, link]
        note(features, chain, _RESERVE_OUTLOOK + outlook)
        note(features, chain, _RESERVE_TURN + (level * _COUNTS + turn) * _SLACKS + slack)
        rivals = min(at(state, UNSEEN + link), 3)
        note(features, chain, _RESERVE_SLACK + (depth * _SLACKS + slack) * 4 + rivals)
