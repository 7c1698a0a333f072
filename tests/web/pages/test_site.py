import re

import pytest

import woodwave
from tests.support.client import everything_stored
from woodwave.service import feedback

PAGES = ["/", "/feedback", *(f"/{game}{page}" for game in woodwave.GAME_NAMES for page in ("", "/rules"))]
PAGES += ["/statistics", "/history", "/daily", "/wood/calendar", "/data", "/win-rates"]


def test_every_page_has_its_own_title_a_description_and_a_strict_policy(client):
    titles = set()
    for path in PAGES:
        page = client.get(path)
        assert page.status_code == client.head(path).status_code == 200
        titles.add(re.search(r"<title>(.+?)</title>", page.text, re.DOTALL)[1])
        assert re.search(r'<meta name="description" content="[^"]{30,}', page.text)
        policy = page.headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy.replace("'wasm-unsafe-eval'", "")
        links = re.findall(r'(?:href|src)="([^"#]+)', page.text)
        assert {link[0] for link in links} == {"/"}, f"{path} reaches out"
        assert not any(link.startswith("//") for link in links)
    assert len(titles) == len(PAGES)


@pytest.mark.postgresql_once
@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/pyramid", 404, "no game or page"),
        ("/wood/1/2", 404, "nothing at this address"),
        ("/docs", 404, "no game or page"),
        ("/static/1/missing.js", 404, "nothing at this address"),
        ("/wood/0", 404, "1 to 8,589,934,591"),
        ("/wood/<b>", 404, "&lt;b&gt;"),
        ("/wood/1?auto=fast", 422, "always, safe or off"),
    ],
)
def test_a_bad_address_names_its_cause_and_offers_the_games(client, path, status, cause):
    page = client.get(path)
    assert page.status_code == status
    assert cause in page.text
    assert 'href="/wave-motion"' in page.text


def test_the_cookie_is_out_of_reach_of_scripts_other_sites_and_the_database(client, database):
    cookie = client.get("/wood").headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=lax" in cookie
    client.new_game("wood")
    assert client.cookies["player"] not in str(everything_stored(database))


@pytest.mark.postgresql_once
@pytest.mark.parametrize(
    "headers",
    [{"origin": "https://elsewhere.example"}, {"origin": "null"}, {"origin": "http://["}]
    + [{"sec-fetch-site": site} for site in ("cross-site", "same-site")],
)
def test_another_site_cannot_write(client, database, headers):
    view = client.open("/wood/617")
    client.headers.update(headers)
    assert client.command(view, "move", move="s").json()["error"] == "cross-site"
    assert client.post("/feedback", data={"message": "Hello"}).status_code == 403
    assert everything_stored(database) == []


def test_an_oversized_body_is_refused(client):
    client.open("/wood")
    assert client.post("/api/games", json={"game": "x" * 200_000}).json()["error"] == "too-large"
    assert client.post("/feedback", data={"message": "x" * 200_000}).status_code == 413


def test_feedback_attaches_the_game_in_progress(client, database):
    view = client.play(client.open("/wood/617"), "s")
    fields = {"game": "wood", "deal": "617", "id": view["id"]}
    client.post("/feedback", data={"message": "Lovely ♥", "reply_to": "a@b.example", **fields})
    (message,) = feedback.read(database)
    assert (message.text, message.reply_to) == ("Lovely ♥", "a@b.example")
    assert message.attachment.steps == ["auto:always", "s"]
    assert message.attachment.layout == str(woodwave.deal("wood", 617).play("s"))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"message": "<i>mine</i>", "reply_to": "nobody"}, "not an email address"),
        ({"message": "<i>mine</i>" * 500}, "5,500 characters"),
    ],
)
def test_refused_feedback_comes_back_as_text_with_the_cause(client, database, fields, cause):
    page = client.post("/feedback", data=fields)
    assert page.status_code == 422
    assert cause in page.text
    assert "&lt;i&gt;mine&lt;/i&gt;" in page.text
    assert feedback.read(database) == []
