"""The beam, which is run again and again, wider each time.

A *stage* has the positions with one size of stock. Within it the beam goes on a move at a time, until its
least cost stops falling. Any position on the way may be an *exit*, from which the stock is used. Only the
cheapest exits of each outline are kept, so that the next stage starts from positions that really differ.
"""

from typing import Any

from woodwave.engine.hashing import digest
from woodwave.engine.moves import USE_STOCK, is_won
from woodwave.engine.playing import OFF
from woodwave.engine.state import Rules, size
from woodwave.solving.beam_search.costs import (
    APPRAISAL,
    Appraisal,
    after_move,
    after_stock,
    appraise,
    foresee,
)
from woodwave.solving.beam_search.steps import list_steps, take_step
from woodwave.solving.beam_search.work import (
    CROWDS,
    EXITS,
    OFFERS,
    PRICES,
    PROGRESS,
    SEEN,
    Work,
    longest_trail,
    new_work,
)
from woodwave.solving.job import LONGEST_LINE, Job, add_move
from woodwave.solving.kernel.bits import bit_length, mix
from woodwave.solving.kernel.budget import Meter, nodes_left, spend
from woodwave.solving.kernel.compiler import helper, inlined, plain
from woodwave.solving.kernel.memory import copy_record, local_array, local_record, memory_mark, release_to

# Widths are powers of two.
_NARROWEST, _WIDEST = 4, 2**14
_NONE = -1
_NO_PRICE = 2**30
_PATIENCE_AT_THE_END = 3
# What a level gives in place of its number of positions.
_WON, _SPENT = -1, -2


