"""No command line ends in a traceback. Commands and their options are found in the application itself."""

import errno
import io
import os
import shutil
import socket
import sys
import traceback
from collections import Counter
from contextlib import chdir
from typing import NamedTuple

import pytest
from typer.main import get_command

import woodwave
from fuzz.rounds import rounds
from fuzz.spoiling import as_bytes, spoiled_bytes, spoiled_text
from tools import ROOT
from woodwave.cli import app, main
from woodwave.storage.backups import back_up
from woodwave.storage.database import Database
from woodwave.web.server import workers

COMMANDS = get_command(app).commands
LAYOUT = str(woodwave.deal("wave-motion", 1)).encode()
MOVES = f"1. {woodwave.deal('wave-motion', 1).legal_moves()[0]} # a comment\n".encode()
ROWS = b"game,auto,deal,verdict,nodes\nwave-motion,always,1,lost,9\n"
BAD_PATHS = [
    *("", ".", "folder", "missing/x", "layout/x", "loop", "junk", "empty", "spoiled"),
    *("x" * 300, "\udcff", "a\nb", "100%25 of #7?", "é♠"),
]


class Values(NamedTuple):
    """Without bad ones, the good are spoiled. List them for a path, a host or an amount of work."""

    good: list[str]
    bad: list[str] | None = None


# Every path is within the test's folder, and no value names a host or a socket that is not the test's own.
VALUES = {
    "game": Values(["wave-motion", "Wave Motion", "mine.toml"]),
    "number": Values(["1", "ms617"]),
    "what": Values(
        ["wave-motion|1", "layout", "wave-motion|layout", "mine.toml|1"],
        [
            *BAD_PATHS,
            "-",
            "wave-motion|-",
            "wood|layout",
            *("mine.toml", "mine.toml|layout", "missing.toml|1"),
            "1",
            "wood",
            "wood|-5",
            "wood|" + "9" * 5000,
            "a|b|c",
        ],
    ),
    "moves": Values(["moves"], [*BAD_PATHS, "-", "layout"]),
    "auto": Values(["off", "always"]),
    "seconds": Values(["0.5"], ["0", "-1", "nan", "inf", "1e999", "1e-999", "9" * 400, "", "١", "2s"]),
    "deals": Values(["1", "ms2"], ["", "0", "2-1", "1,000", "1-", "9" * 5000, "²", "\udcff", "1-8589934592"]),
    "players": Values(
        ["beginner"], ["", ":", "a b", "\udcff", "mine:absent", "mine:fail", "mine:stop", "broken:x"]
    ),
    "jobs": Values(["1", "2"]),
    "output": Values(["new.csv"], [*BAD_PATHS, "rows.csv", "layout"]),
    "scheduler": Values([""], ["nonsense://x", "tcp://", "://", "\udcff://", "[", "127.0.0.1:99999"]),
    "name": Values(["folder", "new-backup.db"], [*BAD_PATHS, "games.db"]),
    "keep": Values(["1"]),
    "file": Values(["backup.db"], [*BAD_PATHS, "games.db", "cut.db"]),
    "older_than": Values(["1d", "2y"]),
    "database": Values(
        ["sqlite:///games.db", "sqlite:///new.db"],
        [
            *(f"sqlite:///{path}" for path in [*BAD_PATHS, "cut.db", "~nobody9/x.db", "a%00b"]),
            *("", "nonsense", "nonsense://", "sqlite://", "sqlite:///games.db?timeout=x", "\udcff"),
        ],
    ),
    "last": Values(["1"]),
    "host": Values(["127.0.0.1"], ["\udcff"]),
    "port": Values(["0"], ["-1", "65536", "", "nan", "9" * 5000]),
    "workers": Values(["1", "2"]),
    "proxy": Values(["127.0.0.1,::1/128"]),
    "allowed_hosts": Values(["cards.example.org,[::1]"]),
    "storage_gb": Values(["20", "0.5"], ["nan", "inf", "-1", "1e999", "1e-999", "", "x"]),
}


def takes_a_value(parameter):
    return not getattr(parameter, "is_flag", False)


def words_for(chance, parameter, *, is_spoiled):
    if not takes_a_value(parameter):
        return [parameter.opts[0] + ("=x" if is_spoiled else "")]
    good, bad = VALUES[parameter.name]
    value = chance.choice(bad if is_spoiled and bad else good)
    if is_spoiled and bad is None:
        # As the system would pass it.
        value = as_bytes(spoiled_text(chance, value)).replace(b"\0", b"").decode(errors="surrogateescape")
    if parameter.param_type_name == "option":
        # In one word, so that no value can become another option's.
        return [f"{parameter.opts[0]}={value}"]
    return value.split("|") if parameter.nargs == -1 else [value]


