"""Looking back through one game's journal, for undo and replay. Like the store, it blocks."""

from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import ColumnElement, func
from sqlmodel import Session, col, select

from app.store.packing import unpack
from app.store.store import Json, Store
from app.store.tables import Entry, Snapshot

_BATCH = 200


@dataclass(frozen=True, slots=True)
class Earlier:
    state: Json
    clock: Json | None


class History:
    def __init__(self, store: Store, game: str) -> None:
        self._engine = store.engine
        self._game = game

    def latest(self, kind: str, battle: str | None) -> Entry | None:
        """The latest entry of this kind not yet taken back, in that table's chain or else the desk's."""
        chain = col(Entry.on_map).is_(True) if battle is None else col(Entry.battle) == battle
        query = select(Entry).where(*self._standing(kind), chain).order_by(col(Entry.seq).desc())
        with Session(self._engine) as session:
            return session.exec(query.limit(1)).first()

    def standing(self, kind: str, after: int) -> Iterator[Entry]:
        """The entries of this kind not yet taken back, oldest first. They are read only as far as they are wanted."""
        while True:
            query = select(Entry).where(*self._standing(kind), Entry.seq > after).order_by(col(Entry.seq))
            with Session(self._engine) as session:
                batch = session.exec(query.limit(_BATCH)).all()
            yield from batch
            if len(batch) < _BATCH:
                return
            after = batch[-1].seq

    def undone_by(self, seq: int) -> list[Entry]:
        query = select(Entry).where(Entry.game_id == self._game, Entry.kind == "act", Entry.undone_by == seq)
        with Session(self._engine) as session:
            return list(session.exec(query.order_by(col(Entry.seq))))

    def entry(self, seq: int) -> Entry | None:
        with Session(self._engine) as session:
            return session.get(Entry, (self._game, seq))

    def before(self, part: str, seq: int) -> Earlier | None:
        """A part as it was just before the entry that touched it. None if it did not exist."""
        query = select(Snapshot).where(Snapshot.game_id == self._game, Snapshot.part == part, Snapshot.seq <= seq)
        with Session(self._engine) as session:
            touched, *earlier = session.exec(query.order_by(col(Snapshot.seq).desc()).limit(2))
        state = earlier[0].state if earlier else None
        return Earlier(unpack(state), touched.clock_before) if state else None

    def parts_at(self, seq: int) -> dict[str, Json]:
        """Every part as that entry left the game."""
        # SQLite takes the other columns from the row that has the maximum.
        latest = select(Snapshot.part, Snapshot.state, func.max(Snapshot.seq)).group_by(Snapshot.part)
        with Session(self._engine) as session:
            rows = session.exec(latest.where(Snapshot.game_id == self._game, Snapshot.seq <= seq))
            return {part: unpack(state) for part, state, _seq in rows if state}

    def _standing(self, kind: str) -> tuple[ColumnElement[bool], ...]:
        return col(Entry.game_id) == self._game, col(Entry.kind) == kind, col(Entry.undone_by).is_(None)
