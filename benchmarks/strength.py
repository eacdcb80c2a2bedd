"""How many points a deal `club` gains on `greedy`. Run as `python -m benchmarks.strength`.

Each shuffle is played once with club on each side and greedy on the others, and is one sample.
"""

import argparse
from statistics import fmean, stdev
from time import perf_counter

import muggins
from muggins.bots import Bot

GAMES = {
    "fives": muggins.Rules.of("fives", target=0),
    "block": muggins.Rules.of("block", target=0),
    "draw": muggins.Rules.of("draw", target=0),
    "partners": muggins.Rules.of("partners", target=0),
    "fives, four players": muggins.Rules.of("fives", players=4, target=0),
    "trains, two players": muggins.Rules.of("mexican-train", players=2),
    "trains, four players": muggins.Rules.of("mexican-train"),
    "trains, four, chain": muggins.Rules.of("mexican-train", first_turn="chain"),
    "trains, eight players": muggins.Rules.of("mexican-train", players=8),
}
BIG_HAND = 30
BIG_HANDS = muggins.Rules.of("mexican-train", players=2, hand=BIG_HAND)
DEALS, ROUNDS = 5000, 500
Z_95 = 1.96


def margin(rules: muggins.Rules, seed: int, player: Bot, field: Bot) -> float:
    """The player's points less the mean of the other sides', over its turn on every side.

    In Mexican Train points are charges, so the sign is turned and more is still better.
    """
    start = muggins.Match(rules).next_deal(seed)
    margins = []
    for side in rules.sides:
        match = start
        while match.turn:
            mover = player if rules.side_of(match.turn) == side else field
            match = match.play(mover.choose(match.view()))
        points = list(match.deal.points)
        margins.append(points.pop(side - 1) - fmean(points))
    return -fmean(margins) if rules.has_trains else fmean(margins)


def answer_seconds(seed: int) -> float:
    """How long club takes over the first move with a big hand."""
    view, club = muggins.Match(BIG_HANDS).next_deal(seed).view(), muggins.bot("club", seed)
    start = perf_counter()
    club.choose(view)
    return perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shuffles", type=int, help=f"for each game ({DEALS}; trains {ROUNDS})")
    parser.add_argument("--seed", type=int, default=1, help="of the first shuffle")
    parser.add_argument("--only", default="", help="the games with this in their names")
    args = parser.parse_args()
    if args.shuffles is not None and args.shuffles < 2:
        parser.error("an interval needs 2 shuffles or more")
    games = {name: rules for name, rules in GAMES.items() if args.only in name}
    if not games:
        parser.error(f"no game has {args.only!r} in its name")
    for name, rules in games.items():
        shuffles = args.shuffles or (ROUNDS if rules.has_trains else DEALS)
        samples = [
            margin(rules, seed, muggins.bot("club", seed), muggins.bot("greedy", seed))
            for seed in range(args.seed, args.seed + shuffles)
        ]
        interval = Z_95 * stdev(samples) / len(samples) ** 0.5
        print(f"{name:22} {fmean(samples):+6.2f} ± {interval:.2f} points a deal", flush=True)
    if any(rules.has_trains for rules in games.values()):
        slowest = max(map(answer_seconds, range(args.seed, args.seed + DEALS)))
        print(f"slowest of {DEALS} answers with {BIG_HAND} tiles: {1000 * slowest:.0f} ms")


if __name__ == "__main__":
    main()