@helper
def find_beam_win(job: Job, blank: Appraisal) -> bool:
    """Lists the moves of a win, if it finds one. Some nodes are always left, and all the room."""
    appraisal, progresses = local_record(APPRAISAL), local_array(1, PROGRESS)
    progress = progresses[0]
    copy_record(appraisal, blank)
    progress.mode, progress.width = job.mode if job.solver.rules.takes_cards else OFF, _NARROWEST
    progress.nodes_left = nodes_left(job.meter) - nodes_left(job.meter) // 8
    widest = min(_WIDEST, max(_NARROWEST, 1 << bit_length(progress.nodes_left // 16)))
    while progress.width <= widest and longest_trail(progress, job.solver.room) > 0:
        nodes_before, mark = progress.nodes_left, memory_mark()
        count = _run_beam(job, appraisal, new_work(progresses, longest_trail(progress, job.solver.room)))
        release_to(mark)
        if count == _WON and job.length <= LONGEST_LINE:
            return True
        can_afford_more = progress.nodes_left > 2 * (nodes_before - progress.nodes_left)
        if count < 0 or not (progress.was_full and can_afford_more):
            break
        progress.width *= 2
    job.length = 0
    return False


@helper
def _run_beam(job: Job, appraisal: Appraisal, work: Work) -> int:
    """Returns what its last level gave."""
    rules, progress = job.solver.rules, work.progress[0]
    copy_record(work.states[1], job.start)
    work.trail_ends[1] = _NONE
    progress.first, progress.trail_length, progress.was_full = 1, 0, False
    count = plain(1)
    while count > 0:
        _start_stage(rules, appraisal, work)
        while count > 0 and progress.level <= progress.last_level:
            count = _select(rules, appraisal, work, _expand(rules, appraisal, work, count), job.meter)
        if count >= 0:
            count = _select(rules, appraisal, work, _offer_exits(work), job.meter)
    if count == _WON:
        _retrace(job, appraisal, work)
    return count


@helper
def _start_stage(rules: Rules, appraisal: Appraisal, work: Work) -> None:
    progress = work.progress[0]
    foresee(rules, appraisal, work.states[progress.first])
    for slot in range(EXITS * progress.width):
        work.exit_prices[slot] = _NO_PRICE
    progress.level, progress.last_level, progress.least_cost = 0, 0, _NO_PRICE


@helper
def _expand(rules: Rules, appraisal: Appraisal, work: Work, count: int) -> int:
    """Offers the steps from the newest level, notes its exits, and returns the number of offers."""
    progress, width = work.progress[0], work.progress[0].width
    has_stock = size(work.states[progress.first], rules.stock) > 0
    patience = (appraisal.patience + bit_length(width) // 3) * (1 if has_stock else _PATIENCE_AT_THE_END)
    offers = plain(0)
    for parent in range(progress.first, progress.first + count):
        state = work.states[parent]
        appraise(rules, appraisal, state)
        if appraisal.cost < progress.least_cost:
            progress.least_cost, progress.last_level = appraisal.cost, progress.level + patience
        if has_stock:
            _note_exit(rules, appraisal, work, parent)
        for place in range(list_steps(rules, state, work.steps) if offers < OFFERS * width else 0):
            step = plain(work.steps[place])
            price, outline = after_move(rules, appraisal, state, step)
            _offer(work.offers[offers], parent, step, price, outline, width)
            offers += 1
    progress.level += 1
    return offers


@inlined
def _note_exit(rules: Rules, appraisal: Appraisal, work: Work, place: int) -> None:
    width, end = work.progress[0].width, work.trail_ends[place]
    price = after_stock(rules, appraisal, work.states[place]) + appraisal.step * work.progress[0].level
    slot = mix(appraisal.outline, end % appraisal.variants + width) & EXITS * width - 1
    if price < work.exit_prices[slot]:
        work.exit_prices[slot], work.exit_outlines[slot] = price, appraisal.outline
        copy_record(work.states[1 + 2 * width + slot], work.states[place])
        work.trail_ends[1 + 2 * width + slot] = end


@helper
def _offer_exits(work: Work) -> int:
    width, offers = work.progress[0].width, plain(0)
    for slot in range(EXITS * width):
        price, outline = plain(work.exit_prices[slot]), work.exit_outlines[slot]
        if price != _NO_PRICE:
            _offer(work.offers[offers], 1 + 2 * width + slot, plain(USE_STOCK), price, outline, width)
            offers += 1
    return offers


@inlined
def _offer(offer: Any, parent: int, step: int, price: int, outline: int, width: int) -> None:
    offer.parent, offer.step, offer.price = parent, step, price
    offer.crowd = mix(outline, width) & CROWDS * width - 1


@helper
def _select(rules: Rules, appraisal: Appraisal, work: Work, offers: int, meter: Meter) -> int:
    """Makes the cheapest offers that lead somewhere new into a level, and returns how many it has."""
    progress = work.progress[0]
    progress.first = progress.width + 2 - progress.first
    least = _queue_offers(work, offers)
    kept = slot = plain(0)
    while kept < progress.width:
        place, slot = _cheapest_offer(appraisal, work, least, slot)
        if place == _NONE:
            return kept
        progress.nodes_left -= 1
        if not spend(meter, plain(1)) or progress.nodes_left < 0 or progress.trail_length == len(work.trail):
            return _SPENT
        offer, child = work.offers[place], work.states[progress.first + kept]
        copy_record(child, work.states[offer.parent])
        played = take_step(rules, appraisal, child, plain(offer.step), progress.mode, work.played, work.steps)
        if played and _keep(work, offer, progress.first + kept, digest(rules, child)):
            if is_won(rules, child):
                return _WON
            kept += 1
    progress.was_full = True
    return kept


@helper
def _queue_offers(work: Work, offers: int) -> int:
    """Returns the least price, from which the queue counts."""
    least = plain(_NO_PRICE)
    for place in range(offers):
        least = min(least, work.offers[place].price)
    for slot in range(CROWDS * work.progress[0].width):
        work.crowds[slot] = 0
    for slot in range(PRICES):
        work.queue[slot] = _NONE
    for place in range(offers - 1, -1, -1):
        offer = work.offers[place]
        slot = min(offer.price - least >> 1, PRICES - 1)
        offer.next, work.queue[slot] = work.queue[slot], place
    return least


@inlined
def _cheapest_offer(appraisal: Appraisal, work: Work, least: int, first_slot: int) -> tuple[int, int]:
    """Takes it from the queue, and gives its slot too. One whose outline has grown crowded moves back."""
    queue = work.queue
    for slot in range(first_slot, PRICES):
        while queue[slot] != _NONE:
            place = plain(queue[slot])
            offer = work.offers[place]
            queue[slot] = offer.next
            crowding = appraisal.crowding * bit_length(plain(work.crowds[offer.crowd]))
            due = min(offer.price + crowding - least >> 1, PRICES - 1)
            if due <= slot:
                return place, slot
            offer.next, queue[due] = queue[due], place
    return _NONE, PRICES


@inlined
def _keep(work: Work, offer: Any, child: int, key: int) -> bool:
    """Adds the offer's position to the trail, if it is new."""
    progress = work.progress[0]
    slot = key & SEEN * progress.width - 1
    if work.seen[slot] == key:
        return False
    work.seen[slot] = key
    work.crowds[offer.crowd] += 1
    end = work.trail_ends[child] = progress.trail_length
    work.trail[end, 0], work.trail[end, 1] = work.trail_ends[offer.parent], offer.step
    progress.trail_length += 1
    return True


@helper
def _retrace(job: Job, appraisal: Appraisal, work: Work) -> None:
    """Turns the trail to the last entry round, and plays it from the start."""
    rules, trail, state = job.solver.rules, work.trail, work.states[0]
    entry, following = work.progress[0].trail_length - 1, plain(_NONE)
    while entry != _NONE:
        before = plain(trail[entry, 0])
        trail[entry, 0] = following
        entry, following = before, entry
    copy_record(state, job.start)
    foresee(rules, appraisal, state)
    while following != _NONE:
        step = plain(trail[following, 1])
        for place in range(
            take_step(rules, appraisal, state, step, work.progress[0].mode, work.played, work.steps)
        ):
            add_move(job, plain(work.played[place]))
        if step == USE_STOCK:
            foresee(rules, appraisal, state)
        following = plain(trail[following, 0])
