"""`muggins train`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from muggins.bots.networks import NETWORKS, SEED
from muggins.cli import options as shared
from muggins.rules.errors import MugginsError
from muggins.rules.words import listed, quoted


def train(
    networks: Annotated[
        list[str] | None, typer.Argument(help=f"{listed(NETWORKS)}; all by default.")
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="For the weights.")] = Path("weights"),
    seed: Annotated[int, typer.Option(metavar="N", help="The shipped ones' by default.")] = SEED,
    deals: Annotated[
        int | None, typer.Option(metavar="N", help="Of self-play, rounded up to 2,000s.")
    ] = None,
    rival: Annotated[
        bool, typer.Option("--rival", help="Train only to beat the shipped network.")
    ] = False,
    jobs: shared.Jobs = None,
    scheduler: shared.Scheduler = None,
) -> None:
    """Train the networks of expert and master.

    After Ctrl-C or a crash, the same command goes on from its last checkpoint.
    """
    for name in networks or ():
        if name not in NETWORKS:
            raise MugginsError(f"a network must be {listed(NETWORKS)}, not {quoted(name)}")
    from muggins.cli.watch import leave_at_once, progress_bar  # noqa: PLC0415
    from muggins.lab import training  # noqa: PLC0415
    from muggins.lab.runs import local_or_cluster  # noqa: PLC0415

    try:
        with local_or_cluster(jobs, scheduler) as workers:
            for name in networks or NETWORKS:
                course = training.Course.of(name, seed, deals, against_shipped=rival)
                with progress_bar(course.deals) as progress:
                    print(training.train(course, out, workers, progress), flush=True)
    except KeyboardInterrupt:
        print("muggins: stopped; the same command goes on from the checkpoint", file=sys.stderr)
        leave_at_once()
