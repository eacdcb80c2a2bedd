"""Bots such as a user might write."""

import os
import random
import sys
import time

import muggins


class First:
    def choose(self, view):
        return view.legal_moves[0]


class Dice:
    def choose(self, view):
        return str(random.choice(view.legal_moves))


class Seeded:
    def __init__(self, seed):
        self.rng = random.Random(seed)

    def choose(self, view):
        return self.rng.choice(view.legal_moves)


class Chatty(First):
    def choose(self, view):
        print("thinking")
        return super().choose(view)


class Raises(First):
    def choose(self, view):
        return super().choose(view) if len(view.history) < 3 else {}["plan"]


class Quits:
    def choose(self, view):
        sys.exit("enough")


class Cheats:
    def choose(self, view):
        return muggins.Move("lay", view.unseen[0], "left")


class Forgets:
    def choose(self, view):
        pass


class Unmakeable:
    def __init__(self):
        raise OSError("no weights")


class Dies:
    def choose(self, view):
        os._exit(1)


class Stalls:
    """Plays ten deals, and then says so and never answers again."""

    made = 0

    def __init__(self):
        Stalls.made += 1

    def choose(self, view):
        if Stalls.made > 10:
            os.write(2, b"stalled\n")
            time.sleep(3600)
        return view.legal_moves[0]
