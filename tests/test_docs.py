import doctest
import re
from pathlib import Path

import pytest

import woodwave

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_examples_run(page):
    results = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


def test_every_link_leads_to_a_file():
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), f"{page.name} links to {link}"


def test_every_public_name_is_documented():
    manual = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    assert [name for name in woodwave.__all__ if f"`{name}" not in manual] == []
