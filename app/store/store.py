"""Reading and writing games. Every method is one transaction, and blocks, so it is called off the event loop."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Engine, bindparam, delete, update
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.exc import DBAPIError, IntegrityError, OperationalError
from sqlmodel import Session, col, select

from app.kernel.errors import NotSaved
from app.kernel.text import _
from app.store.packing import pack, unpack
from app.store.tables import Entry, Game, Head, Key, Preference, Snapshot

Json = dict[str, Any]

# Every command runs these, and building a statement or going through the session costs more than running one.
_ADD_ENTRY, _ADD_SNAPSHOT = insert(Entry), insert(Snapshot)
_PUT_HEAD = insert(Head).on_conflict_do_update(set_=dict(insert(Head).excluded))
_PUT_CLOCK = update(Head).filter_by(game_id=bindparam("game"), part=bindparam("name"), seq=bindparam("version"))
_MARK = update(Entry).filter_by(game_id=bindparam("game"), seq=bindparam("entry"))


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
            _put_parts(session.connection(), game.id, 0, {name: Change(part) for name, part in parts.items()})

    def append(self, entry: Entry, changes: Mapping[str, Change], marks: Mapping[int, int | None]) -> None:
        """An entry, the parts it touched and the `undone_by` that it sets, by seq: all of them or none.

        It is not saved if its actor has used its `request_id` before.
        """
        with _or_not_saved(OperationalError, IntegrityError), self.engine.begin() as connection:
            connection.execute(_ADD_ENTRY, entry.model_dump())
            _put_parts(connection, entry.game_id, entry.seq, changes)
            if marks:
                rows = [{"game": entry.game_id, "entry": seq, "undone_by": by} for seq, by in marks.items()]
                connection.execute(_MARK, rows)

    def put(self, *rows: Game | Key | Preference) -> list[Any]:
        """Add these rows, or replace those with the same ids. Returns them as saved."""
        with self.writing() as session:
            return [session.merge(row) for row in rows]

    def remove_key(self, id: int | None) -> None:
        with self.writing() as session:
            session.exec(delete(Key).where(col(Key.id) == id))

    def save_clocks(self, clocks: Mapping[tuple[str, str, int], Json]) -> None:
        """By game, part and seq. A clock that a later entry has overtaken is dropped."""
        rows = [
            {"game": game, "name": part, "version": seq, "clock": each} for (game, part, seq), each in clocks.items()
        ]
        with _or_not_saved(OperationalError), self.engine.begin() as connection:
            connection.execute(_PUT_CLOCK, rows)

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
        with self.engine.connect() as connection:
            return {
                row.part: SavedPart(seq=row.seq, state=unpack(row.state), status=row.status, clock=row.clock)
                for row in connection.execute(select(Head, Snapshot.state).where(Head.game_id == game, *same))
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
        with _or_not_saved(OperationalError), Session(self.engine, expire_on_commit=False) as session, session.begin():
            yield session


@contextmanager
def _or_not_saved(*failures: type[DBAPIError]) -> Iterator[None]:
    try:
        yield
    except failures as error:
        text = _("Nothing was changed, because it could not be saved: {cause}.", cause=str(error.orig))
        raise NotSaved(text) from error


def _put_parts(connection: Connection, game: str, seq: int, changes: Mapping[str, Change]) -> None:
    for name, change in changes.items():
        part, which = change.part, {"game_id": game, "part": name, "seq": seq}
        state = pack(part.state) if part else None
        connection.execute(_ADD_SNAPSHOT, {**which, "state": state, "clock_before": change.clock_before})
        if part is None:
            connection.execute(delete(Head).where(col(Head.game_id) == game, col(Head.part) == name))
        else:
            connection.execute(_PUT_HEAD, {**which, "status": part.status, "clock": part.clock})
