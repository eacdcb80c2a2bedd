"""Keeps tables in SQLite. A match is stored as its record, a row for each deal."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from muggins.record import loads
from muggins.record.writer import deal_text, header_text
from muggins.rules.errors import MugginsError
from muggins.server.table import Seat, Table

FILE_NAME = "muggins.sqlite3"

# The schema's version is the number of these that have run. Add to the end, and never edit one.
MIGRATIONS = (
    """
    CREATE TABLE tables (id TEXT PRIMARY KEY, state INTEGER NOT NULL, header TEXT NOT NULL);
    CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables, seat INTEGER NOT NULL,
        level TEXT, browser TEXT, token TEXT,
        PRIMARY KEY (table_id, seat)
    );
    CREATE TABLE deals (
        table_id TEXT NOT NULL REFERENCES tables, number INTEGER NOT NULL, record TEXT NOT NULL,
        started REAL NOT NULL, ended REAL, taken_back INTEGER NOT NULL,
        PRIMARY KEY (table_id, number)
    );
    """,
)


class StorageError(MugginsError):
    """The database could not be read or written, and nothing was changed."""


@contextmanager
def _failing_as(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"{what}: {error.strerror}") from error
    except sqlite3.Error as error:
        raise StorageError(f"{what}: {error}") from error


class Store:
    """For one thread at a time. A write is on the disk when it returns."""

    def __init__(self, folder: Path) -> None:
        with _failing_as(f"cannot keep games in {folder} (choose a folder with --data)"):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._db = sqlite3.connect(folder / FILE_NAME, check_same_thread=False)
            self._migrate(folder)

    def _migrate(self, folder: Path) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            self._db.close()
            raise StorageError(f"the games in {folder} were kept by a newer Muggins: upgrade")
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        # This writes even with nothing to migrate, so a read-only file is found out now.
        steps = "".join(MIGRATIONS[version:])
        self._db.executescript(f"BEGIN; {steps} PRAGMA user_version = {len(MIGRATIONS)}; COMMIT;")

    def close(self) -> None:
        self._db.close()

    def add(self, table: Table) -> None:
        with _failing_as("the new match could not be saved"), self._db:
            row = (table.id, table.state, header_text(table.match))
            self._db.execute("INSERT INTO tables VALUES (?, ?, ?)", row)
            seats = [(table.id, number, *seat) for number, seat in enumerate(table.seats, 1)]
            self._db.executemany("INSERT INTO seats VALUES (?, ?, ?, ?, ?)", seats)
            for number in range(1, len(table.match.deals) + 1):
                self._write_deal(table, number)

    def update(self, table: Table) -> None:
        """Store the state that follows the stored one."""
        with _failing_as("the move could not be saved, so it was not made"), self._db:
            moved_on = self._db.execute(
                "UPDATE tables SET state = state + 1 WHERE id = ? AND state = ?",
                (table.id, table.state - 1),
            )
            if not moved_on.rowcount:
                raise StorageError("another running Muggins has played on at this table")
            self._write_deal(table, len(table.match.deals))

    def _write_deal(self, table: Table, number: int) -> None:
        deal = (table.id, number, deal_text(table.match.deals[number - 1]))
        self._db.execute(
            "INSERT OR REPLACE INTO deals VALUES (?, ?, ?, ?, ?, ?)",
            (*deal, table.started, table.ended, table.taken_back),
        )

    def played_by(self, browser: str, most: int) -> list[Table]:
        """The latest tables at which this browser has finished a deal."""
        with _failing_as("your games could not be read"):
            found = self._db.execute(
                "SELECT table_id FROM seats JOIN deals USING (table_id)"
                " WHERE browser = ? AND ended IS NOT NULL"
                " GROUP BY table_id ORDER BY max(ended) DESC LIMIT ?",
                (browser, most),
            ).fetchall()
        return [table for (table_id,) in found if (table := self.find(table_id))]

    def find(self, table_id: str) -> Table | None:
        def rows(query: str) -> list[sqlite3.Row]:
            return self._db.execute(query, (table_id,)).fetchall()

        with _failing_as("the table could not be read"):
            found = rows("SELECT state, header FROM tables WHERE id = ?")
            seats = rows("SELECT level, browser, token FROM seats WHERE table_id = ? ORDER BY seat")
            deals = rows(
                "SELECT record, started, ended, taken_back FROM deals"
                " WHERE table_id = ? ORDER BY number"
            )
        if not found:
            return None
        state, header = found[0]
        match = loads(header + "".join(record for record, *_ in deals))
        _, started, ended, taken_back = deals[-1]
        people = tuple(Seat(*seat) for seat in seats)
        return Table(table_id, people, match, state, started, ended, bool(taken_back))
