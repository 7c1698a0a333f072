import doctest
import re
import tomllib
from dataclasses import asdict
from pathlib import Path

import pytest

import woodwave

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
DESCRIPTIONS = (ROOT / "docs/library/descriptions.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("page", ["README.md", "docs/library/python.md", "docs/library/formats.md"])
def test_the_examples_run(page):
    results = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


def test_every_link_leads_to_a_file():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []


def anchors(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))
    headings = re.findall(r"(?m)^#+ (.+)", prose)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_to_a_section_leads_to_a_heading():
    links = [
        (page.name, page.parent / (file or page.name), anchor)
        for page in PAGES
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [(name, anchor) for name, target, anchor in links if anchor not in anchors(target)] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page for page in PAGES[1:] if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []


def test_every_source_file_that_the_manual_names_exists():
    sources = [
        path.as_posix()
        for top in ("src", "tests", "tools", "benchmarks", "fuzz", "art")
        for path in (ROOT / top).rglob("*")
    ]
    named = {
        (page.name, name)
        for page in PAGES
        for name in re.findall(r"`([a-z_][a-z_/-]*\.(?:py|js|css|html))`", page.read_text(encoding="utf-8"))
    } - {(page.name, "run.py") for page in PAGES}
    assert named
    assert [each for each in named if not any(path.endswith(f"/{each[1]}") for path in sources)] == []


def test_every_public_name_is_documented():
    manual = (ROOT / "docs/library/python.md").read_text(encoding="utf-8")
    assert [name for name in woodwave.__all__ if f"`{name}" not in manual] == []


def test_every_example_of_a_description_can_be_dealt(tmp_path):
    examples = re.findall(r"(?s)```toml\n(.*?)```", DESCRIPTIONS)
    assert examples
    for example in examples:
        file = tmp_path / "example.toml"
        file.write_text(example, encoding="utf-8")
        game = woodwave.load_game(file)
        assert game.title == tomllib.loads(example)["title"]
        assert woodwave.deal(game, 1).legal_moves()


def test_every_key_of_a_description_is_documented_under_its_table():
    def listed_under(heading):
        section = DESCRIPTIONS.split(f"# {heading}\n")[1].split("\n#")[0]
        return set(re.findall(r"(?m)^\| `(\w+)` \|", section))

    keys = asdict(woodwave.deal("wood", 1).game.description)
    tables = {name: table for name, table in keys.items() if isinstance(table, dict)}
    assert listed_under("The keys") == keys.keys() - tables.keys() | {"extends"}
    for name, table in tables.items():
        assert listed_under(f"`[{name}]`") == table.keys()
