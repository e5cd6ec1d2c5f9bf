"""The statements of every command. They go straight to the driver: SQLAlchemy would cost more than the commit."""

import json
import sqlite3
from collections.abc import Mapping
from typing import Any

from sqlalchemy import JSON, ClauseElement, bindparam, delete, update
from sqlalchemy.dialects import sqlite
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.sql.compiler import SQLCompiler

from app.store.tables import Entry, Head, Snapshot


class Statement:
    """Compiled once, from the tables' own declarations."""

    def __init__(self, statement: ClauseElement) -> None:
        compiled = statement.compile(dialect=sqlite.dialect(paramstyle="named"))
        assert isinstance(compiled, SQLCompiler)
        self._sql = str(compiled)
        self._is_json = {name: isinstance(compiled.binds[name].type, JSON) for name in compiled.params}

    def run(self, driver: sqlite3.Connection, values: Mapping[str, Any]) -> None:
        row = {name: json.dumps(values[name]) if is_json else values[name] for name, is_json in self._is_json.items()}
        driver.execute(self._sql, row)


def _named(*columns: str) -> dict[str, Any]:
    return {column: bindparam(column) for column in columns}


ADD_ENTRY = Statement(insert(Entry))
ADD_SNAPSHOT = Statement(insert(Snapshot))
PUT_HEAD = Statement(insert(Head).on_conflict_do_update(set_=dict(insert(Head).excluded)))
DROP_HEAD = Statement(delete(Head).filter_by(**_named("game_id", "part")))
PUT_CLOCK = Statement(update(Head).filter_by(**_named("game_id", "part", "seq")).values(_named("clock")))
MARK_UNDONE = Statement(update(Entry).filter_by(**_named("game_id", "seq")).values(_named("undone_by")))
