"""Plays the table as a person does, with a real mouse or real touches."""

import json
import time
from itertools import cycle
from typing import Any

from playwright.sync_api import CDPSession, Locator, Page, expect

Point = tuple[float, float]
Piles = dict[str, list[str | None]]

# Generous, since it is only ever used up by a test that fails.
PATIENCE_MS = 20_000

PILES = """() => Object.fromEntries([...document.querySelectorAll("[data-pile]")].map((pile) =>
    [pile.dataset.pile, [...pile.children].map((card) => card.dataset.card ?? null)]))"""

VISIBLE_PART = """([id, count]) => {
    const pile = document.querySelector(`[data-pile=${id}]`);
    const card = [...pile.children].at(-count) ?? pile;
    const { x, y, width, height } = card.getBoundingClientRect();
    const cover = card === pile ? null : card.nextElementSibling?.getBoundingClientRect();
    const shown = (gap, whole) => (gap > 0 ? Math.min(gap, whole) : whole);
    return { x, y, width: shown(cover?.x - x, width), height: shown(cover?.y - y, height) };
}"""

SEND_MOVES = """async (moves) => {
    let view = JSON.parse(document.querySelector("#state").text);
    const start = { game: view.game, deal: view.deal, auto: view.steps[0].match(/auto:(\\w+)/)[1] };
    for (const move of moves) {
        const command = { action: "move", move, revision: view.revision, key: `key${view.revision}`, start };
        const response = await fetch(`/api/games/${view.id}/commands`, {
            method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(command),
        });
        if (!response.ok) throw new Error(await response.text());
        view = await response.json();
    }
}"""

SETTLED = """(patience) => new Promise((done, fail) => {
    setTimeout(() => fail(new Error("The table did not come to rest")), patience);
    const root = document.querySelector("[data-state]");
    const check = () => root.getAttribute("aria-busy") === "false" && done(observer.disconnect());
    const observer = new MutationObserver(check);
    observer.observe(root, { attributeFilter: ["aria-busy"] });
    check();
})"""

# Run in the page, since a round trip from the test for each of hundreds of presses is slow.
FOLLOW_HINTS = """async ([most, question, patience]) => {
    const root = document.querySelector("[data-state]");
    const until = (test) => new Promise((done, fail) => {
        const timer = setTimeout(() => fail(new Error(`Waited in vain for ${test}`)), patience);
        const observer = new MutationObserver(() => {
            if (!test()) return;
            observer.disconnect();
            clearTimeout(timer);
            done();
        });
        observer.observe(root, { attributes: true });
    });
    const press = (name) =>
        [...root.querySelectorAll("button")].find((button) => button.textContent === name).click();

    const said = [];
    while (root.dataset.state === "playing" && said.length < most) {
        if (question) root.querySelector(`[data-question=${question}]`).click();
        else press("Hint");
        await until(() => root.dataset.hint);
        said.push(root.querySelector("[data-topic=advice]").textContent);
        press("Play it");
        await until(() => root.getAttribute("aria-busy") === "false");
    }
    return said;
}"""

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


class Mouse:
    """Events go through the DevTools protocol, which lets a test say when each one happened."""

    def __init__(self, session: CDPSession) -> None:
        self._session = session

    def down(self, point: Point, **when: float) -> None:
        self._send("mousePressed", point, clickCount=1, **when)

    def move(self, point: Point) -> None:
        self._send("mouseMoved", point, buttons=1)

    def up(self, point: Point, **when: float) -> None:
        self._send("mouseReleased", point, clickCount=1, **when)

    def _send(self, kind: str, point: Point, **more: float) -> None:
        event = {"type": kind, "x": point[0], "y": point[1], "button": "left", **more}
        self._session.send("Input.dispatchMouseEvent", event)


