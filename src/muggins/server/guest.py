"""One open page: answers its requests, and shows it the table or a record."""

import asyncio
from collections import deque
from dataclasses import replace
from functools import partial

from muggins.bots import LEVELS, Bot
from muggins.coach import hint
from muggins.record import dumps, loads
from muggins.rules.errors import MugginsError
from muggins.rules.options import Rules
from muggins.server import requests
from muggins.server.consulting import Consulting
from muggins.server.plan import chain_to_plan
from muggins.server.room import House, Room
from muggins.server.scene import Json, past_game, table_scene
from muggins.server.showing import Showing
from muggins.server.story import Cast, sentence
from muggins.server.table import Table

TABLE_KEY = "x-table"
COMPILING = "Your opponents are being compiled. That takes under a minute, and happens only once."
WEAKEST_HINT = "club"
# Each scene is whole, so a page that falls this far behind can do without the oldest.
MOST_WAITING = 64
LONGEST_HISTORY = 40  # tables


def _key_to(room: Room, seat: int) -> Json:
    return {"table": room.table.id, "token": room.table.seats[seat - 1].token}


class Guest:
    def __init__(self, house: House) -> None:
        self.pace = 0.0
        self._house = house
        self._hello: requests.Hello | None = None
        self._room: Room | None = None
        self._seat = 0
        self._showing: Showing | None = None
        self._waiting: deque[Json] = deque(maxlen=MOST_WAITING)
        self._has_mail = asyncio.Event()
        self._coach = Consulting(self._send)

    async def next_message(self) -> Json:
        while not self._waiting:
            self._has_mail.clear()
            await self._has_mail.wait()
        return self._waiting.popleft()

    async def hear(self, message: str | bytes) -> None:
        """Text is a request, and bytes are a file to open."""
        about = "open"
        try:
            if isinstance(message, bytes):
                await self._open(message)
            else:
                about = "request"
                request = requests.read_request(message)
                about = request.type
                await self._answer(request)
        except MugginsError as error:
            self.refuse(error, about)

    def refuse(self, error: MugginsError, about: str = "table") -> None:
        self._send({"type": "refused", "about": about, "text": sentence(str(error))})

    def show_table(self) -> None:
        scene = table_scene(self._seated.table, self._seat, self._greeting.aspect)
        if self._seated.is_compiling:
            scene["warning"] = f"{COMPILING} {scene['warning']}".strip()
        self._send(scene)

    def leave(self) -> None:
        if self._room:
            self._room.leave(self)
        self._coach.stop_reviewing()
        self._room = self._showing = None

    def _send(self, message: Json) -> None:
        self._waiting.append(message)
        self._has_mail.set()

    @property
    def _greeting(self) -> requests.Hello:
        if self._hello is None:
            raise MugginsError("the page has not said hello: reload it")
        return self._hello

    @property
    def _seated(self) -> Room:
        if self._room is None:
            raise MugginsError("that is for your own table, and you are not at it")
        return self._room

    async def _answer(self, request: requests.Request) -> None:
        match request:
            case requests.Hello():
                self._greet(request)
            case requests.NewMatch(game=game, options=options, level=level):
                rules, seed = Rules.of(game, **options), self._house.deal_seed()
                table = Table.against_bots(rules, level, self._greeting.browser, seed)
                self._sit(await self._house.open(table), seat=1)
            case requests.Sit(table=table_id, token=token):
                await self._sit_again(table_id, token)
            case requests.Play(state=state, move=move):
                await self._seated.change(state, lambda table: table.play(self._seat, move))
            case requests.NextDeal(state=state):
                await self._seated.change(state, lambda t: t.next_deal(self._house.deal_seed()))
            case requests.TakeBack(state=state, to_a_tile=far):
                await self._seated.change(state, lambda t: t.take_back(self._seat, to_a_tile=far))
            case requests.Ask(type=wanted):
                answers = {"hint": self._hint, "save": self._saved, "chain": self._chain}
                self._send(await asyncio.to_thread(answers[wanted]))
            case requests.Coach(panel=panel) if panel != "review":
                self._coach.ask(panel, self._seated.table, self._seat)
            case _:
                await self._look_back(request)

    async def _look_back(self, request: requests.Request) -> None:
        """The requests that are about records and past games."""
        browser = self._greeting.browser
        match request:
            case requests.Step(deal=deal, moves=moves, face_up=face_up):
                self._show(self._shown.at(deal, moves, face_up=face_up))
            case requests.Coach():
                self._coach.review(self._shown)
            case requests.Revisit(type=purpose, table=table_id):
                room = await self._house.find(table_id)
                if room is None or not (seat := room.table.seat_of(browser)):
                    raise MugginsError("that is not one of your tables")
                if purpose == "resume":
                    self._send({"type": "yours", **_key_to(room, seat)})
                else:
                    self._show(Showing.of_table(table_id, room.table.match), is_new=True)
            case requests.TryAgain(level=level):
                table = Table.around(self._shown.from_here(), level, browser)
                self._sit(await self._house.open(replace(table, taken_back=True)), seat=1)
            case requests.AskHistory():
                played = partial(self._house.store.played_by, browser, LONGEST_HISTORY)
                tables = [past_game(table) for table in await self._house.on_disk(played)]
                self._send({"type": "history", "tables": tables})

    def _greet(self, hello: requests.Hello) -> None:
        reshaped = self._hello is not None and self._hello.aspect != hello.aspect
        self._hello, self.pace = hello, hello.pace
        if reshaped and self._room:
            self.show_table()
        elif reshaped and self._showing:
            self._show(self._showing)

    def _sit(self, room: Room, seat: int) -> None:
        self.leave()
        self._room, self._seat = room, seat
        self._send({"type": "seated", **_key_to(room, seat)})
        room.enter(self)

    async def _sit_again(self, table_id: str, token: str) -> None:
        room = await self._house.find(table_id) if self._greeting else None
        seat = room.table.seat_with(token) if room else None
        if room is None or seat is None:
            raise MugginsError("this server does not have your last table")
        self._sit(room, seat)

    @property
    def _adviser(self) -> Bot:
        room = self._seated
        level = room.table.level if room.table.level and not room.is_compiling else WEAKEST_HINT
        return room.bot(max(level, WEAKEST_HINT, key=LEVELS.index))

    def _hint(self) -> Json:
        table = self._seated.table
        if table.match.turn != self._seat:
            raise MugginsError("a hint comes on your turn")
        names = [table.match.name(seat) for seat in table.match.rules.seats]
        move, reason = hint(table.match.view(), self._adviser, names)
        text = f"Hint: {Cast(table.match, self._seat).move(move)}. {reason}"
        return {"type": "hint", "state": table.state, "move": str(move), "text": text}

    def _chain(self) -> Json:
        view = self._seated.table.match.view(self._seat)
        return {"type": "chain", **chain_to_plan(view, self._adviser)}

    def _saved(self) -> Json:
        table = self._seated.table
        match = replace(table.match, notes=((TABLE_KEY, table.id),))
        record = dumps(match, seat=None if match.deal.over else self._seat)
        return {"type": "saved", "record": record}

    async def _open(self, file: bytes) -> None:
        browser = self._greeting.browser
        record = await asyncio.to_thread(loads, file)
        if not record.deals:
            raise MugginsError("it holds no deal")
        table_id = dict(record.notes).get(TABLE_KEY)
        room = await self._house.find(table_id) if table_id else None
        # A match that was over when it was saved has nothing to resume, so it is one to look at.
        if room and not record.winners and (seat := room.table.seat_of(browser)):
            self._send({"type": "yours", **_key_to(room, seat)})
            return
        self._show(Showing(record), is_new=True)

    @property
    def _shown(self) -> Showing:
        if self._showing is None:
            raise MugginsError("no record is open")
        return self._showing

    def _show(self, showing: Showing, *, is_new: bool = False) -> None:
        if is_new:
            self.leave()
        self._showing = showing
        self._send(showing.scene(self._greeting.aspect) | {"isNew": is_new})
