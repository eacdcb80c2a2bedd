"""`muggins odds`. The lab is imported late, so that other commands start fast."""

from typing import Annotated

import typer

from muggins.cli.options import AsCsv, AsJson, Plot


def odds(
    top: Annotated[int, typer.Option("--set", metavar="N", help="Its highest number.")] = 6,
    hand: Annotated[
        int | None, typer.Option(metavar="N", help="Tiles in a hand; by default, as usual.")
    ] = None,
    players: Annotated[int, typer.Option(metavar="N", help="How many hands are dealt.")] = 2,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
    plot: Plot = None,
) -> None:
    """Count the exact odds of a deal."""
    from muggins import lab  # noqa: PLC0415
    from muggins.cli.reports import Output, odds_report  # noqa: PLC0415

    output = Output(as_json, as_csv, plot)
    output.show(odds_report.report(lab.odds(set=top, hand=hand, players=players)))
