"""Reads the lines of one deal."""

import re
from dataclasses import replace

from muggins.record.lines import Entry, blaming
from muggins.rules import notation
from muggins.rules.deal import Deal
from muggins.rules.errors import MugginsError
from muggins.rules.match import play_typed
from muggins.rules.opening import Opening
from muggins.rules.options import Option
from muggins.rules.shuffle import commitment
from muggins.rules.tiles import BIT, Tile, in_order
from muggins.rules.view import check_seat
from muggins.rules.words import counted, quoted

SHOWS = re.compile(r"shows\b ?(?:([0-9]{1,4}) ?pips?|(.*))")
HEXADECIMAL = {"commit": re.compile("[0-9a-f]{64}"), "salt": re.compile("[0-9a-f]+")}


class DealReader:
    """Give it a deal's lines in order, and then ask it for the `deal`."""

    def __init__(self, opening: Opening) -> None:
        self._opening = opening
        self._given: dict[str, Entry] = {}
        self._deal: Deal | None = None
        self._mirrored = False

    def read(self, entry: Entry) -> None:
        with blaming(entry.line):
            if entry.seat is not None:
                check_seat(self._opening.rules, entry.seat)
            if entry.is_move and entry.seat:
                self._deal = self._after_move(entry.seat, entry.value)
            else:
                self._set_up(entry)

    def deal(self) -> Deal:
        return self._deal or self._begin()

    def _set_up(self, entry: Entry) -> None:
        if self._deal:
            raise MugginsError(
                f"{entry.label} must come before the moves: is a 'deal' line missing?"
            )
        if entry.label in self._given:
            raise MugginsError(
                f"{entry.label} was already given on line {self._given[entry.label].line}"
            )
        self._given[entry.label] = entry
        opening, rules = self._opening, self._opening.rules
        if entry.seat and entry.value != "?":
            hands = list(opening.hands)
            hands[entry.seat - 1] = in_order(self._listed(entry, rules.hand_size))
            self._opening = replace(opening, hands=tuple(hands))
        elif entry.key == "boneyard" and entry.value != "?":
            self._opening = replace(opening, boneyard=self._listed(entry, rules.boneyard_size))
        elif entry.key == "commit":
            self._opening = replace(opening, commit=_hexadecimal(entry))
        elif entry.key == "salt":
            self._opening = replace(opening, salt=_hexadecimal(entry))
        # Checked at each line, to name the first after which the leader is impossible.
        if "leader" in self._given:
            self._led()

    def _led(self) -> Deal:
        seats = self._opening.rules.seats
        leader = Option(numbers=seats).read("leader", self._given["leader"].value)
        return Deal.begin(self._opening.led_by(int(leader)))

    def _listed(self, entry: Entry, size: int) -> tuple[Tile, ...]:
        tiles = notation.read_tiles(entry.value, self._opening.rules.set)
        unseen = self._opening.unseen
        for tile in tiles:
            if tile == self._opening.engine:
                raise MugginsError(f"{tile} is this round's engine, so it is not dealt")
            if not unseen & BIT[tile]:
                raise MugginsError(f"{tile} is dealt twice")
            unseen ^= BIT[tile]
        if len(tiles) != size:
            raise MugginsError(f"{entry.label} needs {counted(size, 'tile')}, not {len(tiles)}")
        return tiles

    def _begin(self) -> Deal:
        """The commit is checked last, since it depends on all the hands."""
        if "commit" in self._given:
            with blaming(self._given["commit"].line):
                self._check_commit()
        return self._led() if "leader" in self._given else Deal.begin(self._opening)

    def _check_commit(self) -> None:
        opening = self._opening
        hands = [hand for hand in opening.hands if hand]
        boneyard = opening.boneyard if opening.rules.boneyard_size else ()
        if opening.salt is None or boneyard is None or None in opening.hands:
            return
        # The salt is hashed as text, and a record may be typed in any letter case.
        salts = (opening.salt, self._given["salt"].value)
        matching = [salt for salt in salts if commitment(salt, hands, boneyard) == opening.commit]
        if not matching:
            raise MugginsError("the commit does not match the salt, the hands and the boneyard")
        self._opening = replace(opening, salt=matching[0])

    def _after_move(self, seat: int, text: str) -> Deal:
        deal = self.deal()
        if shows := SHOWS.fullmatch(notation.tidy(text)):
            total, tiles = shows.groups()
            return deal.show(
                seat, int(total) if total else notation.read_tiles(tiles, deal.rules.set)
            )
        typed = notation.read_move(text, deal.rules.set)
        if not deal.layout.laid:
            self._mirrored = typed.smaller_first
        try:
            return play_typed(deal, typed, seat, mirrored=self._mirrored)
        except MugginsError as error:
            if self._mirrored:
                raise MugginsError(_in_a_mirror(str(error))) from error
            raise


def _hexadecimal(entry: Entry) -> str:
    digits = entry.value.lower()
    if not HEXADECIMAL[entry.key].fullmatch(digits):
        wanted = "64 hexadecimal digits" if entry.key == "commit" else "hexadecimal"
        raise MugginsError(f"{entry.key} must be {wanted}, not {quoted(entry.value)}")
    return digits


def _in_a_mirror(message: str) -> str:
    """A message with left and right as the typist has them."""
    return re.sub(r"\b(left|right)\b", lambda side: notation.MIRRORED[side[0]], message)
