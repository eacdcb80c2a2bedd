"""What `muggins review` prints."""

from functools import partial
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from rich.text import Text

from muggins.bots.strong import Master
from muggins.cli.commentary import move_in_words, seat_name
from muggins.cli.scoresheet import terminal
from muggins.cli.watch import leave_at_once, progress_bar
from muggins.coach.hints import reason_for
from muggins.coach.review import Verdict, choices, judge
from muggins.lab.runs import local_or_cluster
from muggins.picture.captions import deal_noun
from muggins.rules.match import Match
from muggins.rules.words import counted

STYLES = {
    "best": "green",
    "good": "",
    "inaccuracy": "yellow",
    "mistake": "red",
    "blunder": "bold red",
}


class Review(NamedTuple):
    verdicts: list[Verdict]
    master: Master


def of(match: Match, seed: int, jobs: int | None) -> Review:
    made, review = list(choices(match)), Review([], Master(seed))
    try:
        with local_or_cluster(jobs, None) as workers, progress_bar(len(made)) as progress:
            for verdict in workers.map(partial(judge, master=review.master), made):
                review.verdicts.append(verdict)
                progress(len(review.verdicts))
    except KeyboardInterrupt:
        leave_at_once()
    return review


def as_data(review: Review) -> dict[str, object]:
    moves = [
        {
            "deal": deal,
            "seat": view.seat,
            "move": str(move),
            "best": str(best),
            "loss": round(loss, 2),
            "grade": grade,
        }
        for (deal, view, move), best, loss, grade in review.verdicts
    ]
    return {"moves": moves}


def show(match: Match, review: Review) -> None:
    console = terminal()
    if not review.verdicts:
        console.print("There is no choice to grade: every move was forced, or from a hidden hand.")
    for number, verdicts in groupby(review.verdicts, lambda verdict: verdict.choice.deal):
        console.print(Text(f"{deal_noun(match.rules).capitalize()} {number}", "bold"))
        for verdict in verdicts:
            console.print(_line(match, verdict, review.master))
    for seat in match.rules.seats:
        if losses := [each.loss for each in review.verdicts if each.choice.view.seat == seat]:
            summary = (
                f"lost {fmean(losses):.2f} points a choice, over {counted(len(losses), 'choice')}"
            )
            console.print(Text(f"{seat_name(match, seat)} {summary}.", "bold"))


def _line(match: Match, verdict: Verdict, master: Master) -> Text:
    (_, view, move), best, loss, grade = verdict
    made = (
        f"{len(view.history) + 1:4}  {seat_name(match, view.seat)}: {move_in_words(match, move)}  "
    )
    line = Text.assemble(made, (grade, STYLES[grade]))
    if verdict.is_error:
        names = [seat_name(match, seat) for seat in view.rules.seats]
        why = reason_for(view, best, master, names, move)
        line.append(f", loses {loss:.1f}. Better was {move_in_words(match, best)}. {why}")
    elif loss:
        line.append(f", about {loss:.1f} behind {move_in_words(match, best)}")
    return line
