"""The files in deploy/ agree with the program, with one another and with the page that installs them."""

import re
import shlex
from pathlib import PurePosixPath

import pytest
import typer

from tools import ROOT
from woodwave.cli import app
from woodwave.service.player_data.export_file import LARGEST_FILE
from woodwave.web.api import transfer
from woodwave.web.server import workers

FILES = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "deploy").iterdir()}
PAGE = (ROOT / "docs/host/setup.md").read_text(encoding="utf-8")
COMMANDS = typer.main.get_command(app).commands
UNITS = ["woodwave.service", "woodwave-backup.service"]


def assignments(file):
    return dict(re.findall(r"^(\w+)=(.*)", FILES[file], re.MULTILINE))


def options_of(words):
    name, *arguments = words
    return COMMANDS[name].make_context(name, arguments).params


def started_by(unit):
    return options_of(shlex.split(assignments(unit)["ExecStart"])[1:])


def caddy(directive):
    return re.search(rf"^\s*{directive} (\S+)", FILES["Caddyfile"], re.MULTILINE)[1]


def seconds(duration):
    return int(duration[:-1]) * {"s": 1, "m": 60, "h": 3600}[duration[-1]]


def state_folders(unit):
    return [PurePosixPath("/var/lib", name) for name in assignments(unit)["StateDirectory"].split()]


@pytest.fixture(autouse=True)
def _environment(monkeypatch):
    for name, value in assignments("woodwave.env").items():
        monkeypatch.setenv(name, value.strip("'"))


def test_every_variable_is_an_option_and_reads_alike_in_systemd_and_the_shell():
    variables = assignments("woodwave.env")
    assert variables
    assert set(variables) <= {option.envvar for option in COMMANDS["serve"].params}
    assert all(re.fullmatch("'[^']*'", value) for value in variables.values())


def test_the_site_listens_where_the_proxy_sends_and_answers_to_its_name():
    site = started_by("woodwave.service")
    assert caddy("reverse_proxy") == f"{site['host']}:{site['port']}"
    assert site["proxy"] == site["host"]
    assert f"\n{site['allowed_hosts']} {{" in FILES["Caddyfile"]
    assert int(assignments("woodwave.service")["TimeoutStopSec"]) > workers._SECONDS_TO_STOP


@pytest.mark.parametrize("unit", UNITS)
def test_each_unit_may_write_beside_the_database(unit):
    database = PurePosixPath(started_by(unit)["database"].removeprefix("sqlite:///"))
    assert database.parent in state_folders(unit)


def test_the_backups_go_where_the_site_cannot_reach():
    unit = "woodwave-backup.service"
    folder = shlex.split(assignments(unit)["ExecStart"])[2]
    assert PurePosixPath(folder) in state_folders(unit)
    assert assignments("woodwave.service")["InaccessiblePaths"] == f"-{folder}"
    assert re.search(rf"install -d .* {folder}$", PAGE, re.MULTILINE)
    assert f"last {started_by(unit)['keep']} in `{folder}`" in PAGE


def test_the_site_and_its_owner_compile_into_the_folder_that_systemd_makes():
    site = assignments("woodwave.service")
    assert site["Environment"] == f"NUMBA_CACHE_DIR=/var/cache/{site['CacheDirectory']}"
    assert site["Environment"] in FILES["woodwave.sh"].splitlines()


def test_the_proxies_let_the_largest_and_slowest_import_through():
    assert seconds(caddy("read_body")) > transfer._SECONDS_TO_SEND + LARGEST_FILE / transfer._BYTES_A_SECOND
    assert seconds(caddy("keepalive")) < workers._KEEP_ALIVE_SECONDS
    assert f"client_max_body_size {LARGEST_FILE // 2**20}m;" in PAGE


def test_the_page_installs_every_file():
    installed = {
        path.name for name in re.findall(r"deploy/([\w.*-]+)", PAGE) for path in ROOT.glob(f"deploy/{name}")
    }
    assert installed == set(FILES)


def test_the_commands_on_the_page_parse():
    lines = re.findall(r"(?:^|`)(?:sudo )?woodwave ([a-z][^`&\n]*)", PAGE, re.MULTILINE)
    assert lines
    for line in lines:
        options_of(shlex.split(line, comments=True))
