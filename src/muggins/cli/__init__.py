"""The `muggins` command."""

import sys

import typer

from muggins.cli.replay import replay
from muggins.rules.errors import MugginsError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(replay)


@app.callback()
def _about() -> None:
    """Dominoes. With no command, opens the table in your browser."""


def main() -> None:
    try:
        app(prog_name="muggins")
    except MugginsError as error:
        print(f"muggins: {error}", file=sys.stderr)
        sys.exit(2)
