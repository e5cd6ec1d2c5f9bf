"""Games, their keys, the journal and the parts."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _game_id(*, primary_key: bool = True) -> sa.Column[str]:
    return sa.Column("game_id", sa.String, sa.ForeignKey("game.id"), primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "game",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("title", sa.String),
        sa.Column("created_at", sa.Float, nullable=False),
        sa.Column("secret", sa.LargeBinary, nullable=False),
        sa.Column("scenario", sa.LargeBinary, nullable=False),
        sa.Column("address", sa.String),
        sa.Column("public", sa.Boolean, nullable=False),
    )
    op.create_table(
        "key",
        sa.Column("id", sa.Integer, primary_key=True),
        _game_id(primary_key=False),
        sa.Column("key", sa.String, nullable=False, unique=True),
        sa.Column("code", sa.String, nullable=False, unique=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("team", sa.String),
        sa.Column("name", sa.String),
    )
    op.create_index("ix_key_game_id", "key", ["game_id"])
    op.create_table(
        "entry",
        _game_id(),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("actor", sa.String, nullable=False),
        sa.Column("request_id", sa.String),
        sa.Column("command", sa.JSON, nullable=False),
        sa.Column("events", sa.JSON, nullable=False),
        sa.Column("parts", sa.JSON, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("on_map", sa.Boolean, nullable=False),
        sa.Column("battle", sa.String),
        sa.Column("undone_by", sa.Integer),
    )
    op.create_index("ix_entry_standing", "entry", ["game_id", "kind", "undone_by", "seq"])
    op.create_index("ix_entry_request", "entry", ["game_id", "actor", "request_id"], unique=True)
    op.create_table(
        "snapshot",
        _game_id(),
        sa.Column("part", sa.String, primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("state", sa.LargeBinary),
        sa.Column("clock_before", sa.JSON),
    )
    op.create_table(
        "head",
        _game_id(),
        sa.Column("part", sa.String, primary_key=True),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("status", sa.JSON, nullable=False),
        sa.Column("clock", sa.JSON),
    )
    op.create_table(
        "preference",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("value", sa.String, nullable=False),
    )
