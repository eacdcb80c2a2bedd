"""The rules of the line games."""

from typing import Annotated

from muggins.engine.chance import below, number_at
from muggins.engine.compiling import compiled, inlined
from muggins.engine.masks import Mask, above, but_lowest, empty_like, highest, lowest
from muggins.engine.options import BARE_HALVES, DRAW_ONE, NO_SPINNER
from muggins.engine.outcomes import BLOCKED, OUT, TARGET
from muggins.engine.structs import Tiles
from muggins.engine.table import (
    CLOSED,
    DRAW,
    HIGH,
    LOW,
    MOST_TILES,
    NOBODY,
    PASS,
    PIPS,
    Table,
    bit,
    deal_hands,
    draw_tile,
    drawable,
    end_of,
    put_down,
    seat_after,
    tile_of,
    tile_with,
)

END_NAMES = ("left", "right", "up", "down")
LEFT, RIGHT, UP, DOWN = range(len(END_NAMES))
ENDS = len(END_NAMES)
LINE_SEATS = 4
BOTH_SIDES = 1 << LEFT | 1 << RIGHT


class Ends:
    """All that matters of the tiles on the table. It is small, so a move is tried on a copy."""

    number: Annotated[list[int], ENDS]
    worth: Annotated[list[int], ENDS]  # what the count loses when each end is covered
    count: int
    spinner: int  # its number, or CLOSED until there is one
    bare_sides: int  # a bit for each of the left and right ends that is still the spinner
    is_lone_double: bool


class Line(Table):
    ends: Ends
    forced: bool  # whether the highest double must be led
    banned: Annotated[list[Tiles], LINE_SEATS]  # what everybody knows that each seat lacks
    once_lacked: Annotated[list[Tiles], LINE_SEATS]  # what it can hold only by a later draw
    kept: Annotated[list[int], LINE_SEATS]  # how many tiles it drew and could not lay


@inlined
def side_of(line: Line, seat: int) -> int:
    return seat if seat < line.rules.sides else seat - line.rules.sides


@inlined
def fitting(line: Line, ends: Ends) -> Mask:
    """Every tile that shows an open number."""
    suit, number = line.suit, ends.number
    return suit[number[LEFT]] | suit[number[RIGHT]] | suit[number[UP]] | suit[number[DOWN]]


@inlined
def lead_rank(tile: int) -> int:
    return ((HIGH[tile] == LOW[tile]) * 2 * CLOSED + PIPS[tile]) * CLOSED + HIGH[tile]


@compiled
def best_lead(line: Line, tiles: Mask) -> int:
    if tiles & line.doubles:
        return highest(tiles & line.doubles)
    best = lowest(tiles)
    while tiles:
        if lead_rank(lowest(tiles)) > lead_rank(best):
            best = lowest(tiles)
        tiles = but_lowest(tiles)
    return best


@compiled
def outranking(line: Line, lead: int) -> Mask:
    """The tiles that nobody was dealt, if this lead was forced."""
    if HIGH[lead] == LOW[lead]:
        return above(line.doubles, lead)
    tiles = line.doubles
    for tile in range(line.rules.tiles):
        if lead_rank(tile) > lead_rank(lead):
            tiles |= bit(line, tile)
    return tiles


@inlined
def start_deal(line: Line, seed: int, last_winner: int) -> None:
    """`last_winner` is the seat that won the last deal, or NOBODY."""
    rules = line.rules
    deal_hands(line, seed, MOST_TILES)
    line.forced = False
    if rules.winner_leads and last_winner != NOBODY:
        line.turn = last_winner
    elif rules.by_lot:  # the lot is the first number after a whole shuffle
        line.turn = below(number_at(seed, rules.tiles), rules.players)
    else:
        line.forced = True
        dealt = empty_like(line.laid)
        for seat in range(rules.players):
            dealt |= line.hands[seat]
        lead, leader = bit(line, best_lead(line, dealt)), 0
        for seat in range(rules.players):
            leader += seat * bool(line.hands[seat] & lead)
        line.turn = leader


