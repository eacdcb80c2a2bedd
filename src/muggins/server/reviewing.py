"""The review of one deal, for the page. This loads the engine, so import it late."""

from collections.abc import Iterator
from typing import Any

from muggins.bots.strong import Master
from muggins.coach import luck
from muggins.coach.hints import reason_for
from muggins.coach.review import Verdict, is_real, judge, moves_seen
from muggins.rules.deal import Deal
from muggins.rules.match import Match
from muggins.server.story import Cast

GRAPH_BUDGET = 1500  # the graph needs less precision than a grade


def review(match: Match, deal: Deal, seat: int | None) -> Iterator[dict[str, Any]]:
    """Gives its progress after each move, and then the review. The graph is `seat`'s."""
    master, glance, cast = Master(seed=0), Master(seed=0, budget=GRAPH_BUDGET), Cast(match, seat)
    made, verdicts = list(moves_seen(deal)), []
    graph: list[tuple[int, float]] = []
    for done, choice in enumerate(made):
        yield {"progress": done / len(made)}
        loss = 0.0
        if is_real(choice):
            verdicts.append(judge(choice, master))
            loss = verdicts[-1].loss
        if choice.view.seat == seat:
            moves, expected = len(choice.view.history), luck.expectation(choice, glance)
            if not graph:  # where it stood before the first choice
                graph.append((moves, expected + loss))
            graph.append((moves + 1, expected))
    split = None
    if seat and deal.settled:
        result, play = luck.lead(deal.rules, deal.points, seat), luck.from_play(verdicts, seat)
        split = {"result": result, "play": play, "luck": result - play}
        graph = [
            *(point for point in graph if point[0] < len(deal.history)),
            (len(deal.history), result),
        ]
    yield {
        "progress": 1,
        "seat": seat,
        "verdicts": [_told(verdict, cast, master) for verdict in verdicts],
        "graph": graph,
        "split": split,
    }


def _told(verdict: Verdict, cast: Cast, master: Master) -> dict[str, Any]:
    (_, view, move), best, loss, grade = verdict
    better = f"Close to {cast.move(best)}, or within the noise." if loss else ""
    if verdict.is_error:
        better = f"Better was {cast.move(best)}."
    if verdict.is_error and view.seat == cast.you:  # a reason speaks to its mover
        names = [cast.match.name(seat) for seat in view.rules.seats]
        better += f" {reason_for(view, best, master, names, move)}"
    return {
        "after": len(view.history),
        "seat": view.seat,
        "words": f"{cast.seat(view.seat)}: {cast.move(move)}",
        "loss": loss,
        "grade": grade,
        "better": better,
    }
