"""The product works away from the checkout, however it was installed."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
import venv
from contextlib import closing
from pathlib import Path

import httpx2
import pytest

import woodwave
from tests.support.servers import Server
from tools import ROOT

PACKAGE = ROOT / "src" / "woodwave"


def run(*command, cwd):
    finished = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout


def wheel(folder):
    """Built by way of the source archive, as for a release, so that a file missing from either shows."""
    run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", folder, cwd=ROOT)
    (archive,) = folder.glob("*.tar.gz")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", archive, cwd=folder)
    (built,) = folder.glob("*.whl")
    return built


def git_url(folder):
    """A repository of the working tree, so that what is tested need not be committed yet."""
    if shutil.which("git") is None:
        pytest.skip("Installing from a git URL needs git.")
    git = ["git", f"--git-dir={folder / '.git'}", f"--work-tree={ROOT}"]
    git += ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    run("git", "init", cwd=folder)
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, "commit", "--no-verify", "--message=Snapshot", cwd=ROOT)
    return f"git+{folder.as_uri()}"


def install(source, folder):
    """Install into a new environment that borrows this one's dependencies. Returns its two folders."""
    venv.create(folder, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": folder, "platbase": folder})
    scripts, packages = Path(paths["scripts"]), Path(paths["purelib"])
    # A folder that a .pth file adds comes last, and its own .pth files, which lead to src/, go unread.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    options = ["--no-deps", "--no-build-isolation", "--no-index", "--no-compile", "--ignore-installed"]
    run(scripts / "python", "-m", "pip", "install", *options, source, cwd=folder)
    return scripts, packages


def files(package):
    return {
        file.relative_to(package)
        for file in package.rglob("*")
        if file.is_file() and file.suffix != ".pyc" and "__pycache__" not in file.parts
        if not file.name.startswith(".")
    }


def check_hints_files(client, table):
    addresses = json.loads(re.search(r'id="adviser">(.+?)</script>', table.text, re.DOTALL)[1])
    assert client.get(addresses["files"]["coach"]).content.startswith(b"\0asm")
    assert {client.get(each).status_code for each in [addresses["worker"], *addresses["files"].values()]} == {
        200
    }


@pytest.mark.parametrize("publish", [wheel, git_url])
def test_the_installed_product_serves_a_game_with_its_hints(publish, tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    scripts, packages = install(publish(tmp_path_factory.mktemp("source")), tmp_path / "environment")

    imported = run(scripts / "python", "-c", "import woodwave; print(woodwave.__file__)", cwd=tmp_path)
    assert Path(imported.strip()).parent.samefile(packages / "woodwave")
    assert files(packages / "woodwave") == files(PACKAGE)
    assert (packages / "woodwave" / "py.typed").exists()

    printed = run(scripts / "woodwave", "deal", "wood", "617", cwd=tmp_path)
    assert woodwave.parse(printed) == woodwave.deal("wood", 617)

    with (
        Server(tmp_path / "woodwave.db", python=scripts / "python", warm_up=False) as server,
        httpx2.Client(base_url=server.url, trust_env=False) as client,
    ):
        table = client.get("/wood/617")
        assert table.status_code == 200
        stylesheet = re.search(r'href="([^"]+\.css[^"]*)"', table.text)[1]
        assert client.get(stylesheet).headers["content-type"].startswith("text/css")
        check_hints_files(client, table)

    # Both hold the same files, and this has to compile a search.
    if publish is wheel:
        assert "winnable" in run(scripts / "woodwave", "solve", "wave-motion", "1", cwd=tmp_path).lower()

    with closing(sqlite3.connect(server.database)) as database:
        assert len(database.execute("SELECT version_num FROM alembic_version").fetchall()) == 1
