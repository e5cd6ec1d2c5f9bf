import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlmodel import SQLModel

from app.store import database, tables
from app.store.database import CannotOpen, open_database
from app.store.folder import DataFolder


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "voevoda.sqlite"
    open_database(path).dispose()
    return path


def test_a_commit_reaches_the_disk_before_it_returns(path):
    with open_database(path).connect() as connection:
        settings = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")]
    assert settings == ["wal", 2]


def test_the_migrations_make_the_tables_that_the_code_declares(path):
    assert tables.Entry.__tablename__ in SQLModel.metadata.tables
    with open_database(path).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


def test_an_upgrade_is_made_after_a_backup_and_wholly_or_not_at_all(path, tmp_path, monkeypatch):
    with closing(sqlite3.connect(path)) as connection:
        (head,) = connection.execute("SELECT version_num FROM alembic_version").fetchone()
    scripts = shutil.copytree(database._MIGRATIONS, tmp_path / "migrations")
    (scripts / "versions" / "next.py").write_text(
        f"from alembic import op\nrevision, down_revision = 'next', {head!r}\n"
        "def upgrade():\n    op.drop_table('head')\n    op.drop_table('no_such_table')\n",
        encoding="utf-8",
    )
    monkeypatch.setattr(database, "_MIGRATIONS", scripts)
    with pytest.raises(CannotOpen, match="no_such_table"):
        open_database(path)
    for file in (path, tmp_path / "backups" / f"before-upgrade-from-{head}.sqlite"):
        with closing(sqlite3.connect(file)) as connection:
            assert connection.execute("SELECT count(*) FROM head").fetchone() == (0,)


def test_a_database_from_a_newer_release_is_left_alone(path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(CannotOpen, match="newer Voevoda"):
        open_database(path)


def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / "voevoda.sqlite").write_bytes(b"not a database" * 100)
    with pytest.raises(CannotOpen, match=r"voevoda\.sqlite is damaged.*no backup"):
        open_database(tmp_path / "voevoda.sqlite")


def test_a_folder_has_one_server_at_a_time_and_one_admin_key_for_good(tmp_path):
    with DataFolder(tmp_path) as folder:
        key = folder.admin_key()
        with pytest.raises(CannotOpen, match="already running"), DataFolder(tmp_path):
            pass
    with DataFolder(tmp_path) as folder:
        assert folder.admin_key() == key
    assert len(key) >= 20