@inlined
def leads(line: Line) -> Mask:
    hand = line.hands[line.turn]
    return bit(line, best_lead(line, hand)) if line.forced else hand


@inlined
def plays_on(line: Line, end: int) -> Mask:
    """The tiles that the mover may lay on an end. A lead is said to go on the left."""
    if line.laid:
        return line.hands[line.turn] & line.suit[line.ends.number[end]]
    return leads(line) if end == LEFT else line.laid


@inlined
def can_lay(line: Line) -> bool:
    return not line.laid or bool(line.hands[line.turn] & fitting(line, line.ends))


@inlined
def when_stuck(line: Line) -> int:
    is_spent = line.has_drawn and line.rules.draw == DRAW_ONE
    return DRAW if drawable(line) and not is_spent else PASS


@inlined
def _lead(line: Line, ends: Ends, tile: int) -> None:
    is_double = HIGH[tile] == LOW[tile]
    is_spinner = is_double and line.rules.spinner != NO_SPINNER
    ends.number[LEFT], ends.number[RIGHT] = HIGH[tile], LOW[tile]
    ends.number[UP] = ends.number[DOWN] = CLOSED
    # A lone double goes on counting when one side of it is covered.
    ends.worth[LEFT] = 0 if is_double else HIGH[tile]
    ends.worth[RIGHT] = 0 if is_double else LOW[tile]
    ends.worth[UP] = ends.worth[DOWN] = 0
    ends.count = PIPS[tile]
    ends.spinner = HIGH[tile] if is_spinner else CLOSED
    ends.bare_sides = BOTH_SIDES if is_spinner else 0
    ends.is_lone_double = is_double


@inlined
def _cover(line: Line, ends: Ends, tile: int, end: int) -> None:
    matched = ends.number[end]
    outer = PIPS[tile] - matched
    ends.number[end] = outer
    if line.rules.fives:
        _recount(line, ends, end, outer + outer * (outer == matched))
    if line.rules.spinner != NO_SPINNER:
        _watch_spinner(line, ends, end, outer == matched)


@inlined
def _recount(line: Line, ends: Ends, end: int, showing: int) -> None:
    if ends.is_lone_double:
        ends.is_lone_double = False
        # Under `bare-halves` a spinner counts through its halves, and its sides are worth nothing.
        ends.worth[LEFT + RIGHT - end] = 0 if line.rules.spinner == BARE_HALVES else ends.count
    ends.count += showing - ends.worth[end]
    ends.worth[end] = showing


@inlined
def _watch_spinner(line: Line, ends: Ends, end: int, is_double: bool) -> None:
    by_halves = line.rules.spinner == BARE_HALVES
    if ends.bare_sides == 1 << end:
        ends.number[UP] = ends.number[DOWN] = ends.spinner
        ends.worth[UP] = ends.worth[DOWN] = ends.spinner if by_halves else 0
    ends.bare_sides &= ~(1 << end)
    if ends.spinner == CLOSED and is_double:
        ends.spinner, ends.bare_sides = ends.number[end], 1 << end
        if by_halves:
            ends.worth[end] = 0


@inlined
def extend(line: Line, ends: Ends, move: int) -> None:
    """Put a move's tile on these ends: the line's own, or a copy of them."""
    if line.laid:
        _cover(line, ends, tile_of(move), end_of(move))
    else:
        _lead(line, ends, tile_of(move))


@inlined
def points_for(line: Line, count: int) -> int:
    return count if line.rules.fives and count % 5 == 0 else 0


