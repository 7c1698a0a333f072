import struct

import pytest

import woodwave


def test_the_manifest_is_linked_and_names_real_icons_and_pages(client):
    assert '<link rel="manifest" href="/manifest.webmanifest">' in client.get("/").text
    manifest = client.get("/manifest.webmanifest").json()
    assert manifest["display"] == "standalone"
    kinds = {(icon["sizes"], icon["purpose"]) for icon in manifest["icons"]}
    assert kinds == {("192x192", "any"), ("512x512", "any"), ("512x512", "maskable")}
    for icon in manifest["icons"]:
        image = client.get(icon["src"]).content
        assert image.startswith(b"\x89PNG")
        assert "{}x{}".format(*struct.unpack(">II", image[16:24])) == icon["sizes"]
    assert manifest["shortcuts"]
    for url in [manifest["start_url"], *(shortcut["url"] for shortcut in manifest["shortcuts"])]:
        assert client.get(url).status_code == 200, url


def test_the_service_worker_is_small_and_never_cached(client):
    worker = client.get("/service-worker.js")
    assert worker.headers["content-type"].startswith("text/javascript")
    assert worker.headers["cache-control"] == "no-store"
    assert int(worker.headers["content-length"]) < 6000


@pytest.mark.postgresql_once
@pytest.mark.parametrize("game", woodwave.GAME_NAMES)
def test_the_table_that_the_service_worker_keeps_knows_no_player(client, game):
    client.play(client.open("/wood/617"), "s")
    page = client.get(f"/{game}/offline")
    assert (page.status_code, "set-cookie" in page.headers, "player-tag" in page.text) == (200, False, False)
    assert 'id="state">null<' in page.text
