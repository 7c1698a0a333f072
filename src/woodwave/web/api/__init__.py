"""The routes that answer in JSON, as docs/protocol.md describes them."""

from woodwave.web.api import commands, games, health, player_data, preferences, replays, solver

# Commands come first, as the most frequent.
ROUTERS = [each.router for each in (commands, games, solver, preferences, replays, player_data, health)]
