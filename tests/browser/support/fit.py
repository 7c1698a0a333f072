"""Scripts that find what does not fit the screen."""

OFF_SCREEN = """() => [...document.querySelectorAll(".card, .slot, .caption, button, a, h1")]
    .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    })
    .map((element) => element.outerHTML)"""

SCROLLS = """() => document.documentElement.scrollWidth > innerWidth
    || document.documentElement.scrollHeight > innerHeight"""

# Headings that are cut short or run into the next part of the frame.
CROWDED = """() => [...document.querySelectorAll("h1, .heading, .modes")]
    .filter((part) => part.scrollWidth > part.clientWidth + 1)
    .map((part) => part.className || part.tagName)"""

BUTTONS = """() => [...document.querySelectorAll(".actions button")]
    .filter((button) => button.checkVisibility() && button.offsetWidth && button.offsetHeight)
    .map((button) => button.innerText.trim())"""

# Pairs of piles that lie over one another, but for the fan of finished suits.
OVERLAPPING = """() => {
    const piles = [...document.querySelectorAll(".slot:not(.tucked) + [data-pile]")]
        .map((pile) => [pile.dataset.pile, pile.getBoundingClientRect()]);
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return piles.flatMap(([id, box], i) =>
        piles.slice(i + 1).filter(([, other]) => meet(box, other)).map(([other]) => [id, other]));
}"""

# Captions that run into one another, onto a pile, or off the felt.
CLASHING_CAPTIONS = """() => {
    const felt = document.querySelector(".felt-area").getBoundingClientRect();
    const captions = [...document.querySelectorAll(".caption")];
    const others = [...captions, ...document.querySelectorAll("[data-pile]")];
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top + 2 < b.bottom && b.top < a.bottom;
    return captions.filter((caption) => {
        const box = caption.getBoundingClientRect();
        return box.left < felt.left || box.right > felt.right
            || others.some((other) => other !== caption && meet(box, other.getBoundingClientRect()));
    }).map((caption) => caption.textContent);
}"""

# The cards that can move, and whose visible part lies under a notice.
UNDER_NOTICES = """() => {
    const over = document.querySelector(".notices").getBoundingClientRect();
    return [...document.querySelectorAll(".card.movable")].filter((card) => {
        const { left, top, right, bottom } = card.getBoundingClientRect();
        const cover = card.nextElementSibling?.getBoundingClientRect();
        const [x, y] = [cover?.left > left ? cover.left : right, cover?.top > top ? cover.top : bottom];
        return left + 1 < over.right && x - 1 > over.left && top + 1 < over.bottom && y - 1 > over.top;
    }).map((card) => card.ariaLabel);
}"""

# Three frames: one sees a new size, the next places the notices, and only the third is sure to follow that.
SURVEY = f"""async () => {{
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return {{
        faults: [{OFF_SCREEN}, {CROWDED}, {OVERLAPPING}].flatMap((find) => find()),
        scrolls: ({SCROLLS})(),
        buttons: ({BUTTONS})(),
    }};
}}"""
