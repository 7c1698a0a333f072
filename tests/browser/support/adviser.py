"""Comes between a page and the worker in which its coach and solver think. A new page is free of it again."""

from tests.browser.support.driver import Table

_INTERCEPT = """(reply) => {
    const post = (window.realPost ??= Worker.prototype.postMessage);
    window.held = [];
    Worker.prototype.postMessage = function (message) {
        if (!message.request) post.call(this, message);
        else if (reply) setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data: reply })));
        else held.push(() => post.call(this, message));
    };
}"""

_RELEASE = """() => {
    Worker.prototype.postMessage = realPost;
    for (const post of held) post();
}"""


def answer_with(table: Table, **answer: object) -> None:
    """Stands in for the worker, for answers that no position is sure to give."""
    table.page.evaluate(_INTERCEPT, {"answer": {"offer": None, **answer}, "known": None})


def fail_to_answer(table: Table) -> None:
    """As a worker does that has no memory left."""
    table.page.evaluate(_INTERCEPT, {"hasFailed": True})


def hold_questions(table: Table) -> None:
    """As a long search does."""
    table.page.evaluate(_INTERCEPT, None)


def questions_held(table: Table) -> int:
    """Waits for the first."""
    return int(table.page.wait_for_function("() => held.length").json_value())


def release_questions(table: Table) -> None:
    """The worker itself answers again."""
    table.page.evaluate(_RELEASE)
