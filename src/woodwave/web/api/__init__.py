"""The routes that answer in JSON, as docs/protocol.md describes them."""

from woodwave.web.api import (
    batches,
    commands,
    devices,
    games,
    health,
    player,
    practice,
    replays,
    reviews,
    solver,
    transfer,
)

# Moves come first, as the most frequent.
ROUTERS = [
    each.router
    for each in (
        batches,
        commands,
        games,
        solver,
        replays,
        reviews,
        practice,
        transfer,
        player,
        devices,
        health,
    )
]
