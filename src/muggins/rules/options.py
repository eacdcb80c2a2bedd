"""The options of a game, and the presets that name a choice of them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from muggins.rules.errors import RulesError
from muggins.rules.tiles import SET_NAMES, full_set
from muggins.rules.words import listed, quoted

Value = int | str | bool
MOST_POINTS = 1_000_000
YES_NO = {"yes": True, "no": False}


class Option(NamedTuple):
    """The values that an option takes: some words, some numbers, or both."""

    words: tuple[str, ...] = ()
    numbers: range | tuple[int, ...] = ()

    def read(self, name: str, given: object) -> Value:
        text = spell(given).strip().lower()
        if text in self.words:
            return YES_NO.get(text, text)
        if re.fullmatch("[0-9]{1,9}", text) and int(text) in self.numbers:
            return int(text)
        span = self.numbers
        numbers = [f"{span[0]} to {span[-1]}"] if isinstance(span, range) else span
        valid = listed([*numbers, *self.words])
        raise RulesError(f"{name} must be {valid}, not {quoted(given)}", name)


def spell(value: object) -> str:
    """An option's value as a record has it."""
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


LINE_OPTIONS = {
    "set": Option(numbers=(6, 9, 12)),
    "players": Option(numbers=(2, 3, 4)),
    "teams": Option(("yes", "no")),
    "hand": Option(("auto",), range(1, 46)),
    "draw": Option(("none", "one", "until-fit")),
    "reserve": Option(numbers=(0, 1, 2)),
    "spinner": Option(("none", "bare-halves", "tips")),
    "scoring": Option(("plain", "fives")),
    "blocked": Option(("difference", "total")),
    "opener": Option(("highest-double", "draw-tile", "coin")),
    "next-opener": Option(("same", "winner")),
    "target": Option(numbers=range(MOST_POINTS + 1)),
}
TRAIN_OPTIONS = {
    "set": Option(numbers=(9, 12)),
    "players": Option(numbers=range(2, 9)),
    "hand": LINE_OPTIONS["hand"],
    "first-turn": Option(("one", "chain")),
    "double-blank": Option(numbers=range(51)),
    "rounds": Option(numbers=range(1, 14)),
}


class Preset(NamedTuple):
    title: str
    options: Mapping[str, Option]
    values: Mapping[str, Value]  # where it departs from the defaults of `Rules`


def _line(title: str, **values: Value) -> Preset:
    return Preset(title, LINE_OPTIONS, values)


PRESETS = {
    "fives": _line(
        "All Fives", spinner="bare-halves", scoring="fives", blocked="difference", target=150
    ),
    "spinner": _line("Spinner, plain scoring", spinner="bare-halves", blocked="difference"),
    "american": _line(
        "All Fives, tips only",
        spinner="tips",
        scoring="fives",
        opener="draw-tile",
        next_opener="winner",
        target=250,
    ),
    "draw": _line("Draw"),
    "block": _line("Block", draw="none"),
    "partners": _line(
        "Partners", players=4, teams=True, draw="none", next_opener="winner", target=150
    ),
    "mexican-train": Preset(
        "Mexican Train", TRAIN_OPTIONS, {"set": 12, "players": 4, "draw": "one", "target": 0}
    ),
}

# The size of an `auto` hand in Mexican Train, by set and players.
TRAIN_HANDS = {9: {2: 12, 3: 11, 4: 10}, 12: {2: 15, 3: 15, 4: 15, 5: 11, 6: 11, 7: 10, 8: 10}}
BIG_SET_HANDS = {9: 10, 12: 12}


@dataclass(frozen=True, slots=True)
class Rules:
    """Every option of a game. Make one with `Rules.of`, which checks them."""

    game: str
    set: int = 6
    players: int = 2
    teams: bool = False
    hand: int | str = "auto"
    draw: str = "until-fit"
    reserve: int = 0
    spinner: str = "none"
    scoring: str = "plain"
    blocked: str = "total"
    opener: str = "highest-double"
    next_opener: str = "same"
    target: int = 100
    first_turn: str = "one"
    double_blank: int = 0
    rounds: int = 0

    @staticmethod
    def of(game: str = "fives", /, **options: object) -> "Rules":
        """A preset with house rules. Names take `-` or `_`, and values may be a record's text."""
        game = str(game).strip().lower()
        if game not in PRESETS:
            raise RulesError(f"the game must be {listed(PRESETS)}, not {quoted(game)}", "game")
        preset = PRESETS[game]
        values: dict[str, Any] = dict(preset.values)
        for keyword, given in options.items():
            name = keyword.replace("_", "-")
            if name not in preset.options:
                known = listed(preset.options, "and")
                raise RulesError(f"{game} has no option {quoted(name)}: it has {known}", name)
            values[_field(name)] = preset.options[name].read(name, given)
        if "rounds" in preset.options:
            values.setdefault("rounds", values["set"] + 1)
        rules = Rules(game, **values)
        _check_together(rules)
        return rules

    def __repr__(self) -> str:
        usual = Rules.of(self.game).options
        house = (f", {_field(n)}={v!r}" for n, v in self.options.items() if v != usual[n])
        return f"Rules.of({self.game!r}{''.join(house)})"

    @property
    def options(self) -> dict[str, Value]:
        """This game's options, under their names in a record."""
        return {name: getattr(self, _field(name)) for name in PRESETS[self.game].options}

    @property
    def title(self) -> str:
        return PRESETS[self.game].title

    @property
    def has_trains(self) -> bool:
        return PRESETS[self.game].options is TRAIN_OPTIONS

    @property
    def hand_size(self) -> int:
        if isinstance(self.hand, int):
            return self.hand
        if self.has_trains:
            return TRAIN_HANDS[self.set][self.players]
        return BIG_SET_HANDS.get(self.set, 7 if self.players == 2 or self.teams else 5)

    @property
    def boneyard_size(self) -> int:
        """The tiles left over by the deal."""
        engines = 1 if self.has_trains else 0
        return len(full_set(self.set)) - engines - self.players * self.hand_size

    @property
    def seats(self) -> range:
        return range(1, self.players + 1)

    @property
    def sides(self) -> range:
        return range(1, 3) if self.teams else self.seats

    def side_of(self, seat: int) -> int:
        return (seat - 1) % len(self.sides) + 1

    def seats_of(self, side: int) -> range:
        return self.seats[side - 1 :: len(self.sides)]

    def after(self, seat: int) -> int:
        """The seat that plays next."""
        return seat % self.players + 1


def _field(name: str) -> str:
    return name.replace("-", "_")


def _check_together(rules: Rules) -> None:
    tiles = SET_NAMES[rules.set]
    if rules.teams and rules.players != 4:
        raise RulesError(f"teams need four players, not {rules.players}", "teams", "players")
    if rules.has_trains and rules.players not in TRAIN_HANDS[rules.set]:
        most = max(TRAIN_HANDS[rules.set])
        raise RulesError(f"a {tiles} set is for {most} players at most", "set", "players")
    if rules.rounds > rules.set + 1:
        raise RulesError(f"a {tiles} set gives {rules.set + 1} rounds at most", "set", "rounds")
    if rules.boneyard_size < 0:
        cause = f"{rules.players} hands of {rules.hand_size} do not fit in a {tiles} set"
        raise RulesError(cause, "hand", "players", "set")
