"""Plays whole line games."""

from muggins.engine.chance import number_at, unsigned
from muggins.engine.compiling import compiled, entry, inlined
from muggins.engine.line import (
    ENDS,
    Line,
    can_lay,
    play,
    plays_on,
    reaches_target,
    settle,
    start_deal,
    winning_seat,
)
from muggins.engine.line_club import Weights
from muggins.engine.line_expert import experts_move
from muggins.engine.line_players import Players, choose
from muggins.engine.log import COUNT, MOVE, Log, note, note_legal, note_outcome
from muggins.engine.masks import size_of
from muggins.engine.network import Weights as NetworkWeights
from muggins.engine.options import EXPERT, Levels, Options
from muggins.engine.outcomes import DEAL_STRIDE, Outcomes
from muggins.engine.structs import on_stack
from muggins.engine.table import IN_PLAY, NOBODY, set_up


@entry
def play_line_games(
    kinds: tuple[type[Line], type[Players]],
    rules: Options,
    levels: Levels,
    weights: tuple[Weights, Weights],
    network: NetworkWeights | None,
    first_seed: int,
    outcomes: Outcomes,
    log: Log,
) -> None:
    line_type, players_type = kinds
    line, players = on_stack(line_type), on_stack(players_type)
    set_up(line, rules)
    players.without_draws, players.with_draws = weights
    for game in range(len(outcomes.ending)):
        seed = first_seed + unsigned(game)
        key = number_at(~seed, 1)
        for side in range(rules.sides):
            line.totals[side] = 0
        tiles, draws, last_winner = 0, 0, NOBODY
        while True:
            start_deal(line, seed, last_winner)
            if not tiles:
                outcomes.leader[game] = line.turn + 1
            _play_deal(line, levels, key, players, network, log)
            tiles, draws = tiles + size_of(line.laid), draws + line.draws
            if _is_last_deal(line):
                break
            seed, last_winner = seed + unsigned(DEAL_STRIDE), winning_seat(line)
        note_outcome(outcomes, game, line, tiles, draws)


@inlined
def _play_deal(
    line: Line, levels: Levels, key: int, players: Players, network: NetworkWeights | None, log: Log
) -> None:
    while line.ending == IN_PLAY:
        # Where `network` is None, the compiler leaves out all of `expert`.
        if network is not None and levels[line.turn] == EXPERT and can_lay(line):
            move = experts_move(line, network)
        else:
            move = choose(line, levels[line.turn], key, players)
        if len(log):
            _note_choice(line, move, log)
        play(line, move)
        if len(log):
            note(log, COUNT, line.ends.count)
    settle(line)


@compiled
def _note_choice(line: Line, move: int, log: Log) -> None:
    for end in range(ENDS):
        note_legal(log, plays_on(line, end), end)
    note(log, MOVE, move)


@inlined
def _is_last_deal(line: Line) -> bool:
    return not line.rules.target or (line.winner != NOBODY and reaches_target(line, line.winner, 0))
