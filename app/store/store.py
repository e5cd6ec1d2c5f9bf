"""Reading and writing games. Every method is one transaction, and blocks, so it is called off the event loop."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any, cast

from sqlalchemy import Engine, PoolProxiedConnection, and_, delete
from sqlalchemy.exc import OperationalError
from sqlmodel import Session, col, select

from app.kernel.errors import NotSaved
from app.kernel.text import _
from app.store.packing import pack, unpack
from app.store.statements import ADD_ENTRY, ADD_SNAPSHOT, DROP_HEAD, MARK_UNDONE, PUT_CLOCK, PUT_HEAD
from app.store.tables import Entry, Game, Head, Key, Preference, Snapshot

Json = dict[str, Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedPart:
    seq: int
    state: Json
    status: Json
    clock: Json | None


@dataclass(frozen=True, slots=True)
class Change:
    part: SavedPart | None
    """None does away with it."""
    clock_before: Json | None = None


class Store:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def close(self) -> None:
        self.engine.dispose()

    def add_game(self, game: Game, keys: Sequence[Key], parts: Mapping[str, SavedPart]) -> None:
        with self.writing() as session:
            session.add(game)
            session.flush()
            session.add_all(keys)
            changes = {name: Change(part) for name, part in parts.items()}
            _put_parts(_driver_of(session.connection().connection), game.id, 0, changes)

    def append(self, entry: Entry, changes: Mapping[str, Change], marks: Mapping[int, int | None]) -> None:
        """An entry, the parts it touched and the `undone_by` that it sets, by seq: all of them or none.

        It is not saved if its actor has used its `request_id` before.
        """
        with self._writing_directly() as driver:
            ADD_ENTRY.run(driver, vars(entry))
            _put_parts(driver, entry.game_id, entry.seq, changes)
            for seq, by in marks.items():
                MARK_UNDONE.run(driver, {"game_id": entry.game_id, "seq": seq, "undone_by": by})

    def put(self, *rows: Game | Key | Preference) -> list[Any]:
        """Add these rows, or replace those with the same ids. Returns them as saved."""
        with self.writing() as session:
            return [session.merge(row) for row in rows]

    def remove_key(self, id: int | None) -> None:
        with self.writing() as session:
            session.exec(delete(Key).where(col(Key.id) == id))

    def save_clocks(self, clocks: Mapping[tuple[str, str, int], Json]) -> None:
        """By game, part and seq. A clock that a later entry has overtaken is dropped."""
        with self._writing_directly() as driver:
            for (game, part, seq), clock in clocks.items():
                PUT_CLOCK.run(driver, {"game_id": game, "part": part, "seq": seq, "clock": clock})

    def game_ids(self) -> list[str]:
        """Newest first."""
        with Session(self.engine) as session:
            return list(session.exec(select(Game.id).order_by(col(Game.created_at).desc())))

    def game(self, id: str) -> Game | None:
        with Session(self.engine) as session:
            return session.get(Game, id)

    def all_keys(self) -> list[Key]:
        with Session(self.engine) as session:
            return list(session.exec(select(Key).order_by(col(Key.id))))

    def parts(self, game: str) -> dict[str, SavedPart]:
        same = (col(getattr(Snapshot, name)) == getattr(Head, name) for name in ("game_id", "part", "seq"))
        # With an inner join SQLite starts from the snapshots, and reads every one that the game has ever had.
        query = select(Head, Snapshot.state).outerjoin(Snapshot, and_(*same)).where(Head.game_id == game)
        with self.engine.connect() as connection:
            return {
                row.part: SavedPart(seq=row.seq, state=unpack(row.state), status=row.status, clock=row.clock)
                for row in connection.execute(query)
                if row.state
            }

    def entries(self, game: str, *, after: int, limit: int) -> list[Entry]:
        with Session(self.engine) as session:
            query = select(Entry).where(Entry.game_id == game, Entry.seq > after).order_by(col(Entry.seq))
            return list(session.exec(query.limit(limit)))

    def latest_entries(self, game: str, limit: int, off_tables: int) -> list[Entry]:
        """So many of all, and so many of those that are not one table's alone. Oldest first."""
        with Session(self.engine) as session:
            query = select(Entry).where(Entry.game_id == game).order_by(col(Entry.seq).desc())
            others = query.where(col(Entry.on_map).is_(True) | col(Entry.battle).is_(None)).limit(off_tables)
            found = {entry.seq: entry for each in (query.limit(limit), others) for entry in session.exec(each)}
            return [found[seq] for seq in sorted(found)]

    def entry_of_request(self, game: str, actor: str, request_id: str) -> Entry | None:
        with Session(self.engine) as session:
            return session.exec(select(Entry).filter_by(game_id=game, actor=actor, request_id=request_id)).first()

    def preference(self, name: str) -> str | None:
        with Session(self.engine) as session:
            found = session.get(Preference, name)
            return found.value if found else None

    @contextmanager
    def writing(self) -> Iterator[Session]:
        try:
            with Session(self.engine, expire_on_commit=False) as session, session.begin():
                yield session
        except OperationalError as error:
            raise _not_saved(error.orig) from error

    @contextmanager
    def _writing_directly(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(self.engine.raw_connection()) as pooled, _driver_of(pooled) as driver:
                driver.execute("BEGIN")
                yield driver
        except (sqlite3.OperationalError, sqlite3.IntegrityError) as error:
            raise _not_saved(error) from error


def _driver_of(pooled: PoolProxiedConnection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, pooled.driver_connection)


def _not_saved(cause: object) -> NotSaved:
    return NotSaved(_("Nothing was changed, because it could not be saved: {cause}.", cause=str(cause)))


def _put_parts(driver: sqlite3.Connection, game: str, seq: int, changes: Mapping[str, Change]) -> None:
    for name, change in changes.items():
        part, which = change.part, {"game_id": game, "part": name, "seq": seq}
        state = pack(part.state) if part else None
        ADD_SNAPSHOT.run(driver, {**which, "state": state, "clock_before": change.clock_before})
        if part is None:
            DROP_HEAD.run(driver, which)
        else:
            PUT_HEAD.run(driver, {**which, "status": part.status, "clock": part.clock})
