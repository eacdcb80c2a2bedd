import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import MONITOR, Player
from tests.running import launch_chromium

PATIENCE_MS = 20_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def arrive(browser, server):
    """Opens the page in a browser of its own, and checks afterwards that no script failed."""
    contexts, errors = [], []

    def open_page(device=MONITOR, motion="reduce", **choices):
        contexts.append(browser.new_context(**device, reduced_motion=motion))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        contexts[-1].on("weberror", lambda failure: errors.append(failure.error.stack))
        player = Player.arrive(contexts[-1], server.address, **choices)
        player.wait_for_my_go()
        return player

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
