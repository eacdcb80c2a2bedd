"""Plays whole matches of Mexican Train."""

from collections.abc import Mapping, Sequence

import numpy as np

from muggins.engine.chance import number_at, unsigned
from muggins.engine.compiling import compiled, entry, inlined
from muggins.engine.log import LEGAL, MOVE, NO_LOG, Log, note
from muggins.engine.masks import WIDE, size_of
from muggins.engine.options import LEVELS, Levels, Options
from muggins.engine.outcomes import DEAL_STRIDE, Outcomes
from muggins.engine.structs import on_stack, struct_type
from muggins.engine.table import IN_PLAY, deal_hands, set_up
from muggins.engine.train_club import Weights
from muggins.engine.train_players import TrainPlayers, choose
from muggins.engine.trains import Lays, Trains, engine_of, play, settle, start_round
from muggins.rules.options import Rules
from muggins.rules.shuffle import WORD


def play_train_games(
    rules: Rules,
    levels: Sequence[str],
    weights: Mapping[str, int],
    seeds: range,
    log: Log = NO_LOG,
) -> Outcomes:
    """A match for each seed, with a level for each seat. `weights` are club's."""
    outcomes = Outcomes.blank(len(seeds), rules.players)
    kinds = struct_type(Trains, WIDE), struct_type(TrainPlayers, WIDE)
    seats = np.array([LEVELS.index(level) for level in levels])
    first_seed = unsigned(seeds.start & WORD)
    _play_matches(kinds, Options.of(rules), seats, Weights(**weights), first_seed, outcomes, log)
    return outcomes


@entry
def _play_matches(
    kinds: tuple[type[Trains], type[TrainPlayers]],
    rules: Options,
    levels: Levels,
    weights: Weights,
    first_seed: int,
    outcomes: Outcomes,
    log: Log,
) -> None:
    trains_type, players_type = kinds
    trains, players = on_stack(trains_type), on_stack(players_type)
    set_up(trains, rules)
    players.club.weights = weights
    for game in range(len(outcomes.ending)):
        seed = first_seed + unsigned(game)
        key = number_at(~seed, 1)
        for seat in range(rules.players):
            trains.totals[seat] = 0
        tiles, draws = 0, 0
        for number in range(1, rules.rounds + 1):
            deal_hands(trains, seed, engine_of(trains, number))
            start_round(trains, number)
            if number == 1:
                outcomes.leader[game] = trains.turn + 1
            _play_round(trains, levels, key, players, log)
            tiles += size_of(trains.laid) - 1  # nobody laid the engine
            draws += trains.draws
            seed += unsigned(DEAL_STRIDE)
        outcomes.ending[game], outcomes.winner[game] = trains.ending, trains.winner + 1
        outcomes.tiles[game], outcomes.draws[game] = tiles, draws
        for seat in range(rules.players):
            outcomes.points[seat, game] = trains.totals[seat]


@inlined
def _play_round(trains: Trains, levels: Levels, key: int, players: TrainPlayers, log: Log) -> None:
    while trains.ending == IN_PLAY:
        move = choose(trains, levels[trains.turn], key, players)
        if len(log):
            _note_choice(players.lays, move, log)
        play(trains, move)
    settle(trains)


@compiled
def _note_choice(lays: Lays, move: int, log: Log) -> None:
    for place in range(lays.count):
        note(log, LEGAL, lays.moves[place])
    note(log, MOVE, move)
