"""`muggins review`."""

import json
from typing import Annotated

import typer

from muggins.cli import options as shared
from muggins.cli.files import read_match


def review(
    file: Annotated[str, typer.Argument(help="A record; - is standard input.")],
    seed: Annotated[int, typer.Option(metavar="N", help="For the search.")] = 0,
    jobs: shared.Jobs = None,
    as_json: shared.AsJson = False,
) -> None:
    """Grade every real choice in a record, from what its player could see."""
    match = read_match(file)
    from muggins.cli import verdicts  # noqa: PLC0415  # it loads the engine

    found = verdicts.of(match, seed, jobs)
    if as_json:
        typer.echo(json.dumps(verdicts.as_data(found)))
    else:
        verdicts.show(match, found)
