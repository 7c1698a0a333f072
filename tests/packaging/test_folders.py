from collections import Counter

import pytest

from tools import ROOT

MOST_SOURCE_FILES = 16


@pytest.mark.parametrize("top", ["src", "tests", "tools", "benchmarks", "fuzz"])
def test_no_folder_is_too_full_to_read(top):
    sources = [path for path in (ROOT / top).rglob("*") if path.suffix in (".py", ".js", ".css", ".html")]
    folder, count = Counter(path.parent for path in sources).most_common(1)[0]
    assert count <= MOST_SOURCE_FILES, f"Split {folder.relative_to(ROOT)}."