@inlined
def replies_scoring(line: Line, ends: Ends, points: int) -> Mask:
    """Every tile that would make this count on one of these ends."""
    tiles = empty_like(line.laid)
    for end in range(ENDS):
        number, showing = ends.number[end], points - ends.count + ends.worth[end]
        if number == CLOSED:
            continue
        if 0 <= showing <= line.rules.top and showing != number:
            tiles |= bit(line, tile_with(number, showing))
        if showing == 2 * number:
            tiles |= bit(line, tile_with(number, number))
    return tiles


@inlined
def lead_of(line: Line, seat: int) -> float:
    """By how much the seat's side is ahead of the mean of the others."""
    own, others = line.totals[side_of(line, seat)], 0
    for side in range(line.rules.sides):
        others += line.totals[side]
    return own - (others - own) / (line.rules.sides - 1)


@inlined
def reaches_target(line: Line, seat: int, points: int) -> bool:
    return 0 < line.rules.target <= line.totals[side_of(line, seat)] + points


@inlined
def play(line: Line, move: int) -> None:
    """Make a move that is known to be legal."""
    if move >= 0:
        _lay(line, move)
        return
    # A drawn tile that did not fit stays in the hand, free of all the earlier bans.
    earlier = empty_like(line.laid) if line.has_drawn else line.banned[line.turn]
    line.banned[line.turn] = earlier | fitting(line, line.ends)
    line.once_lacked[line.turn] |= line.banned[line.turn]
    line.kept[line.turn] += line.has_drawn
    if move == DRAW:
        draw_tile(line)
    else:
        _pass(line)


@inlined
def _lay(line: Line, move: int) -> None:
    seat = line.turn
    if not line.laid:
        banned = outranking(line, tile_of(move)) if line.forced else line.laid
        for each in range(LINE_SEATS):
            line.banned[each] = line.once_lacked[each] = banned
            line.kept[each] = 0
    extend(line, line.ends, move)
    put_down(line, tile_of(move))
    line.turn = seat_after(line, seat)
    if line.rules.fives:
        line.totals[side_of(line, seat)] += points_for(line, line.ends.count)
        if reaches_target(line, seat, 0):
            line.ending, line.finisher = TARGET, seat
    if not line.hands[seat]:
        line.ending, line.finisher = OUT, seat


@inlined
def _pass(line: Line) -> None:
    line.passes = 0 if drawable(line) else line.passes + 1
    line.has_drawn = False
    line.moves += 1
    line.turn = seat_after(line, line.turn)
    if line.passes == line.rules.players:
        line.ending = BLOCKED


@inlined
def pips_of_side(line: Line, side: int) -> int:
    partner = side + line.rules.sides
    return line.pips[side] + (line.pips[partner] if partner < line.rules.players else 0)


@inlined
def _lightest_side(line: Line) -> int:
    """NOBODY if there is a tie."""
    winner, fewest = 0, pips_of_side(line, 0)
    for side in range(1, line.rules.sides):
        pips = pips_of_side(line, side)
        winner = side if pips < fewest else (NOBODY if pips == fewest else winner)
        fewest = min(fewest, pips)
    return winner


@inlined
def settle(line: Line) -> None:
    """Find the winner of a deal that has ended, and give the award."""
    rules = line.rules
    is_blocked = line.ending == BLOCKED
    line.winner = winner = _lightest_side(line) if is_blocked else side_of(line, line.finisher)
    if winner == NOBODY or line.ending == TARGET:
        return
    own = pips_of_side(line, winner)
    award = -own
    for seat in range(rules.players):
        award += line.pips[seat]
    if is_blocked and rules.difference:
        award -= own * (rules.sides - 1)
    line.totals[winner] += (award + 2) // 5 * 5 if rules.fives else award


@inlined
def winning_seat(line: Line) -> int:
    """Who leads next, where the winner does."""
    if line.ending != BLOCKED or line.winner == NOBODY:
        return line.finisher
    partner = line.winner + line.rules.sides
    is_lighter = partner < line.rules.players and line.pips[partner] < line.pips[line.winner]
    return partner if is_lighter else line.winner
