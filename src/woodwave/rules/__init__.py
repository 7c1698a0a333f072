"""The rules of every game, on immutable positions, with no dependency."""
