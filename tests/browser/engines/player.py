"""Plays the table through WebDriver, with a real mouse."""

import time

from selenium.common.exceptions import JavascriptException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By

from tests.browser.support.driver import PATIENCE_MS, PILES, VISIBLE_PART, split

ROOT_ATTRIBUTE = "(name) => document.querySelector('[data-state]')?.getAttribute(name)"
CENTRE = """(pile) => {
    const { x, y, width, height } = document.querySelector(`[data-pile=${pile}]`).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


def wait_for(read, expected):
    """Fails with the last thing read."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while True:
        try:
            found = read()
        except JavascriptException as error:  # The page was replaced under the script.
            found = error
        if found == expected:
            return
        assert time.monotonic() < deadline, f"Waited for {expected!r}, and found {found!r}"
        time.sleep(0.02)


class Player:
    def __init__(self, driver, site_url):
        self._driver = driver
        self._site_url = site_url

    def call(self, function, *arguments):
        return self._driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def visit(self, path):
        self._driver.get(self._site_url + path)

    def sit_at(self, path):
        self.visit(path)
        self.waits_for("aria-busy", "false")

    def reload(self):
        # Firefox's own command would skip the service worker.
        self.call("() => { window.isOldPage = true; setTimeout(() => location.reload()); }")
        wait_for(lambda: self.call("() => 'isOldPage' in window"), False)
        self.waits_for("aria-busy", "false")

    def attribute(self, name):
        return self.call(ROOT_ATTRIBUTE, name)

    def waits_for(self, attribute, value):
        wait_for(lambda: self.attribute(attribute), value)

    def sees(self, piles):
        wait_for(lambda: self.call(PILES), piles)

    def hears(self, words):
        """Through the live region of a screen reader."""
        wait_for(lambda: words in self.call("() => document.querySelector('.spoken').textContent"), True)

    def clear_cookies(self):
        self._driver.delete_all_cookies()

    def deal(self):
        return int(self.call("() => document.querySelector('[data-field=deal]').textContent"))

    def press(self, action):
        self._driver.find_element(By.CSS_SELECTOR, f".actions [data-action={action}]").click()

    def make(self, move):
        """A click on the stock, or else a drag."""
        self.waits_for("aria-busy", "false")
        actions = ActionBuilder(self._driver, duration=0)
        mouse = actions.pointer_action
        if move == "s":
            mouse.move_to_location(*self.call(CENTRE, "s")).pointer_down()
        else:
            source, target, count = split(move)
            box = self.call(VISIBLE_PART, [source, count])
            mouse.move_to_location(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2).pointer_down()
            mouse.move_to_location(*self.call(CENTRE, target))
        mouse.pointer_up()
        actions.perform()
