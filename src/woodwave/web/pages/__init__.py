"""The routes that answer with a page."""

from woodwave.web.pages import feedback, games, installing, player_data, practice, replays, results, win_rates

# The games come last: their paths would match the others too.
ROUTERS = [
    each.router for each in (feedback, installing, player_data, practice, replays, results, win_rates, games)
]
