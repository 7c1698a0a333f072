"""The weights for each mode."""

from woodwave.solving.searches.wood.weights import GREEDY, SAFE

ALWAYS, OFF = GREEDY, SAFE
__all__ = ["ALWAYS", "OFF", "SAFE"]
