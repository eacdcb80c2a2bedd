"""A deal in words, as told to one seat."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from muggins.picture.markers import Change, marker_changes
from muggins.rules.match import Match
from muggins.rules.moves import PASS, Move, Played
from muggins.rules.trains import Trains, train_in_words, train_of
from muggins.rules.view import View
from muggins.rules.words import listed

MOST_TILES_NAMED = 3
MARKER_DEEDS = {"up": "put a marker up", "off": "took the marker off"}


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "…")) else ".")


class Cast(NamedTuple):
    """What to call the players. `you` is the seat that is told, if there is one."""

    match: Match
    you: int | None

    def seat(self, seat: int) -> str:
        return "You" if seat == self.you else self.match.name(seat)

    def side(self, side: int) -> str:
        return " & ".join(map(self.seat, self.match.rules.seats_of(side)))

    def side_within(self, side: int) -> str:
        """A side in the middle of a sentence."""
        seats = self.match.rules.seats_of(side)
        return " & ".join("you" if seat == self.you else self.seat(seat) for seat in seats)

    def train(self, end: str) -> str:
        """`your train`, `West's train`, `the Mexican train`."""
        return self.naming_trains(train_in_words(end))

    def naming_trains(self, text: str) -> str:
        """The rules number the trains, but at the table they go by their owners."""

        def owned(train: re.Match[str]) -> str:
            seat = int(train[1])
            return "your train" if seat == self.you else f"{self.seat(seat)}'s train"

        return re.sub("train ([1-8])", owned, text)

    def move(self, move: Move) -> str:
        if self.match.rules.has_trains and move.end:
            return f"{move.tile} on {self.train(move.end)}"
        return str(move)

    def sides_do(self, sides: Sequence[int], verb: str) -> str:
        """`You win`, `North wins`, `West & East win`."""
        seats = [seat for side in sides for seat in self.match.rules.seats_of(side)]
        is_plural = len(seats) > 1 or self.you in seats
        return f"{listed(map(self.side, sides), 'and')} {verb}{'' if is_plural else 's'}"


def turns(history: Sequence[Played]) -> Iterator[list[Played]]:
    return (list(turn) for _, turn in groupby(history, lambda played: played.seat))


def told(view: View, cast: Cast) -> Iterator[tuple[list[Played], str]]:
    """Each turn with its words: `drew 2 and laid 6-3 left`."""
    changes = marker_changes(view.rules, view.history)
    for turn in turns(view.history):
        yield turn, listed(_deeds(turn, changes, cast), "and")


def _deeds(turn: Sequence[Played], changes: Iterator[Change], cast: Cast) -> Iterator[str]:
    """Takes one of the markers' changes for each move."""
    for kind, group in groupby(turn, lambda played: played.move.kind):
        moves = [played.move for played in group]
        if kind == "lay":
            yield _laid(moves, turn[0].seat, cast)
        elif kind == "draw":
            is_one_seen = len(moves) == 1 and moves[0].tile
            yield f"drew {moves[0].tile if is_one_seen else len(moves)}"
        elif kind == "pass":
            yield "passed"
        yield from (MARKER_DEEDS[change] for change in islice(changes, len(moves)) if change)


def _laid(moves: Sequence[Move], seat: int, cast: Cast) -> str:
    """Tiles laid one after another all go on the same end."""
    *earlier, last = moves
    where = cast.move(last)
    if last.end == train_of(seat) and seat != cast.you:
        where = f"{last.tile} on their own train"
    if len(moves) > MOST_TILES_NAMED:
        return f"laid {len(moves)} tiles, ending with {where}"
    tiles = listed([*(move.tile for move in earlier), where], "and")
    return f"{'laid' if last.end else 'led'} {tiles}"


def latest(view: View, cast: Cast) -> str:
    """The last turn, or the one under way."""
    if not view.history:
        return ""
    *_, (turn, words) = told(view, cast)
    points = turn[-1].points
    return f"{cast.seat(turn[0].seat)} {words}{f', scoring {points}' if points else ''}."


def in_brief(view: View, seat: int) -> str:
    """What a seat's last turn had besides its tile: `drew 2, +10`."""
    own = [turn for turn in turns(view.history) if turn[0].seat == seat]
    if not own or view.turn is None:
        return ""
    *_, last = turn = own[-1]
    draws = sum(played.move.kind == "draw" for played in turn)
    news = (
        draws and f"drew {draws}",
        last.move == PASS and "passed",
        last.points and f"+{last.points}",
    )
    return ", ".join(item for item in news if isinstance(item, str))


def prompt(view: View, cast: Cast) -> str:
    """What the table is waiting for."""
    if view.turn is None:
        return ""
    if cast.you is None:
        return f"{cast.seat(view.turn)} to play."
    if view.turn != cast.you:
        return f"{cast.seat(view.turn)} is thinking…"
    return _your_turn(view)


def _your_turn(view: View) -> str:
    first = view.legal_moves[0]
    is_marked = isinstance(view.layout, Trains) and view.seat in view.layout.markers
    if first.kind != "lay":
        is_marking = first == PASS and isinstance(view.layout, Trains)
        marker = f", and your marker {'stays' if is_marked else 'goes'} up" if is_marking else ""
        return f"Nothing fits: {first.kind}{marker}."
    if isinstance(view.layout, Trains) and view.layout.first_turns:
        is_under_way = view.layout.may_stop(view.seat)
        return (
            "Lay more, or stop." if is_under_way else "Your first turn: lay a chain on your train."
        )
    if view.layout.laid or not first.tile:
        return "Your turn. Your marker is up." if is_marked else "Your turn."
    if not view.forced_lead:
        return "Your lead: lay any tile."
    rank = "highest double" if first.tile.is_double else "heaviest tile"
    return f"You lead: {first.tile} is the {rank}."


def warning(view: View, cast: Cast) -> str:
    """What nobody at a game of Mexican Train should miss."""
    if not isinstance(view.layout, Trains) or view.turn is None:
        return ""
    news = []
    if double := view.layout.must_cover:
        news.append(f"The double {double.tile} on {cast.train(double.name)} must be covered.")
    if nearly_out := [seat for seat, size in enumerate(view.hand_sizes, 1) if size == 1]:
        is_plural = len(nearly_out) > 1 or cast.you in nearly_out
        names = listed(map(cast.seat, nearly_out), "and")
        news.append(f"{names} {'are' if is_plural else 'is'} down to one tile.")
    return " ".join(news)
