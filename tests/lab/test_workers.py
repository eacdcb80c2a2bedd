import socket
import subprocess
import sys
from itertools import count, islice
from threading import Event

import distributed
import pytest

from muggins import MugginsError, lab
from muggins.lab import cluster, runs, training, workers


def test_answers_come_in_order_and_few_tasks_are_taken_ahead():
    second_done, tasks = Event(), count()

    def work(task):
        if task == 0:
            assert second_done.wait(30)
        second_done.set()
        return -task

    with workers.threads(2) as pool:
        assert list(islice(pool.map(work, tasks), 4)) == [0, -1, -2, -3]
    assert next(tasks) < 4 + 2 * workers.AHEAD


@pytest.fixture
def dask(tmp_path):
    """A scheduler's address, and its two worker processes."""
    quiet = {"dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", **quiet) as scheduler:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler.scheduler_address]
        command += ["--host=127.0.0.1", "--nthreads=1", "--no-nanny", "--no-dashboard"]
        command += ["--dashboard-address=127.0.0.1:0", f"--local-directory={tmp_path}"]
        started = [subprocess.Popen(command) for _ in range(2)]
        try:
            with distributed.Client(scheduler) as client:
                client.wait_for_workers(2, timeout=60)
            yield scheduler.scheduler_address, started
        finally:
            for worker in started:
                worker.kill()
                worker.wait()


def test_a_cluster_that_loses_a_worker_gives_the_same_results(dask):
    address, (victim, _) = dask
    killed_after = []

    def kill(done):
        if done > 8 and not killed_after:
            victim.kill()
            killed_after.append(done)

    bots, options = ("tests.lab.own_bots:Seeded", "greedy"), {"game": "block", "deals": 80}
    found = lab.arena(*bots, scheduler=address, progress=kill, **options)
    assert killed_after[0] < 80
    assert found == lab.arena(*bots, seed=found.seed, **options)
    compiled = lab.simulate(deals=5000, scheduler=address)
    assert compiled == lab.simulate(deals=5000, seed=compiled.seed)
    with pytest.raises(lab.BotError, match="Cheats in seat") as fault:
        lab.simulate(bots="tests.lab.own_bots:Cheats", scheduler=address)
    assert "hand 1:" in fault.value.record


def test_self_play_on_a_cluster_gives_the_same_weights(dask, tmp_path):
    course = training.Course("block", seed=1, deals=4000, against_shipped=False)
    weights = []
    for scheduler in (dask[0], None):
        with runs.local_or_cluster(1, scheduler) as pool:
            weights.append(
                training.train(
                    course, tmp_path / str(len(weights)), pool, lambda done: None
                ).read_bytes()
            )
    assert weights[0] == weights[1]


def test_a_scheduler_that_does_not_answer(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 0.1)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(MugginsError, match="no Dask scheduler answers"):
            lab.simulate(scheduler=f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
