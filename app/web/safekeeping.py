"""Copies made while the game goes on: a backup each round, and the second folder after every turn and battle."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO

from app.kernel.errors import Malformed
from app.kernel.text import _
from app.referee.demonstration import is_demonstration
from app.referee.game import RunningGame
from app.referee.referee import Referee
from app.store.backups import Backups, replacing
from app.store.tables import Entry, Preference

_FOLDER = "second_folder"
_ENDS_OF_A_STEP = {"turn_ended", "battle_decided", "phase_began", "round_began", "game_finished", "undone", "redone"}

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Attempt:
    at: datetime
    failure: str | None


class Safekeeping:
    def __init__(self, referee: Referee, backups: Backups, papers: Callable[[RunningGame], Mapping[str, str]]) -> None:
        """`papers` gives a game's paper page in each language."""
        self.backups = backups
        self.folder = referee.disk.store.preference(_FOLDER) or None
        self.last_backup: Attempt | None = None
        self.last_copy: Attempt | None = None
        self._referee = referee
        self._papers = papers
        self._wanted: dict[str, Callable[[], Awaitable[None]]] = {}
        self._worker: asyncio.Task[None] | None = None
        referee.on_entry = self._after

    async def back_up_now(self) -> None:
        self._want("backup", self._back_up)
        for game in self._referee.running.values():
            if not is_demonstration(game):
                self._want(game.id, partial(self._copy, game))
        await self.idle()

    async def choose_folder(self, folder: str | None) -> None:
        if folder and not (Path(folder).is_absolute() and await asyncio.to_thread(Path(folder).is_dir)):
            raise Malformed(
                _("There is no folder {path}. Give its whole path, such as E:\\ or /media/stick.", path=folder)
            )
        disk = self._referee.disk
        await disk.run(disk.store.put, Preference(name=_FOLDER, value=folder or ""))
        self.folder, self.last_copy = folder, None
        await self.back_up_now()

    async def idle(self) -> None:
        if self._worker:
            await asyncio.shield(self._worker)

    def _after(self, game: RunningGame, entry: Entry) -> None:
        if is_demonstration(game):
            return  # its rounds would push real games' backups out
        types = {event["type"] for event in entry.events}
        if types & _ENDS_OF_A_STEP or (entry.on_map and "ruling" in types):
            self._want(game.id, partial(self._copy, game))
        if types & {"round_began", "game_finished"}:
            self._want("backup", self._back_up)

    def _want(self, name: str, work: Callable[[], Awaitable[None]]) -> None:
        """A slow stick holds up no command: turns that end while it is busy share the next copy."""
        self._wanted[name] = work
        if not self._worker:
            self._worker = asyncio.create_task(self._work())

    async def _work(self) -> None:
        while self._wanted:
            await self._wanted.pop(next(iter(self._wanted)))()
        self._worker = None

    async def _back_up(self) -> None:
        self.last_backup = await self._attempt(asyncio.to_thread(self.backups.make))
        self._show()

    async def _copy(self, game: RunningGame) -> None:
        if self.folder:
            self.last_copy = await self._attempt(self._write_copy(game, Path(self.folder)))
            self._show()

    async def _write_copy(self, game: RunningGame, folder: Path) -> None:
        papers = self._papers(game)
        with TemporaryFile() as export:
            await self._referee.export(game, export)
            await asyncio.to_thread(_write, folder / f"voevoda-{game.id}", export, papers)

    async def _attempt(self, work: Awaitable[object]) -> Attempt:
        failure = None
        try:
            await work
        except (OSError, sqlite3.Error) as error:
            failure = getattr(error, "strerror", None) or str(error)
        except Exception as error:
            _log.exception("a copy of the game failed")
            failure = str(error)
        return Attempt(datetime.fromtimestamp(self._referee.time.date()), failure)

    def _show(self) -> None:
        for game in self._referee.running.values():
            game.changed()
        self._referee.changed()


def _write(stem: Path, export: IO[bytes], papers: Mapping[str, str]) -> None:
    export.seek(0)
    with replacing(stem.with_suffix(".zip")) as path, path.open("wb") as file:
        copyfileobj(export, file)
    for language, page in papers.items():
        with replacing(stem.with_name(f"{stem.name}-paper-{language}.html")) as path:
            path.write_text(page, encoding="utf-8")
