"""Real environments, with pip's work recorded in place of done: it takes a network and most of a minute."""

import importlib.util
import subprocess
import sysconfig
import venv
from pathlib import Path

import pytest

from tools import environment
from tools.environment import Environment, SetupError

EVERYTHING = ["runtime.txt", "checkout"]


class Pip:
    def __init__(self):
        self.installed = []
        self.online = True

    def prepare(self, root, pin_sets=("runtime",)):
        """What preparing the checkout installs."""
        self.installed = []
        Environment(root).prepare(pin_sets)
        return self.installed


def site_packages(folder):
    return Path(sysconfig.get_path("purelib", "venv", vars={"base": folder}))


@pytest.fixture
def pip(monkeypatch):
    pip = Pip()
    really_run, really_create = environment._run, venv.create

    def run(command, **options):
        if "install" not in command:
            return really_run(command, **options)
        pip.installed.append("checkout" if "--editable" in command else Path(command[-1]).name)
        if "--editable" in command:
            root = Path(command[-1])
            (site_packages(root / ".venv") / "_woodwave.pth").write_text(str(root), encoding="utf-8")
        return pip.online

    def create(folder, *, with_pip, **options):
        really_create(folder, **options)
        if with_pip:
            stand_in = site_packages(folder) / "pip"
            stand_in.mkdir()
            (stand_in / "__main__.py").touch()

    monkeypatch.setattr(environment, "_run", run)
    monkeypatch.setattr(venv, "create", create)
    return pip


@pytest.fixture
def root(tmp_path):
    root = tmp_path / "a checkout"
    (root / "requirements").mkdir(parents=True)
    for file in ("run.py", "pyproject.toml", "requirements/runtime.txt", "requirements/dev.txt"):
        (root / file).touch()
    return root


def prefix(root):
    command = [Environment(root).python, "-c", "import sys, pip; print(sys.prefix)"]
    return Path(subprocess.check_output(command, text=True).strip())


def test_the_first_start_installs_and_says_so_on_standard_error_only(root, pip, capfd):
    assert pip.prepare(root) == EVERYTHING
    assert prefix(root).samefile(root / ".venv")
    printed = capfd.readouterr()
    assert printed.out == ""
    assert "Installing the runtime dependencies" in printed.err


def test_a_later_start_runs_nothing(root, pip, monkeypatch):
    pip.prepare(root)
    monkeypatch.setattr(environment, "_run", lambda command, **_: pytest.fail(f"ran {command}"))
    assert pip.prepare(root) == []


def test_only_what_is_new_or_changed_is_installed(root, pip):
    pip.prepare(root)
    assert pip.prepare(root, ["runtime", "dev"]) == ["dev.txt"]
    (root / "requirements/runtime.txt").write_text("rich==15.0.0")
    assert pip.prepare(root, ["runtime", "dev"]) == ["runtime.txt"]
    (root / "pyproject.toml").write_text("[project]")
    assert pip.prepare(root) == ["checkout"]


def test_a_failed_install_is_explained_and_tried_again(root, pip):
    pip.online = False
    with pytest.raises(SetupError, match="could not install the runtime dependencies"):
        pip.prepare(root)
    pip.online = True
    assert pip.prepare(root) == EVERYTHING


@pytest.mark.parametrize("leave", [Path.mkdir, Path.touch, lambda path: venv.create(path, with_pip=False)])
def test_a_half_made_environment_is_made_again(root, pip, leave):
    leave(root / ".venv")
    assert pip.prepare(root) == EVERYTHING
    assert prefix(root).samefile(root / ".venv")


def test_an_environment_that_lost_its_python_is_made_again(root, pip):
    pip.prepare(root)
    Environment(root).python.unlink()
    assert pip.prepare(root) == EVERYTHING


def test_a_moved_environment_is_made_again(root, pip):
    pip.prepare(root)
    (root / ".venv/old").touch()
    moved = root.rename(root.with_name("elsewhere"))
    assert pip.prepare(moved) == EVERYTHING
    assert not (moved / ".venv/old").exists()


def test_an_environment_that_the_user_made_is_kept(root, pip):
    venv.create(root / ".venv", with_pip=True)
    (root / ".venv/mine").touch()
    assert pip.prepare(root) == EVERYTHING
    assert (root / ".venv/mine").exists()


def test_a_checkout_with_any_name_is_found_in_any_code_page(root, pip):
    root = root.rename(root.with_name("José's пасьянс"))
    (root / "ours.py").touch()
    pip.prepare(root)
    assert (site_packages(root / ".venv") / "_woodwave.pth").read_bytes().isascii()
    subprocess.run([Environment(root).python, "-I", "-c", "import ours"], check=True)


def test_a_python_without_ensurepip_is_told_what_to_install(root, pip, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: name != "ensurepip")
    with pytest.raises(SetupError, match="apt install python3-venv"):
        pip.prepare(root)
