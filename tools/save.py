"""Keep a game in mid-battle in today's formats, for every later release to open: `uv run python -m tools.save`."""

import asyncio
import json
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from app.kernel.roles import MODERATOR
from app.live.formats import FORMATS
from app.referee.referee import Referee
from app.referee.timekeeper import Timekeeper
from app.scenarios.library import bundled
from app.store import archive
from app.store.backups import Backups
from app.store.database import latest_revision, open_database
from app.store.store import Store

SAVES = Path(__file__).parents[1] / "tests" / "saves"
_TABLE = {"battle": "b1"}

# It leaves something in every kind of part.
_COMMANDS: list[dict[str, Any]] = [
    {"type": "change_settings", "settings": {"healing": "never"}, "reason": "A hard campaign"},
    {"type": "start_round"},
    {"type": "move", "army": "bosnia", "to": "south:5,1"},
    {"type": "fine", "team": "bosnia", "reason": "Crowding the map", "amount": 3, "seconds": 5},
    {"type": "end_turn"},
    {"type": "move", "army": "sultan", "to": "south:11,9"},
    {"type": "stand", "army": "oltenia"},
    {"type": "end_turn"},
    {"type": "end_turn"},
    {"type": "plan", "army": "kosaca", "to": "south:5,9"},
    {"type": "announce", "text": "Обед в 14:00"},
    {"type": "request_recruits", "army": "kosaca", "units": ["voynuks"]},
    {"type": "show_tables", "mode": "all"},
    {"type": "assign_table", "table": "2", **_TABLE},
    {"type": "open_battle", **_TABLE},
    {"type": "set_unit", "unit": "sultan.1", "cell": "e5", "reason": "A vanguard", **_TABLE},
    {"type": "set_unit", "unit": "oltenia.1", "cell": "e6", "reason": "A vanguard", **_TABLE},
    *({"type": type, "side": side, **_TABLE} for type in ("fill", "ready") for side in ("attacker", "defender")),
    {"type": "set_answers", "team": "wallachia", "answers": ["never_ask"], **_TABLE},
    {"type": "end_step", **_TABLE},
    {"type": "undo", **_TABLE},
    {"type": "redo", **_TABLE},
    {"type": "pause"},
]


def todays_folder() -> Path:
    return SAVES / f"parts-{FORMATS.number}-tables-{latest_revision()}-export-{archive.FORMAT}"


async def _save(database: Path, target: Path) -> None:
    referee = Referee(Store(open_database(database)), "unused", Timekeeper())
    game = await referee.create(bundled("1462"), ["bosnia", "ottomans", "wallachia"], None)
    for command in _COMMANDS:
        await game.submit(MODERATOR, command)
    target.mkdir(parents=True)
    with (target / "export.zip").open("wb") as file:
        await referee.export(game, file)
    shutil.copy(Backups(database).make(), target / "voevoda.sqlite")
    state = json.dumps(game.view(MODERATOR).to_json(), ensure_ascii=False)
    (target / "state.json").write_text(state + "\n", encoding="utf-8")
    referee.disk.close()


if __name__ == "__main__":
    if todays_folder().exists():
        sys.exit(f"{todays_folder()} exists. A save is never replaced: it stands for the games that people have.")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(_save(Path(folder, "voevoda.sqlite"), todays_folder()))
