import shutil
from pathlib import Path

import grimp
import pytest

from tools import ROOT
from woodwave.solving.kernel import fingerprint as module

PACKAGE = ROOT / "src/woodwave"
COMPILED = [
    PACKAGE / "coaching/planning",
    *sorted(PACKAGE.glob("solving/searches/[a-z]*/")),
]


def file_of(name):
    place = PACKAGE.parent.joinpath(*name.split("."))
    return place / "__init__.py" if place.is_dir() else place.with_suffix(".py")


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("woodwave", cache_dir=None)


@pytest.mark.parametrize("folder", COMPILED, ids=lambda folder: str(folder.relative_to(PACKAGE)))
def test_every_file_that_compiled_code_imports_is_read(folder, graph, monkeypatch):
    own = [name for name in graph.modules if file_of(name).parent == folder]
    imported = {file_of(name) for each in own for name in graph.find_upstream_modules(each)}
    read, read_bytes = set(), Path.read_bytes
    monkeypatch.setattr(module, "_PACKAGE", PACKAGE)
    monkeypatch.setattr(Path, "read_bytes", lambda file: read.add(file) or read_bytes(file))
    module.fingerprint.__wrapped__(folder)
    assert imported
    assert imported - read == set()


def test_a_change_counts_only_in_the_searches_that_import_it(tmp_path, monkeypatch):
    ignore = shutil.ignore_patterns("__pycache__", "web")
    package = shutil.copytree(PACKAGE, tmp_path / "woodwave", ignore=ignore)
    monkeypatch.setattr(module, "_PACKAGE", package)

    def fingerprints():
        return [
            module.fingerprint.__wrapped__(package / "solving/searches" / game) for game in ("wood", "flow")
        ]

    def changed_by(file):
        before = fingerprints()
        with (package / file).open("a") as source:
            source.write("# changed\n")
        return [old != new for old, new in zip(before, fingerprints(), strict=True)]

    assert changed_by("solving/searches/wood/links.py") == [True, False]
    assert changed_by("solving/kernel/bits.py") == [True, True]
    assert changed_by("rules/cards.py") == [True, True]
    assert changed_by("cli/solve.py") == [False, False]
