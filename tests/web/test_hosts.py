"""Which names the site answers to."""

import http.client
import re
import socket
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.client import Browser, everything_stored
from tests.support.servers import HOST, Server
from woodwave.web.app import ROUTERS, create_app
from woodwave.web.hosts import host_refusal, hosts_to_answer

NAMED = {"cards.example.org"}
FORWARDED = {"X-Forwarded-For": "192.0.2.7", "X-Forwarded-Proto": "https"}


def status_for(*sent):
    refusal = host_refusal(list(sent), NAMED)
    return refusal.status_code if refusal else 200


def fetch(site, *hosts, headers=()):
    with closing(http.client.HTTPConnection(HOST, site.port, timeout=60)) as connection:
        connection.putrequest("GET", "/wood", skip_host=True)
        for name, value in [*(("Host", host) for host in hosts), *dict(headers).items()]:
            connection.putheader(name, value)
        connection.endheaders()
        reply = connection.getresponse()
        reply.read()
        return reply


@pytest.mark.parametrize("port", ["", ":", ":80", ":8617"])
def test_addresses_loopback_and_the_named_hosts_are_answered_however_they_are_spelled(port):
    hosts = ["localhost", "LocalHost", "localhost.", "wood.localhost", "a.b.LOCALHOST.", "127.0.0.1"]
    hosts += ["127.8.9.10", "[::1]", "[0:0:0:0:0:0:0:1]", "[::ffff:127.0.0.1]", "[::FFFF:7f00:1]"]
    hosts += ["cards.example.org", "Cards.Example.ORG.", "192.0.2.7", "[2001:DB8:0::7]"]
    hosts += ["0.0.0.0", "[::]", "[::ffff:192.0.2.8]"]
    assert [host for host in hosts if status_for(host + port) != 200] == []


@pytest.mark.parametrize(
    "host",
    [
        "other.example:8617",
        "localhost.other.example",
        "notlocalhost",
        "127.0.0.1.other.example",
        "example.org",
        "www.cards.example.org",
        "cards.example.org.other.example",
        "192.0.2.8.other.example",
    ],
)
def test_any_other_name_is_refused(host):
    assert status_for(host) == 421


@pytest.mark.parametrize(
    "sent",
    [
        [],
        [""],
        ["localhost", "other.example"],
        ["localhost, other.example"],
        ["other.example@localhost"],
        ["other.example/.localhost"],
        ["localhost:80:80"],
        ["localhost:http"],
        ["localhost\n"],
        ["localhost.."],
        [".localhost"],
        ["é.localhost"],
        ["::1"],
        ["[::1"],
        ["[:::1]"],
        ["[127.0.0.1]"],
    ],
    ids=ascii,
)
def test_a_missing_or_malformed_host_is_a_bad_request(sent):
    assert status_for(*sent) == 400


@given(st.lists(st.sampled_from([*".:[]@/% 1é\0", "localhost", "127.0.0.1", "::1"])).map("".join))
def test_nothing_in_front_of_another_name_makes_it_ours(prefix):
    assert status_for(f"{prefix}other.example") in (400, 421)


@pytest.mark.parametrize(
    ("named", "host", "address", "proxied", "more"),
    [
        ([], "127.0.0.1", "127.0.0.1", False, set()),
        ([], "::1", "::1", False, set()),
        ([], "Den", "127.0.1.1", False, {"den"}),
        ([], "127.0.0.1", "127.0.0.1", True, {"study.example.org"}),
        ([], "0.0.0.0", "0.0.0.0", False, {"study.example.org"}),
        ([], "::", "::", False, {"study.example.org"}),
        (["a.example"], "::1", "::1", False, {"a.example"}),
    ],
)
def test_however_it_is_started_a_server_answers_only_to_its_own_names(
    monkeypatch, named, host, address, proxied, more
):
    monkeypatch.setattr(socket, "gethostname", lambda: "Study.lan")
    monkeypatch.setattr(socket, "getfqdn", lambda: "study.example.org")
    hosts = hosts_to_answer(named, host=host, address=address, proxied=proxied)
    own = {"study.lan", "study", "study.local"}
    asked = {*own, "den", "study.example.org", "a.example", "other.example", "study.other.example"}
    assert {name for name in asked if not host_refusal([name], hosts)} == own | more


def test_every_route_and_file_is_refused_with_the_cause_and_the_remedy(client, database):
    files = re.findall(r'(?:src|href)="(/[^"#]+\.\w+)"', client.get("/wood").text)
    routes = [
        (method, route.path) for router in ROUTERS for route in router.routes for method in route.methods
    ]
    assert files
    assert ("POST", "/api/batches") in routes
    stored = everything_stored(database)
    guarded = create_app(client.site)
    own, other = (Browser(guarded, base_url=f"http://{host}") for host in ("localhost", "other.example"))
    assert {own.get(file).status_code for file in files} == {200}
    for method, path in [*routes, *(("GET", file) for file in files), ("GET", "/no/such/page")]:
        reply = other.request(method, path, headers=FORWARDED | {"X-Forwarded-Host": "localhost"})
        assert (reply.status_code, reply.headers["cache-control"]) == (421, "no-store"), path
        assert "set-cookie" not in reply.headers
        assert method == "HEAD" or re.search("--allowed-hosts other.example", reply.text)
    assert other.get("/api/devices").json()["error"] == "wrong-host"
    assert other.get("/").headers["content-type"].startswith("text/plain")
    assert everything_stored(database) == stored


def test_a_server_on_loopback_refuses_another_name(tmp_path):
    with Server(tmp_path / "site.db", warm_up=False) as site:
        assert fetch(site, f"localhost:{site.port}").status == 200
        assert fetch(site, f"other.example:{site.port}", headers=FORWARDED).status == 421
        assert [fetch(site, *hosts).status for hosts in ([], ["[x"], ["localhost", "localhost"])] == [400] * 3
    assert "Traceback" not in site.log.read_text()


def test_a_proxy_brings_no_name_of_its_own(tmp_path):
    statuses = {"cards.example.org": 421, "192.0.2.7": 200, "localhost": 200}
    with Server(tmp_path / "site.db", "--proxy", HOST, warm_up=False) as site:
        assert {host: fetch(site, host, headers=FORWARDED).status for host in statuses} == statuses


def test_a_site_behind_a_proxy_answers_only_to_the_named_hosts(tmp_path, monkeypatch):
    monkeypatch.setenv("WOODWAVE_ALLOWED_HOSTS", "Cards.Example.org:8443, www.example.org")
    statuses = {"cards.example.org": 200, "www.example.org:443": 200, "localhost": 200, "other.example": 421}
    with Server(tmp_path / "site.db", "--proxy", HOST, warm_up=False) as site:
        assert {host: fetch(site, host, headers=FORWARDED).status for host in statuses} == statuses
        assert "Secure" in fetch(site, "cards.example.org", headers=FORWARDED).headers["set-cookie"]
