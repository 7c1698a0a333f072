"""What becomes of forged batches, files, links and layouts. tests/web/any_request/ tries every route."""

import base64
import io
import json
import re
import zlib
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import woodwave
from fuzz.spoiling import ODD_TEXT, spoiled
from tests.support.client import everything_stored
from tests.support.exports import checksum
from tests.support.tables import Table
from woodwave.service.clock import now_ms
from woodwave.service.player_data import export_file


def test_a_spoiled_batch_never_stands_in_the_way_of_the_next(client):
    chance, errors = Random(0), set()
    for _ in range(200):
        table = Table(client).play("s")
        if chance.random() < 0.3:
            table.flush()
        batch = table.skip().play("s").do("mode", mode="off").do("rewind", cursor=2).batch()
        if chance.random() < 0.2:
            batch["base"] |= {"deal": None, "layout": str(woodwave.deal("wood", 617))}
        choices = spoiled(chance, {"preferences": {"theme": "light"}, "levels": {"wood": "hard"}})
        body = {"sent_at": now_ms(), "batches": [spoiled(chance, batch), Table(client).play("s").batch()]}
        is_known = isinstance(choices, dict) and choices.keys() <= {"preferences", "levels"}
        content = json.dumps(body | choices if is_known else body)
        reply = client.post("/api/batches", content=content, headers={"content-type": "application/json"})
        first, second = reply.json()["results"]
        assert second == {"revision": 1}
        errors.add(first.get("error"))
    assert errors == {None, "invalid", "illegal"}
    assert all(client.get(page).status_code == 200 for page in ("/wood", "/history", "/export"))


def test_a_forged_export_is_refused_whole_or_leaves_every_page_working(client, new_browser, database):
    chance = Random(0)
    client.new_game("wood", leaving=client.play(client.open("/wood/617"), "s")["id"])
    client.choose(theme="light")
    exported = client.get("/export").json()
    statuses = set()
    for _ in range(30):
        browser = new_browser()
        browser.get("/data")
        content = spoiled(chance, {"choices": exported["choices"], "games": exported["games"]})
        if isinstance(content, dict):
            content = exported | content | {"checksum": checksum(content)}
        before = everything_stored(database)
        status = browser.post("/api/import", content=json.dumps(content)).status_code
        statuses.add(status)
        if status == 200:
            assert all(browser.get(page).status_code == 200 for page in ("/wood", "/history", "/daily"))
        else:
            assert everything_stored(database) == before
    assert statuses == {200, 422}


def test_a_forged_replay_link_is_played_or_refused(client):
    chance, good = Random(0), [1, "wood", 617, "auto:off s"]
    forged = [good, *(spoiled(chance, good) for _ in range(40))]
    codes = [zlib.compress(json.dumps(each).encode()) for each in forged]
    statuses = {
        client.get(f"/replay/{base64.urlsafe_b64encode(code).decode()}").status_code for code in codes
    }
    assert statuses == {200, 422}


@given(
    st.binary()
    | st.text('"{}[]:, 1version\\é').map(lambda text: f'{{"kind": "woodwave export", {text}'.encode())
)
def test_any_other_bytes_are_no_export(file):
    with pytest.raises(export_file.ImportFileError), export_file.read(io.BytesIO(file)):
        pass


@pytest.mark.parametrize("game", woodwave.GAME_NAMES)
def test_a_scrambled_layout_of_any_game_is_playable_or_refused(game):
    chance, tries, playable = Random(0), 100, []
    for _ in range(tries):
        words = re.split("( |\n)", str(woodwave.deal(game, 1)))
        for _ in range(chance.randint(1, 3)):
            place = chance.randrange(3, len(words))
            word = words.pop(place)
            spoilt = chance.choice([f"<{word}>", *ODD_TEXT[:8]]) if chance.random() < 0.5 else word
            words.insert(chance.choice([place - 2, chance.randrange(len(words))]), f" {spoilt} ")
        with suppress(woodwave.LayoutError):
            playable.append(woodwave.parse("".join(words), game))
    assert 0 < len(playable) < tries
    assert any(position.legal_moves() for position in playable)
    for position in playable:
        assert all(position.play(move) != position for move in position.legal_moves())
        assert woodwave.parse(str(position)) == position
