"""The code that one device shows and another types."""

import hashlib
import re
import secrets

LASTS_MS = 10 * 60 * 1000

# No two look alike. Ten of them make 6 * 10**13 codes, too many to guess from any number of addresses.
_ALPHABET = "23456789ACDEFHJKMNPRTWXY"
_HALF = 5


def new_code() -> str:
    """As it is shown: two groups of five."""
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(_HALF)) for _ in range(2))


def digest_of(typed: str) -> str:
    """What is stored. Case, spaces and dashes make no difference."""
    return hashlib.sha256(re.sub(r"[\W_]", "", typed).upper().encode()).hexdigest()
