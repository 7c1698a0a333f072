"""What players of other programs bring to the site."""

from pathlib import Path
from uuid import uuid4

import pytest

import woodwave
from woodwave.service.games import saved_games

BOARDS = Path(__file__).parents[2] / "rules" / "formats" / "boards"


@pytest.mark.parametrize(("table", "title"), [("freecell", "Game: 617\n"), ("wood", "game: freecell\n")])
@pytest.mark.parametrize("name", ["freecell-617-in-rows.txt", "freecell-617-solvitaire.json"])
def test_a_pasted_board_is_the_deal(client, name, table, title):
    text = title + (BOARDS / name).read_text(encoding="utf-8")
    client.get(f"/{table}")
    view = client.post("/api/games", json={"id": str(uuid4()), "game": table, "layout": text}).json()
    game = saved_games.get(client.site, client.player, view["id"])
    assert game.play.record.dealt() == woodwave.deal("freecell", 617)


# As read in the source of PySolFC 3.2.0.
DIFFERENCES = {
    "wood": ["nine columns", "one base card", "back down"],
    "wave-motion": ["each suit lies in one pile"],
    "flow": ["empty reserve", "each suit lies in one pile"],
    "blondes-and-brunettes": ["whenever the waste is empty"],
    "canfield": ["a single card or a whole column"],
    "scorpion": ["finished suit goes to a foundation"],
    "freecell": ["back down"],
}


@pytest.mark.parametrize("game", DIFFERENCES)
def test_a_rules_page_says_where_pysolfc_differs(client, game):
    line = client.get(f"/{game}/rules").text.partition("If you know PySolFC")[2].partition("</section>")[0]
    assert [difference for difference in DIFFERENCES[game] if difference not in line] == []


def test_freecells_deal_box_says_which_of_pysolfcs_numbers_agree(client):
    box = client.get("/freecell").text.partition('class="deal-form"')[2].partition("</form>")[0]
    assert "PySolFC" in box
    assert "below 32,000" in box
