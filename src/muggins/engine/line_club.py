"""`club` in the line games: the fast copy of `bots.line_habits`, which explains each habit."""

from typing import NamedTuple

from muggins.engine.compiling import compiled, inlined
from muggins.engine.line import (
    ENDS,
    Ends,
    Line,
    extend,
    fitting,
    points_for,
    reaches_target,
    replies_scoring,
    side_of,
)
from muggins.engine.masks import Mask, empty_like, size_of
from muggins.engine.options import UNTIL_FIT
from muggins.engine.structs import another, copy_into
from muggins.engine.table import (
    CLOSED,
    HIGH,
    LOW,
    PIPS,
    bit,
    drawable,
    pips_in,
    seat_after,
    tile_of,
    unseen_by,
)

ONE = 256
CLEAR_LEAD = 10


class Weights(NamedTuple):
    win: int
    score: int
    reply: int
    danger: int
    double: int
    pips: int
    variety: int
    length: int
    follow: int
    alike: int
    control: int
    squeeze: int
    stuck: int
    draws: int
    steer: int
    partner: int
    block: int


@compiled
def club_value(line: Line, move: int, weights: Weights) -> int:
    seat, tile = line.turn, tile_of(move)
    ends = another(line.ends)
    copy_into(ends, line.ends)
    extend(line, ends, move)
    points = points_for(line, ends.count)
    hand, unseen = line.hands[seat] ^ bit(line, tile), unseen_by(line, seat)
    value = ONE * points * weights.score
    if reaches_target(line, seat, points):
        return value + ONE * weights.win
    if not hand:
        return value
    fit = fitting(line, ends)
    mine, theirs = size_of(hand & fit), size_of(unseen & fit)
    value += ONE * (
        weights.double * (HIGH[tile] == LOW[tile])
        + weights.pips * PIPS[tile]
        + weights.variety * _variety(line, hand)
        + weights.length * mine
        + weights.follow * (mine > 0)
        + weights.alike * (mine > 0 and fit == line.suit[ends.number[0]])
        - weights.squeeze * theirs
        + _open_numbers_value(line, ends, hand, weights)
    )
    if line.rules.fives:
        value -= _cost_of_reply(line, ends, weights)
    if mine + theirs == 0:
        return value + ONE * weights.block * _lead_in_a_block(line, hand)
    stuck = _chance_of_none(line, fit)
    draws = stuck * (drawable(line) + 1) // (theirs + 1) if drawable(line) else 0
    return value + weights.stuck * stuck + weights.draws * draws


@inlined
def _variety(line: Line, hand: Mask) -> int:
    numbers = 0
    for number in range(line.rules.top + 1):
        numbers += bool(hand & line.suit[number])
    return numbers


@inlined
def may_hold(line: Line, seat: int) -> Mask:
    """What another seat may hold, as far as the mover knows."""
    unseen = unseen_by(line, line.turn)
    return unseen & ~line.banned[seat] if line.laid else unseen


@inlined
def _open_numbers_value(line: Line, ends: Ends, hand: Mask, weights: Weights) -> int:
    """For each open number: whether the mover controls it, and who is known to lack it."""
    unseen, value, counted = unseen_by(line, line.turn), 0, 1 << CLOSED
    for end in range(ENDS):
        number = ends.number[end]
        if counted >> number & 1:
            continue
        counted |= 1 << number
        suit = line.suit[number]
        if not suit & unseen:
            value += weights.control * bool(suit & hand)
            continue
        for seat in range(line.rules.players):
            if seat != line.turn and not suit & may_hold(line, seat):
                is_partner = side_of(line, seat) == side_of(line, line.turn)
                value += -weights.partner if is_partner else weights.steer
    return value


@compiled
def _chance_of_none(line: Line, tiles: Mask) -> int:
    seat = seat_after(line, line.turn)
    possible = may_hold(line, seat)
    places, held, chance = size_of(possible), size_of(line.hands[seat]), ONE
    for taken in range(size_of(tiles & possible)):
        chance = chance * (places - held - taken) // (places - taken)
    return chance


@inlined
def _cost_of_reply(line: Line, ends: Ends, weights: Weights) -> int:
    unseen, as_good = unseen_by(line, line.turn), empty_like(line.laid)
    expected = danger = reached = 0
    reach = 2 * line.rules.top  # no move changes the count by more
    for points in range((ends.count + reach) // 5 * 5, max(ends.count - reach - 1, 0), -5):
        tiles = replies_scoring(line, ends, points) & unseen
        if tiles:
            as_good |= tiles
            chance = ONE - _chance_of_none(line, as_good)
            expected += points * (chance - reached)
            reached = chance
            if reaches_target(line, seat_after(line, line.turn), points):
                danger = chance
    return weights.reply * expected + weights.danger * danger


@compiled
def _lead_in_a_block(line: Line, hand: Mask) -> int:
    own_side, unseen = side_of(line, line.turn), unseen_by(line, line.turn)
    pips, tiles = pips_in(unseen), size_of(unseen)
    ours, fewest = pips_in(hand), tiles
    for side in range(line.rules.sides):
        hidden = 0
        for seat in range(side, line.rules.players, line.rules.sides):
            hidden += size_of(line.hands[seat]) * (seat != line.turn)
        if line.rules.draw == UNTIL_FIT and side == side_of(line, seat_after(line, line.turn)):
            hidden += drawable(line)
        if side == own_side:
            ours += pips * hidden // tiles
        else:
            fewest = min(fewest, hidden)
    return max(-CLEAR_LEAD, min(pips * fewest // tiles - ours, CLEAR_LEAD))
