"""What `muggins hint` prints."""

from typing import NamedTuple

from rich import box
from rich.table import Table
from rich.text import Text

from muggins.bots import Bot
from muggins.bots.strong import Master
from muggins.cli.commentary import move_in_words, seat_name
from muggins.cli.scoresheet import terminal
from muggins.coach import Hint, hint
from muggins.coach.analysis import Option, ranked
from muggins.coach.tracker import Tracker, track
from muggins.rules.match import Match
from muggins.rules.words import listed

LIKELIEST = 6  # tiles named for each seat


class Advice(NamedTuple):
    match: Match
    hint: Hint
    options: list[Option]
    tracker: Tracker

    @staticmethod
    def of(match: Match, adviser: Bot, seed: int) -> "Advice":
        view, names = match.view(), [seat_name(match, seat) for seat in match.rules.seats]
        return Advice(match, hint(view, adviser, names), ranked(view, Master(seed)), track(view))

    def as_data(self) -> dict[str, object]:
        return {
            "seat": self.match.turn,
            "move": str(self.hint.move),
            "reason": self.hint.reason,
            "moves": [option._asdict() | {"move": str(option.move)} for option in self.options],
            "holds": {
                seat: {str(tile): round(chance, 4) for tile, chance in tiles.items()}
                for seat, tiles in self.tracker.holds.items()
            },
            "lacks": self.tracker.lacks,
        }

    def show(self) -> None:
        match, console = self.match, terminal()
        name, move = seat_name(match, match.view().seat), move_in_words(match, self.hint.move)
        console.print(Text.assemble((f"{name}: {move}.", "bold"), f" {self.hint.reason}"))
        console.print(self._moves())
        out = (f"{count} with a {number}" for number, count in enumerate(self.tracker.out) if count)
        console.print(Text(f"Unseen tiles: {', '.join(out)}."))
        for seat in self.tracker.holds:
            console.print(Text(self._about(seat)))

    def _moves(self) -> Table:
        has_count = self.match.rules.scoring == "fives"
        table = Table("move", box=box.SIMPLE_HEAD, pad_edge=False)
        for heading in ("master expects", *(("scores", "a reply scores") if has_count else ())):
            table.add_column(heading, justify="right")
        for move, value, error, _, _, points, chance, reply in self.options:
            scores = (str(points or ""), f"{chance:.0%}, for {reply:.0f}" if chance else "")
            words = Text(move_in_words(self.match, move))
            table.add_row(words, f"{value:+.1f} ± {error:.1f}", *(scores if has_count else ()))
        return table

    def _about(self, seat: int) -> str:
        holds, lacks = self.tracker.holds[seat], self.tracker.lacks[seat]
        likeliest = sorted(holds, key=lambda tile: -round(holds[tile], 2))[:LIKELIEST]
        tiles = ", ".join(f"{tile} {holds[tile]:.0%}" for tile in likeliest if holds[tile])
        if len(chances := set(holds.values()) - {0}) == 1 and len(holds) > LIKELIEST:
            tiles = f"any tile that it can, each {chances.pop():.0%}"
        lacking = f" has no {listed(lacks)}, and" if lacks else ""
        name = seat_name(self.match, seat)
        return f"{name}{lacking} may hold {tiles}." if tiles else f"{name} has no tiles."
