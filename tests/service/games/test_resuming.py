"""Which game a deal's number opens."""

from tests.support.client import at_rest


def test_an_untouched_game_of_the_same_deal_does_not_hide_the_one_that_was_played(client):
    played = client.play(client.open("/wood/100"), "s")
    untouched = client.new_game("wood", deal=100)
    assert client.open("/wood/100") == at_rest(played)
    assert client.open("/wood")["id"] == untouched["id"]
