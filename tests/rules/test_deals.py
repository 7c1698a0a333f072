import pytest

import woodwave
from tests.support.positions import codes
from woodwave.rules.shuffle import LAST_DEAL, parse_deal_number, shuffled

MICROSOFT_DEAL_1 = [
    "JD KD 2S 4C 3S 6D 6S",
    "2D KC KS 5C TD 8S 9C",
    "9H 9S 9D TS 4S 8D 2H",
    "JC 5S QD QH TH QS 6H",
    "5D AD JS 4H 8H 6C",
    "7H QC AS AC 2C 3D",
    "7C KH AH 4D JH 8C",
    "5H 3H 3C 7S 7D TC",
]


def test_wave_motion_deals_microsofts_piles():
    position = woodwave.deal("wave-motion", 1)
    assert [codes(position[f"r{number}"]) for number in range(1, 9)] == MICROSOFT_DEAL_1


@pytest.mark.parametrize(
    ("number", "first_row"), [(617, "7D AD 5C 3S 5S 8C 2D AH"), (11982, "AH AS 4H AC 2D 6S TS JS")]
)
def test_famous_deals_start_as_everywhere(number, first_row):
    assert codes(shuffled(number, 1)[:8]) == first_row


def test_each_range_of_deal_numbers_has_its_own_shuffle():
    assert len({woodwave.deal("wood", 5 + offset) for offset in (0, 2**31, 2**32, 2**32 + 2**31)}) == 4


def test_wood_is_dealt_in_the_order_drawn():
    drawn = shuffled(617, 2)
    position = woodwave.deal("wood", 617)
    others = [card for card in drawn if card.rank != drawn[0].rank]
    assert position.base == drawn[0].rank
    assert [position[f"f{n}"] for n in range(1, 9)] == [(card,) for card in drawn if card not in others]
    assert list(position["r1"]) == others[:10]
    assert [position[f"t{n}"] for n in range(1, 9)] == [(card,) for card in others[10:18]]
    assert list(reversed(position["s"])) == others[18:]
    assert position["w"] == ()


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1, 1.5, "6x7", None, True])
def test_a_bad_deal_number_is_told_the_range(number):
    with pytest.raises(woodwave.DealNumberError, match="1 to 8,589,934,591"):
        woodwave.deal("wood", number)


@pytest.mark.parametrize(
    ("text", "number"),
    [(" 617 ", 617), ("#617", 617), ("#ms617", 617), ("ms617", 617), ("11,982", 11982), ("007", 7)],
)
def test_deal_numbers_are_read_as_people_write_them(text, number):
    assert parse_deal_number(text) == number


@pytest.mark.parametrize("text", ["", "1,2", "1e3", "²", "1_000", "9" * 5000])
def test_what_is_not_plainly_a_number_is_refused(text):
    with pytest.raises(woodwave.DealNumberError):
        parse_deal_number(text)


def test_an_unknown_game_is_told_the_games():
    with pytest.raises(woodwave.UnknownGameError, match=r"'pyramid'.*wave-motion"):
        woodwave.deal("pyramid", 1)
