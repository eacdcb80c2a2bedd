"""`muggins arena`. The lab is imported late, so that other commands start fast."""

from functools import partial
from typing import Annotated

import typer

from muggins.cli import options as shared
from muggins.rules.errors import MugginsError


def arena(
    bots: Annotated[
        list[str], typer.Argument(metavar="A B ...", help=f"Each is {shared.BOT_HELP}.")
    ],
    game: Annotated[str, typer.Option(metavar="G", help=shared.GAME_HELP)] = "fives",
    deals: Annotated[
        int,
        typer.Option(
            metavar="N", help="Shuffles. Each is played once for each side: 2N deals for two sides."
        ),
    ] = 10_000,
    matches: Annotated[
        bool, typer.Option("--matches", help="Play a whole match in place of each deal.")
    ] = False,
    players: shared.Players = None,
    rules: shared.HouseRules = None,
    seed: shared.Seed = None,
    jobs: shared.Jobs = None,
    scheduler: shared.Scheduler = None,
    as_json: shared.AsJson = False,
    as_csv: shared.AsCsv = False,
    plot: shared.Plot = None,
) -> None:
    """Compare bots on duplicate deals.

    A takes each side in turn against B in all the others, and that group of deals is one sample.
    The margin is A's points a deal less the mean of the other sides'. In Mexican Train it is
    reversed, so a positive margin always favours A. More bots give a cross-table.

    The number after each ±, and each ci95, is half the width of a 95% interval.
    Ctrl-C gives the results so far.
    """
    from muggins import lab  # noqa: PLC0415
    from muggins.cli.reports import Output, arena_report  # noqa: PLC0415
    from muggins.cli.watch import watch  # noqa: PLC0415

    if matches and any(name.isdigit() for name in bots):
        raise MugginsError("--matches takes no number: say how many with --deals N")
    options = shared.game_options(game, players, rules)
    play = partial(
        lab.arena, *bots, game=game, matches=matches, seed=seed, scheduler=scheduler, **options
    )
    watch(play, deals, jobs, arena_report.report, Output(as_json, as_csv, plot))
