"""Opening the database: the settings that make a commit survive a power cut, and the migrations."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DatabaseError

from app.kernel.errors import VoevodaError
from app.kernel.text import _
from app.store.backups import Backups

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the migrations inside the package; a checkout has them beside it.
_MIGRATIONS = next(path for path in (_PACKAGE / "migrations", _PACKAGE.parent / "migrations") if path.is_dir())


class CannotOpen(VoevodaError):
    """The data folder cannot be used."""


def open_database(path: Path) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(path)))
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    try:
        _check(engine, path)
        _migrate(engine, path)
    except (DatabaseError, sqlite3.DatabaseError) as error:
        engine.dispose()
        cause = getattr(error, "orig", error)
        if getattr(cause, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise _damaged(path, str(cause)) from None
        raise CannotOpen(
            _("The database {path} cannot be opened: {cause}.", path=str(path), cause=str(cause))
        ) from None
    except CannotOpen:
        engine.dispose()
        raise
    return engine


def _check(engine: Engine, path: Path) -> None:
    with engine.connect() as connection:
        verdict = str(connection.exec_driver_sql("PRAGMA quick_check(1)").scalar())
        # A file cut down to nothing passes for a new database, but a new one would have no backups.
        empty = not connection.exec_driver_sql("SELECT count(*) FROM sqlite_master").scalar()
    if verdict != "ok":
        raise _damaged(path, verdict.splitlines()[-1])
    if empty and Backups(path).all():
        raise _damaged(path, _("it is empty"))


def _damaged(path: Path, cause: object) -> CannotOpen:
    way = _('To go on from the latest backup, run:  voevoda restore --data "{folder}"', folder=str(path.parent))
    if not Backups(path).all():
        way = _("It has no backup. Move it elsewhere, start Voevoda again, and import the game from an export.")
    return CannotOpen(_("The database {path} is damaged ({cause}). {way}", path=str(path), cause=cause, way=way))


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    # The driver would leave a migration's statements outside any transaction, so `_begin` starts them instead.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def latest_revision() -> str | None:
    return ScriptDirectory.from_config(_alembic()).get_current_head()


def _alembic() -> Config:
    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    return config


def _migrate(engine: Engine, path: Path) -> None:
    config = _alembic()
    scripts = ScriptDirectory.from_config(config)
    with engine.connect() as connection:
        current = MigrationContext.configure(connection).get_current_revision()
    if current == scripts.get_current_head():
        return
    if current is not None:
        if current not in {script.revision for script in scripts.walk_revisions()}:
            raise CannotOpen(_("The database {path} is from a newer Voevoda. Update Voevoda.", path=str(path)))
        Backups(path).make(f"before-upgrade-from-{current}")
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
