"""A message is never lost on its way, and goes with the game that the player saw."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.driver import sit_down
from tests.browser.support.network import BATCHES, Outage, lose_reply, lose_request
from woodwave.service import feedback
from woodwave.storage.database import Database

FORM = "**/feedback"


def write(page, text):
    page.get_by_label("Your message").fill(text)
    page.get_by_role("button", name="Send feedback").click()


def received(site, text):
    with Database(site.database) as database:
        return [message for message in feedback.read(database) if message.text == text]


def refuse_for_now(route):
    route.fulfill(status=503, body="Service Unavailable")


@pytest.mark.parametrize("fault", [lose_request, lose_reply, refuse_for_now])
def test_a_message_that_does_not_get_through_stays_and_arrives_once(open_page, site, fault):
    page, text = open_page("phone"), f"Written before {fault.__name__}"
    page.goto("/feedback")
    outage = Outage(page, FORM, fault)
    write(page, text)
    expect(page.get_by_role("status")).to_contain_text("kept on this device")
    expect(page.get_by_label("Your message")).to_have_value(text)
    outage.end()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_role("heading", name="Thank you")).to_be_visible()
    assert len(received(site, text)) == 1


@pytest.mark.parametrize("path", ["/", "/wood/1"])
def test_any_later_page_sends_it(open_page, site, path):
    page, text = open_page(), f"Sent from {path}"
    page.goto("/feedback")
    outage = Outage(page, FORM, lose_request)
    write(page, text)
    expect(page.get_by_role("status")).to_contain_text("kept on this device")
    page.goto("/robots.txt")
    outage.end()
    with page.expect_response("**/feedback?sent*"):
        page.goto(path)
    assert len(received(site, text)) == 1


def test_where_nothing_can_be_stored_the_text_stays_in_the_form(open_page):
    page = open_page()
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('Full'); }")
    page.goto("/feedback")
    page.route(FORM, lose_request)
    write(page, "Nowhere to keep it")
    expect(page.get_by_role("status")).to_contain_text("Keep this page open")
    expect(page.get_by_label("Your message")).to_have_value("Nowhere to keep it")


def test_moves_that_the_server_has_not_had_are_counted_and_attached(open_page, site):
    table = sit_down(open_page, "/wood/78?auto=off", lent=False)
    page = table.page
    table.play("s")
    table.saved()
    page.route(BATCHES, lose_request)
    table.play("w-t6", "s")
    page.goto(page.locator(".feedback").get_attribute("href"))
    expect(page.get_by_text("Attached:")).to_have_text("Attached: Wood, deal 78, 3 moves.")
    write(page, "About my third move")
    expect(page.get_by_role("heading", name="Thank you")).to_be_visible()
    assert received(site, "About my third move")[0].attachment.steps == ["auto:off", "s", "w-t6", "s"]
