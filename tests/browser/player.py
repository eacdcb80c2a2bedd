"""Somebody at the page, who finds things by their roles and names."""

import json
import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
MONITOR = {"viewport": {"width": 1440, "height": 860}}
YOUR_GO = """() => document.querySelector(
    '#result[open], #hand [aria-disabled=false], #draw:enabled:not([hidden])')"""


class Player:
    def __init__(self, page):
        self.page = page
        self.hand = page.get_by_role("group", name="Your hand").get_by_role("button")
        self.playable = self.hand.and_(page.locator("[aria-disabled=false]"))
        self.ends = page.get_by_role("group", name="Open ends").get_by_role("button")
        self.result = page.get_by_role("dialog", name=re.compile("(Deal|Round) over"))
        self.status = page.get_by_role("status")
        self.notice = page.locator("#notice")
        self.draw = page.locator("#draw")
        self.received = []
        page.on("websocket", lambda socket: socket.on("framereceived", self.received.append))

    @classmethod
    def arrive(cls, context, address, game="fives", rules=None, single=False, **preferences):
        """Opens the page as somebody who has chosen these before."""
        remembered = {
            "muggins.preferences": {"pace": "0", **preferences},
            "muggins.choices": {"game": game, "single": single, "rules": {game: rules or {}}},
        }
        context.add_init_script(
            f"""for (const [key, value] of Object.entries({json.dumps(remembered)}))
                if (location.host) localStorage[key] ??= JSON.stringify(value)"""
        )
        player = cls(context.new_page())
        player.page.goto(address)
        expect(player.hand.first).to_be_visible()
        return player

    @property
    def scene(self):
        """The last one that the server sent."""
        messages = map(json.loads, reversed(self.received))
        return next(message for message in messages if message["type"] == "scene")

    def tiles(self):
        return self.hand.evaluate_all("tiles => tiles.map(tile => tile.ariaLabel)")

    def tile(self, name):
        return self.hand.and_(self.page.get_by_label(name, exact=True))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def wait_for_my_go(self):
        """Whether there is a move to make, as against a result to read."""
        self.page.wait_for_function(YOUR_GO)
        return not self.result.is_visible()

    def moving(self, act):
        """Does something that changes the table, and waits until the page shows it."""
        before = self.page.locator("#table").get_attribute("data-state")
        act()
        expect(self.page.locator("#table")).not_to_have_attribute("data-state", before)

    def press(self, press):
        """One move, made by calling `press` on each button that it takes."""
        if not self.playable.count():
            return press(self.draw)
        tile = self.playable.first
        fits_several = tile.get_attribute("aria-pressed") is not None
        press(tile)
        return press(self.ends.last) if fits_several else None

    def by_mouse(self):
        self.press(lambda button: button.click())

    def by_touch(self):
        if not self.playable.count() or (self.scene["last"] and self.scene["last"]["seat"] == 1):
            self.page.wait_for_timeout(400)  # or two taps on one spot are a double tap
        self.press(lambda button: button.tap())

    def by_keyboard(self):
        self.press(self.tab_to_and_enter)

    def tab_to_and_enter(self, button):
        for _ in range(100):
            if button.evaluate("button => button === document.activeElement"):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError("Tab never reached it")

    def by_dragging(self):
        if not self.playable.count():
            return self.draw.click()
        self.playable.first.hover()
        self.page.mouse.down()
        self.page.mouse.move(*centre(self.page.locator("#board")), steps=3)
        if self.ends.count():
            self.page.mouse.move(*centre(self.ends.last))
        return self.page.mouse.up()

    def drag(self, tile, onto):
        self.page.mouse.move(*centre(tile))
        self.page.mouse.down()
        self.page.mouse.move(*centre(onto), steps=4)
        self.page.mouse.up()

    def play(self, how=None, until=lambda scene: False):
        """Plays to the end of the deal, or to a turn at which `until` holds."""
        while self.wait_for_my_go() and not until(self.scene):
            self.moving(how or self.by_mouse)

    def from_menu(self, name):
        self.button("Menu").click()
        self.page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()

    def save(self):
        with self.page.expect_download() as download:
            self.from_menu("Save")
        return download.value.path()

    def open(self, file):
        with self.page.expect_file_chooser() as chooser:
            self.from_menu("Open")
        chooser.value.set_files(file)

    def axe_findings(self):
        violations = Axe().run(self.page).response["violations"]
        return [(each["id"], node["html"]) for each in violations for node in each["nodes"]]

    def smallest_tile_in_hand(self):
        sides = "tiles => tiles.flatMap(tile => [tile.offsetWidth, tile.offsetHeight])"
        return min(self.hand.evaluate_all(sides))

    def tiles_out_of_sight(self):
        return self.page.locator("#table .place:has(svg)").evaluate_all(
            """tiles => tiles.filter(tile => {
                const {left, right, top, bottom} = tile.getBoundingClientRect();
                const room = tile.closest("#board, #table").getBoundingClientRect();
                return left < room.left - 1 || right > Math.min(room.right, innerWidth) + 1
                    || top < room.top - 1 || bottom > Math.min(room.bottom, innerHeight) + 1;
            }).map(tile => tile.dataset.key)"""
        )


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
