"""Looks ahead in a line game, over shuffles that fit what the mover has seen."""

from muggins.engine.compiling import compiled, entry, inlined
from muggins.engine.line import Line, can_lay, play, settle, side_of, when_stuck
from muggins.engine.line_club import Weights as ClubWeights
from muggins.engine.line_expert import LINE, expert_value, experts_move, first_alike
from muggins.engine.line_players import Players, choose
from muggins.engine.network import Weights, move_value
from muggins.engine.options import CLUB
from muggins.engine.position import Numbers, Position, Totals
from muggins.engine.structs import another, copy_into, on_stack
from muggins.engine.table import IN_PLAY, Shuffle, deal_stacked, set_up

NEGLIGIBLE = 0.2  # the share of a playout's result that is not worth playing on for


@compiled
def deal_again(line: Line, position: Position, shuffle: Shuffle) -> None:
    deal_stacked(line, shuffle)
    line.turn, line.forced = position.leader, position.forced
    for side in range(line.rules.sides):
        line.totals[side] = 0


@compiled
def catch_up(line: Line, position: Position, shuffle: Shuffle) -> None:
    deal_again(line, position, shuffle)
    for move in position.history:
        play_apart(line, move)
    for side in range(line.rules.sides):
        line.totals[side] = position.totals[side]


@compiled
def play_apart(line: Line, move: int) -> None:
    """`play` as one shared copy, which compiles faster than one at each call."""
    play(line, move)


@entry
def value_moves(
    position: Position, shuffle: Shuffle, moves: Numbers, weights: Weights, values: Totals
) -> None:
    """The network reads no hidden tile, so any shuffle that fits gives the same values."""
    line = on_stack(LINE)
    set_up(line, position.rules)
    catch_up(line, position, shuffle)
    for place, move in enumerate(moves):
        values[place] = expert_value(line, first_alike(line, move), weights)


@entry
def play_out_with_network(
    position: Position,
    shuffles: Shuffle,
    moves: Numbers,
    weights: Weights,
    patience: float,
    totals: Totals,
) -> None:
    """`totals` must start at zero."""
    start = on_stack(LINE)
    line = another(start)
    set_up(start, position.rules)
    for row in range(len(shuffles)):
        catch_up(start, position, shuffles[row])
        for place, move in enumerate(moves):
            copy_into(line, start)
            play_apart(line, move)
            _finish_with_network(line, start.turn, weights, patience, totals[row, place])


@compiled
def _finish_with_network(
    line: Line, seat: int, weights: Weights, patience: float, totals: Totals
) -> None:
    """A blend of the network's forecast at each of the seat's later turns, and the result.

    Each turn leaves `patience` of the blend to what follows. Forecasts are steadier, but the
    result knows the hidden hands.
    """
    share = 1.0
    while line.ending == IN_PLAY:
        if not can_lay(line):
            play_apart(line, when_stuck(line))
            continue
        move = experts_move(line, weights)
        if line.turn == seat and patience < 1:
            now = share if share * patience < NEGLIGIBLE else share * (1 - patience)
            _add_totals(line, now, totals)
            totals[side_of(line, seat)] += now * move_value(line, move, weights)
            share -= now
            if share == 0:
                return
        play_apart(line, move)
    settle(line)
    _add_totals(line, share, totals)


@inlined
def _add_totals(line: Line, share: float, totals: Totals) -> None:
    for side in range(line.rules.sides):
        totals[side] += share * line.totals[side]


@entry
def play_out_with_club(
    kinds: tuple[type[Line], type[Players]],
    position: Position,
    shuffles: Shuffle,
    moves: Numbers,
    weights: tuple[ClubWeights, ClubWeights],
    key: int,
    totals: Totals,
) -> None:
    """`totals` must start at zero."""
    line_type, players_type = kinds
    start, line, players = on_stack(line_type), on_stack(line_type), on_stack(players_type)
    set_up(start, position.rules)
    players.without_draws, players.with_draws = weights
    for row in range(len(shuffles)):
        catch_up(start, position, shuffles[row])
        for place, move in enumerate(moves):
            copy_into(line, start)
            play_apart(line, move)
            while line.ending == IN_PLAY:
                play_apart(line, choose(line, CLUB, key, players))
            settle(line)
            _add_totals(line, 1.0, totals[row, place])
