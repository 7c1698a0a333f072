"""The pages around the table, in a real browser."""

from playwright.sync_api import expect

from tests.browser.support.legibility import hard_to_read
from woodwave import GAME_NAMES

RULES_PAGES = [f"/{slug}/rules" for slug in GAME_NAMES]
TABLES = [f"/{slug}" for slug in GAME_NAMES]
PLAYER_PAGES = ["/statistics", "/history", "/daily", "/blondes-and-brunettes/calendar", "/data"]
PAGES = ["/", *RULES_PAGES, *PLAYER_PAGES, "/feedback", "/win-rates", "/no-such-page"]


def test_every_page_is_well_formed_and_legible_and_fits_and_its_links_lead_somewhere(open_page):
    """One visit to each page answers all of it, since loading them is what takes the time."""
    page = open_page("phone", java_script_enabled=False)
    titles, addresses, illegible = set(), set(), []
    for path in PAGES:
        page.goto(path)
        titles.add(page.title())
        assert page.locator("h1").count() == 1, path
        assert page.locator("svg:not([aria-label], [aria-hidden])").count() == 0, path
        addresses.update(page.locator("a[href^='/']").evaluate_all("links => links.map(a => a.pathname)"))
        for width in (768, 320):
            page.set_viewport_size({"width": width, "height": 640})
            assert page.evaluate("document.documentElement.scrollWidth") <= width, f"{path} at {width} px"
            illegible += [f"{path}: {fault}" for fault in hard_to_read(page)]
    assert not illegible, "\n".join(illegible)
    assert page.locator(".site-header").bounding_box()["height"] < 70, "The header takes one line at 320 px."
    assert len(titles) == len(PAGES)
    assert addresses >= {*TABLES, *RULES_PAGES}
    # Of a calendar's days, the last stands for all.
    days = sorted(path for path in addresses if "/daily/" in path)
    unvisited = addresses - {*TABLES, *PAGES, *days[:-1]}
    assert days[-1] in unvisited
    assert [path for path in unvisited if not page.request.get(path, max_retries=1).ok] == []


def test_a_lost_visitor_finds_the_rules_and_then_the_table(open_page):
    page = open_page("phone")
    assert page.goto("/no-such-page").status == 404
    page.get_by_role("link", name="How to play Wave Motion").tap()
    expect(page.get_by_text("David Bernazzani").first).to_be_visible()
    page.get_by_role("link", name="Play Wave Motion").first.tap()
    expect(page.locator("[data-pile='t1']")).to_be_attached()


def test_feedback_is_sent_without_scripts(open_page):
    page = open_page("phone", java_script_enabled=False)
    page.goto("/feedback")
    page.get_by_label("Your message").fill("The queen of hearts winked at me.")
    page.get_by_role("button", name="Send feedback").click()
    expect(page.get_by_role("heading", name="Thank you")).to_be_visible()


def test_a_double_tap_on_send_makes_one_request(open_page):
    page = open_page("phone")
    page.goto("/feedback")
    sent = []
    # "No content" leaves the form in place, as a slow line does.
    page.route("**/feedback", lambda route: (sent.append(route.request.method), route.fulfill(status=204)))
    page.get_by_label("Your message").fill("Twice is once.")
    page.get_by_role("button", name="Send feedback").dblclick(delay=100)
    page.wait_for_timeout(200)
    assert sent == ["POST"]


def test_refused_feedback_says_why_and_keeps_what_was_typed(open_page):
    page = open_page()
    page.goto("/feedback")
    page.get_by_label("Your message").fill("   ")
    page.get_by_label("Email address").fill("player@example.com")
    page.get_by_role("button", name="Send feedback").click()
    expect(page.get_by_role("alert")).to_contain_text("Not sent")
    expect(page.get_by_label("Email address")).to_have_value("player@example.com")
