"""All the games of one server."""

import asyncio
import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from app.kernel.errors import NotFound
from app.kernel.ruleset import Ruleset, Status
from app.kernel.text import _
from app.referee.disk import Disk
from app.referee.game import RECENT_ENTRIES, RunningGame
from app.referee.keys import Keyring, new_keys
from app.referee.saving import loaded, saved
from app.referee.situation import Situation
from app.referee.timekeeper import Timekeeper
from app.scenarios.rulesets import ruleset_for
from app.store.packing import pack, unpack
from app.store.store import Store
from app.store.tables import Entry, Game


class Referee:
    def __init__(self, store: Store, admin_key: str, time: Timekeeper) -> None:
        self.disk = Disk(store)
        self.time = time
        self.keys = Keyring(admin_key, store.keys())
        self.game_ids = store.game_ids()
        """Newest first."""
        self.running: dict[str, RunningGame] = {}
        """A saved game is opened when it is first asked for. It is paused, so until then it needs nothing."""
        self.listeners: set[Callable[[], None]] = set()
        """Each is called when a game is made, and when any game changes."""
        self._opening = asyncio.Lock()

    async def create(self, scenario: Mapping[str, Any], teams: Sequence[str] | None, title: str | None) -> RunningGame:
        ruleset = await asyncio.to_thread(_checked, scenario)
        parts = ruleset.setup(teams)
        situation = Situation(parts, dict.fromkeys(parts, Status(version=0, moment=0)))
        id = secrets.token_hex(5)
        row = Game(
            id=id, title=title, created_at=self.time.date(), secret=secrets.token_bytes(32), scenario=pack(scenario)
        )
        keys = new_keys(id, ruleset.roles)
        await self.disk.run(
            self.disk.store.add_game, row, keys, {name: saved(ruleset, situation, name) for name in parts}
        )
        self.keys.add(keys)
        self.game_ids.insert(0, id)
        game = self._run(RunningGame(row, ruleset, situation, [], self.disk, self.time))
        self._changed()
        return game

    async def game(self, id: str) -> RunningGame:
        if id not in self.running:
            async with self._opening:
                if id not in self.running:
                    game = RunningGame(*await self.disk.run(self._load, id), self.disk, self.time)
                    await game.pause_after_restart()
                    self._run(game)
        return self.running[id]

    def _load(self, id: str) -> tuple[Game, Ruleset, Situation, list[Entry]]:
        store = self.disk.store
        if not (row := store.game(id)):
            raise NotFound(_("There is no game “{id}” on this server.", id=id))
        ruleset = ruleset_for(unpack(row.scenario))
        return row, ruleset, loaded(ruleset, store.parts(id)), store.latest_entries(id, RECENT_ENTRIES)

    def _run(self, game: RunningGame) -> RunningGame:
        game.listeners.add(self._changed)
        self.running[game.id] = game
        return game

    def _changed(self) -> None:
        for listener in list(self.listeners):
            listener()


def _checked(scenario: Mapping[str, Any]) -> Ruleset:
    ruleset = ruleset_for(scenario)
    ruleset.check()
    return ruleset
