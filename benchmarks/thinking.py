"""How long each level takes over a real choice, on one core, at its usual budget."""

import itertools
import statistics
from time import perf_counter

import muggins

CHOICES = 60
TABLES = (
    muggins.Rules.of("fives"),
    muggins.Rules.of("block"),
    muggins.Rules.of("partners"),
    muggins.Rules.of("fives", reserve=2),
    muggins.Rules.of("fives", set=9),
    muggins.Rules.of("fives", set=12, players=4),
    muggins.Rules.of("mexican-train"),
    muggins.Rules.of("mexican-train", players=2, hand=30),
)


def choices(rules: muggins.Rules) -> list[muggins.View]:
    """Positions from `club`'s play in which more than one tile can be laid."""
    views, club = [], muggins.bot("club", 1)
    for seed in itertools.count():
        if len(views) >= CHOICES:
            break
        match = muggins.Match(rules).next_deal(seed)
        while match.turn:
            if len({move.tile for move in match.legal_moves}) > 1:
                views.append(match.view())
            match = match.play(club.choose(match.view()))
    return views


def milliseconds(bot: muggins.bots.Bot, view: muggins.View) -> float:
    start = perf_counter()
    bot.choose(view)
    return 1000 * (perf_counter() - start)


def main() -> None:
    for rules in TABLES:
        views, cells = choices(rules), []
        for level in ("club", "expert", "master"):
            bot = muggins.bot(level, 1)
            bot.choose(views[0])  # loads the engine
            times = [milliseconds(bot, view) for view in views]
            cells.append(f"{level} {statistics.median(times):.2f} / {max(times):.2f}")
        print(f"{rules!r}, median / slowest ms of {len(views)}: {', '.join(cells)}", flush=True)


if __name__ == "__main__":
    main()
