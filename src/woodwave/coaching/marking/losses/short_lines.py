"""Games that have only a few moves left, however they are played."""

import numpy as np

from woodwave.coaching.marking.remarks import LONGEST_LINE, Remarks
from woodwave.engine.moves import MOST_MOVES, list_moves
from woodwave.engine.playing import play_turn
from woodwave.engine.state import STATE, Rules, State
from woodwave.solving.kernel.compiler import helper, plain
from woodwave.solving.kernel.memory import copy_record, local_array, new_array

_LEVELS = LONGEST_LINE + 1


@helper
def find_line_that_runs_out(rules: Rules, start: State, mode: int, remarks: Remarks) -> None:
    """Leaves the longest line in ``remarks``, or none if play can go on for longer."""
    states, moves = local_array(_LEVELS, STATE), new_array((_LEVELS, MOST_MOVES), np.int32)
    listed, tried = local_array(_LEVELS, np.int64), local_array(_LEVELS, np.int64)
    copy_record(states[0], start)
    listed[0], tried[0], depth = list_moves(rules, start, moves[0], False), 0, plain(0)
    while depth >= 0:
        if tried[depth] == listed[depth]:
            depth -= 1
            continue
        if depth == LONGEST_LINE:
            remarks.line_length = 0
            return
        copy_record(states[depth + 1], states[depth])
        play_turn(rules, states[depth + 1], plain(moves[depth, tried[depth]]), mode)
        tried[depth] += 1
        depth += 1
        listed[depth], tried[depth] = list_moves(rules, states[depth], moves[depth], False), 0
        if depth > remarks.line_length:
            remarks.line_length = depth
            for step in range(depth):
                remarks.line[step] = moves[step, tried[step] - 1]
                copy_record(remarks.line_states[step], states[step])
