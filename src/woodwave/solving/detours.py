"""Takes the detours out of a winning line, so that a person can learn from it."""

import numpy as np

from woodwave.engine.moves import NO_MOVE, USE_STOCK, count_of, new_move, source_of, target_of
from woodwave.engine.state import MOST_CARDS, MOST_PILES, size
from woodwave.solving.job import LONGEST_LINE
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import copy_record, local_array, new_array
from woodwave.solving.kernel.words import Words
from woodwave.solving.turns import TURNS, Turns, begin, extend, last_visit

_PLACES = MOST_PILES * MOST_CARDS
# A journey is the step at which the cards move onward, above these two bits. The cards could have waited
# where they were, if nothing touched that pile since; or gone to the end at once, if nothing touched that.
_COULD_WAIT, _COULD_GO_AT_ONCE, _FLAG_BITS = 1, 2, 2


@helper
def cut_detours(line: Turns) -> None:
    """Cuts out loops, moves that are merely taken back, and stops on the way that serve nothing."""
    trial, journeys = new_array(1, TURNS)[0], new_array(LONGEST_LINE + 1, np.int64)
    length = -1
    while length != line.length:
        length = line.length
        _shorten_journeys(line, trial, journeys)
        if length == line.length:
            _cut_loops(line)


@helper
def _cut_loops(line: Turns) -> None:
    kept, step = 0, last_visit(line, line.steps[0].key)
    while step < line.length:
        kept += 1
        copy_record(line.steps[kept], line.steps[step + 1])
        step = last_visit(line, line.steps[kept].key)
    line.length = kept


@helper
def _shorten_journeys(line: Turns, trial: Turns, journeys: Words) -> None:
    """Wherever the same cards move twice, tries one move or none in place of the two."""
    _find_journeys(line, journeys)
    changed_from = line.length + 1
    # From the end, so that a change leaves the earlier steps as they are.
    for first in range(line.length, 0, -1):
        journey = journeys[first]
        second = journey >> _FLAG_BITS
        if not journey or second >= changed_from:
            continue
        out, target = line.steps[first].move, target_of(line.steps[second].move)
        returns = source_of(out) == target
        direct = NO_MOVE if returns else new_move(source_of(out), target, count_of(out))
        none = plain(NO_MOVE)
        if ((returns or journey & _COULD_WAIT) and _substitute(line, trial, first, second, none, direct)) or (
            not returns
            and journey & _COULD_GO_AT_ONCE
            and _substitute(line, trial, first, second, direct, none)
        ):
            changed_from = first


@helper
def _find_journeys(line: Turns, journeys: Words) -> None:
    """For each step, the journey on which it sets cards out, or 0."""
    # Side effects, such as a gap that fills itself, are not tracked: the replay has the last word.
    arrivals, touched = local_array(_PLACES, np.int16), local_array(MOST_PILES, np.int64)
    for place in range(_PLACES):
        arrivals[place] = 0
    for pile in range(MOST_PILES):
        touched[pile] = 0
    for step in range(1, line.length + 1):
        before, move = line.steps[step - 1].state, line.steps[step].move
        journeys[step], piles = 0, 1 << line.rules.waste
        if move != USE_STOCK:
            source, target = source_of(move), target_of(move)
            place = source * MOST_CARDS + size(before, source) - count_of(move)
            first, arrivals[place] = arrivals[place], 0
            if first and count_of(line.steps[first].move) == count_of(move):
                could_wait = touched[source_of(line.steps[first].move)] <= first
                could_go = touched[target] < first
                journeys[first] = step << _FLAG_BITS | could_wait * _COULD_WAIT | could_go * _COULD_GO_AT_ONCE
            arrivals[target * MOST_CARDS + size(before, target)] = step
            piles = 1 << source | 1 << target
        for pile in range(line.rules.stock):
            if (piles | line.steps[step].built_piles) >> pile & 1:
                touched[pile] = step


@helper
def _substitute(line: Turns, trial: Turns, first: int, last: int, opening: int, closing: int) -> bool:
    """Puts these in place of the first and last steps, if all is legal and ends in the same position.

    Either may be ``NO_MOVE``.
    """
    begin(trial, line.rules, line.steps[first - 1].state, line.mode)
    for step in range(first, last + 1):
        move = opening if step == first else closing if step == last else line.steps[step].move
        if move != NO_MOVE and not extend(trial, move):
            return False
    if trial.steps[trial.length].key != line.steps[last].key:
        return False
    for step in range(trial.length):
        copy_record(line.steps[first + step], trial.steps[step + 1])
    saved = last + 1 - first - trial.length
    for step in range(last + 1, line.length + 1):
        copy_record(line.steps[step - saved], line.steps[step])
    line.length -= saved
    return True
