"""The routes that answer in JSON, as docs/library/http-api.md describes them."""

from woodwave.web.api import (
    devices,
    games,
    health,
    moves,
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
    for each in (moves, games, solver, replays, reviews, practice, transfer, player, devices, health)
]
