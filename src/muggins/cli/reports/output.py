"""Writes a report in the form that was asked for."""

import csv
import io
import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from rich.console import Console, RenderableType
from rich.text import Text

from muggins.cli.files import printable
from muggins.lab.errors import check_extra
from muggins.rules.errors import MugginsError
from muggins.rules.words import listed, quoted

if TYPE_CHECKING:
    from matplotlib.figure import Figure

PLOT_KINDS = (".png", ".svg", ".pdf")
FORMULA_SIGNS = ("=", "+", "-", "@")
PLOT_STYLE = {
    "text.parse_math": False,  # bots' names are text
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.alpha": 0.3,
    "legend.frameon": False,
}


class Report(NamedTuple):
    title: str
    tables: Sequence[RenderableType]
    data: dict[str, object]
    rows: Sequence[Sequence[object]]  # the first holds the headings
    draw: Callable[["Figure"], None]


@dataclass(frozen=True)
class Output:
    """Checked when it is made, so that no long run ends in a refusal."""

    as_json: bool
    as_csv: bool
    plot: Path | None

    def __post_init__(self) -> None:
        if self.as_json and self.as_csv:
            raise MugginsError("choose --json or --csv, not both")
        if self.plot is None:
            return
        check_extra("plot", "matplotlib", "--plot")
        if self.plot.suffix.lower() not in PLOT_KINDS:
            name = quoted(self.plot.name)
            raise MugginsError(f"a plot's name must end in {listed(PLOT_KINDS)}, not {name}")
        if not self.plot.parent.is_dir():
            raise MugginsError(f"there is no folder {quoted(self.plot.parent)} for the plot")

    def show(self, report: Report) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        if self.as_json:
            print(json.dumps(report.data, allow_nan=False))
        elif self.as_csv:
            csv.writer(sys.stdout, lineterminator="\n").writerows(
                map(_cell, row) for row in report.rows
            )
        else:
            _print_tables(report)
        sys.stdout.flush()
        if self.plot:
            _save_plot(report, self.plot)


def _cell(value: object) -> object:
    """Text that a spreadsheet will not run."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.startswith(FORMULA_SIGNS) else text


def _print_tables(report: Report) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    heading, _, details = report.title.partition("\n")
    console.print(Text(heading, "bold"))
    if details:
        console.print(Text(details, "dim"))
    for table in report.tables:
        console.print()
        console.print(table)


def _save_plot(report: Report, path: Path) -> None:
    from matplotlib import style  # noqa: PLC0415
    from matplotlib.figure import Figure  # noqa: PLC0415

    with style.context(PLOT_STYLE):
        figure = Figure(figsize=(9, 4.5), dpi=130, layout="constrained")
        figure.suptitle(report.title, wrap=True)
        report.draw(figure)
        try:
            figure.savefig(path)
        except OSError as error:
            raise MugginsError(f"{printable(str(path))}: {error.strerror}") from error
