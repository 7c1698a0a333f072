import random
import re
from xml.etree import ElementTree

import pytest

import woodwave
from woodwave.rules.drawing import shapes
from woodwave.rules.modes import Mode

SVG = "{http://www.w3.org/2000/svg}"


def well_into(game):
    position, dice = woodwave.deal(game, 617), random.Random(1)
    for _ in range(15):
        if moves := position.legal_moves():
            position = position.play(dice.choice(moves))
    return position


def drawn_piles(position):
    """Each pile's group, by the notation in its label."""
    groups = ElementTree.fromstring(position._repr_svg_()).findall(f"{SVG}g")
    return {group.find(f"{SVG}text").text.split()[0]: group for group in groups}


def faces(group):
    return [title.text for title in group.iter(f"{SVG}title")]


def corner(element):
    return [int(number) for number in re.findall(r"\d+", element.get("transform"))]


@pytest.mark.parametrize("game", woodwave.GAME_NAMES)
def test_every_pile_is_drawn_with_the_cards_that_show(game):
    position = well_into(game)
    sight, drawn = woodwave.Sight.of(position, Mode.OFF), drawn_piles(position)
    assert set(drawn) == set(map(str, position.game.piles))
    for pile, group in drawn.items():
        shown = sight[pile][{"f": -1, "s": -1, "w": -3}.get(pile[0], 0) :]
        assert faces(group) == [card.name for card in shown if card]
        assert len(group.findall(f"{SVG}use[@href='#woodwave-back']")) == shown.count(None)


@pytest.mark.parametrize("game", woodwave.GAME_NAMES)
def test_piles_stay_on_the_felt_and_off_each_other(game):
    position = well_into(game)
    picture = ElementTree.fromstring(position._repr_svg_())
    boxes = []
    for group in drawn_piles(position).values():
        left, top = corner(group)
        across, down = max(map(corner, group.findall(f"{SVG}g")), default=(0, 0))
        right, bottom = left + across + shapes.WIDTH, top + down + shapes.HEIGHT
        assert right < int(picture.get("width"))
        assert bottom < int(picture.get("height"))
        assert not [
            box for box in boxes if left < box[2] and box[0] < right and top < box[3] and box[1] < bottom
        ]
        boxes.append((left, top, right, bottom))


@pytest.mark.parametrize("game", ["wood", "canfield", "scorpion", "klondike", "spider-2-suits"])
def test_the_picture_gives_no_hidden_card_away(game):
    position = woodwave.deal(game, 617)
    lookalike = woodwave.Sight.of(position, Mode.OFF).sample(random.Random(1))
    assert lookalike != position
    assert lookalike._repr_svg_() == position._repr_svg_()


def test_the_picture_needs_no_other_file():
    picture = woodwave.deal("scorpion", 1)._repr_svg_()
    assert set(re.findall(r'href="(.*?)"', picture)) == {f"#{n}" for n in re.findall(r' id="(.*?)"', picture)}
