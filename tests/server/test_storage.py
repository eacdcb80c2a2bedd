import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from muggins import Rules, dumps
from muggins.server import store
from muggins.server.store import StorageError, Store
from muggins.server.table import Table
from tests.server.client import Client


def refusal(*options):
    command = [sys.executable, "-m", "muggins", "--no-browser", *map(str, options)]
    run = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert (run.returncode, len(run.stderr.splitlines())) == (2, 1), run.stderr
    return run.stderr


def stored_table(folder):
    table = Table.against_bots(Rules.of("fives"), "club", "b" * 32, seed=1)
    with closing(Store(folder)) as kept:
        kept.add(table)
    return table


def test_a_killed_server_comes_back_with_the_same_deal(server):
    with Client(server) as client:
        client.new()
        client.finish_deal()
        client.send("next", state=client.state)
        client.wait_for_my_go()
        scene = client.move()
        server.kill()
    server.start()
    with Client(server) as again:
        assert again.sit(client.seat) == scene
        assert again.finish_deal()["deal"] == 2


def test_a_move_that_cannot_be_stored_is_refused_and_not_made(server):
    with Client(server) as client, closing(sqlite3.connect(server.data / store.FILE_NAME)) as db:
        before = client.new()
        db.execute("CREATE TRIGGER t BEFORE INSERT ON deals BEGIN SELECT RAISE(ABORT, 'no'); END")
        refused = client.ask("play", state=client.state, move=client.first_move)
        assert "could not be saved" in refused["text"]
        db.execute("DROP TRIGGER t")
        assert client.sit(client.seat) == before
        assert client.move()["table"]["moved"]


def test_two_servers_cannot_both_play_on_from_one_state(tmp_path):
    table = stored_table(tmp_path)
    played = table.play(table.match.turn, table.match.legal_moves[0])
    with closing(Store(tmp_path)) as one, closing(Store(tmp_path)) as other:
        one.update(played)
        with pytest.raises(StorageError, match="another running Muggins"):
            other.update(played)


def test_an_older_database_is_migrated_with_its_tables(tmp_path, monkeypatch):
    table = stored_table(tmp_path)
    monkeypatch.setattr(store, "MIGRATIONS", (*store.MIGRATIONS, "CREATE TABLE later (x);"))
    with closing(Store(tmp_path)) as kept:
        assert dumps(kept.find(table.id).match) == dumps(table.match)
    with closing(sqlite3.connect(tmp_path / store.FILE_NAME)) as db:
        assert db.execute("SELECT count(*) FROM later").fetchone() == (0,)


def test_a_newer_database_is_refused_untouched(tmp_path):
    file = tmp_path / store.FILE_NAME
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 99")
    before = file.read_bytes()
    assert "newer Muggins" in refusal("--port", 0, "--data", tmp_path)
    assert file.read_bytes() == before


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "games"
    assert f"cannot keep games in {folder}" in refusal("--port", 0, "--data", folder)


def test_a_port_in_use_is_named_and_no_folder_is_made(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in refusal("--port", port, "--data", tmp_path / "new")
    assert not (tmp_path / "new").exists()