def command_line(chance, name, faults):
    parameters = COMMANDS[name].params
    with_values = list(filter(takes_a_value, parameters))
    spoiled = chance.choices(with_values * 5 + parameters, k=faults) if parameters else []
    words = [name]
    for each in parameters:
        if each in spoiled or each.required or each.param_type_name != "option" or chance.random() < 0.5:
            words += words_for(chance, each, is_spoiled=each in spoiled)
    if faults and chance.random() < 0.1:
        words = chance.choice([words[:-1], [*words, "--help"], [*words, "--\udcff"], [*words, "more"]])
    return words


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    shutil.copy(ROOT / "tests/released/0.3.0/woodwave.db", folder / "games.db")
    with Database(folder / "games.db") as database:
        back_up(database, folder / "backup.db")
    contents = {
        "layout": LAYOUT,
        "moves": MOVES,
        "mine.toml": b'title = "Mine"\nextends = "wave-motion"',
        "rows.csv": ROWS,
        "empty": b"",
        "junk": bytes(range(256)) * 9,
        "cut.db": (folder / "backup.db").read_bytes()[:10_000],
        "mine.py": b"def fail(sight): raise ValueError('\\ud800\\0\\n')\n"
        b"def stop(sight): raise SystemExit(7)\n",
        "broken.py": b"def (",
    }
    for name, content in contents.items():
        (folder / name).write_bytes(content)
    (folder / "folder").mkdir()
    if sys.platform != "win32":
        (folder / "loop").symlink_to("loop")
    return folder


class FullDisk(io.BytesIO):
    def write(self, _data):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.fixture
def run(files, tmp_path, monkeypatch):
    """Runs a line in a fresh copy of the files, and gives its status and what it wrote to standard error."""
    folder = tmp_path / "here"
    for name in [name for name in os.environ if name.startswith("WOODWAVE_") and name != "WOODWAVE_FUZZ"]:
        monkeypatch.delenv(name)
    defaults = {"WOODWAVE_DATABASE": "sqlite:///games.db", "WOODWAVE_PORT": "0", "WOODWAVE_NO_BROWSER": "1"}
    for name, value in defaults.items():
        monkeypatch.setenv(name, value)
    for name in ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(folder))
    # All of serve but the serving, which would not end.
    monkeypatch.setattr(workers, "run", lambda *_: None)
    for name in ("connect", "connect_ex"):
        monkeypatch.setattr(socket.socket, name, lambda _, address: pytest.fail(f"It called {address}."))
    monkeypatch.setattr(sys, "path", [*sys.path])

    def run_line(chance, words, out):
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(files, folder, symlinks=True)
        spoiled, err = spoiled_bytes(chance, chance.choice([LAYOUT, MOVES, ROWS])), io.BytesIO()
        (folder / "spoiled").write_bytes(spoiled)
        encoding = chance.choice(["utf-8", "ascii", "cp437"])
        with chdir(folder), monkeypatch.context() as patch:
            patch.setattr(sys, "argv", ["woodwave", *words])
            for name, stream in {"stdin": io.BytesIO(spoiled), "stdout": out, "stderr": err}.items():
                patch.setattr(sys, name, io.TextIOWrapper(stream, encoding))
            with pytest.raises(SystemExit) as stop:
                main()
            return stop.value.code or 0, err.getvalue().decode(errors="replace")

    yield run_line
    sys.modules.pop("mine", None)


def has_answered(name, status):
    return status == 0 or (name, status) == ("verify", 1)


def test_every_option_has_values_to_try():
    names = {each.name for command in COMMANDS.values() for each in command.params if takes_a_value(each)}
    assert names == VALUES.keys()


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_works_or_names_the_cause_in_one_line(run, name):
    statuses, faults = Counter(), {}
    for chance in rounds(8 * len(COMMANDS[name].params), name):
        words = command_line(chance, name, faults=chance.choice([0, 1, 1, 1, 1, 2]))
        try:
            status, err = run(chance, words, io.BytesIO())
            is_refused = status == 2 and err.startswith("woodwave: ") and err.count("\n") == 1
            assert has_answered(name, status) or is_refused, err
            statuses[is_refused] += 1
        except Exception as error:  # noqa: BLE001
            # One example of each fault, so that a long run reports them all.
            place = traceback.extract_tb(error.__traceback__)[-1][:2]
            faults.setdefault(place, f"{words!r:.500}\n{traceback.format_exc(-6)}")
    print(f"{name}: {statuses.total():,} command lines")
    assert not faults, "\n\n".join(faults.values())
    assert statuses.keys() == {False, True}


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_says_when_its_output_is_lost(run, name):
    lines = ((chance, command_line(chance, name, faults=0)) for chance in rounds(30, name))
    chance, words = next(line for line in lines if has_answered(name, run(*line, io.BytesIO())[0]))
    status, err = run(chance, words, FullDisk())
    assert status == 2
    assert err.endswith("woodwave: Standard output cannot be written: no space left on device.\n")
