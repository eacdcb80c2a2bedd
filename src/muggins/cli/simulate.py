"""`muggins simulate`. The lab is imported late, so that other commands start fast."""

from functools import partial
from typing import Annotated

import typer

from muggins.cli import options as shared


def simulate(
    game: Annotated[str, typer.Argument(help=shared.GAME_HELP)] = "fives",
    deals: Annotated[int, typer.Option(metavar="N", help="Separate deals to play.")] = 100_000,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B", help=f"From seat 1, repeated round the table: {shared.BOT_HELP}."
        ),
    ] = "random",
    players: shared.Players = None,
    rules: shared.HouseRules = None,
    seed: shared.Seed = None,
    jobs: shared.Jobs = None,
    scheduler: shared.Scheduler = None,
    as_json: shared.AsJson = False,
    as_csv: shared.AsCsv = False,
    plot: shared.Plot = None,
) -> None:
    """Play many deals, and measure the game.

    The number after each ±, and each ci95, is half the width of a 95% interval.
    Ctrl-C gives the results so far.
    """
    from muggins import lab  # noqa: PLC0415
    from muggins.cli.reports import Output, simulation_report  # noqa: PLC0415
    from muggins.cli.watch import watch  # noqa: PLC0415

    options = shared.game_options(game, players, rules)
    names = [name.strip() for name in bots.split(",")]
    play = partial(lab.simulate, game, bots=names, seed=seed, scheduler=scheduler, **options)
    watch(play, deals, jobs, simulation_report.report, Output(as_json, as_csv, plot))
