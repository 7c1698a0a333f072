"""Runs axe-core on a page, with every rule for WCAG 2.2 AA and its own best practices."""

import pytest

from tools import ROOT

SOURCE = ROOT / "node_modules/axe-core/axe.min.js"
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# All that a change of theme can break.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]

RUN = """async (runOnly) => {
    document.adoptedStyleSheets = [];  // Pages start transparent, and axe passes over what it cannot see.
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.failureSummary} ${node.html}`));
}"""


def violations(page, *, colours_only=False):
    if not SOURCE.exists():
        pytest.skip("axe-core is not installed. It comes with the checks that need Node.js.")
    if not page.evaluate("'axe' in window"):
        page.evaluate(SOURCE.read_text(encoding="utf-8"))
    return page.evaluate(RUN, COLOUR_RULES if colours_only else TAGS)
