"""The engine's speed, as a ratio to the PyPI package `dominoes` in the same run."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time

import dominoes

from muggins import lab

# Each round times the peer and then the engine. The best of each counts, as the least disturbed.
ROUNDS = 7
PEER_GAMES = 2000
TABLES = (
    ("partners", "random", 1_000_000),
    ("block", "random", 2_000_000),
    ("fives", "random", 1_000_000),
    ("fives", "greedy", 500_000),
    ("fives", "club", 50_000),
    ("mexican-train", "random", 100_000),
    ("mexican-train", "club", 10_000),
)


def peer_speed() -> float:
    start = time.perf_counter()
    for _ in range(PEER_GAMES):
        game = dominoes.Game.new(starting_domino=dominoes.Domino(6, 6))
        while game.result is None:
            game.make_move(*random.choice(game.valid_moves))
    return PEER_GAMES / (time.perf_counter() - start)


def speed(game: str, level: str, deals: int, jobs: int = 1) -> float:
    """By the clock around all of `simulate`, so its sums are included."""
    start = time.perf_counter()
    lab.simulate(game, deals=deals, bots=[level], seed=1, jobs=jobs)
    return deals / (time.perf_counter() - start)


def command(game: str, deals: int, cache: str, *options: str) -> tuple[float, float]:
    """The seconds and the peak megabytes of `muggins simulate`."""
    words = [sys.executable, "-m", "muggins", "simulate", game, "--deals", str(deals), *options]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    start = time.perf_counter()
    child = subprocess.Popen(words, env=os.environ | {"MUGGINS_CACHE": cache}, **quiet)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{' '.join(words)} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def speeds() -> None:
    for game, level, deals in TABLES:
        speed(game, level, 10)
        pairs = [(peer_speed(), speed(game, level, deals)) for _ in range(ROUNDS)]
        peer, own = map(max, zip(*pairs, strict=True))
        ratio = own / peer
        print(f"{game}, {level}: {own:,.0f} deals a second, {ratio:.0f} x the peer's {peer:,.0f}")
    gains = (
        speed("fives", "random", 4_000_000, jobs=2) / speed("fives", "random", 2_000_000)
        for _ in range(ROUNDS)
    )
    print(f"two cores: {statistics.median(gains):.2f} x one")


def starts_and_memory() -> None:
    with tempfile.TemporaryDirectory() as cache:
        for game, *options in (("fives",), ("fives", "--rule", "set=12"), ("mexican-train",)):
            cold, _ = command(game, 1000, cache, *options)
            warm = statistics.median(command(game, 1000, cache, *options)[0] for _ in range(5))
            print(f"{' '.join([game, *options])}: first start {cold:.1f} s, later {warm:.2f} s")
        for deals in (1_000_000, 100_000_000):
            print(f"{deals:,} deals of block: {command('block', deals, cache)[1]:.0f} MB")


if __name__ == "__main__":
    starts_and_memory()  # first, since a child's peak memory counts its parent's
    speeds()
