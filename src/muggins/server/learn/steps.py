"""The rules, a step at a time."""

from itertools import count

from muggins.coach.line_merits import plural
from muggins.rules.line import ARMS
from muggins.rules.options import Rules
from muggins.rules.scoring import points_for
from muggins.rules.tiles import full_set
from muggins.rules.words import counted, listed
from muggins.server.learn.lesson import Attempt, Lesson

USUAL = Rules.of()
SMALLEST_SCORE = next(filter(points_for, count()))


def left_open(attempt: Attempt) -> str:
    if len(attempt.numbers) == 1:
        return f"That leaves {plural(*attempt.numbers)} at every end."
    return f"That leaves {listed(map(plural, attempt.numbers), 'and')} open."


def _any_tile(_: Attempt) -> int:
    return 0


def _led(attempt: Attempt) -> str:
    return f"Nobody was dealt a higher double than {attempt.tile}, so the line starts there."


def _matched(attempt: Attempt) -> str:
    joined = attempt.tile.other(attempt.line.laid[-1].outer)
    return f"The {plural(joined)} touch. {left_open(attempt)}"


def _drawn(attempt: Attempt) -> str:
    draws = sum(played.move.kind == "draw" for played in attempt.view.history)
    return f"It took {counted(draws, 'draw')} to find {attempt.tile}. What did not fit, you keep."


def _doubled(attempt: Attempt) -> str:
    if attempt.tile.is_double:
        takes = plural(attempt.tile.high)
        return f"{attempt.tile} lies across the line, and that end still takes {takes}."
    return f"{attempt.tile} fits, but its halves differ. Look for a tile whose halves are the same."


def _branched(attempt: Attempt) -> str:
    if attempt.move.end in ARMS:
        return (
            f"A new arm grows from the spinner. There are {len(attempt.line.ends)} ends to play on."
        )
    return "That is a fair move, but it goes on the old line. Try above or below the spinner."


def _counted(attempt: Attempt) -> str:
    working = f"{' + '.join(map(str, attempt.line.counted))} = {attempt.line.count}"
    if attempt.points:
        return f"{working}, so you score {attempt.points} on the spot."
    return f"{working}, which is not a multiple of {SMALLEST_SCORE}."


def _blocks(attempt: Attempt) -> bool:
    return not any(attempt.held(number) or attempt.unseen(number) for number in attempt.numbers)


def _blocked(attempt: Attempt) -> str:
    if _blocks(attempt):
        return f"{left_open(attempt)} They are all on the table, so you both pass."
    return f"{left_open(attempt)} Some of those are still to be played, so the deal is not blocked."


STEPS = (
    Lesson(
        "lead",
        "Deal and lead",
        f"Shuffle the {len(full_set(USUAL.set))} tiles face down and take {USUAL.hand_size} each. "
        "The rest are the boneyard. The dots on a tile are its pips, and a double has the same "
        "number on both halves. Whoever holds the highest double lays it to begin.",
        "You have it. Lead your highest double.",
        _any_tile,
        _led,
    ),
    Lesson(
        "matching",
        "Match an end",
        "Take turns to add a tile to either end of the line. The halves that touch must show the "
        "same number, and the other half becomes the new end.",
        "Find a tile that fits, and lay it.",
        _any_tile,
        _matched,
    ),
    Lesson(
        "drawing",
        "Draw when you are stuck",
        "If nothing fits, draw from the boneyard until something does, and lay it. "
        "When there is nothing to draw, you pass.",
        "Nothing fits. Draw until you can play.",
        _any_tile,
        _drawn,
    ),
    Lesson(
        "doubles",
        "Doubles lie crosswise",
        "A double has the same number on both halves. It goes across the line, and play carries "
        "on from its far side.",
        "Lay a double.",
        lambda attempt: attempt.tile.is_double,
        _doubled,
    ),
    Lesson(
        "spinner",
        "The spinner branches",
        f"In {USUAL.title}, the first double down is the spinner. Once it has a neighbour on "
        "each side, you may play off its top and bottom too.",
        "Start a new arm from the spinner.",
        lambda attempt: attempt.move.end in ARMS,
        _branched,
    ),
    Lesson(
        "count",
        "Count the ends",
        f"After each tile, add up the ends: a multiple of {SMALLEST_SCORE} scores that many "
        "points. A double at an end counts whole, and each half of the spinner counts until a "
        "tile covers it.",
        "Find the move that scores.",
        lambda attempt: attempt.points > 0,
        _counted,
    ),
    Lesson(
        "out",
        "Go out",
        "Lay your last tile and the deal is yours. Your award is the pips left in the other "
        f"hand, which {USUAL.title} rounds to the nearest {SMALLEST_SCORE}. "
        f"The first to {USUAL.target} wins the match.",
        "Lay your last tile.",
        _any_tile,
        lambda _: "Domino! North's tiles turn up to be counted.",
    ),
    Lesson(
        "blocking",
        "Or block the line",
        "When nobody can play or draw, the deal is blocked and the hand with the fewest pips "
        "wins. With a light hand, you can bring that about on purpose.",
        "Leave ends that nobody can match.",
        _blocks,
        _blocked,
    ),
)
