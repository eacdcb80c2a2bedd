import pytest
from playwright.sync_api import expect

from tests.browser.player import MONITOR, PHONE, Player

COMPILING_MS = 180_000


@pytest.fixture
def learn(browser, server):
    """Opens the Learn page, and checks afterwards that no script failed."""
    errors = []

    def open_page(device, preferences="{}"):
        context = browser.new_context(**device, reduced_motion="reduce")
        opened.append(context)
        context.on("weberror", lambda failure: errors.append(failure.error.stack))
        context.add_init_script(
            f"if (location.host) localStorage['muggins.preferences'] = '{preferences}'"
        )
        page = context.new_page()
        page.goto(f"{server.address}learn.html")
        return page

    opened = []
    yield open_page
    for context in opened:
        context.close()
    assert errors == []


def press(card, *names):
    for name in names:
        card.get_by_role("button", name=name, exact=True).click()


def test_the_rules_can_be_tried_on_a_phone(learn):
    page = learn(PHONE)
    matching, drawing, out = (page.locator(f"#try-{key}") for key in ("matching", "drawing", "out"))
    press(matching, "5-5")
    expect(matching.get_by_role("status")).to_contain_text("5-5 does not fit")
    press(matching, "3-2")
    expect(matching.get_by_role("status")).to_contain_text("That's it! The twos touch.")
    press(drawing, "Draw")
    expect(drawing.get_by_text("You drew 6-4.")).to_be_visible()
    press(out, "2-2")
    expect(out.get_by_role("status")).to_contain_text("You win the deal")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert Player(page).axe_findings() == []


def test_a_puzzle_can_be_missed_and_then_solved_and_the_charts_arrive(learn):
    page = learn(MONITOR, '{"theme": "dark"}')
    puzzle = page.locator("#try-length")
    press(puzzle, "4-3", "4-3 left")
    expect(puzzle.get_by_role("status")).to_contain_text("Not quite.")
    for name in ("Try again", "4-3", "4-3 right"):
        puzzle.get_by_role("button", name=name, exact=True, disabled=False).press("Enter")
    expect(puzzle.get_by_role("status")).to_contain_text(
        "That's it! That leaves fours at every end."
    )
    expect(puzzle.get_by_role("button", name="Again")).to_be_focused()
    expect(page.locator("#blocks").get_by_role("table")).to_have_count(2, timeout=COMPILING_MS)
    expect(page.locator("#odds").get_by_role("row").first).to_have_text("09.8%")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    assert Player(page).axe_findings() == []
