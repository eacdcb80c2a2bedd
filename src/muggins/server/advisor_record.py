"""The advisor's record, which grows by one entry at a time and shrinks the same way."""

import re
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

from muggins.record import dumps, loads
from muggins.rules.errors import MugginsError, RecordError
from muggins.rules.match import Match
from muggins.rules.options import Option, Rules
from muggins.server.story import Cast

YOUR_SEAT = "x-advised-seat"
YOUR_NAME = "Me"
NEW_DEAL = "\ndeal\n"
LAST_ENTRY = re.compile(rf"(?m)(?:{NEW_DEAL}hand \d: (.*)|^\d: shows (.*)|^(?:\d|leader): .*)\n\Z")
SEAT_AS_IT = re.compile(r"(?<=: )it (drew|passed|must|can|has)\b")
AFTER_YOU = {"does": "do", "holds": "hold", "also holds": "also hold", "leads": "lead"}


class Seating(BaseModel):
    """`names` are the others', in the order of play after you. `leader` counts on from you."""

    game: str
    options: dict[str, str]
    names: list[Annotated[str, Field(max_length=40)]]
    leader: int = 0


class Entry(BaseModel):
    kind: Literal["hand", "leader", "move", "shows"]
    seat: int
    text: str = Field(default="", pattern=r"^[a-z0-9 -]*$")


class Entered(NamedTuple):
    record: str
    match: Match


def begun(seating: Seating) -> str:
    """A record with no deal yet. Seat 1 leads a first round of trains, so yours may be another."""
    rules = Rules.of(seating.game, **seating.options)
    you = -seating.leader % rules.players + 1 if rules.has_trains else 1
    typed = dict(enumerate((" ".join(name.split()) for name in seating.names), 2))
    names = [YOUR_NAME, *(typed.get(place) or f"Player {place}" for place in rules.seats[1:])]
    if len({name.casefold() for name in ("You", *names[1:])}) < rules.players:
        raise MugginsError("give each player a name of their own")
    seated = tuple((seat, names[seat - you]) for seat in rules.seats)
    return dumps(Match(rules, names=seated, notes=((YOUR_SEAT, str(you)),)))


def your_seat(match: Match) -> int:
    noted = dict(match.notes).get(YOUR_SEAT, 1)
    return int(Option(numbers=match.rules.seats).read(YOUR_SEAT, noted))


def entered(record: str, match: Match, entry: Entry) -> Entered:
    """The record's own reader is the judge, so whatever is accepted can be opened again."""
    you = your_seat(match)
    lines = {
        "hand": f"{NEW_DEAL}hand {you}: {entry.text}",
        "leader": f"leader: {entry.seat}",
        "move": f"{entry.seat}: {entry.text}",
        "shows": f"{entry.seat}: shows {entry.text}",
    }
    longer = f"{record}{lines[entry.kind]}\n"
    try:
        return Entered(longer, loads(longer))
    except RecordError as error:
        raise MugginsError(_with_names(str(error.__cause__ or error), Cast(match, you))) from error


def undone(record: str) -> tuple[str, list[str]]:
    """The record before its last entry, and that entry's tiles if it was a hand."""
    last = LAST_ENTRY.search(record)
    if last is None:
        raise MugginsError("there is nothing to undo")
    return record[: last.start()], re.findall(r"\d+-\d+", last[1] or last[2] or "")


def _with_names(message: str, cast: Cast) -> str:
    """The rules number the seats, but at a real table people have names."""
    pronoun = "you" if message.startswith(f"seat {cast.you} ") else "they"
    message = SEAT_AS_IT.sub(lambda it: f"{pronoun} {it[1].replace('has', 'have')}", message)
    message = message.replace(f"seat {cast.you}'s", "your")
    for verb, after_you in AFTER_YOU.items():
        message = message.replace(f"seat {cast.you} {verb}", f"you {after_you}")
    names = {f"seat {seat}": cast.seat(seat) for seat in cast.match.rules.seats}
    names[f"seat {cast.you}"] = "you"
    return re.sub(
        r"seat \d+", lambda seat: names.get(seat[0], seat[0]), cast.naming_trains(message)
    )
