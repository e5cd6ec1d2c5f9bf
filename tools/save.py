"""Keep each game in mid-battle in today's formats, for every later release to open: `uv run python -m tools.save`."""

import asyncio
import json
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from app.bots.campaign import simulation as campaign
from app.bots.tabletop import simulation as tabletop
from app.campaign.game import CampaignGame
from app.kernel.dice import Dice
from app.kernel.inputs import Command
from app.kernel.roles import MODERATOR
from app.kernel.ruleset import MAIN_PART
from app.referee.game import RunningGame
from app.referee.referee import Referee
from app.referee.timekeeper import Timekeeper
from app.scenarios.library import bundled
from app.scenarios.rulesets import ruleset_for
from app.store import archive
from app.store.backups import Backups
from app.store.database import latest_revision, open_database
from app.store.store import Store
from app.tabletop.game import TabletopGame

SAVES = Path(__file__).parents[1] / "tests" / "saves"
SCENARIOS = {"live": "1462", "campaign": "campaign-demo", "tabletop": "tabletop-demo"}
_TEAMS = {"live": ["bosnia", "ottomans", "wallachia"]}
_ROUNDS = 3
_TABLE = {"battle": "b1"}

# It leaves something in every kind of part.
_LIVE_COMMANDS: list[dict[str, Any]] = [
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
]


def todays_folder(ruleset: str) -> Path:
    rules = ruleset_for(bundled(SCENARIOS[ruleset]))
    parts = rules.dump_part(rules.setup(None)[MAIN_PART])["format"]
    return SAVES / ruleset / f"parts-{parts}-tables-{latest_revision()}-export-{archive.FORMAT}"


def bots_commands(game: RunningGame, rounds: int) -> list[dict[str, Any]]:
    """What the bots would do next in a campaign or a tabletop game."""
    rules, parts = game.ruleset, game.situation().parts
    commands: Sequence[Command]
    if isinstance(rules, CampaignGame):
        commands = campaign.next_commands(rules, parts, Dice(b"save"), rounds)
    else:
        assert isinstance(rules, TabletopGame)
        commands = tabletop.next_commands(rules, parts, rounds)
    return [command.model_dump(mode="json", exclude_defaults=True) | {"type": command.type} for command in commands]


def _until_mid_battle(game: RunningGame) -> Iterator[dict[str, Any]]:
    rules = game.ruleset
    if isinstance(rules, CampaignGame):
        while (position := rules.position(game.situation().parts)).state.round < _ROUNDS or not position.open_battles():
            yield from bots_commands(game, position.state.round + 1)
    elif isinstance(rules, TabletopGame):
        while commands := bots_commands(game, _ROUNDS):
            yield from commands
    else:
        yield from _LIVE_COMMANDS
    yield {"type": "pause"}


async def _save(ruleset: str, database: Path, target: Path) -> None:
    referee = Referee(Store(open_database(database)), "unused", Timekeeper())
    game = await referee.create(bundled(SCENARIOS[ruleset]), _TEAMS.get(ruleset), None)
    for command in _until_mid_battle(game):
        await game.submit(MODERATOR, command)
    target.mkdir(parents=True)
    with (target / "export.zip").open("wb") as file:
        await referee.export(game, file)
    shutil.copy(Backups(database).make(), target / "voevoda.sqlite")
    state = json.dumps(game.view(MODERATOR).to_json(), ensure_ascii=False)
    (target / "state.json").write_text(state + "\n", encoding="utf-8")
    referee.disk.close()


def main() -> None:
    """A save is never replaced: it stands for the games that people have."""
    for ruleset in SCENARIOS:
        if not (target := todays_folder(ruleset)).exists():
            with tempfile.TemporaryDirectory() as folder:
                asyncio.run(_save(ruleset, Path(folder, "voevoda.sqlite"), target))
            print(f"Saved {target}")


if __name__ == "__main__":
    main()
