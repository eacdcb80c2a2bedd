"""The margins of docs/bots.md. Run as `python -m benchmarks.strength`."""

import argparse
from collections.abc import Iterator
from typing import NamedTuple

from muggins import lab
from muggins.lab.workers import cores

MASTER = "master@1000"  # a tenth of its usual playouts, so that this takes minutes and not hours
TABLES = {
    "fives": ("fives", {}),
    "block": ("block", {}),
    "draw": ("draw", {}),
    "partners": ("partners", {}),
    "fives-4": ("fives", {"players": 4}),
    "fives-3": ("fives", {"players": 3}),
    "spinner": ("spinner", {}),
    "american": ("american", {}),
    "trains-4": ("mexican-train", {}),
    "trains-4-chain": ("mexican-train", {"first_turn": "chain"}),
    "trains-2": ("mexican-train", {"players": 2}),
    "trains-8": ("mexican-train", {"players": 8}),
    "block-difference": ("block", {"blocked": "difference"}),
}
LINES = ("fives", "block", "draw", "partners", "fives-4", "fives-3", "spinner", "american")


class Duel(NamedTuple):
    table: str
    bot: str
    opponent: str
    shuffles: int
    matches: bool = False

    def __str__(self) -> str:
        return f"{self.table}: {self.bot} v {self.opponent}"


def duels() -> Iterator[Duel]:
    ladder = (("greedy", "random"), ("club", "greedy"), ("expert", "club"), ("expert", "greedy"))
    for table in LINES:
        yield from (Duel(table, *pair, 100_000) for pair in ladder)
    for table in ("trains-4", "trains-4-chain", "trains-2", "trains-8"):
        yield from (Duel(table, *pair, 10_000) for pair in ladder[:2])
    yield Duel("fives", MASTER, "expert", 2500)
    yield Duel("fives", MASTER, "greedy", 2500)
    yield Duel("block", MASTER, "expert", 4000)
    yield Duel("block", MASTER, "greedy", 4000)
    yield Duel("draw", MASTER, "expert", 800)
    yield Duel("partners", MASTER, "expert", 600)
    yield Duel("fives-4", MASTER, "expert", 600)
    for table in ("fives-3", "spinner", "american"):
        yield from (Duel(table, MASTER, opponent, 250) for opponent in ("expert", "club"))
    yield Duel("trains-4", "expert", "club", 250)
    yield Duel("trains-4", "master@2000", "club", 120)
    yield Duel("trains-4", "master@2000", "expert", 60)
    yield Duel("block-difference", MASTER, "greedy", 300, matches=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", default=[""], help="the rows that contain any of these")
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--jobs", type=int, default=cores())
    args = parser.parse_args()
    for duel in duels():
        if any(words in str(duel) for words in args.only):
            game, options = TABLES[duel.table]
            run = {"deals": duel.shuffles, "matches": duel.matches, "seed": args.seed}
            found = lab.arena(duel.bot, duel.opponent, game=game, jobs=args.jobs, **run, **options)
            margin, wins = found.margin, found.win_rate
            figures = (
                f"{margin.value:+.2f} ± {margin.ci95:.2f}, wins {wins.value:.1%} ± {wins.ci95:.1%}"
            )
            print(f"{duel}: {figures} ({duel.shuffles:,} shuffles)", flush=True)


if __name__ == "__main__":
    main()
