"""`master` against the strongest player of the PyPI package `dominoes`, in `partners`."""

import argparse
from collections import defaultdict
from statistics import fmean
from time import thread_time

import dominoes

import muggins
from muggins import lab

SEARCH = dominoes.players.probabilistic_alphabeta(8, 20, player=dominoes.players.bota_gorda)
seconds = defaultdict(list)


def their_game(view: muggins.View) -> dominoes.Game:
    """The unseen tiles go to the other hands anyhow: their player deals them again itself."""
    unseen = [dominoes.Domino(*tile) for tile in view.unseen]
    hands = [
        dominoes.Hand(
            [dominoes.Domino(*tile) for tile in view.hand]
            if seat == view.seat
            else [unseen.pop() for _ in range(size)]
        )
        for seat, size in enumerate(view.hand_sizes, 1)
    ]
    board, moves = dominoes.Board(), [their_move(played.move) for played in view.history]
    for move in filter(None, moves):
        board.add(*move)
    valid = tuple(map(their_move, view.legal_moves))
    leader = view.history[0].seat if view.history else view.seat
    return dominoes.Game(board, hands, moves, view.seat - 1, valid, leader - 1, None)


def their_move(move: muggins.Move) -> tuple[dominoes.Domino, bool] | None:
    return (dominoes.Domino(*move.tile), move.end != "right") if move.tile else None


class Peer:
    def choose(self, view: muggins.View) -> muggins.Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        game = their_game(view)
        if len({end.number for end in view.layout.ends}) == 1:  # they list such ends once
            game.valid_moves = tuple((tile, left) for tile, left in game.valid_moves if left)
        dominoes.players.bota_gorda(game)
        SEARCH(game)
        return next(move for move in view.legal_moves if their_move(move) == game.valid_moves[0])


class Timed:
    def __init__(self, name: str, bot: muggins.bots.Bot) -> None:
        self.name, self.bot = name, bot

    def choose(self, view: muggins.View) -> muggins.Move:
        start = thread_time()
        move = self.bot.choose(view)
        seconds[self.name].append(thread_time() - start)
        return move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shuffles", type=int, default=120)
    parser.add_argument("--budget", type=int, default=1000)
    args = parser.parse_args()
    master = muggins.bot("master", 1, budget=args.budget)
    master.analyse(muggins.new("partners", seed=1).view())  # loads the engine
    bots = (lambda: Timed("master", master), lambda: Timed("peer", Peer()))
    margin = lab.arena(*bots, game="partners", deals=args.shuffles, seed=2).margin
    print(f"master@{args.budget} v the peer: {margin.value:+.2f} ± {margin.ci95:.2f} points a deal")
    for name, times in seconds.items():
        print(f"{name}: {1000 * fmean(times):.1f} ms a move")


if __name__ == "__main__":
    main()
