"""A move, and one sentence that says why."""

from collections.abc import Sequence
from typing import NamedTuple

from muggins.bots import Bot
from muggins.bots.player import moves_of
from muggins.coach import line_reasons, train_reasons
from muggins.coach.line_merits import plural
from muggins.rules.errors import IllegalMoveError, MugginsError
from muggins.rules.line import Line
from muggins.rules.moves import DRAW, STOP, Move
from muggins.rules.referee import why_led
from muggins.rules.tiles import Tile
from muggins.rules.trains import Trains
from muggins.rules.view import View
from muggins.rules.words import listed, quoted


class Hint(NamedTuple):
    move: Move
    reason: str


def hint(view: View, bot: Bot, names: Sequence[str] | None = None) -> Hint:
    """The bot's move in this seat's place. `names` has seat 1's name first."""
    seats = view.rules.seats
    names = [f"seat {seat}" for seat in seats] if names is None else names
    if len(names) < len(seats):
        raise MugginsError(f"{len(seats)} seats need {len(seats)} names, not {len(names)}")
    moves = moves_of(view)
    move = bot.choose(view)
    if move not in moves:
        raise IllegalMoveError(f"the bot chose {quoted(move)}, which is not a legal move")
    return Hint(move, reason_for(view, move, bot, names))


def reason_for(
    view: View, move: Move, bot: Bot, names: Sequence[str], made: Move | None = None
) -> str:
    """Why the bot would make this move, which is its choice, rather than the one `made`."""
    reason = (
        _why_lay(view, move, move.tile, names, bot, made) if move.tile else _why_no_tile(view, move)
    )
    return f"{reason[0].upper()}{reason[1:]}."


def _why_lay(
    view: View, move: Move, tile: Tile, names: Sequence[str], bot: Bot, made: Move | None
) -> str:
    if view.forced_lead and not view.history:
        return why_led(tile)
    if isinstance(view.layout, Line):
        return line_reasons.reason(view, view.layout, move, names, bot, made)
    if isinstance(view.layout, Trains):
        return train_reasons.reason(view, view.layout, move, names, bot, made)
    raise NotImplementedError(f"the coach has no reasons for {type(view.layout).__name__}")


def _why_no_tile(view: View, move: Move) -> str:
    if len(view.legal_moves) > 1:
        return "keeps the rest of your tiles for later turns"
    numbers = sorted({end.number for end in view.layout.open_to(view.seat)}, reverse=True)
    lack = f"you have no {listed(map(plural, numbers))}"
    if isinstance(view.layout, Trains) and (double := view.layout.must_cover):
        lack += f" to cover {double.tile}"
    if move == DRAW:
        return f"{lack}, so you must draw"
    if move == STOP:
        return f"{lack}, so your chain ends here"
    return f"{lack} and {_why_no_draw(view)}, so you must pass"


def _why_no_draw(view: View) -> str:
    if view.rules.draw == "none":
        return "this game has no drawing"
    if view.boneyard_size > view.rules.reserve:
        return "have drawn your one tile"
    if view.boneyard_size:
        return "the boneyard is down to its reserve"
    return "the boneyard is empty"
