"""Whether a review's losses order the levels, whether its luck averages zero, and its speed."""

import argparse
from statistics import fmean, median, stdev
from time import perf_counter

import muggins
from muggins.bots.strong import Master
from muggins.coach import luck
from muggins.coach.review import choices, judge
from muggins.server.reviewing import review

LEVELS = ("random", "greedy", "club", "expert")
TIMED_DEALS = 10


def played(level: str, seat: int, seed: int) -> muggins.Match:
    """A deal of `fives` against `club`."""
    match = muggins.new("fives", target=0, seed=seed)
    while match.turn:
        bot = muggins.bot(level if match.turn == seat else "club", seed)
        match = match.play(bot.choose(match.view()))
    return match


def interval(samples: list[float]) -> str:
    return f"{fmean(samples):+.2f} ± {1.96 * stdev(samples) / len(samples) ** 0.5:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shuffles", type=int, default=120, help="each is played from both seats")
    parser.add_argument("--budget", type=int, default=600)
    args = parser.parse_args()
    master = Master(0, args.budget)
    for level in LEVELS:
        losses, results, lucks = [], [], []
        for seed in range(args.shuffles):
            result = play = 0.0
            for seat in (1, 2):
                match = played(level, seat, seed)
                verdicts = [judge(choice, master) for choice in choices(match)]
                losses += [each.loss for each in verdicts if each.choice.view.seat == seat]
                result += luck.lead(match.rules, match.totals, seat) / 2
                play += luck.from_play(verdicts, seat) / 2
            results.append(result)
            lucks.append(result - play)
        figures = f"loss {interval(losses)}, result {interval(results)}, luck {interval(lucks)}"
        print(f"{level} against club: {figures}", flush=True)
    seconds = []
    for seed in range(TIMED_DEALS):
        match, start = played("club", 1, seed), perf_counter()
        list(review(match, match.deal, seat=1))
        seconds.append(perf_counter() - start)
    print(f"a review at the table: median {median(seconds):.1f} s, slowest {max(seconds):.1f} s")


if __name__ == "__main__":
    main()
