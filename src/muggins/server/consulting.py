"""A page's questions to the coach, which never hold up its moves."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial

from muggins.server.background import in_background
from muggins.server.scene import Json
from muggins.server.showing import Showing
from muggins.server.story import Cast
from muggins.server.table import Table


class Consulting:
    """Answers one question at a time, and of those that wait, only each panel's latest."""

    def __init__(self, send: Callable[[Json], None]) -> None:
        self._send = send
        self._waiting: dict[str, tuple[Table, int]] = {}
        self._at_work: asyncio.Task[None] | None = None
        self._reviewing: asyncio.Task[None] | None = None

    def ask(self, panel: str, table: Table, seat: int) -> None:
        self._waiting[panel] = table, seat
        if self._at_work is None or self._at_work.done():
            self._at_work = asyncio.create_task(self._answer_all())

    def review(self, showing: Showing) -> None:
        self.stop_reviewing()
        self._reviewing = asyncio.create_task(self._review(showing))

    def stop_reviewing(self) -> None:
        if self._reviewing:
            self._reviewing.cancel()

    async def _review(self, showing: Showing) -> None:
        about = {"type": "coach", "panel": "review", "deal": showing.number}
        steps = _review_steps(showing)
        while news := await in_background(lambda: next(steps, None)):
            self._send(about | news)

    async def _answer_all(self) -> None:
        while self._waiting:
            panel, (table, seat) = self._waiting.popitem()
            self._send(await in_background(partial(_answer, panel, table, seat)))


def _answer(panel: str, table: Table, seat: int) -> Json:
    from muggins.server.coaching import PANELS  # noqa: PLC0415

    about = {"type": "coach", "panel": panel, "table": table.id, "state": table.state}
    return about | PANELS[panel](table.match.view(seat), Cast(table.match, seat))


def _review_steps(showing: Showing) -> Iterator[Json]:
    from muggins.server.reviewing import review  # noqa: PLC0415

    yield from review(showing.record, showing.deal, showing.seat)
