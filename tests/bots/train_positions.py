"""For each habit in Mexican Train, a position in which club would play otherwise without it."""

from tests.bots.positions import Example

NINES = "game: mexican-train, set: 9"

EXAMPLES = {
    "finish": Example(
        f"{NINES}, players: 3, hand: 4",
        "1: 9-3 8-2 3-2 2-2",
        "1: 9-3 mexican, 2: 9-5 train 2, 3: 9-8 train 3, 1: 3-2 mexican, 2: 5-4 train 2, "
        "3: draw, 3: pass",
        "2-2 mexican",
    ),
    "pips": Example(
        f"{NINES}, players: 2, hand: 6",
        "1: 9-6 9-4 9-0 8-4 5-2 0-0",
        "",
        "9-6 mexican",
    ),
    "hurry": Example(
        f"{NINES}, players: 3, hand: 5",
        "1: 9-7 9-2 9-0 8-2 0-0",
        "",
        "9-7 mexican",
    ),
    "spare": Example(
        f"{NINES}, players: 3, hand: 3",
        "1: 9-7 9-1 8-2",
        "",
        "9-1 mexican",
    ),
    "burden": Example(
        f"{NINES}, players: 3, hand: 5",
        "1: 9-7 9-2 9-0 8-2 0-0",
        "",
        "9-7 mexican",
    ),
    "risk": Example(
        f"{NINES}, players: 2, hand: 6",
        "1: 9-6 9-4 9-0 8-4 5-2 0-0",
        "",
        "9-6 mexican",
    ),
    "tidy": Example(
        f"{NINES}, players: 2, hand: 5",
        "1: 7-6 7-2 7-0 4-2 2-2",
        "1: draw 6-2, 1: pass, 2: 9-0 train 1, 1: 7-0 train 1, 2: 9-2 train 2, "
        "1: 7-2 train 1, 2: draw, 2: pass",
        "4-2 train 2",
    ),
    "marker": Example(
        f"{NINES}, players: 3, hand: 3",
        "1: 8-1 6-4 5-4",
        "1: draw 6-2, 1: pass, 2: 9-5 mexican, 3: 9-1 train 1",
        "8-1 train 1",
    ),
    "double": Example(
        f"{NINES}, players: 2, hand: 4",
        "1: 9-0 8-6 6-0 0-0",
        "1: 9-0 mexican, 2: 9-6 train 2",
        "0-0 mexican",
    ),
    "bare": Example(
        f"{NINES}, players: 2, hand: 4",
        "1: 8-8 8-7 5-5 1-1",
        "1: draw 8-6, 1: pass, 2: 9-5 train 2, 1: draw 9-7, 1: 9-7 mexican, 2: draw, 2: pass",
        "8-7 mexican",
    ),
    "breaks": Example(
        f"{NINES}, players: 2, hand: 4",
        "1: 9-5 9-4 7-3 4-4",
        "1: 9-5 mexican, 2: 5-4 mexican",
        "9-4 train 1",
    ),
    "cover": Example(
        f"{NINES}, players: 2, hand: 5",
        "1: 9-8 9-4 8-8 8-3 6-5",
        "1: 9-8 train 1, 2: 9-5 train 2",
        "8-8 train 1",
    ),
    "follow": Example(
        f"{NINES}, players: 3, hand: 3",
        "1: 8-5 6-2 2-0",
        "1: draw 4-1, 1: pass, 2: 9-5 mexican, 3: 9-1 train 1",
        "8-5 mexican",
    ),
    "outlet": Example(
        f"{NINES}, players: 3, hand: 5",
        "1: 9-5 9-2 6-5 5-2 2-0",
        "",
        "9-2 mexican",
    ),
    "stuck": Example(
        f"{NINES}, players: 3, hand: 4",
        "1: 9-2 8-2 8-0 7-5",
        "1: 9-2 train 1, 2: draw, 2: pass, 3: 9-0 train 2",
        "8-2 train 1",
    ),
    "squeeze": Example(
        f"{NINES}, players: 2, hand: 5",
        "1: 9-3 9-1 9-0 7-5 1-0",
        "",
        "9-1 train 1",
    ),
}
