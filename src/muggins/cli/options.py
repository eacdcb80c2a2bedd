"""The options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from muggins.rules.errors import MugginsError
from muggins.rules.options import PRESETS, Rules
from muggins.rules.words import listed, quoted

GAME_HELP = f"{listed(PRESETS)}."
BOT_HELP = "a level such as club, or your own as module:Class"

Players = Annotated[int | None, typer.Option(metavar="N", help="How many sit at the table.")]
HouseRules = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE", help="A house rule; may be repeated."),
]
Seed = Annotated[
    int | None,
    typer.Option(metavar="N", help="Repeats a run. Without it, one is picked and reported."),
]
Jobs = Annotated[
    int | None,
    typer.Option(metavar="N", help="Cores to use; all by default. It changes no result."),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]
AsJson = Annotated[bool, typer.Option("--json", help="One line of JSON.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Rows for a spreadsheet.")]
Plot = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Also draw a chart: .png, .svg or .pdf.")
]


class BriefCommand(TyperCommand):
    """Refuses a bad command line in one line, which lists the options if one was unknown."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except Exception as error:
            # Typer does not export the classes of these errors.
            if hasattr(error, "possibilities"):
                known = (name for each in self.params for name in each.opts if name[0] == "-")
                cause = f"{self.name} has no option {quoted(vars(error)['option_name'])}"
                raise MugginsError(f"{cause}: it has {listed(known, 'and')}") from error
            if hasattr(error, "format_message"):
                raise MugginsError(error.format_message()) from error
            raise


def game_options(game: str, players: int | None, house_rules: list[str] | None) -> dict[str, Any]:
    """Checked here, so that no rule is taken for one of the lab's own keywords."""
    options: dict[str, Any] = {} if players is None else {"players": players}
    for rule in house_rules or ():
        name, has_value, value = rule.partition("=")
        if not has_value:
            raise MugginsError(f"a rule is NAME=VALUE, as in hand=5, not {quoted(rule)}")
        name = name.strip().lower().replace("_", "-")
        if name in options:
            raise MugginsError(f"{quoted(name)} is given twice")
        options[name] = value
    Rules.of(game, **options)
    return options
