"""A game packed into an address. It holds the cards and the moves, and so nothing about the player."""

import base64
import json
import zlib
from collections.abc import Callable

from woodwave.play.playthrough import Playthrough
from woodwave.play.record import FORMAT_VERSION, Record, parse_step
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.games import find_game
from woodwave.rules.modes import Mode

# Proxies and browsers pass addresses of this length.
LONGEST_CODE = 6_000
_LONGEST_UNPACKED = 100_000
# urlsafe_b64decode warns, from Python 3.15, about characters that a damaged link may have.
_URL_SAFE = str.maketrans("-_", "+/")
_DAMAGED = "This replay link is damaged. Perhaps part of it was cut off."


class ReplayCodeError(WoodwaveError):
    """A replay link cannot be made, or cannot be read."""


def to_code(record: Record) -> str:
    """Only what was played goes in, and of that the player's own actions: the automatic moves follow."""
    actions = " ".join(step.partition(" ")[0] for step in record.played)
    packed = zlib.compress(json.dumps([FORMAT_VERSION, record.game, record.start, actions]).encode(), 9)
    code = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    if len(code) > LONGEST_CODE:
        raise ReplayCodeError("This game has too many moves to fit in a link.")
    return code


def from_code(code: str, before_replaying: Callable[[Record], None] = lambda _: None) -> Playthrough:
    """The game, replayed through the rules to its last step. The callback may refuse a long one."""
    try:
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(base64.b64decode(code.translate(_URL_SAFE) + "=="), _LONGEST_UNPACKED)
        version, game, start, actions = json.loads(text if unpacker.eof else b"")
        if version > FORMAT_VERSION:
            raise ReplayCodeError("This replay link was made by a newer release of woodwave.")
        record = Record(find_game(game).slug, start, tuple(actions.split(" ")), 1)
    except ReplayCodeError:
        raise
    except (ValueError, TypeError, AttributeError, RecursionError, zlib.error):
        raise ReplayCodeError(_DAMAGED) from None
    before_replaying(record)
    try:
        mode, *others = (parse_step(action).action for action in record.steps)
        # A layout may come with comments, in characters that no database or reply can hold.
        cards = record.deal or str(record.dealt())
        play = Playthrough.begin(find_game(game), cards, Mode(str(mode)))
        for action in others:
            play = play.switch(action) if isinstance(action, Mode) else play.move(action)
    except ValueError:
        raise ReplayCodeError(_DAMAGED) from None
    return play
