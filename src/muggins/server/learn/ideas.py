"""Ideas of good play. In each position, the move that follows the idea is `master`'s choice."""

from muggins.coach.line_merits import plural
from muggins.rules.scoring import points_for
from muggins.rules.tiles import Tile, full_set
from muggins.rules.words import counted, listed
from muggins.server.learn.lesson import NORTH, Attempt, Lesson
from muggins.server.learn.steps import USUAL, left_open

OF_A_NUMBER = sum(USUAL.set in tile for tile in full_set(USUAL.set))


def _owned(attempt: Attempt) -> list[int]:
    return [n for n in attempt.numbers if attempt.held(n) and not attempt.unseen(n)]


def _about_owning(attempt: Attempt) -> str:
    if not (owned := _owned(attempt)):
        return f"{left_open(attempt)} No end is yours alone. Which number have you seen all of?"
    number = owned[0]
    laid = sum(number in tile for tile in attempt.line.tiles)
    return (
        f"Of the {OF_A_NUMBER} {plural(number)}, the table has {laid} and you have "
        f"{attempt.held(number)}. North can never play on that end, and you can when you like."
    )


def _length(attempt: Attempt) -> int:
    return attempt.held(*attempt.numbers) if len(attempt.numbers) == 1 else 0


def _about_length(attempt: Attempt) -> str:
    if not _length(attempt):
        return f"{left_open(attempt)} Which number do you hold most of?"
    return (
        f"{left_open(attempt)} You hold {_length(attempt)} more, which leaves only "
        f"{attempt.unseen(*attempt.numbers)} that North could have."
    )


def _about_doubles(attempt: Attempt) -> str:
    if attempt.tile.is_double:
        return (
            f"{attempt.tile} could only ever go on {plural(attempt.tile.high)}. "
            "Now it is safely down, and the ends are just as they were."
        )
    doubles = listed((tile for tile in attempt.kept if tile.is_double), "and")
    return f"You are left with {doubles}, and the chance to lay a double may not come again."


def _variety(attempt: Attempt) -> int:
    return len({number for tile in attempt.kept for number in tile})


def _about_variety(attempt: Attempt) -> str:
    lost = [plural(number) for number in sorted(set(attempt.tile)) if not attempt.held(number)]
    cost = f"You have no {listed(lost)} left" if lost else "You give up no number"
    return f"{cost}, and can answer {counted(_variety(attempt), 'different number')}."


def _not_ruled_out(attempt: Attempt) -> list[int]:
    lacked = {n for played in attempt.view.history if played.seat == NORTH for n in played.lacked}
    return [number for number in attempt.numbers if number not in lacked]


def _about_passes(attempt: Attempt) -> str:
    if numbers := _not_ruled_out(attempt):
        return f"{left_open(attempt)} North has never passed on {listed(map(plural, numbers))}."
    return f"{left_open(attempt)} North has passed on those before, and must pass again."


def _best_reply(attempt: Attempt) -> tuple[int, Tile | None]:
    line = attempt.line
    replies = line.moves(NORTH, attempt.view.unseen)
    scores = [(points_for(line.lay(NORTH, t, end).count), t) for _, t, end in replies if t]
    return max(scores, default=(0, None))


def _about_reply(attempt: Attempt) -> str:
    points, tile = _best_reply(attempt)
    reply = f"{tile} would score {points} for North" if points else "no tile can score in reply"
    joiner = "but" if bool(attempt.points) == bool(points) else "and"
    return f"You score {attempt.points or 'nothing'}, {joiner} {reply}."


def _about_weight(attempt: Attempt) -> str:
    kept = sum(tile.pips for tile in attempt.kept)
    return f"That sheds {counted(attempt.tile.pips, 'pip')} and leaves you holding {kept}."


IDEAS = (
    Lesson(
        "counting",
        f"Count a number's {OF_A_NUMBER} tiles",
        f"Each number is on just {OF_A_NUMBER} tiles. When you can see them all, on the table or "
        "in your hand, an end with that number is a move saved for later.",
        "Leave an end that only you can play on.",
        lambda attempt: len(_owned(attempt)),
        _about_owning,
    ),
    Lesson(
        "length",
        "Make both ends your long number",
        "The more of a number you hold, the less of it anybody else can. Put it at both ends: "
        "you are sure of a move, and they are not.",
        "Make life hard for North.",
        _length,
        _about_length,
    ),
    Lesson(
        "early-doubles",
        "Lay doubles early",
        "Other tiles have a second number to get them onto the table. A double does not, so it "
        "is the likeliest to be stranded in your hand.",
        "Which tile will be hardest to lay later?",
        lambda attempt: attempt.tile.is_double,
        _about_doubles,
    ),
    Lesson(
        "variety",
        "Keep variety",
        "A hand with many different numbers has an answer to most ends. Spend what you have "
        "plenty of, and hold on to your last of a kind.",
        "Play, and keep as many numbers as you can.",
        _variety,
        _about_variety,
    ),
    Lesson(
        "passes",
        "Read draws and passes",
        "A player who draws or passes has none of the open numbers. Remember them, and bring "
        "them back. A draw may mend the gap, but in Block it lasts the whole deal.",
        "Make North pass again.",
        lambda attempt: not _not_ruled_out(attempt),
        _about_passes,
    ),
    Lesson(
        "reply",
        "Look at the reply before you score",
        "The count that you leave is the one your opponent builds on. Before taking a small "
        "score, ask what the tiles that you cannot see would make of it.",
        "You can score here. Should you?",
        lambda attempt: attempt.points - _best_reply(attempt)[0],
        _about_reply,
    ),
    Lesson(
        "heavy",
        "In Block, shed heavy tiles early",
        "With no drawing, deals often end in a block. Then every pip in your hand makes you "
        "likelier to lose, and makes losing dearer.",
        "Get ready for a block.",
        lambda attempt: attempt.tile.pips,
        _about_weight,
    ),
    Lesson(
        "tie-break",
        "With drawing, weight only breaks ties",
        "Where there is a boneyard, blocks are rarer and getting stuck costs you a fistful of "
        "tiles. Keep your hand playable first, and look at the pips when all else is level.",
        "Is the heaviest tile still the one to lay?",
        _variety,
        lambda attempt: f"{_about_weight(attempt)} {_about_variety(attempt)}",
    ),
)
