"""Every route that takes JSON says the same of a body that is none."""

from uuid import uuid4

import pytest


@pytest.mark.postgresql_once
@pytest.mark.parametrize(
    ("content", "media_type", "message"),
    [
        (b"{", "application/json", "The body is not valid JSON."),
        (b'"\xff"', "application/json", "The body is not valid JSON."),
        (b"[" * 100_000, "application/json", "The body is not valid JSON."),
        (b"{}", "text/plain", "The body must be sent as application/json."),
    ],
    ids=["cut short", "no UTF-8", "too deep", "another type"],
)
def test_a_body_that_is_no_json_is_refused_in_plain_words(client, content, media_type, message):
    client.get("/data")
    for path in ("/api/batches", f"/api/games/{uuid4()}/commands", "/api/games"):
        reply = client.post(path, content=content, headers={"content-type": media_type})
        assert (reply.status_code, reply.json()) == (422, {"error": "invalid", "message": message}), path
