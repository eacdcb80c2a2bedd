import os
import shutil
import subprocess
import sys
from pathlib import Path

import muggins

# A small entry stands in for the engine's own, which take seconds to compile.
PROBE = """
from muggins.engine.chance import below
from muggins.engine.compiling import entry

@entry
def probe(number):
    return below(number, 10)
"""
RUN = "from muggins.engine.probe import probe; print(probe(2**63))"


def copy_of_the_package(tmp_path):
    ignored = shutil.ignore_patterns("__pycache__", "web", "*.npy")
    shutil.copytree(Path(muggins.__file__).parent, tmp_path / "muggins", ignore=ignored)
    (tmp_path / "muggins/engine/probe.py").write_text(PROBE)
    return tmp_path / "muggins"


def run(package, cache):
    env = os.environ | {"MUGGINS_CACHE": str(cache), "PYTHONDONTWRITEBYTECODE": "1"}
    done = subprocess.run(
        [sys.executable, "-c", RUN], cwd=package.parent, env=env, capture_output=True, text=True
    )
    return done.stdout.strip(), done.stderr.strip()


def test_compiling_says_so_once_writes_nothing_in_the_package_and_follows_any_change(tmp_path):
    package, cache = copy_of_the_package(tmp_path), tmp_path / "cache"
    files = set(package.rglob("*"))
    assert run(package, cache) == ("5", "Compiling the engine, which happens once…")
    assert run(package, cache) == ("5", "")
    assert set(package.rglob("*")) == files
    callee = package / "engine/chance.py"
    callee.write_text(callee.read_text().replace("unsigned(limit)", "unsigned(2 * limit)"))
    assert run(package, cache)[0] == "10"


def test_it_runs_with_nowhere_to_keep_the_result(tmp_path):
    (tmp_path / "file").touch()
    answer, said = run(copy_of_the_package(tmp_path), tmp_path / "file" / "cache")
    assert answer == "5"
    assert "MUGGINS_CACHE" in said
