"""Finds text that a player with poor eyesight could not read, or could not enlarge."""

# Each text is measured as it is drawn, so a drawing's scale counts. It is measured again with the root's font
# doubled, which is what a browser's own font size does, and must grow, unless it lies between the cards.
_ILLEGIBLE = """() => {
    const LEAST = 13;
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = new Set(document.querySelectorAll("input, select, textarea"));
    while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.add(walker.currentNode.parentElement);
    const sizeOf = (text) => {
        const { a, b } = text.getScreenCTM?.() ?? { a: 1, b: 0 };
        return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
    };
    const shown = [...texts].filter((text) =>
        text.getClientRects().length && sizeOf(text) && !text.closest(".visually-hidden"));
    const sizes = shown.map(sizeOf);
    document.documentElement.style.fontSize = "200%";
    const enlarged = shown.map(sizeOf);
    document.documentElement.style.fontSize = "";
    return [...new Set(shown.flatMap((text, i) => {
        const name = `${text.cloneNode().outerHTML.split(">")[0]}> ${text.textContent.trim().slice(0, 30)}`;
        if (sizes[i] < LEAST - 0.01) return [`${sizes[i].toFixed(1)} px at ${innerWidth} px: ${name}`];
        const follows = enlarged[i] >= 2 * LEAST - 0.01 || text.closest(".board");
        return follows ? [] : [`Ignores the browser's font size: ${name}`];
    }))];
}"""

_UNZOOMABLE = """() => [...document.querySelectorAll("body, body *")]
    .filter((part) => !/auto|manipulation|pinch-zoom/.test(getComputedStyle(part).touchAction))
    .map((part) => `Blocks pinch zoom: ${part.cloneNode().outerHTML}`)"""

# The smallest phone held each way, and the widths at which the pages' columns are narrowest.
SCREENS = [(320, 568), (568, 320), (720, 900), (1000, 700)]


def hard_to_read(page):
    """What is wrong with the page's text, at the size that the page has now."""
    return page.evaluate(_ILLEGIBLE) + page.evaluate(_UNZOOMABLE)


def hard_to_read_on_any_screen(page):
    own, found = page.viewport_size, []
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        found += hard_to_read(page)
    page.set_viewport_size(own)
    return found
