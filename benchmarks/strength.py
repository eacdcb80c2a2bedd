"""How many points a deal `club` gains on `greedy`. Run as `python -m benchmarks.strength`."""

import argparse
from time import perf_counter

import muggins
from muggins import lab
from muggins.bots import Bot
from muggins.lab.workers import cores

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
DEALS, ROUNDS, ANSWERS = 100_000, 10_000, 5000


def duel(rules: muggins.Rules, *bots: object, **run: int) -> lab.Estimate:
    """The first bot's margin on single deals."""
    options = rules.options | ({"rounds": 1} if rules.has_trains else {})
    return lab.arena(*bots, game=rules.game, **run, **options).margin


def margin(rules: muggins.Rules, seed: int, player: Bot, field: Bot) -> float:
    """The same on one shuffle, for bots that are already made."""
    return duel(rules, lambda: player, lambda: field, deals=1, seed=seed).value


def answer_seconds(seed: int) -> float:
    """How long club takes over the first move with a big hand."""
    view, club = muggins.Match(BIG_HANDS).next_deal(seed).view(), muggins.bot("club", seed)
    start = perf_counter()
    club.choose(view)
    return perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shuffles", type=int, help=f"for each game ({DEALS}; trains {ROUNDS})")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="the games with this in their names")
    args = parser.parse_args()
    if args.shuffles is not None and args.shuffles < 2:
        parser.error("an interval needs 2 shuffles or more")
    games = {name: rules for name, rules in GAMES.items() if args.only in name}
    if not games:
        parser.error(f"no game has {args.only!r} in its name")
    for name, rules in games.items():
        shuffles = args.shuffles or (ROUNDS if rules.has_trains else DEALS)
        gain = duel(rules, "club", "greedy", deals=shuffles, seed=args.seed, jobs=cores())
        print(f"{name:22} {gain.value:+6.2f} ± {gain.ci95:.2f} points a deal", flush=True)
    if any(rules.has_trains for rules in games.values()):
        slowest = max(map(answer_seconds, range(args.seed, args.seed + ANSWERS)))
        print(f"slowest of {ANSWERS} answers with {BIG_HAND} tiles: {1000 * slowest:.0f} ms")


if __name__ == "__main__":
    main()
