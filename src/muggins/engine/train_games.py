"""Plays whole matches of Mexican Train."""

from muggins.engine.chance import number_at, unsigned
from muggins.engine.compiling import compiled, entry, inlined
from muggins.engine.log import LEGAL, MOVE, Log, note, note_outcome
from muggins.engine.masks import WIDE, size_of
from muggins.engine.options import Levels, Options
from muggins.engine.outcomes import DEAL_STRIDE, Outcomes
from muggins.engine.structs import on_stack, struct_type
from muggins.engine.table import IN_PLAY, deal_hands, set_up
from muggins.engine.train_club import Weights
from muggins.engine.train_players import TrainPlayers, choose
from muggins.engine.trains import Lays, Trains, engine_of, play, settle, start_round

TRAINS, TRAIN_PLAYERS = struct_type(Trains, WIDE), struct_type(TrainPlayers, WIDE)


@entry
def play_train_games(
    rules: Options,
    levels: Levels,
    weights: Weights,
    first_seed: int,
    outcomes: Outcomes,
    log: Log,
) -> None:
    trains, players = on_stack(TRAINS), on_stack(TRAIN_PLAYERS)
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
        note_outcome(outcomes, game, trains, tiles, draws)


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
