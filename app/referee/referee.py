"""All the games of one server."""

import asyncio
import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import IO, Any, Literal

from app.kernel.errors import Malformed, NotFound, VoevodaError
from app.kernel.ruleset import Ruleset, Status
from app.kernel.text import _
from app.referee.disk import Disk
from app.referee.game import RECENT_ENTRIES, RECENT_OFF_TABLES, RunningGame
from app.referee.keys import Keyring, role_of
from app.referee.saving import loaded, saved
from app.referee.situation import Situation
from app.referee.timekeeper import Timekeeper
from app.scenarios.rulesets import ruleset_for
from app.store.archive import Archive, export
from app.store.packing import pack, unpack
from app.store.store import Store
from app.store.tables import Entry, Game


class Referee:
    def __init__(self, store: Store, admin_key: str, time: Timekeeper) -> None:
        self.disk = Disk(store)
        self.time = time
        self.keys = Keyring(self.disk, admin_key)
        self.game_ids = store.game_ids()
        """Newest first."""
        self.running: dict[str, RunningGame] = {}
        """A saved game is opened when it is first asked for. It is paused, so until then it needs nothing."""
        self.listeners: set[Callable[[], None]] = set()
        """Each is called when a game is made, and when any game changes."""
        self.on_entry: Callable[[RunningGame, Entry], None] | None = None
        self._opening = asyncio.Lock()

    async def create(self, scenario: Mapping[str, Any], teams: Sequence[str] | None, title: str | None) -> RunningGame:
        ruleset = await asyncio.to_thread(_checked, scenario)
        parts = ruleset.setup(teams)
        situation = Situation(parts, dict.fromkeys(parts, Status(version=0, moment=0)))
        id, secret = _new_id(), secrets.token_bytes(32)
        row = Game(id=id, title=title, created_at=self.time.date(), secret=secret, scenario=pack(scenario))
        keys = self.keys.cut(id, ruleset.roles(parts))
        stored = {name: saved(ruleset, situation, name) for name in parts}
        await self.disk.run(self.disk.store.add_game, row, keys, stored)
        self.keys.hang(keys)
        self.game_ids.insert(0, id)
        return self._run(RunningGame(row, ruleset, situation, [], self.disk, self.time))

    async def game(self, id: str, cause: Literal["restart", "import"] = "restart") -> RunningGame:
        if id not in self.running:
            async with self._opening:
                if id not in self.running:
                    game = RunningGame(*await self.disk.run(self._load, id), self.disk, self.time)
                    await game.pause_on_opening(cause)
                    await self.keys.provide(id, game.roles)
                    self._run(game)
        return self.running[id]

    async def open_all(self) -> dict[str, VoevodaError]:
        """Returns the games that would not open: one of them must not hide the others."""
        unopened = {}
        for id in list(self.game_ids):
            try:
                await self.game(id)
            except VoevodaError as error:
                unopened[id] = error
        return unopened

    async def export(self, game: RunningGame, file: IO[bytes]) -> None:
        """It reads on a thread of its own, so no command waits for it."""
        if clocks := game.clocks():
            await self.disk.run(self.disk.store.save_clocks, clocks)
        await asyncio.to_thread(export, self.disk.store, game.id, file)

    async def import_(self, file: IO[bytes], trial: Callable[[RunningGame], None]) -> RunningGame:
        """`trial` is given the game before any of it is saved, and raises if it is not fit to play."""
        (archive, ruleset, situation), id = await asyncio.to_thread(_sound, file), _new_id()
        recent = archive.latest_entries(id, RECENT_ENTRIES)
        trial(RunningGame(archive.row(id), ruleset, situation, recent, self.disk, self.time))
        async with self._opening:
            keys = self.keys.for_import(archive.keys(id))
            await self.disk.run(archive.save, self.disk.store, id, keys)
            self.keys.hang(keys)
            self.game_ids.insert(0, id)
        return await self.game(id, "import")

    def changed(self) -> None:
        for listener in list(self.listeners):
            listener()

    def _load(self, id: str) -> tuple[Game, Ruleset, Situation, list[Entry]]:
        store = self.disk.store
        if not (row := store.game(id)):
            raise NotFound(_("There is no game “{id}” on this server.", id=id))
        ruleset = ruleset_for(unpack(row.scenario))
        recent = store.latest_entries(id, RECENT_ENTRIES, RECENT_OFF_TABLES)
        return row, ruleset, loaded(ruleset, store.parts(id)), recent

    def _run(self, game: RunningGame) -> RunningGame:
        game.listeners.add(self.changed)
        game.on_entry = partial(self._after, game)
        self.running[game.id] = game
        self.changed()
        return game

    async def _after(self, game: RunningGame, entry: Entry) -> None:
        if entry.on_map:
            await self.keys.provide(game.id, game.roles)
        if self.on_entry:
            self.on_entry(game, entry)


def _new_id() -> str:
    return secrets.token_hex(5)


def _checked(scenario: Mapping[str, Any]) -> Ruleset:
    ruleset = ruleset_for(scenario)
    ruleset.check()
    return ruleset


def _sound(file: IO[bytes]) -> tuple[Archive, Ruleset, Situation]:
    archive = Archive.read(file)
    ruleset = ruleset_for(archive.scenario)
    situation = loaded(ruleset, archive.parts())
    try:
        fits = {role_of(key) for key in archive.keys("")} <= set(ruleset.roles(situation.parts))
    except LookupError:
        fits = False
    if not fits:
        raise Malformed(_("This export is damaged: its parts do not fit together."))
    return archive, ruleset, situation
