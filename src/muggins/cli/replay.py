"""`muggins replay`."""

import json
from typing import Annotated

import typer

from muggins.cli.files import read_match
from muggins.record.summary import summary


def replay(
    files: Annotated[list[str], typer.Argument(help="Records to read; - is standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON a file.")] = False,
) -> None:
    """Check and score .dom records."""
    for name in files:
        print(json.dumps(summary(read_match(name))))
