"""`random`, `greedy` and `club` in Mexican Train. Each makes the move of its twin in `bots`."""

from muggins.engine.chance import players_pick
from muggins.engine.compiling import inlined
from muggins.engine.options import GREEDY, RANDOM
from muggins.engine.table import STOP, Choice, chosen, consider, tile_of
from muggins.engine.train_club import Club, weigh_lays
from muggins.engine.trains import Lays, Trains, cost, list_lays, when_stuck


class TrainPlayers:
    """Set `club.weights` once. The rest is scratch space, and too large to make for each move."""

    lays: Lays  # those of the last choice
    choice: Choice
    club: Club


@inlined
def choose(trains: Trains, level: int, key: int, players: TrainPlayers) -> int:
    lays, choice = players.lays, players.choice
    list_lays(trains, lays)
    if not lays.count:
        return when_stuck(trains)
    if level == RANDOM:  # the only one that ever stops a chain early
        moves = lays.count + trains.may_stop
        pick = players_pick(key, trains.hands[trains.turn], trains.moves, moves)
        return lays.moves[pick] if pick < lays.count else STOP
    if lays.count == 1:
        return lays.moves[0]
    choice.ties = 0
    if level == GREEDY:
        for place in range(lays.count):
            consider(choice, lays.moves[place], cost(trains, tile_of(lays.moves[place])))
    else:
        weigh_lays(trains, lays, players.club, choice)
    return chosen(choice, trains, key)