class Finger:
    def __init__(self, session: CDPSession) -> None:
        self._session = session

    def down(self, point: Point, **when: float) -> None:
        self._send("touchStart", [point], **when)

    def move(self, point: Point, **when: float) -> None:
        self._send("touchMove", [point], **when)

    def up(self, _point: Point, **when: float) -> None:
        self._send("touchEnd", [], **when)

    def add(self, first: Point, second: Point) -> None:
        """Put a second finger down beside one that is down already."""
        self._send("touchStart", [first, second])

    def slide(self, starts: list[Point], ends: list[Point], steps: int = 8) -> None:
        """Put fingers down one after another, move them together, and lift them once they are at rest."""
        for count in range(len(starts)):
            self._send("touchStart", starts[: count + 1])
        now, paths = time.time(), list(zip(starts, ends, strict=True))
        for step in range(1, steps + 1):
            share = step / steps
            points = [(x + (to_x - x) * share, y + (to_y - y) * share) for (x, y), (to_x, to_y) in paths]
            self._send("touchMove", points, timestamp=now + share / 10)
        self._send("touchEnd", [], timestamp=now + 1)

    def cancel(self) -> None:
        self._send("touchCancel", [])

    def _send(self, kind: str, points: list[Point], **when: float) -> None:
        touches = [{"x": x, "y": y} for x, y in points]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, **when})


class Table:
    """Gestures return at once. `settle` waits until the cards lie still, and `saved` for the server."""

    def __init__(self, page: Page, path: str) -> None:
        self.page = page
        self.root = page.locator("[data-state]")
        self.notices = page.get_by_role("status")
        # Two quick taps on one spot count as a double click, so taps land left and right in turn.
        self._sides = cycle([0.3, 0.7])
        page.set_default_timeout(PATIENCE_MS)
        expect.set_options(timeout=PATIENCE_MS)
        page.goto(path)
        self._session = page.context.new_cdp_session(page)
        self.hand = (Finger if self._call("() => navigator.maxTouchPoints") else Mouse)(self._session)
        self.settle()

    def settle(self) -> Piles:
        """Wait, and return the piles as they then lie."""
        return self._call(f"(patience) => ({SETTLED})(patience).then({PILES})", PATIENCE_MS)

    def saved(self) -> None:
        """Wait until the server has confirmed every command."""
        expect(self.root).to_have_attribute("data-unsent", "0")

    def reload(self) -> None:
        self.page.reload()
        self.settle()

    def skip_ahead(self, moves: list[str]) -> None:
        """Reach a late position of a fresh deal quickly, by telling the server the moves."""
        self.saved()
        self.reload()
        self.page.evaluate(SEND_MOVES, moves)
        self.reload()

    def set_hidden(self, hidden: bool) -> None:
        """A headless browser never hides a tab, so the page is told that it has."""
        self.page.evaluate(SET_HIDDEN, hidden)

    def piles(self) -> Piles:
        return self._call(PILES)

    def pile(self, pile: str) -> Locator:
        return self.page.locator(_css(pile))

    def figure(self, name: str) -> Locator:
        return self.page.locator(f"[data-field={name}]").first

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name)

    def press(self, name: str) -> None:
        self.button(name).click()
        self.settle()

    def ask(self, question: str) -> Locator:
        """Press Hint, or a question in the coach's sheet, and wait for the notice that answers."""
        if question != "Hint":
            self.button("Coach").first.click()
        self.button(question).last.click()
        advice = self.page.locator("[data-topic=advice]")
        advice.wait_for()
        return advice

    def follow_hints(self, most: int = 1000, question: str | None = None) -> list[str]:
        """Play hint after hint until the game ends, and return what each one said.

        They come from the button Hint, unless another `question` is named.
        """
        return self.page.evaluate(FOLLOW_HINTS, [most, question, PATIENCE_MS])

    def point_on(self, pile: str, count: int = 1, across: float = 0.5) -> Point:
        """A point on the visible part of the card that is `count` from the top."""
        box = self._call(VISIBLE_PART, [pile, count])
        return box["x"] + box["width"] * across, box["y"] + box["height"] / 2

    def box(self, pile: str) -> dict[str, float]:
        return self._call("(css) => document.querySelector(css).getBoundingClientRect().toJSON()", _css(pile))

    def centre(self, pile: str) -> Point:
        box = self.box(pile)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap_at(self, point: Point, **when: float) -> None:
        self.hand.down(point, **when)
        self.hand.up(point, **when)

    def tap(self, pile: str, count: int = 1) -> None:
        self.tap_at(self.point_on(pile, count, next(self._sides)))

    def carry(self, source: str, to: Point, count: int = 1) -> None:
        """Drag cards to a point and keep hold of them."""
        self.hand.down(self.point_on(source, count))
        self.hand.move(to)

    def drag(self, source: str, target: str, count: int = 1) -> None:
        to = self.centre(target)
        self.carry(source, to, count)
        self.hand.up(to)

    def make(self, move: str) -> None:
        """Make a move given in notation: a tap on the stock, or else a drag."""
        if move == "s":
            self.tap_at(self.centre("s"))
        else:
            self.drag(*split(move))

    def play(self, *moves: str) -> None:
        for move in moves:
            self.make(move)
            self.settle()

    def _call(self, function: str, argument: object = None) -> Any:
        """Like `page.evaluate` for plain JSON, without the cost of Playwright's own serialising."""
        call = f"({function})({json.dumps(argument)})"
        reply = self._session.send(
            "Runtime.evaluate", {"expression": call, "awaitPromise": True, "returnByValue": True}
        )
        if "exceptionDetails" in reply:
            raise AssertionError(reply["result"]["description"])
        return reply["result"].get("value")


