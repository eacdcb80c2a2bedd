"""Why a move in Mexican Train is good: what it does to the chain, and its chief other merit."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from muggins.bots import Bot
from muggins.bots.train_habits import Habits, opening_value, worth
from muggins.bots.train_outlook import Outlook, outlooks
from muggins.coach.edges import edge
from muggins.rules.moves import Move
from muggins.rules.scoring import cost
from muggins.rules.tiles import BIT, tiles_in
from muggins.rules.trains import MEXICAN, Trains, train_of
from muggins.rules.view import View
from muggins.rules.words import counted

CLOSE = 3  # a player with this many tiles or fewer may be about to go out


class Contrast(NamedTuple):
    """The move that is advised, beside the one that it had to beat."""

    best: Outlook
    rival: Outlook
    names: Sequence[str]


def reason(
    view: View, trains: Trains, move: Move, names: Sequence[str], bot: Bot, made: Move | None
) -> str:
    """A sentence without its capital and full stop."""
    ahead = outlooks(view, trains)
    best = ahead.pop(move)
    if not best.hand:
        return "goes out with your last tile"
    if trains.first_turns:
        return _opening(best, trains, list(ahead.values()))
    if double := trains.must_cover:
        deed = f"covers {double.tile} on {_train(best, names)}"
        if not ahead:
            return f"{deed}, as your only tile that can"
        deed += f" without breaking {_chain(best.planned)}" if _keeps_chain(best) else ""
    elif ahead:
        deed = _deed(best, trains)
    else:
        return "this is your only play" + (
            ", and it takes your marker off" if worth(best).marker else ""
        )
    rival = made if made in ahead else max(ahead, key=lambda each: sum(worth(ahead[each])))
    contrast = Contrast(best, ahead[rival], names)
    if sum(worth(best)) < sum(worth(contrast.rival)):
        return f"{deed}, {edge(view, bot, move, rival, _move(contrast.rival, names))}"
    return f"{deed}, and {merit}" if (merit := _chief_merit(contrast)) else deed


def _opening(best: Outlook, trains: Trains, rivals: list[Outlook]) -> str:
    if any(opening_value(rival) > opening_value(best) for rival in rivals):
        return f"gets rid of {_points(best)}, though your best chain goes another way"
    if not best.chain:
        return f"ends your chain and gets rid of {_points(best)}"
    points = counted(sum(best.costs(best.planned)), "point")
    return f"{_along_chain(best, trains)}, to get rid of {points} in this turn"


def _deed(best: Outlook, trains: Trains) -> str:
    """The move itself names the train, so its reason does not."""
    if best.on_own_train and best.chain and best.planned == best.chain | BIT[best.tile]:
        return _along_chain(best, trains)
    deed = f"gets rid of {_points(best)}"
    return f"{deed} without breaking {_chain(best.planned)}" if _keeps_chain(best) else deed


def _along_chain(best: Outlook, trains: Trains) -> str:
    is_new = trains.ends[best.view.seat - 1].tile == trains.engine
    more = counted(best.chain.bit_count(), "more tile")
    return f"{'starts' if is_new else 'continues'} your chain, with {more} to follow"


def _keeps_chain(best: Outlook) -> bool:
    return best.chain == best.planned and best.chain.bit_count() > 1


def _chain(tiles: int) -> str:
    return f"your chain of {counted(tiles.bit_count(), 'tile')}"


def _points(outlook: Outlook) -> str:
    points = cost(outlook.tile, outlook.view.rules)
    return counted(points, "point") if points else "the double blank"


def _train(outlook: Outlook, names: Sequence[str]) -> str:
    if outlook.train == MEXICAN:
        return "the Mexican train"
    return "your train" if outlook.on_own_train else f"{_owner(outlook, names)}'s train"


def _owner(outlook: Outlook, names: Sequence[str]) -> str:
    return next(name for seat, name in enumerate(names, 1) if train_of(seat) == outlook.train)


def _move(outlook: Outlook, names: Sequence[str]) -> str:
    return f"{outlook.tile} on {_train(outlook, names)}"


def _chief_merit(contrast: Contrast) -> str | None:
    """The habit in which the move gains most, of those that add to what is already said."""
    ours, theirs = worth(contrast.best), worth(contrast.rival)
    if ours.marker and not ours.finish:
        return _marker(contrast)
    gains = {name: a - b for name, a, b in zip(Habits._fields, ours, theirs, strict=True) if a > b}
    habits = sorted(gains, key=gains.__getitem__, reverse=True)
    return next(filter(None, (MERITS[each](contrast) for each in habits if each in MERITS)), None)


def _marker(_: Contrast) -> str:
    return "takes your marker off"


def _hurry(contrast: Contrast) -> str | None:
    seat = contrast.best.nearest_out
    held = contrast.best.view.hand_sizes[seat - 1]
    if held > CLOSE:
        return None
    name = contrast.names[seat - 1]
    return f"heavy tiles should go now that {name} is down to {counted(held, 'tile')}"


def _spare(contrast: Contrast) -> str | None:
    best = contrast.best
    if _keeps_chain(best) or best.on_own_train or not best.chain:
        return None
    return f"keeps {counted(best.chain.bit_count(), 'tile')} for your own train"


def _follow(contrast: Contrast) -> str | None:
    best = contrast.best
    is_said = _keeps_chain(best) or best.on_own_train
    return None if is_said else "leaves you a play on your own train"


def _double(contrast: Contrast) -> str:
    return _cover(contrast) if contrast.best.covers else "gets rid of a double"


def _cover(_: Contrast) -> str:
    return "lets you play again to cover the double"


def _breaks(contrast: Contrast) -> str:
    double = _move(contrast.rival, contrast.names)
    return f"avoids {double}, where covering it would break your chain"


def _outlet(contrast: Contrast) -> str:
    best = contrast.best
    tile = tiles_in(best.spare & best.public)[-1]
    return f"leaves a place for your spare {tile}"


def _squeeze(contrast: Contrast) -> str:
    if not contrast.best.unseen & contrast.best.public:
        return "leaves the open trains with numbers that nobody else holds"
    return "gives the others fewer ways to play on the open trains"


# Each is true whenever the advised move gains by its habit.
MERITS: dict[str, Callable[[Contrast], str | None]] = {
    "finish": lambda _: "lets you go out by covering it",
    "hurry": _hurry,
    "spare": _spare,
    "tidy": lambda _: "leaves no tile outside your chain",
    "double": _double,
    "bare": lambda it: f"holds back {it.rival.tile}, which you could not cover",
    "breaks": _breaks,
    "cover": _cover,
    "follow": _follow,
    "outlet": _outlet,
    "stuck": lambda it: f"leaves the number on {_train(it.rival, it.names)} as it is",
    "squeeze": _squeeze,
}
