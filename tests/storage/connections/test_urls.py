from pathlib import Path

import pytest

from woodwave.storage.connections.urls import url_of
from woodwave.storage.database import Database
from woodwave.storage.errors import DatabaseError

BAD_URLS = {
    "sqlite:///~nobody9/x.db": "~nobody9, which is nobody's home",
    "sqlite:///what?.db": "write %3F",
    "sqlite:///a%00b.db": "null character",
    "sqlite://games.db": "sqlite:///FILE",
    f"sqlite:///{'long' * 100}.db": "name too long",
    "sqlite:///.": "Cannot open",
    "postgresql://me:secret@127.0.0.1:port/games": "not a database URL",
    "postgresql://me:top@secret@127.0.0.1/games": "%40",
    "postgresql://me:secret@127.0.0.1:1/games?colour=red": "colour",
    "postgresql://me:secret@127.0.0.1:1/games?connect_timeout=soon": "connect_timeout",
    "postgresql://me:secret@127.0.0.1:1/games?port=1&port=x": "Cannot open",
    "postgresql://me:secret@127.0.0.1:1/games?sslmode=a&sslmode=b": "sslmode",
    "postgresql://me:secret@127.0.0.1:1/games?context=1&conninfo=2": "Cannot open",
    "postgresql://me:secret@127.0.0.1:99999/games": "99999",
}


@pytest.mark.parametrize(("url", "cause"), BAD_URLS.items(), ids=[url[:70] for url in BAD_URLS])
def test_a_bad_url_is_told_its_fault_and_makes_no_file(tmp_path, monkeypatch, url, cause):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(DatabaseError, match=cause) as refusal:
        Database(url)
    assert "secret" not in str(refusal.value)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("url", "file"),
    [
        ("sqlite:///~/games.db", Path.home() / "games.db"),
        ("sqlite:///100%2525 of #7%3F.db", Path("100%25 of #7?.db").absolute()),
        ("sqlite:///games.db?", Path("games.db").absolute()),
        ("sqlite:///games.db?vfs=unix-dotfile&timeout=5", Path("games.db").absolute()),
    ],
)
def test_a_url_names_its_file(url, file):
    assert Path(url_of(url).database) == file
