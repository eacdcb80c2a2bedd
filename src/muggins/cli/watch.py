"""A long run at the terminal: its progress bar, Ctrl-C, and a bot that goes wrong."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from itertools import count
from pathlib import Path
from typing import NoReturn, TypeVar

from rich.console import Console
from rich.progress import BarColumn, Progress, TimeRemainingColumn

from muggins.cli.files import printable
from muggins.cli.reports import Output, Report
from muggins.lab import Arena, BotError, Interrupted, Simulation
from muggins.lab.workers import cores
from muggins.rules.errors import MugginsError

Result = TypeVar("Result", Arena, Simulation)
STOPPED = 130  # as a shell reports Ctrl-C


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number done. It shows only on a terminal."""
    console = Console(stderr=True)
    columns = BarColumn(), "{task.completed:,} of {task.total:,}", TimeRemainingColumn()
    bar = Progress(
        *columns,
        console=console,
        transient=True,
        disable=not console.is_terminal,
        redirect_stdout=False,
    )
    task = bar.add_task("", total=total)
    with bar:
        yield lambda done: bar.update(task, completed=done)


def watch(
    play: Callable[..., Result],
    deals: int,
    jobs: int | None,
    report: Callable[[Result], Report],
    output: Output,
) -> None:
    try:
        # What a bot prints must not spoil the JSON.
        with progress_bar(deals) as progress, redirect_stdout(sys.stderr):
            result = play(
                deals=deals,
                jobs=cores() if jobs is None else jobs,
                progress=progress,
            )
    except BotError as error:
        raise MugginsError(f"{printable(str(error))}. {_save(error.record)}") from error
    except Interrupted as stop:
        done = stop.so_far.deals if stop.so_far else 0
        print(f"muggins: stopped after {done:,} of {deals:,}", file=sys.stderr)
        if stop.so_far:
            output.show(report(stop.so_far))
        leave_at_once()
    output.show(report(result))


def _save(record: str) -> str:
    """Writes a new file in the current folder, and says where the record is."""
    paths = (Path(f"fault-{number}.dom") for number in count(1))
    while True:
        path = next(paths)
        try:
            with suppress(FileExistsError), path.open("x", encoding="utf-8") as file:
                file.write(record)
                return f"The record is in {path}"
        except OSError as error:
            print(record, file=sys.stderr)
            return f"The record is above, since {path} cannot be written: {error.strerror}"


def leave_at_once() -> NoReturn:
    """A thread may still be compiling, and the usual tidying up would wait for it or crash it."""
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(STOPPED)
