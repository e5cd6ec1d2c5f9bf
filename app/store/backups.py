"""Copies of the whole database, beside it in `backups`, and putting one back."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from app.kernel.errors import Malformed
from app.kernel.text import _

KEPT = 20
_ROTATING = "backup-"


class Backups:
    def __init__(self, database: Path) -> None:
        self.database = database
        self.folder = database.parent / "backups"

    def all(self) -> list[Path]:
        """Newest first."""
        return sorted(self.folder.glob("*.sqlite"), key=lambda path: (path.stat().st_mtime, path.name), reverse=True)

    def make(self, name: str | None = None) -> Path:
        """Safe while the database is in use. One that is given a name is never rotated away."""
        target = self.folder / f"{name or _ROTATING + _stamp()}.sqlite"
        self.folder.mkdir(exist_ok=True)
        _copy(self.database, target)
        for old in [path for path in self.all() if path.name.startswith(_ROTATING)][KEPT:]:
            old.unlink()
        return target

    def restore(self, backup: Path | None) -> tuple[Path, Path]:
        """Put this backup in place, or the newest sound one. Returns it, and where the old database was moved to."""
        chosen = next((path for path in ([backup] if backup else self.all()) if _is_sound(path)), None)
        if not chosen:
            raise Malformed(_("There is no sound backup at {path}.", path=str(backup or self.folder)))
        restored = self.database.with_name("restored.sqlite")
        _copy(chosen, restored)
        aside = self.database.parent / f"replaced-{_stamp()}"
        aside.mkdir()
        for file in self.database.parent.glob(f"{self.database.name}*"):
            file.rename(aside / file.name)
        restored.rename(self.database)
        return chosen, aside


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Write to the path that this yields. The target is replaced only by a whole file that has reached the disk."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        yield partial
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _copy(source: Path, target: Path) -> None:
    with replacing(target) as partial, closing(_reading(source)) as live, closing(sqlite3.connect(partial)) as copy:
        live.backup(copy)
        # A backup is one file, with no write-ahead log to be forgotten when it is carried away.
        copy.execute("PRAGMA journal_mode=DELETE")


def _is_sound(path: Path) -> bool:
    try:
        with closing(_reading(path)) as connection:
            connection.execute("SELECT version_num FROM alembic_version")
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    except sqlite3.Error:
        return False


def _reading(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _stamp() -> str:
    return f"{datetime.now(UTC).astimezone():%Y-%m-%d-%H%M%S-%f}"[:-3]
