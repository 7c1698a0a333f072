"""A column in one byte. It is always a run, so its top link and its length say everything.

Codes rise in the order in which building takes cards: lowest first, then red, then the shortest column.
"""

import numpy as np

from woodwave.rules.cards import SUIT_LENGTH
from woodwave.solving.searches.wood.links import ALL_LINKS, LINKS, links_below

EMPTY = 0
NO_LINK = ALL_LINKS

# Every possible column, as its links from bottom to top.
RUNS: list[tuple[int, ...]] = [
    (),
    *sorted(
        (
            (bottom, *links_below(bottom)[:rest])
            for bottom in range(LINKS)
            for rest in range(min(bottom // 2 + 1, SUIT_LENGTH))
        ),
        key=lambda run: (run[-1], len(run)),
    ),
]
_CODES = {run: code for code, run in enumerate(RUNS)}

TOP = np.array([run[-1] if run else NO_LINK for run in RUNS])
BOTTOM = np.array([run[0] if run else NO_LINK for run in RUNS])
LENGTH = np.array([len(run) for run in RUNS])
# The set of links in a column.
CONTENTS = np.array([sum(1 << link for link in run) for run in RUNS])
# The link that a column accepts, the column with that card added, and the column without its top card.
ACCEPTS = np.array([[*links_below(run[-1]), NO_LINK][0] if run else NO_LINK for run in RUNS])
LONGER = np.array([_CODES.get((*run, link), EMPTY) for run, link in zip(RUNS, ACCEPTS, strict=True)])
SHORTER = np.array([_CODES[run[:-1]] for run in RUNS])
# The column that is just this link. Longer ones with that top card have the next codes.
SINGLE = np.array([_CODES[link,] for link in range(LINKS)])
