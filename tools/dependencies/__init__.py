"""The versions of the dependencies: the pinned ones, and the lowest."""
