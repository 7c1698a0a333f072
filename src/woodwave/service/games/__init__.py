"""A player's games: dealing, resuming, commands, replays and results."""
