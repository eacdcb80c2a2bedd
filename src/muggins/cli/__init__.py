"""The `muggins` command."""

import atexit
import gc
import sys

import typer

from muggins.cli.arena import arena
from muggins.cli.hint import hint
from muggins.cli.odds import odds
from muggins.cli.options import BriefCommand
from muggins.cli.replay import replay
from muggins.cli.review import review
from muggins.cli.serve import serve
from muggins.cli.simulate import simulate
from muggins.cli.train import train
from muggins.rules.errors import MugginsError
from muggins.rules.words import listed, quoted

app = typer.Typer(
    help="Dominoes. With no command, opens the table, and takes the options of `serve`.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
COMMANDS = (serve, replay, hint, review, odds, simulate, arena, train)
NAMES = [command.__name__ for command in COMMANDS]
for command in COMMANDS:
    app.command(cls=BriefCommand)(command)


def main() -> None:
    # Importing Numba makes a great many objects that live on, and collecting among them is slow.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    words = sys.argv[1:]
    if words == ["--version"]:
        from importlib.metadata import version  # noqa: PLC0415

        print(f"muggins {version('muggins')}")
        return
    if not words or (words[0].startswith("-") and words[0] != "--help"):
        words.insert(0, "serve")
    try:
        if words[0] not in (*NAMES, "--help"):
            raise MugginsError(f"the command must be {listed(NAMES)}, not {quoted(words[0])}")
        app(words, prog_name="muggins")
    except MugginsError as error:
        print(f"muggins: {error}", file=sys.stderr)
        sys.exit(2)
