"""A question about a move, and its answer, as the record that the unit takes."""

from typing import Any, TypeAlias

import numpy as np

from woodwave.coaching.advising import ADVICE
from woodwave.coaching.marking.remarks import REMARKS
from woodwave.coaching.sight_record import SIGHT

Marking: TypeAlias = Any
"""A record of type ``MARKING``."""

PRACTISE, ESTIMATE, SPEAK_FOR_LINE, IS_WAITING = range(4)
RIGHT, WRONG, WAITING, UNDECIDABLE, SHOWN, REFUSED = range(6)
"""The findings. All but the last are in the order of ``Finding``."""
MOST_GIVEN = 4096

MARKING = np.dtype(
    [
        # The question.
        ("sight", SIGHT),
        ("question", np.int64),
        ("played", np.int64),  # Or NO_MOVE.
        ("count", np.int64),
        ("moves", np.int32, MOST_GIVEN),
        # The answer.
        ("finding", np.int64),
        ("waited", np.int64),  # How many of the moves were made on ``sight`` before the one that is marked.
        ("before", np.float64),  # The chance with the best move.
        ("chance", np.float64),  # With the move that is marked.
        ("best", np.int64),  # Or NO_MOVE.
        ("has_reason", np.bool_),  # Whether the words begin with the first fact of ``advice.case``.
        ("is_best", np.bool_),  # Whether a right answer is the coach's own, or with no card hidden any win.
        ("goes_on", np.bool_),  # Whether a right answer has spent a pile that is still to be won back.
        ("remarks", REMARKS),
        ("advice", ADVICE),
    ],
    align=True,
)
"""The questions:

- ``PRACTISE`` marks the last of ``moves``. It is ``REFUSED`` if one is illegal, or follows one that ended
  the question. With no moves it shows the best, and its line is that of the first option of ``advice``.
- ``ESTIMATE`` marks ``played`` for a review, while a card is hidden. It gives the coach's move, with its
  reason and its line. If it is ``WRONG``, the remarks say why the game is then lost. If not, they say why it
  was lost already.
- ``SPEAK_FOR_LINE`` gives the reason for the winning line ``moves``, as against ``played``, which loses.
- ``IS_WAITING`` finds ``WAITING`` if ``played`` decides nothing.
"""
