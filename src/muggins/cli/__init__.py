"""The `muggins` command."""

import sys

import typer

from muggins.cli.replay import replay
from muggins.cli.serve import serve
from muggins.rules.errors import MugginsError

app = typer.Typer(
    help="Dominoes. With no command, opens the table in your browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve, replay):
    app.command()(command)


def main() -> None:
    words = sys.argv[1:]
    if not words or (words[0].startswith("-") and words[0] != "--help"):
        words.insert(0, "serve")
    try:
        app(words, prog_name="muggins")
    except MugginsError as error:
        print(f"muggins: {error}", file=sys.stderr)
        sys.exit(2)
