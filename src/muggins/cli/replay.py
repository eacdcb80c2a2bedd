"""`muggins replay`. Rich and the picture are imported late, so that `--json` starts fast."""

import json
from typing import Annotated

import typer

from muggins.cli.files import file_in_words, read_match
from muggins.record.summary import summary
from muggins.rules.errors import MugginsError


def replay(
    files: Annotated[list[str], typer.Argument(help="Records to read; - is standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON a file.")] = False,
    as_svg: Annotated[
        bool, typer.Option("--svg", help="Print a picture of the table to standard output.")
    ] = False,
) -> None:
    """Check and score .dom records."""
    if as_json and as_svg:
        raise MugginsError("choose --json or --svg, not both")
    if as_json:
        for name in files:
            typer.echo(json.dumps(summary(read_match(name))))
    elif as_svg:
        _draw(files)
    else:
        _tell(files)


def _draw(files: list[str]) -> None:
    from muggins.picture import svg  # noqa: PLC0415

    if len(files) > 1:
        raise MugginsError("--svg draws one record at a time")
    typer.echo(svg(read_match(files[0])).encode())


def _tell(files: list[str]) -> None:
    from muggins.cli.scoresheet import print_scoresheet  # noqa: PLC0415

    for place, name in enumerate(files):
        match = read_match(name)
        if place:
            typer.echo()
        print_scoresheet(match, file_in_words(name))
