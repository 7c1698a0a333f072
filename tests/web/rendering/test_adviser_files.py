"""The files that the browser's coach and solver are made of."""

import json
import re

from woodwave.rules.games import GAMES


def test_each_table_names_files_that_are_served_compressed_and_for_good(client):
    addresses = set()
    for slug in GAMES:
        carried = json.loads(re.search('id="adviser">(.*?)</script>', client.get(f"/{slug}/offline").text)[1])
        assert carried["slug"] == slug
        assert any(address.endswith(".wasm") for address in carried["files"].values())
        addresses |= {carried["worker"], *carried["files"].values()}
    for address in addresses:
        file = client.get(address)
        assert (file.status_code, file.headers["content-encoding"]) == (200, "gzip"), address
        assert "immutable" in file.headers["cache-control"]
        assert file.content == client.get(address, headers={"Accept-Encoding": "identity"}).content
        assert file.content.startswith(b"\0asm") == address.endswith(".wasm")
        assert client.get(re.sub("/[0-9a-f]{10}/", "/0123456789/", address)).status_code == 404


def test_the_policy_lets_webassembly_run_and_no_other_text(client):
    assert "; script-src 'self' 'wasm-unsafe-eval';" in client.get("/").headers["content-security-policy"]
