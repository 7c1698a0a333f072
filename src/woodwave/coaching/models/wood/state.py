"""Wood as a player sees it. Cards are links and columns are codes, as in Wood's search."""

import numpy as np

from woodwave.coaching.planning.state import OWN
from woodwave.solving.searches.wood.links import ALL_LINKS, LINKS, links_below

MOST_COLUMNS = 9
RESERVE_SIZE = 10

REFILLS = OWN
"""Whether gaps fill themselves. Such a game has a ninth column, and no take-backs."""
IN_RESERVE = REFILLS + 1
IN_WASTE = IN_RESERVE + 1
UP = IN_WASTE + 1
"""For each link, its copies on the foundations."""
COLUMNS = UP + ALL_LINKS + 1
"""Sorted, which is the order in which building takes their cards. Without a ninth, the first stays empty."""
RESERVE = COLUMNS + MOST_COLUMNS
WASTE = RESERVE + RESERVE_SIZE

# For each link, the one that it follows on a foundation. A base card follows a link that is always all up.
GROUND = LINKS
BELOW = np.array([[*links_below(link), GROUND][0] for link in range(LINKS)] + [GROUND + 1] * 3)
