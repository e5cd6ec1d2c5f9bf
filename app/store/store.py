"""Reading and writing games. Every method is one transaction, and blocks, so it is called off the event loop."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Engine, delete, update
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.exc import OperationalError
from sqlmodel import Session, col, select

from app.kernel.errors import NotSaved
from app.kernel.text import _
from app.store.packing import pack, unpack
from app.store.tables import Entry, Game, Head, Key, Preference, Snapshot

Json = dict[str, Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedPart:
    seq: int
    state: Json
    status: Json
    clock: Json | None


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def close(self) -> None:
        self._engine.dispose()

    def add_game(self, game: Game, keys: Sequence[Key], parts: Mapping[str, SavedPart]) -> None:
        with self._writing() as session:
            session.add(game)
            session.flush()
            session.add_all(keys)
            _put_parts(session, game.id, 0, parts)

    def append(self, entry: Entry, parts: Mapping[str, SavedPart | None]) -> None:
        """The entry and the parts it touched are saved together or not at all. None does away with a part."""
        with self._writing() as session:
            session.add(entry)
            _put_parts(session, entry.game_id, entry.seq, parts)

    def save_clocks(self, clocks: Mapping[tuple[str, str, int], Json]) -> None:
        """By game, part and seq. A clock that a later entry has overtaken is dropped."""
        with self._writing() as session:
            for (game, part, seq), clock in clocks.items():
                head = col(Head.game_id) == game, col(Head.part) == part, col(Head.seq) == seq
                session.exec(update(Head).where(*head).values(clock=clock))

    def game_ids(self) -> list[str]:
        """Newest first."""
        with Session(self._engine) as session:
            return list(session.exec(select(Game.id).order_by(col(Game.created_at).desc())))

    def game(self, id: str) -> Game | None:
        with Session(self._engine) as session:
            return session.get(Game, id)

    def keys(self) -> list[Key]:
        with Session(self._engine) as session:
            return list(session.exec(select(Key)))

    def parts(self, game: str) -> dict[str, SavedPart]:
        same = (col(getattr(Snapshot, name)) == getattr(Head, name) for name in ("game_id", "part", "seq"))
        with Session(self._engine) as session:
            rows = session.exec(select(Head, Snapshot.state).where(Head.game_id == game, *same))
            return {
                head.part: SavedPart(seq=head.seq, state=unpack(state), status=head.status, clock=head.clock)
                for head, state in rows
                if state
            }

    def entries(self, game: str, *, after: int, limit: int) -> list[Entry]:
        with Session(self._engine) as session:
            query = select(Entry).where(Entry.game_id == game, Entry.seq > after).order_by(col(Entry.seq))
            return list(session.exec(query.limit(limit)))

    def latest_entries(self, game: str, limit: int) -> list[Entry]:
        """Oldest first."""
        with Session(self._engine) as session:
            query = select(Entry).where(Entry.game_id == game).order_by(col(Entry.seq).desc())
            return list(session.exec(query.limit(limit)))[::-1]

    def entry_of_request(self, game: str, actor: str, request_id: str) -> Entry | None:
        with Session(self._engine) as session:
            query = select(Entry).where(Entry.game_id == game, Entry.actor == actor, Entry.request_id == request_id)
            return session.exec(query).first()

    def preference(self, name: str) -> str | None:
        with Session(self._engine) as session:
            found = session.get(Preference, name)
            return found.value if found else None

    def set_preference(self, name: str, value: str) -> None:
        with self._writing() as session:
            session.merge(Preference(name=name, value=value))

    @contextmanager
    def _writing(self) -> Iterator[Session]:
        try:
            with Session(self._engine, expire_on_commit=False) as session, session.begin():
                yield session
        except OperationalError as error:
            raise NotSaved(
                _("Nothing was changed, because it could not be saved: {cause}.", cause=str(error.orig))
            ) from error


def _put_parts(session: Session, game: str, seq: int, parts: Mapping[str, SavedPart | None]) -> None:
    for name, part in parts.items():
        session.add(Snapshot(game_id=game, part=name, seq=seq, state=pack(part.state) if part else None))
        if part is None:
            session.exec(delete(Head).where(col(Head.game_id) == game, col(Head.part) == name))
        else:
            head = {"seq": seq, "status": part.status, "clock": part.clock}
            session.exec(insert(Head).values(game_id=game, part=name, **head).on_conflict_do_update(set_=head))
