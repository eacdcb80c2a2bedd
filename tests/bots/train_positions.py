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
        "Sheds 4 points on the Mexican train, and lets you go out by covering it.",
    ),
    "pips": Example(
        f"{NINES}, players: 2, hand: 6",
        "1: 9-6 9-4 9-0 8-4 5-2 0-0",
        "",
        "9-6 mexican",
        "Sheds 15 points on the Mexican train while keeping your chain of 2 tiles.",
    ),
    "hurry": Example(
        f"{NINES}, players: 3, hand: 5",
        "1: 9-7 9-2 9-0 8-2 0-0",
        "",
        "9-7 mexican",
        "Sheds 16 points on the Mexican train while keeping your chain of 2 tiles.",
    ),
    "spare": Example(
        f"{NINES}, players: 3, hand: 3",
        "1: 9-7 9-1 8-2",
        "",
        "9-1 mexican",
        "Sheds 10 points on the Mexican train, and keeps 1 tile for your own train.",
    ),
    "burden": Example(
        f"{NINES}, players: 3, hand: 5",
        "1: 9-7 9-2 9-0 8-2 0-0",
        "",
        "9-7 mexican",
        "Sheds 16 points on the Mexican train while keeping your chain of 2 tiles.",
    ),
    "risk": Example(
        f"{NINES}, players: 2, hand: 6",
        "1: 9-6 9-4 9-0 8-4 5-2 0-0",
        "",
        "9-6 mexican",
        "Sheds 15 points on the Mexican train while keeping your chain of 2 tiles.",
    ),
    "tidy": Example(
        f"{NINES}, players: 2, hand: 5",
        "1: 7-6 7-2 7-0 4-2 2-2",
        "1: draw 6-2, 1: pass, 2: 9-0 train 1, 1: 7-0 train 1, 2: 9-2 train 2, "
        "1: 7-2 train 1, 2: draw, 2: pass",
        "4-2 train 2",
        "Sheds 6 points on West's train while keeping your chain of 3 tiles, "
        "and leaves no tile outside your chain.",
    ),
    "marker": Example(
        f"{NINES}, players: 3, hand: 3",
        "1: 8-1 6-4 5-4",
        "1: draw 6-2, 1: pass, 2: 9-5 mexican, 3: 9-1 train 1",
        "8-1 train 1",
        "Sheds 9 points on your train, and takes your marker off.",
    ),
    "double": Example(
        f"{NINES}, players: 2, hand: 4",
        "1: 9-0 8-6 6-0 0-0",
        "1: 9-0 mexican, 2: 9-6 train 2",
        "0-0 mexican",
        "Sheds the double blank on the Mexican train, "
        "and earns another move to cover the double yourself.",
    ),
    "bare": Example(
        f"{NINES}, players: 2, hand: 4",
        "1: 8-8 8-7 5-5 1-1",
        "1: draw 8-6, 1: pass, 2: 9-5 train 2, 1: draw 9-7, 1: 9-7 mexican, 2: draw, 2: pass",
        "8-7 mexican",
        "Sheds 15 points on the Mexican train, and holds back 5-5, which you could not cover.",
    ),
    "breaks": Example(
        f"{NINES}, players: 2, hand: 4",
        "1: 9-5 9-4 7-3 4-4",
        "1: 9-5 mexican, 2: 5-4 mexican",
        "9-4 train 1",
        "Starts your chain of 2 tiles on your train, and avoids 4-4 on the Mexican train, "
        "whose cover would spoil your chain.",
    ),
    "cover": Example(
        f"{NINES}, players: 2, hand: 5",
        "1: 9-8 9-4 8-8 8-3 6-5",
        "1: 9-8 train 1, 2: 9-5 train 2",
        "8-8 train 1",
        "Goes on with your chain of 2 tiles on your train, "
        "and earns another move to cover the double yourself.",
    ),
    "follow": Example(
        f"{NINES}, players: 3, hand: 3",
        "1: 8-5 6-2 2-0",
        "1: draw 4-1, 1: pass, 2: 9-5 mexican, 3: 9-1 train 1",
        "8-5 mexican",
        "Sheds 13 points on the Mexican train, and keeps 1 tile for your own train.",
    ),
    "outlet": Example(
        f"{NINES}, players: 3, hand: 5",
        "1: 9-5 9-2 6-5 5-2 2-0",
        "",
        "9-2 mexican",
        "Sheds 11 points on the Mexican train, and leaves a place for your spare 2-0.",
    ),
    "stuck": Example(
        f"{NINES}, players: 3, hand: 4",
        "1: 9-2 8-2 8-0 7-5",
        "1: 9-2 train 1, 2: draw, 2: pass, 3: 9-0 train 2",
        "8-2 train 1",
        "Goes on with your chain of 2 tiles on your train, "
        "and leaves the number on West's train as it is.",
    ),
    "squeeze": Example(
        f"{NINES}, players: 2, hand: 5",
        "1: 9-3 9-1 9-0 7-5 1-0",
        "",
        "9-1 train 1",
        "Starts your chain of 4 tiles on your train.",
    ),
}
