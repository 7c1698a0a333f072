import numpy as np
import pytest

from woodwave.rules.cards import PACK
from woodwave.rules.shuffle import LAST_DEAL, shuffled
from woodwave.solving.kernel.compiler import compiled
from woodwave.solving.kernel.shuffle import shuffle_into


@compiled
def compiled_shuffle(number, size):
    drawn = np.empty(size, np.int8)
    shuffle_into(drawn, np.empty(size, np.int8), number)
    return drawn


@pytest.mark.parametrize("decks", [1, 2])
def test_the_compiled_dealer_deals_what_the_rules_do(decks):
    for number in (1, 617, 2**31 - 1, 2**31, 3 * 10**9, 2**32 - 1, 2**32, 6 * 10**9, LAST_DEAL):
        drawn = compiled_shuffle(number, decks * len(PACK))
        assert [PACK[place] for place in drawn] == shuffled(number, decks)
