"""Each habit of the line games, in a player's words."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from muggins.bots.line_habits import ONE
from muggins.bots.line_outlook import Outlook
from muggins.bots.line_weights import Habits
from muggins.rules.moves import Move
from muggins.rules.words import counted, listed

PLURALS = (
    *("blanks", "ones", "twos", "threes", "fours", "fives", "sixes"),
    *("sevens", "eights", "nines", "tens", "elevens", "twelves"),
)


class Option(NamedTuple):
    move: Move
    outlook: Outlook
    habits: Habits
    worth: Habits


class Contrast(NamedTuple):
    """The move that is advised, beside the one that it had to beat."""

    best: Option
    rival: Option
    names: Sequence[str]

    @property
    def next_player(self) -> str:
        return self.names[self.best.outlook.next_seat - 1]

    @property
    def than_rival(self) -> str:
        """`than 6-4 would`, or for the same tile, `than it would on the left end`."""
        _, tile, end = self.rival.move
        is_same_tile = tile == self.best.move.tile
        return f"than it would on the {end} end" if is_same_tile else f"than {tile} would"

    def gain(self, habit: str) -> int:
        return int(getattr(self.best.worth, habit) - getattr(self.rival.worth, habit))


def plural(number: int) -> str:
    return PLURALS[number]


def in_words(move: Move) -> str:
    return f"{move.tile} on the {move.end} end" if move.end else str(move)


def leaves(outlook: Outlook, *numbers: int) -> str:
    everywhere = "at both ends" if len(outlook.line.ends) == 2 else "at every end"
    place = everywhere if len(outlook.numbers) == 1 else "open"
    return f"leaves {listed(map(plural, reversed(numbers)), 'and')} {place}"


def _score(contrast: Contrast) -> str:
    return f"scores {contrast.best.outlook.points}"


def _block(contrast: Contrast) -> str:
    best, rival, _ = contrast
    if not best.outlook.blocks:
        return f"avoids {in_words(rival.move)}, a block that you would probably lose"
    if rival.outlook.blocks:
        return f"blocks the deal with fewer pips in your hand {contrast.than_rival}"
    who = "your side probably holds" if best.outlook.view.rules.teams else "you probably hold"
    return f"blocks the deal while {who} the fewest pips"


def _double(_: Contrast) -> str:
    return "gets rid of a double"


def _pips(contrast: Contrast) -> str:
    ours, theirs = contrast.best.outlook.tile, contrast.rival.outlook.tile
    return f"gets rid of {counted(ours.pips, 'pip')} rather than {theirs.pips}"


def _variety(contrast: Contrast) -> str:
    return f"keeps {contrast.best.habits.variety // ONE} different numbers in your hand"


def _length(contrast: Contrast) -> str:
    return f"leaves ends that fit {contrast.best.habits.length // ONE} of your other tiles"


def _follow(_: Contrast) -> str:
    return "leaves an end that you can match yourself"


def _alike(contrast: Contrast) -> str:
    outlook, held = contrast.best.outlook, contrast.best.habits.length // ONE
    return f"{leaves(outlook, *outlook.numbers)} while you hold {held} more"


def _control(contrast: Contrast) -> str:
    outlook = contrast.best.outlook
    return f"{leaves(outlook, *outlook.controlled)}, which only you can play on"


def _squeeze(contrast: Contrast) -> str:
    if not contrast.best.habits.squeeze:
        return "leaves ends that nobody else can match"
    return f"leaves ends that are harder to match {contrast.than_rival}"


def _stuck(contrast: Contrast) -> str:
    chance = contrast.best.habits.stuck
    if contrast.rival.outlook.blocks:
        return f"keeps the deal going where {in_words(contrast.rival.move)} would block it"
    if chance == ONE:
        return f"leaves {contrast.next_player} with nothing that fits"
    percent = min(max(round(100 * chance / ONE), 1), 99)
    return f"raises the chance that {contrast.next_player} is stuck to about {percent}%"


def _draws(contrast: Contrast) -> str:
    more_likely = contrast.best.habits.stuck > contrast.rival.habits.stuck
    return _stuck(contrast) if more_likely else _squeeze(contrast)


def _steer(contrast: Contrast) -> str:
    best, rival, _ = contrast
    seat, number = _only_after(best, rival, partner=False)
    return f"{leaves(best.outlook, number)}, which {_gave_away(contrast, seat, number)}"


def _partner(contrast: Contrast) -> str:
    seat, number = _only_after(contrast.rival, contrast.best, partner=True)
    return (
        f"keeps clear of {plural(number)}, which your partner {_gave_away(contrast, seat, number)}"
    )


def _only_after(one: Option, other: Option, *, partner: bool) -> tuple[int, int]:
    """A seat, and a number that it lacks which only the first of these moves leaves open."""
    lacking = one.outlook.lacking(partner=partner)
    return next(pair for pair in lacking if pair not in other.outlook.lacking(partner=partner))


def _gave_away(contrast: Contrast, seat: int, number: int) -> str:
    name = contrast.names[seat - 1]
    for played in reversed(contrast.best.outlook.view.history):
        if played.seat == seat and number in played.lacked:
            return f"{name} {'drew' if played.move.kind == 'draw' else 'passed'} on"
    return f"{name} cannot hold"  # each such tile is ruled out by its other half, or by the lead


def _danger(contrast: Contrast) -> str:
    return f"lowers the chance that {contrast.next_player} wins the match on the next move"


def _reply(contrast: Contrast) -> str:
    best, rival, _ = contrast
    ours, theirs = (max(each.outlook.scoring_replies(), default=0) for each in (best, rival))
    if ours < theirs:
        most = f"more than {ours} " if ours else ""
        return f"{contrast.next_player} cannot score {most}on the next move"
    return f"sets {contrast.next_player} up for fewer points {contrast.than_rival}"


class Merit(NamedTuple):
    topic: str
    words: Callable[[Contrast], str]  # true whenever the advised move gains by this habit


# In the order of a sentence. The reply comes last, as the one clause with a subject of its own.
MERITS = {
    "score": Merit("score", _score),
    "double": Merit("tile", _double),
    "pips": Merit("tile", _pips),
    "variety": Merit("hand", _variety),
    "block": Merit("ends", _block),
    "length": Merit("ends", _length),
    "follow": Merit("ends", _follow),
    "alike": Merit("ends", _alike),
    "control": Merit("ends", _control),
    "squeeze": Merit("ends", _squeeze),
    "stuck": Merit("ends", _stuck),
    "draws": Merit("ends", _draws),
    "steer": Merit("ends", _steer),
    "partner": Merit("partner", _partner),
    "danger": Merit("reply", _danger),
    "reply": Merit("reply", _reply),
}
