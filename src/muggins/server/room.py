"""Tables in play: changes are stored, then told to everybody there, and the bots answer."""

import asyncio
import itertools
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol, TypeVar
from weakref import WeakValueDictionary

from muggins.bots import Bot, bot
from muggins.rules.errors import MugginsError
from muggins.server.store import StorageError, Store
from muggins.server.table import StaleError, Table
from muggins.server.warm_up import warm_up

T = TypeVar("T")
DRAW_PACE = 0.5  # a run of draws would drag at a tile's pace
RETRY_SECONDS = 3


class Watcher(Protocol):
    pace: float  # seconds that a computer player should take over a move

    def show_table(self) -> None: ...
    def refuse(self, error: MugginsError) -> None: ...


class House:
    """Every table. One stays in memory only while somebody is at it."""

    def __init__(self, store: Store, seed: int | None = None) -> None:
        self.store = store
        self.seed = seed
        self._deal_seeds = itertools.repeat(None) if seed is None else itertools.count(seed)
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._disk = ThreadPoolExecutor(1, "store")

    def deal_seed(self) -> int | None:
        return next(self._deal_seeds)

    async def on_disk(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._disk, work)

    async def open(self, table: Table) -> "Room":
        room = Room(self, table)
        await self.on_disk(lambda: self.store.add(table))
        return self._rooms.setdefault(table.id, room)

    async def find(self, table_id: str) -> "Room | None":
        if room := self._rooms.get(table_id):
            return room
        table = await self.on_disk(lambda: self.store.find(table_id))
        return self._rooms.setdefault(table_id, Room(self, table)) if table else None


class Room:
    def __init__(self, house: House, table: Table) -> None:
        self.table = table
        self._house = house
        self._watchers: set[Watcher] = set()
        self._changing = asyncio.Lock()
        self._bots_at_work: asyncio.Task[None] | None = None
        self._bots: dict[str, Bot] = {}
        self.is_compiling = False
        levels = {seat.level: self.bot(seat.level) for seat in table.seats if seat.level}
        self._warming = asyncio.create_task(self._warm_up(list(levels)))

    async def _warm_up(self, levels: list[str]) -> None:
        for level in levels:
            await warm_up(level, self.table.match.rules, lambda: self._tell_of_compiling(True))
        if self.is_compiling:
            self._tell_of_compiling(False)

    def _tell_of_compiling(self, is_compiling: bool) -> None:
        self.is_compiling = is_compiling
        for watcher in self._watchers:
            watcher.show_table()

    def bot(self, level: str) -> Bot:
        """The same one each time, so that a hint asked twice is the same hint."""
        if level not in self._bots:
            self._bots[level] = bot(level, self._house.seed)
        return self._bots[level]

    def enter(self, watcher: Watcher) -> None:
        self._watchers.add(watcher)
        watcher.show_table()
        self._wake_bots()

    def leave(self, watcher: Watcher) -> None:
        self._watchers.discard(watcher)

    async def change(self, state: int, step: Callable[[Table], Table]) -> None:
        """Take a step from this state. Nobody hears of it until it is on the disk."""
        async with self._changing:
            table = step(self.table.at(state))
            await self._house.on_disk(lambda: self._house.store.update(table))
            self.table = table
        for watcher in self._watchers:
            watcher.show_table()
        self._wake_bots()

    def _wake_bots(self) -> None:
        if self._bots_at_work is None and self.table.level_to_move:
            self._bots_at_work = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        try:
            await self._warming
            while self._watchers and (level := self.table.level_to_move):
                await self._play_bot(level)
        finally:
            self._bots_at_work = None

    async def _play_bot(self, level: str) -> None:
        state, view = self.table.state, self.table.match.view()
        pace = max(watcher.pace for watcher in self._watchers)
        if view.history and view.history[-1].seat == view.seat:
            pace *= DRAW_PACE
        thinking = asyncio.to_thread(self.bot(level).choose, view)
        move, _ = await asyncio.gather(thinking, asyncio.sleep(pace))
        try:
            await self.change(state, lambda table: table.play(view.seat, move))
        except StaleError:
            pass  # a move was taken back meanwhile
        except StorageError as error:
            for watcher in self._watchers:
                watcher.refuse(error)
            await asyncio.sleep(RETRY_SECONDS)
