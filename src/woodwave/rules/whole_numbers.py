"""What counts as a whole number."""

from numbers import Integral


def is_whole(value: object, least: int, most: int) -> bool:
    """Whether it is a whole number in that range. NumPy's integers count, and ``True`` does not."""
    if type(value) is int:
        return least <= value <= most
    return not isinstance(value, bool) and isinstance(value, Integral) and least <= int(value) <= most
