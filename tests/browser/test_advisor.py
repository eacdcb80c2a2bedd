import re

import pytest
from playwright.sync_api import expect

import muggins
from tests.browser.player import MONITOR, PHONE, Player


class Advised(Player):
    def tap(self, *names):
        for name in names:
            label = re.compile(rf"^{name}(,|$)")
            self.page.locator("main").get_by_role("button", name=label).first.click()
            expect(self.page.locator("body")).to_have_attribute("aria-busy", "false")

    def start(self, game, **fields):
        self.page.get_by_label("Game", exact=True).select_option(game)
        self.page.get_by_text("House rules", exact=True).click()
        for label, value in fields.items():
            self.page.get_by_label(label.replace("_", " "), exact=True).fill(value)

    def check_looks(self):
        assert self.axe_findings() == []
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"]


@pytest.fixture
def sit_down(browser, server):
    contexts, errors = [], []

    def open_advisor(device, **options):
        contexts.append(browser.new_context(**device, **options))
        contexts[-1].on("weberror", lambda failure: errors.append(failure.error.stack))
        user = Advised(contexts[-1].new_page())
        user.page.goto(f"{server.address}advisor.html")
        return user

    yield open_advisor
    for context in contexts:
        context.close()
    assert errors == []


def test_a_deal_is_tapped_in_on_a_phone_with_slips_and_reloads_and_saved(sit_down):
    user = sit_down(PHONE)
    page = user.page
    user.start("fives", Next_after_you="<b>Ann", Tiles_in_a_hand="3")
    user.tap("Start", "5-5", "5-2")
    page.reload()
    user.tap("4-3")
    user.check_looks()
    user.tap("Done", "You", "5-5", "Draw", "5-1")
    user.button("Undo").click()
    expect(user.status).to_contain_text("<b>Ann drew 1.")
    page.get_by_text("Something else happened").click()
    user.tap("Pass")
    expect(page.get_by_role("alert")).to_contain_text("<b>Ann cannot pass: they must draw.")
    user.tap("5-3")
    page.reload()
    expect(page.locator("#counts")).to_contain_text("= 13")
    expect(page.locator("#analysis li")).to_have_count(2, timeout=120_000)
    expect(page.get_by_role("button", name=re.compile(", best$"))).to_have_count(1)
    expect(page.locator("#tracker .own")).to_have_count(2)
    user.check_looks()
    user.tap("4-3", "4-1", "5-2")
    page.get_by_label("Total pips").fill("12")
    user.tap("Enter total")
    expect(page.get_by_role("heading", name="You win the deal")).to_be_visible()
    expect(user.status).to_contain_text("Deal 2: tap your 3 tiles.")
    with page.expect_download() as download:
        user.button("Save").click()
    assert download.value.suggested_filename.endswith(".dom")
    assert muggins.loads(download.value.path().read_bytes()).totals == (20, 0)


def test_trains_show_their_markers_and_your_draw_names_its_tile(sit_down):
    user = sit_down(MONITOR, color_scheme="dark")
    page = user.page
    user.start("mexican-train", Next_after_you="Ann", Tiles_in_a_hand="2")
    page.get_by_label("Players").select_option("2")
    page.get_by_label("First to play").select_option(label="Ann")
    user.tap("Start", "3-1", "9-4", "Done", "Draw", "Pass")
    expect(page.get_by_role("list", name="Trains")).to_contain_text("Ann's trainmarker up")
    expect(user.status).to_contain_text("tap the tile that you draw")
    user.tap("12-9")
    expect(page.locator("#analysis li")).to_have_count(3, timeout=120_000)
    user.check_looks()
    page.get_by_role("group", name="On Ann's train").get_by_role("button").click()
    expect(user.status).to_contain_text("You drew 12-9 and laid 12-9 on Ann's train.")
