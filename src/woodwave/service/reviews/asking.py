"""A player's request for a review."""

import asyncio
import json
import time

from woodwave.play.playthrough import Playthrough
from woodwave.play.record import count_moves
from woodwave.service.clock import now_ms
from woodwave.service.player import Player
from woodwave.service.reviews import claims
from woodwave.service.reviews.versions import review_id
from woodwave.service.reviews.views import ReviewReply
from woodwave.service.site import Site
from woodwave.service.solver.answers import Question
from woodwave.service.solver.help import note_help
from woodwave.service.solver_process import SolverFailedError
from woodwave.service.solver_queue import Priority
from woodwave.storage.coaching import reviews
from woodwave.storage.coaching.reviews import NOBODY, Key

_SECONDS_BETWEEN_LOOKS = 0.1
_SHORTEST_WAIT_SECONDS = 0.5
# Each request replays its game, so a long one is held longer.
_WAIT_SECONDS_A_STEP = 0.002


async def ask(site: Site, player: Player, play: Playthrough, *, is_link: bool) -> ReviewReply:
    """The review, or after a short wait how far it has come. It is help, as a turning point is."""
    await asyncio.to_thread(note_help, site, player, play, Question.TURNING_POINT)
    name = await asyncio.to_thread(review_id, play.record)
    keys = [Key(owner, name) for owner in ([NOBODY, player.id] if is_link else [player.id, NOBODY])]
    deadline = time.monotonic() + max(_SHORTEST_WAIT_SECONDS, _WAIT_SECONDS_A_STEP * play.record.cursor)
    while True:
        reply = await asyncio.to_thread(_look_or_begin, site, player, keys, play)
        if reply["review"] or time.monotonic() >= deadline:
            return reply
        await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)


def _look_or_begin(site: Site, player: Player, keys: list[Key], play: Playthrough) -> ReviewReply:
    """Any of the keys will do. A new review goes under the first."""
    total = count_moves(play.record.played)
    with site.database.autocommit() as connection:
        found = {key: stored for key in keys if (stored := reviews.find(connection, key))}
        for stored in found.values():
            if stored.body:
                return {"done": total, "total": total, "review": json.loads(stored.body)}
        for key, stored in found.items():
            if stored.claimed_until > now_ms():
                if stored.has_failed:
                    raise SolverFailedError("A review broke off.")
                if not stored.is_awaited:
                    reviews.note_awaited(connection, key)
                return {"done": stored.done, "total": total, "review": None}
    # Two tabs with a review each take turns, or each would drop the other's for ever.
    if not site.solver.has_job(player.id, Priority.REVIEW):
        claims.begin(site, player, keys[0], play, Priority.REVIEW)
    return {"done": 0, "total": total, "review": None}
