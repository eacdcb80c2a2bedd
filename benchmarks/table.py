"""How soon the table is playable, and how soon it answers a move."""

import statistics
import tempfile
import time

from playwright.sync_api import sync_playwright

from tests.running import Server, launch_chromium
from tests.server.client import Client

STARTS = 10
DEALS = 30
TABLES = {
    "fives": ("fives", {"target": 0}),
    "fives, double-twelve, four players": ("fives", {"target": 0, "set": 12, "players": 4}),
}


def seconds_to_play(browser) -> float:
    """From starting the command, in a new data folder, to a tile that can be laid."""
    with tempfile.TemporaryDirectory() as data, browser.new_context() as context:
        page = context.new_page()
        start = time.perf_counter()
        server = Server(data, "--seed", "1")  # a deal in which you lead
        page.goto(server.address)
        page.wait_for_selector("#hand [aria-disabled=false]")
        seconds = time.perf_counter() - start
        server.kill()
    return seconds


def answer_times(server: Server, game: str, options: dict) -> list[float]:
    """From sending a move to receiving the table after it, in ms. The disk write is in between."""
    times = []
    with Client(server) as client:
        for _ in range(DEALS):
            client.new(game, **options)
            while not client.scene["result"]:
                start = time.perf_counter()
                scene = client.ask("play", state=client.state, move=client.first_move)
                times.append(1000 * (time.perf_counter() - start))
                if scene["turn"] not in (1, None):
                    client.wait_for_my_go()
    return times


def main() -> None:
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        starts = [seconds_to_play(browser) for _ in range(STARTS)]
    print(f"command to playable page: median {statistics.median(starts):.2f} s,", end=" ")
    print(f"slowest of {STARTS} {max(starts):.2f} s")
    with tempfile.TemporaryDirectory() as data:
        server = Server(data, "--seed", "1")
        for name, (game, options) in TABLES.items():
            times = answer_times(server, game, options)
            print(f"a move in {name}: median {statistics.median(times):.1f} ms,", end=" ")
            print(f"slowest of {len(times)} {max(times):.1f} ms")
        server.kill()


if __name__ == "__main__":
    main()
