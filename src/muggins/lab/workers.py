"""Maps tasks over threads, processes or a Dask cluster: in order, with few of them in flight."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.connection import wait
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, NamedTuple, TypeVar

from muggins.rules.errors import MugginsError

Task = TypeVar("Task")
Answer = TypeVar("Answer")
AHEAD = 3  # tasks in flight for each worker, so that one slow task leaves nobody idle


class Workers(NamedTuple):
    submit: Callable[[Callable[[Any], Any], Any], Future[Any]]
    size: Callable[[], int]  # how many work at once, which in a cluster can change

    def map(self, work: Callable[[Task], Answer], tasks: Iterable[Task]) -> Iterator[Answer]:
        """Takes each task only when there is room for it, so it may depend on earlier answers."""
        flying: deque[Future[Answer]] = deque()
        for task in tasks:
            flying.append(self.submit(work, task))
            while len(flying) >= AHEAD * self.size():
                yield flying.popleft().result()
        while flying:
            yield flying.popleft().result()


def cores() -> int:
    """How many this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@contextmanager
def threads(jobs: int) -> Iterator[Workers]:
    """Daemons, unlike the standard pool's, so that Ctrl-C never waits for the compiler."""
    queue: SimpleQueue[tuple[Future[Any], Callable[[Any], Any], Any] | None] = SimpleQueue()
    closed = Event()

    def serve() -> None:
        while (order := queue.get()) and not closed.is_set():
            future, work, task = order
            try:
                future.set_result(work(task))
            except BaseException as error:
                future.set_exception(error)

    def submit(work: Callable[[Any], Any], task: Any) -> Future[Any]:
        future: Future[Any] = Future()
        queue.put((future, work, task))
        return future

    try:
        for _ in range(jobs):
            Thread(target=serve, daemon=True).start()
        yield Workers(submit, lambda: jobs)
    finally:
        closed.set()
        for _ in range(jobs):
            queue.put(None)


@contextmanager
def processes(jobs: int) -> Iterator[Workers]:
    """Spawned, since forking is not safe once there are threads."""
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _begin) as pool:

        def submit(work: Callable[[Any], Any], task: Any) -> Future[Any]:
            with _ctrl_c_held():
                return pool.submit(work, task)

        try:
            yield Workers(submit, lambda: jobs)
        except BrokenProcessPool as error:
            raise MugginsError("a worker process died: try one job to see why") from error
        except BaseException:
            for process in list(pool._processes.values()):  # `kill_workers`, from Python 3.14
                process.kill()
            raise


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A process that starts meanwhile inherits this, and so prints no traceback on Ctrl-C."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _begin() -> None:
    """A worker leaves Ctrl-C and standard output to its parent, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
    Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(1)
