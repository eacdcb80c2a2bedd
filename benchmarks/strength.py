"""How many points a deal `club` gains on `greedy`. Run as `python -m benchmarks.strength`.

Each shuffle is played once with club on each side and greedy on the others, and is one sample.
"""

import argparse
from statistics import fmean, stdev

import muggins
from muggins.bots import Bot

GAMES = {
    "fives": muggins.Rules.of("fives", target=0),
    "block": muggins.Rules.of("block", target=0),
    "draw": muggins.Rules.of("draw", target=0),
    "partners": muggins.Rules.of("partners", target=0),
    "fives, four players": muggins.Rules.of("fives", players=4, target=0),
}
Z_95 = 1.96


def margin(rules: muggins.Rules, seed: int, player: Bot, field: Bot) -> float:
    """The player's points less the mean of the other sides', over its turn on every side."""
    start = muggins.Match(rules).next_deal(seed)
    margins = []
    for side in rules.sides:
        match = start
        while match.turn:
            mover = player if rules.side_of(match.turn) == side else field
            match = match.play(mover.choose(match.view()))
        points = list(match.deal.points)
        margins.append(points.pop(side - 1) - fmean(points))
    return fmean(margins)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shuffles", type=int, default=5000, help="for each game")
    parser.add_argument("--seed", type=int, default=1, help="of the first shuffle")
    args = parser.parse_args()
    if args.shuffles < 2:
        parser.error("an interval needs 2 shuffles or more")
    for name, rules in GAMES.items():
        samples = [
            margin(rules, seed, muggins.bot("club", seed), muggins.bot("greedy", seed))
            for seed in range(args.seed, args.seed + args.shuffles)
        ]
        interval = Z_95 * stdev(samples) / len(samples) ** 0.5
        print(f"{name:20} {fmean(samples):+6.2f} ± {interval:.2f} points a deal", flush=True)


if __name__ == "__main__":
    main()
