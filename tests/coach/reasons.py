"""What the coach says of each habit's example position."""

IN_LINE_GAMES = {
    "win": "Scores 5 and wins the match.",
    "score": "Scores 5, and sets West up for fewer points than 6-4 would.",
    "reply": "West cannot score on the next move.",
    "danger": "Lowers the chance that South wins the match on the next move.",
    "double": "Gets rid of a double, and leaves ends that are harder to match than 5-0 would.",
    "pips": "Gets rid of 6 pips rather than 3.",
    "variety": (
        "Keeps 4 different numbers in your hand, and leaves ends that fit 2 of your other tiles."
    ),
    "length": "Leaves ends that fit 2 of your other tiles.",
    "follow": "Gets rid of 7 pips rather than 3, and leaves an end that you can match yourself.",
    "alike": "Leaves ones at both ends while you hold 1 more.",
    "control": "Leaves sixes open, which only you can play on.",
    "squeeze": "Leaves ends that are harder to match than 6-5 would.",
    "stuck": "Raises the chance that East is stuck to about 20%.",
    "draws": "Raises the chance that South is stuck to about 29%.",
    "steer": "Leaves sixes open, which West passed on.",
    "partner": (
        "Leaves ends that fit 2 of your other tiles, "
        "and keeps clear of sixes, which your partner North passed on."
    ),
    "block": "Blocks the deal while you probably hold the fewest pips.",
}

IN_MEXICAN_TRAIN = {
    "finish": "Gets rid of 4 points, and lets you go out by covering it.",
    "pips": "Gets rid of 15 points without breaking your chain of 2 tiles.",
    "hurry": "Gets rid of 16 points without breaking your chain of 2 tiles.",
    "spare": "Gets rid of 10 points, and keeps 1 tile for your own train.",
    "burden": "Gets rid of 16 points without breaking your chain of 2 tiles.",
    "risk": "Gets rid of 15 points without breaking your chain of 2 tiles.",
    "tidy": (
        "Gets rid of 6 points without breaking your chain of 3 tiles, "
        "and leaves no tile outside your chain."
    ),
    "marker": "Gets rid of 9 points, and takes your marker off.",
    "double": "Gets rid of the double blank, and lets you play again to cover the double.",
    "bare": "Gets rid of 15 points, and holds back 5-5, which you could not cover.",
    "breaks": (
        "Starts your chain, with 1 more tile to follow, "
        "and avoids 4-4 on the Mexican train, where covering it would break your chain."
    ),
    "cover": (
        "Continues your chain, with 1 more tile to follow, "
        "and lets you play again to cover the double."
    ),
    "follow": "Gets rid of 13 points, and keeps 1 tile for your own train.",
    "outlet": "Gets rid of 11 points, and leaves a place for your spare 2-0.",
    "stuck": (
        "Continues your chain, with 1 more tile to follow, "
        "and leaves the number on West's train as it is."
    ),
    "squeeze": "Starts your chain, with 3 more tiles to follow.",
}
