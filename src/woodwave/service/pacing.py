"""How long tables should gather commands, so that a worker gets no more batches than it can take."""

import threading
import time
from collections import OrderedDict

SHORTEST_PAUSE_MS = 300
LONGEST_PAUSE_MS = 20_000
# From here on, work that nobody waits for is put off.
BUSY_PAUSE_MS = 5_000

# A batch costs as much as several of its commands, so a crowd is served by fewer and longer ones.
_BATCHES_A_SECOND = 50
# Well over the longest pause, or a worker that falls behind would count fewer players and ask for more.
_LATELY_SECONDS = 60


class Pacing:
    """Counts the players that one worker has heard from lately."""

    def __init__(self) -> None:
        self._heard_at: OrderedDict[str, float] = OrderedDict()
        self._lock = threading.Lock()

    @property
    def is_busy(self) -> bool:
        """Whether work that nobody waits for should be put off."""
        with self._lock:
            return self._fair_pause_ms(time.monotonic()) >= BUSY_PAUSE_MS

    def pause_ms_for(self, player_id: str) -> int:
        """Counts the player, and says how long they should wait before they send again."""
        with self._lock:
            now = self._heard_at[player_id] = time.monotonic()
            self._heard_at.move_to_end(player_id)
            return self._fair_pause_ms(now)

    def _fair_pause_ms(self, now: float) -> int:
        while self._heard_at and next(iter(self._heard_at.values())) < now - _LATELY_SECONDS:
            self._heard_at.popitem(last=False)
        fair = len(self._heard_at) * 1000 // _BATCHES_A_SECOND
        return min(max(fair, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS)