def split(move: str) -> tuple[str, str, int]:
    """The source, target and count of a move between piles."""
    piles, _, count = move.partition("x")
    source, target = piles.split("-")
    return source, target, int(count or 1)


def _css(pile: str) -> str:
    return f"[data-pile={pile}]"


def sit_down(open_page, path: str, device: str = "desktop", *, animated: bool = False, **options) -> Table:
    """A new player at a table. Cards do not fly unless that is what the test is about.

    A test that installs a fake clock, which cannot be removed, needs `lent=False`.
    """
    options.setdefault("lent", "base_url" not in options)
    motion = "no-preference" if animated else "reduce"
    return Table(open_page(device, reduced_motion=motion, **options), path)


class Keys:
    """Real key presses, sent through the DevTools protocol."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._kinds = [pile[0] for pile in table.piles()]
        self._session = table.page.context.new_cdp_session(table.page)

    def reach_table(self) -> None:
        """Press Tab until the cards have the focus."""
        for _ in range(30):
            self._table.page.keyboard.press("Tab")
            if self._table.page.evaluate("document.activeElement.matches('.cursor')"):
                return
        raise AssertionError("Tab does not reach the cards")

    def press(self, *keys: str) -> None:
        """The table listens only for keys going down, and leaving out the rest halves the cost."""
        for key in keys:
            self._session.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key})

    def make(self, move: str, piles: Piles | None = None) -> None:
        """Make a move given in notation. Knowing the piles saves presses on a long run."""
        if move == "s":
            self.press("d")
            return
        source, target, count = split(move)
        climb = ["ArrowUp"] * (count - 1)
        if count > 2 and piles:
            open_cards = sum(card is not None for card in piles[source])
            climb = min(climb, ["Home", *["ArrowDown"] * (open_cards - count)], key=len)
        self.press(*self._jump(source), *climb, "Enter")
        self.press(*self._jump(target), "Enter")

    def reading(self) -> str:
        """What a screen reader says of the card that has the focus."""
        return self._table.page.evaluate(
            "document.getElementById(document.activeElement.getAttribute('aria-activedescendant')).ariaLabel"
        )

    def _jump(self, pile: str) -> str:
        """A column needs no letter, and the only pile of its kind no number."""
        return pile[0] if self._kinds.count(pile[0]) == 1 else pile.removeprefix("t")


def at_keys(table: Table) -> tuple[Table, Keys]:
    """The table, with the focus on its cards."""
    keys = Keys(table)
    keys.reach_table()
    return table, keys
