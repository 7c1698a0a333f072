"""The routes that answer in JSON, as docs/protocol.md describes them."""

from woodwave.web.api import commands, devices, games, health, player, preferences, replays, solver, transfer

# Commands come first, as the most frequent.
ROUTERS = [
    each.router for each in (commands, games, solver, preferences, replays, transfer, player, devices, health)
]
