"""Looking back through one game's journal, for undo and replay. Like the store, it blocks."""

from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Text, and_, cast, func
from sqlmodel import Session, col, select
from sqlmodel.sql.expression import Select, SelectOfScalar

from app.store.packing import unpack
from app.store.store import Json, Store
from app.store.tables import Entry, Snapshot

_BATCH = 200
_OF_ITS_ENTRY = and_(col(Entry.game_id) == Snapshot.game_id, col(Entry.seq) == Snapshot.seq)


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
        # The search needs only the index, so no state is read but the ones that are wanted.
        so_far = Snapshot.game_id == self._game, Snapshot.seq <= seq
        latest = select(Snapshot.part, func.max(Snapshot.seq).label("seq")).where(*so_far).group_by(Snapshot.part)
        with Session(self._engine) as session:
            return {each.part: unpack(each.state) for each in session.exec(self._found(latest)) if each.state}

    def last_states(self, prefix: str) -> list[tuple[Snapshot, Json]]:
        """Each part whose name starts so, as the last entry that stands left it, even if it is gone by now."""
        latest = (
            select(Snapshot.part, func.max(Snapshot.seq).label("seq"))
            .join(Entry, _OF_ITS_ENTRY)
            .where(*self._standing("act"), col(Snapshot.part).startswith(prefix), col(Snapshot.state).is_not(None))
            .group_by(Snapshot.part)
        )
        with Session(self._engine) as session:
            return [(each, unpack(each.state)) for each in session.exec(self._found(latest)) if each.state]

    def steps_on_map(self) -> list[int]:
        """The desk's entries that stand, oldest first."""
        query = select(Entry.seq).where(*self._standing("act"), col(Entry.on_map).is_(True))
        with Session(self._engine) as session:
            return list(session.exec(query.order_by(col(Entry.seq))))

    def steps_of(self, *parts: str) -> list[int]:
        """The entries that stand and left a new state of one of these parts, oldest first."""
        touched = col(Snapshot.part).in_(parts), col(Snapshot.state).is_not(None)
        query = select(Snapshot.seq).join(Entry, _OF_ITS_ENTRY).where(*self._standing("act"), *touched)
        with Session(self._engine) as session:
            return sorted(set(session.exec(query)))

    def events(self, type: str) -> list[tuple[int, Json]]:
        """The events of this type in the entries that stand, oldest first, each with its entry's seq."""
        likely = cast(Entry.events, Text).contains(f'"{type}"')
        query = select(Entry.seq, Entry.events).where(*self._standing("act"), likely).order_by(col(Entry.seq))
        with Session(self._engine) as session:
            return [(seq, event) for seq, events in session.exec(query) for event in events if event["type"] == type]

    def removals(self) -> set[int]:
        """The entries that did away with a part."""
        query = select(Snapshot.seq).where(Snapshot.game_id == self._game, col(Snapshot.state).is_(None))
        with Session(self._engine) as session:
            return set(session.exec(query))

    def _found(self, parts_and_seqs: Select[str, int]) -> SelectOfScalar[Snapshot]:
        wanted = parts_and_seqs.subquery()
        same = and_(col(Snapshot.part) == wanted.c.part, col(Snapshot.seq) == wanted.c.seq)
        return select(Snapshot).join(wanted, same).where(Snapshot.game_id == self._game)

    def _standing(self, kind: str) -> tuple[ColumnElement[bool], ...]:
        return col(Entry.game_id) == self._game, col(Entry.kind) == kind, col(Entry.undone_by).is_(None)
