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


@pytest.mark.parametrize(
    ("game", "difference"),
    [
        ("wood", "nine columns"),
        ("flow", "empty reserve"),
        ("canfield", "part of a run"),
        ("freecell", "back down"),
    ],
)
def test_a_rules_page_says_where_pysolfc_differs(client, game, difference):
    assert (
        difference in client.get(f"/{game}/rules").text.split("If you know PySolFC")[1].split("</section>")[0]
    )
