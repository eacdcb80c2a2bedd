"""Looks ahead in Mexican Train, over shuffles that fit what the mover has seen."""

from muggins.engine.compiling import compiled, entry
from muggins.engine.options import CLUB
from muggins.engine.position import Numbers, Position, Totals
from muggins.engine.structs import copy_into, on_stack
from muggins.engine.table import IN_PLAY, Shuffle, deal_stacked, set_up
from muggins.engine.train_club import Weights
from muggins.engine.train_games import TRAIN_PLAYERS, TRAINS
from muggins.engine.train_players import choose
from muggins.engine.trains import Trains, play, settle, start_round


@entry
def play_out(
    position: Position,
    shuffles: Shuffle,
    moves: Numbers,
    weights: Weights,
    key: int,
    totals: Totals,
) -> None:
    """Play each move, and then the rest of the round with `club` in every seat."""
    start, trains, players = on_stack(TRAINS), on_stack(TRAINS), on_stack(TRAIN_PLAYERS)
    set_up(start, position.rules)
    players.club.weights = weights
    for row in range(len(shuffles)):
        _catch_up(start, position, shuffles[row])
        for place, move in enumerate(moves):
            copy_into(trains, start)
            play(trains, move)
            while trains.ending == IN_PLAY:
                play(trains, choose(trains, CLUB, key, players))
            settle(trains)
            for seat in range(position.rules.players):
                totals[row, place, seat] = trains.totals[seat]


@compiled
def _catch_up(trains: Trains, position: Position, shuffle: Shuffle) -> None:
    deal_stacked(trains, shuffle)
    start_round(trains, position.round)
    for move in position.history:
        play(trains, move)
    for seat in range(position.rules.players):
        trains.totals[seat] = position.totals[seat]
