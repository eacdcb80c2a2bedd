"""A match laid out for a terminal."""

import io
import sys
from collections.abc import Iterator

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from muggins.cli import commentary
from muggins.picture.markers import marker_changes
from muggins.rules.deal import Deal
from muggins.rules.line import Line
from muggins.rules.match import Match

MOVE_WIDTH = len("12-12 mexican")


def terminal() -> Console:
    """Give it users' words as `Text`, in which Rich reads no markup."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    return Console(soft_wrap=True)


def print_scoresheet(match: Match, title: str) -> None:
    console = terminal()
    console.print(Text(f"{title}: {commentary.game_in_words(match.rules)}", "bold"))
    if match.head_start:
        console.print(Text(f"Picked up at: {commentary.by_side(match, match.head_start)}"))
    for deal in match.deals:
        console.print(Text("\n").join(_deal(match, deal)))
    for sentence in commentary.standing(match):
        console.print(Text(sentence, "bold"))


def _deal(match: Match, deal: Deal) -> Iterator[Text]:
    number, engine = deal.opening.number, deal.opening.engine
    yield Text()
    yield Text(f"Round {number}, engine {engine}" if engine else f"Deal {number}", "bold")
    yield from _moves(match, deal)
    if deal.over:
        yield from map(Text, commentary.ending(match, deal))
    yield Text(f"Totals: {commentary.by_side(match, deal.totals)}", "bold")


def _moves(match: Match, deal: Deal) -> Iterator[Text]:
    names = {seat: commentary.seat_name(match, seat) for seat in deal.rules.seats}
    width = max(map(cell_len, names.values()))
    line = Line(deal.rules.spinner)
    markers = marker_changes(deal.rules, deal.history)
    for number, (played, marker) in enumerate(zip(deal.history, markers, strict=True), 1):
        name, move = names[played.seat], played.move
        row = Text.assemble((f"{number:4}  ", "dim"), name, " " * (width - cell_len(name) + 2))
        if played.count is None or move.tile is None:
            row.append(commentary.move_in_words(match, move), None if move.kind == "lay" else "dim")
        else:
            line = line.lay(played.seat, move.tile, move.end)
            row.append(f"{move!s:{MOVE_WIDTH}}{_count(line)}")
        if played.points:
            row.append(f"  scores {played.points}", "bold green")
        if marker:
            row.append(f"  marker {marker}", "yellow")
        yield row


def _count(line: Line) -> str:
    """`3 + 6 + 6 = 15`."""
    return f"{' + '.join(map(str, line.counted))} = {line.count}"
