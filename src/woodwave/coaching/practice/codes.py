"""A sight in one short line: the game, the mode, the base rank, then a letter for each card of each pile."""

from collections import Counter
from string import ascii_letters

from woodwave.coaching.sight import Sight
from woodwave.rules.cards import PACK
from woodwave.rules.errors import WoodwaveError
from woodwave.rules.games import GAMES
from woodwave.rules.layout_text import parse
from woodwave.rules.modes import Mode

_CARDS = {"_": None, **dict(zip(ascii_letters, sorted(PACK, key=str), strict=True))}
_LETTERS = {card: letter for letter, card in _CARDS.items()}


def to_code(sight: Sight) -> str:
    """A hidden card is a blank, so the code cannot give one away."""
    piles = ("".join(_LETTERS[card] for card in pile) for pile in sight.piles)
    return ".".join([sight.game.slug, sight.mode, str(sight.base), *piles])


def from_code(code: str) -> Sight:
    """Refuses a code that no game could reach, or that ``to_code`` would not write."""
    try:
        slug, mode, base, *letters = code.split(".")
        game = GAMES[slug]
        piles = tuple(tuple(_CARDS[letter] for letter in pile) for pile in letters)
        unseen = Counter(game.pack) - Counter(card for pile in piles for card in pile if card)
        sight = Sight(game, int(base), Mode(mode), piles, tuple(sorted(unseen.elements())))
        position = parse(str(sight.stand_in))
        if any(to_code(Sight.of(position, sight.mode, stock_seen=seen)) == code for seen in (False, True)):
            return sight
    except (ValueError, LookupError, StopIteration):
        pass
    raise WoodwaveError("This is not a position of any game.")
