def test_a_misspelt_mode_is_refused():
    with pytest.raises(woodwave.WoodwaveError, match="saef"):
        Sight.of(woodwave.deal("klondike", 1), "saef")
