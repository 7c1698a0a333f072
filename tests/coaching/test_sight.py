import pytest

import woodwave


def test_a_misspelt_mode_is_refused():
    with pytest.raises(woodwave.WoodwaveError, match="saef"):
        woodwave.Sight.of(woodwave.deal("klondike", 1), "saef")
