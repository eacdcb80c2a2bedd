import subprocess
import sys

import numpy as np
import pytest

import muggins
from muggins.engine.network import aligned
from muggins.engine.training import NO_RIVAL, examples_from
from muggins.lab import training
from muggins.lab.workers import threads

COURSE = training.Course("block", seed=5, deals=8000, against_shipped=False)


def trained(folder, course=COURSE, jobs=1, progress=lambda done: None):
    with threads(jobs) as workers:
        return np.load(training.train(course, folder, workers, progress), allow_pickle=False)


def stop_after(deals):
    def progress(done):
        if done >= deals:
            raise KeyboardInterrupt

    return progress


def test_the_weights_depend_on_the_seed_alone_and_survive_a_stop(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "CHECKPOINT_EVERY", 2)
    straight = trained(tmp_path / "straight")
    with pytest.raises(KeyboardInterrupt):
        trained(tmp_path, progress=stop_after(6000))
    with pytest.raises(muggins.MugginsError, match="--seed 5 and --deals 8000"):
        trained(tmp_path, COURSE._replace(seed=6))
    done = []
    assert np.array_equal(trained(tmp_path, jobs=2, progress=done.append), straight)
    assert done == [6000, 8000]
    assert np.array_equal(trained(tmp_path, progress=done.append), straight)
    assert done == [6000, 8000]  # a finished network is not trained again
    assert not np.array_equal(trained(tmp_path / "other", COURSE._replace(seed=6)), straight)


def test_a_short_course_learns_to_beat_a_network_that_has_hardly_begun(tmp_path):
    learnt = aligned(trained(tmp_path, COURSE._replace(deals=30_000)))
    beginner = aligned(trained(tmp_path / "other", COURSE._replace(deals=1)))

    def mean_target(weights, rival):
        return examples_from(muggins.Rules.of("block"), weights, rival, range(4000)).points.mean()

    assert mean_target(learnt, beginner) > mean_target(learnt, NO_RIVAL) + 0.5


def test_a_broken_checkpoint_is_named(tmp_path):
    (tmp_path / "block.checkpoint.npz").write_text("half a file")
    with pytest.raises(muggins.MugginsError, match="cannot be read: delete it"):
        trained(tmp_path)


def test_the_command_writes_the_weights_and_lists_the_networks(tmp_path):
    def run(*words):
        command = [sys.executable, "-m", "muggins", "train", *words]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    assert "fives, block" in run("chess").stderr
    assert (
        tmp_path / run("block", "--deals", "1", "--rival").stdout.strip()
    ).name == "block-rival.npy"
    assert [file.name for file in tmp_path.glob("weights/*.npy")] == ["block-rival.npy"]
