"""Why a move in a line game is good: the habits in which it most outdoes the next best move."""

from collections.abc import Sequence

from muggins.bots import Bot
from muggins.bots.line_habits import measure, worth
from muggins.bots.line_outlook import Outlook, outlooks
from muggins.coach.edges import edge
from muggins.coach.line_merits import MERITS, Contrast, Option, in_words, leaves
from muggins.rules.line import Line
from muggins.rules.moves import Move
from muggins.rules.view import View

MINOR = 3  # a second merit goes unsaid if the first is worth over this many times as much


def reason(
    view: View, line: Line, move: Move, names: Sequence[str], bot: Bot, made: Move | None
) -> str:
    """A sentence without its capital and full stop."""
    options = [
        Option(each, outlook, measure(outlook), worth(outlook))
        for each, outlook in zip(view.legal_moves, outlooks(view, line), strict=True)
    ]
    best = options.pop(view.legal_moves.index(move))
    points = best.outlook.points
    if best.habits.win:
        return f"scores {points} and wins the match"
    if not best.outlook.hand:
        return f"scores {points} and goes out" if points else "goes out with your last tile"
    if not options:
        return "this is your only play" + (f", and it scores {points}" if points else "")
    options = [option for option in options if option.move == made] or options
    rivals = [option for option in options if option.worth != best.worth or option.move == made]
    if not rivals:
        return f"{_plainly(best.outlook)}, and {in_words(options[0].move)} looks just as good"
    contrast = Contrast(best, max(rivals, key=lambda option: sum(option.worth)), names)
    instead = in_words(contrast.rival.move)
    if contrast.rival.habits.win:
        return f"{_plainly(best.outlook)}, though {instead} would win the match"
    scores_more = any(rival.outlook.points < points for rival in rivals)
    merits = _chief_merits(contrast, first=["score"] if scores_more else [])
    if not merits:
        return f"{_plainly(best.outlook)}, {edge(view, bot, move, contrast.rival.move, instead)}"
    return ", and ".join(words(contrast) for habit, (_, words) in MERITS.items() if habit in merits)


def _chief_merits(contrast: Contrast, first: list[str]) -> list[str]:
    """Two habits at most, on different topics."""
    gains = {habit: gain for habit in MERITS if (gain := contrast.gain(habit)) > 0}
    chosen = {MERITS[habit].topic: habit for habit in first}
    for habit in sorted(gains, key=gains.__getitem__, reverse=True):
        if len(chosen) < 2 and (first or gains[habit] * MINOR >= max(gains.values())):
            chosen.setdefault(MERITS[habit].topic, habit)
    return list(chosen.values())


def _plainly(outlook: Outlook) -> str:
    return f"scores {outlook.points}" if outlook.points else leaves(outlook, *outlook.numbers)
