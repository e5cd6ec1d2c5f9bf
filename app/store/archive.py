"""A whole game as one zip file. Its layout is a public format: see docs/api.md."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO, Annotated, Literal, TypeVar
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from pydantic import AfterValidator, ConfigDict, Field
from sqlalchemy import insert
from sqlalchemy.exc import IntegrityError
from sqlmodel import Session, SQLModel, col, select

from app.kernel import limits
from app.kernel.clock import Clock
from app.kernel.errors import Malformed, TooLarge
from app.kernel.inputs import Faulty, Flag, Input, Unfit, read
from app.kernel.json import parse_object
from app.kernel.roles import RoleKind
from app.kernel.ruleset import MAIN_PART
from app.kernel.text import Text, _
from app.store.packing import pack, unpack
from app.store.store import Json, SavedPart, Store
from app.store.tables import Entry, Game, Head, Key, Snapshot
from app.store.zips import unpacks_within

FORMAT = 1

_Seq = Annotated[int, Field(strict=True, ge=0, le=2**53)]
_Date = Annotated[float, Field(ge=0, le=2**33)]


def _has_a_type(value: Json) -> Json:
    if not isinstance(value.get("type"), str):
        raise Unfit(_("must have a “type”"))
    return value


def _is_a_clock(value: Json) -> Json:
    try:
        read(Clock, value)
    except Faulty as faulty:
        raise Unfit(faulty.text) from None
    return value


_Typed = Annotated[Json, AfterValidator(_has_a_type)]
_Clock = Annotated[Json, AfterValidator(_is_a_clock)]


class _Line(Input):
    model_config = ConfigDict(from_attributes=True, val_json_bytes="base64", ser_json_bytes="base64")


class _Key(_Line):
    key: Annotated[str, Field(pattern=r"^[\w-]{16,200}$")]
    code: Annotated[str, Field(pattern=r"^[0-9]{8}$")]
    kind: RoleKind
    team: str | None
    name: str | None


class _Head(_Line):
    part: str
    seq: _Seq
    status: Json
    clock: _Clock | None


class _Entry(_Line):
    seq: _Seq
    at: _Date
    actor: str
    request_id: str | None
    command: _Typed
    events: list[_Typed]
    parts: list[str]
    kind: Literal["act", "undo", "aside"]
    on_map: Flag
    battle: str | None
    undone_by: _Seq | None


class _Snapshot(_Line):
    part: str
    seq: _Seq
    state: bytes | None
    clock_before: _Clock | None


class _Game(_Line):
    format: Literal[1]
    title: str | None
    created_at: _Date
    secret: bytes
    address: str | None
    public: Flag
    scenario: Json
    keys: list[_Key]
    heads: list[_Head]


L = TypeVar("L", bound=_Line)


def export(store: Store, id: str, file: IO[bytes]) -> None:
    """One read transaction, so the file is of one instant although play goes on."""
    with Session(store.engine) as session, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as zip:
        game = session.get_one(Game, id)
        front = _Game(
            format=1,
            **game.model_dump(exclude={"id", "scenario"}),
            scenario=unpack(game.scenario),
            keys=session.exec(select(Key).where(Key.game_id == id).order_by(col(Key.id))).all(),
            heads=session.exec(select(Head).where(Head.game_id == id)).all(),
        )
        zip.writestr("game.json", front.model_dump_json())
        entries = select(Entry).where(Entry.game_id == id).order_by(col(Entry.seq))
        _write(zip, "journal.jsonl", _Entry, session.exec(entries.execution_options(yield_per=500)))
        snapshots = select(Snapshot).where(Snapshot.game_id == id)
        _write(zip, "snapshots.jsonl", _Snapshot, session.exec(snapshots.execution_options(yield_per=500)))


@dataclass(frozen=True, slots=True)
class Archive:
    """An export that has been read, but not yet given an id or saved."""

    _front: _Game
    _entries: list[_Entry]
    _snapshots: list[_Snapshot]

    @classmethod
    def read(cls, file: IO[bytes]) -> "Archive":
        try:
            with ZipFile(file) as zip:
                if not unpacks_within(zip, limits.EXPORT_UNPACKED_BYTES):
                    raise _over(limits.EXPORT_UNPACKED_BYTES)
                if (member := _member(zip, "game.json")).file_size > limits.PART_BYTES:
                    raise _over(limits.PART_BYTES)
                with _blaming("game.json"):
                    front = parse_object(zip.read(member))
                if isinstance(front.get("format"), int) and front["format"] > FORMAT:
                    raise Malformed(_("This game was saved by a newer Voevoda. Update Voevoda to open it."))
                with _blaming("game.json"):
                    game = read(_Game, front)
                entries, snapshots = _lines(zip, "journal.jsonl", _Entry), _lines(zip, "snapshots.jsonl", _Snapshot)
                archive = cls(game, list(entries), list(snapshots))
        except (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, OSError):
            raise Malformed(_("This is not an export of a game, or it is damaged. An export is a zip file.")) from None
        if [entry.seq for entry in archive._entries] != list(range(1, len(archive._entries) + 1)):
            raise _incomplete()
        return archive

    @property
    def scenario(self) -> Json:
        return self._front.scenario

    def row(self, id: str) -> Game:
        front = self._front.model_dump(exclude={"format", "scenario", "keys", "heads"})
        return Game(id=id, scenario=pack(self.scenario), **front)

    def latest_entries(self, game: str, count: int) -> list[Entry]:
        return [Entry(game_id=game, **entry.model_dump()) for entry in self._entries[-count:]]

    def keys(self, game: str) -> list[Key]:
        return [Key(game_id=game, **key.model_dump()) for key in self._front.keys]

    def parts(self) -> dict[str, SavedPart]:
        states = {(each.part, each.seq): each.state for each in self._snapshots}
        touched = {(part, entry.seq) for entry in self._entries for part in entry.parts}
        heads = {head.part: (head, states.get((head.part, head.seq))) for head in self._front.heads}
        latest = dict(sorted(states))
        # Otherwise the game would open, but as it was earlier, or with nothing for its first undo to go back to.
        if (
            touched != {(part, seq) for part, seq in states if seq}
            or (MAIN_PART, 0) not in states
            or {(head.part, head.seq) for head in self._front.heads} != {at for at in latest.items() if states[at]}
        ):
            raise _incomplete()
        return {
            part: SavedPart(seq=head.seq, state=unpack(state), status=head.status, clock=head.clock)
            for part, (head, state) in heads.items()
            if state
        }

    def save(self, store: Store, id: str, keys: list[Key]) -> None:
        try:
            with store.writing() as session:
                session.add(self.row(id))
                session.flush()
                session.add_all(keys)
                for table, lines in ((Entry, self._entries), (Snapshot, self._snapshots), (Head, self._front.heads)):
                    if lines:
                        session.execute(insert(table), [{"game_id": id, **line.model_dump()} for line in lines])
        except IntegrityError:
            raise _incomplete() from None


def _write(zip: ZipFile, name: str, shape: type[_Line], rows: Iterable[SQLModel]) -> None:
    with zip.open(name, "w", force_zip64=True) as member:
        for row in rows:
            member.write(shape.model_validate(row).model_dump_json().encode() + b"\n")


def _member(zip: ZipFile, name: str) -> ZipInfo:
    """Wherever it is: a Mac unpacks a download, and zipping that again puts everything in a folder."""
    found = [member for member in zip.namelist() if member.rpartition("/")[2] == name]
    if len(found) != 1:
        raise Malformed(_("This zip is not an export of one game: it must hold one {name}.", name=name))
    return zip.getinfo(found[0])


def _lines(zip: ZipFile, name: str, shape: type[L]) -> Iterator[L]:
    with zip.open(_member(zip, name)) as member:
        for number, line in enumerate(iter(lambda: member.readline(limits.PART_BYTES + 1), b""), 1):
            if len(line) > limits.PART_BYTES:
                raise _over(limits.PART_BYTES)
            if number > limits.EXPORT_LINES:
                raise TooLarge(_("{name} is over the limit of {limit} lines.", name=name, limit=limits.EXPORT_LINES))
            if line.strip():
                with _blaming(_("{name}, line {line}", name=name, line=number)):
                    found = read(shape, _object_in(line))
                yield found


def _object_in(line: bytes) -> Json:
    try:
        return parse_object(line)
    except Malformed:  # Its own words would count the line as the first.
        raise Malformed(_("Each line must be one JSON object, in UTF-8.")) from None


@contextmanager
def _blaming(place: str | Text) -> Iterator[None]:
    try:
        yield
    except Malformed as error:
        raise Malformed(_("This export is damaged ({place}). {cause}", place=place, cause=error.text)) from None


def _over(limit: int) -> TooLarge:
    return TooLarge(_("Unpacked, it is over the limit of {limit} MB.", limit=limit // limits.MB))


def _incomplete() -> Malformed:
    return Malformed(_("This export is damaged: some of its history is missing or repeated."))
