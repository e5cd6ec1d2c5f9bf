"""The database's tables. A change here needs a migration in `migrations/versions`."""

from typing import Any

from sqlalchemy import JSON, Index
from sqlmodel import Field, SQLModel


class Game(SQLModel, table=True):
    id: str = Field(primary_key=True)
    title: str | None
    created_at: float
    secret: bytes
    """What its dice are made from."""
    scenario: bytes
    """Packed. The game's own copy, so that a later change to the scenario cannot touch it."""
    address: str | None = None
    """The one on its printed codes."""
    public: bool = True
    """Whether its queue can be seen with no key."""


class Key(SQLModel, table=True):
    id: int | None = Field(default=None, primary_key=True)
    game_id: str = Field(foreign_key="game.id", index=True)
    key: str = Field(unique=True)
    code: str = Field(unique=True)
    """Short enough to be typed in place of scanning."""
    kind: str
    team: str | None
    name: str | None = None
    """A moderator's, for the log."""


class Entry(SQLModel, table=True):
    """A line of the journal. None is ever deleted, and only `undone_by` ever changes."""

    __table_args__ = (
        Index("ix_entry_request", "game_id", "actor", "request_id", unique=True),
        Index("ix_entry_standing", "game_id", "kind", "undone_by", "seq"),
    )

    game_id: str = Field(foreign_key="game.id", primary_key=True)
    seq: int = Field(primary_key=True)
    at: float
    actor: str
    request_id: str | None
    command: dict[str, Any] = Field(sa_type=JSON)
    events: list[dict[str, Any]] = Field(sa_type=JSON)
    parts: list[str] = Field(sa_type=JSON)
    """Those that it touched."""
    kind: str
    """`act`, which undo takes back; `undo`, which redo takes back; or `aside`, which both skip."""
    on_map: bool
    battle: str | None
    """With `on_map`, whose undo reaches it: the desk's, that table's, or both."""
    undone_by: int | None = None

    @property
    def is_one_tables(self) -> bool:
        return self.battle is not None and not self.on_map


class Snapshot(SQLModel, table=True):
    """A part as an entry left it. Opening a game reads these, and never runs a rule again."""

    game_id: str = Field(foreign_key="game.id", primary_key=True)
    part: str = Field(primary_key=True)
    seq: int = Field(primary_key=True)
    state: bytes | None
    """Packed. None if the entry did away with the part."""
    clock_before: dict[str, Any] | None = Field(sa_type=JSON)
    """What the part's clock showed just before the entry, for undo to give back."""


class Head(SQLModel, table=True):
    """Which snapshot of a part is the present one."""

    game_id: str = Field(foreign_key="game.id", primary_key=True)
    part: str = Field(primary_key=True)
    seq: int
    status: dict[str, Any] = Field(sa_type=JSON)
    clock: dict[str, Any] | None = Field(sa_type=JSON)
    """Saved each second, outside the journal."""


class Preference(SQLModel, table=True):
    name: str = Field(primary_key=True)
    value: str


class Draft(SQLModel, table=True):
    """An organiser's own scenario. It may have faults, since it is saved as it is being made."""

    id: str = Field(primary_key=True)
    scenario: bytes
    """Packed."""
    summary: dict[str, Any] = Field(sa_type=JSON)
    """What a list shows of it, so that none need be unpacked."""
    revision: int
    """Rises with each save, so that a tab with an older copy cannot overwrite it."""
    changed_at: float
    deleted: bool = False
