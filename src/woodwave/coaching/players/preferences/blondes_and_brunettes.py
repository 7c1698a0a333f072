"""The beginner at Blondes and Brunettes, who plays it as Wood."""

from woodwave.coaching.players.preferences import wood

PREFERENCES = wood.PREFERENCES
