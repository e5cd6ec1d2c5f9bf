"""A game that plays itself: bots' commands, sent along the one path at a pace that people can follow."""

import asyncio
import json
import logging
from collections.abc import Callable, Mapping
from typing import Any

from app.bots.autoplay import next_commands_in
from app.kernel.dice import Dice
from app.kernel.errors import Malformed, Refusal
from app.kernel.inputs import Command, read
from app.kernel.roles import MODERATOR
from app.kernel.ruleset import MAIN_PART, battle_part
from app.kernel.text import name_in
from app.live.game import LiveGame
from app.live.scenario import Scenario
from app.live.state import LiveState
from app.referee.game import RunningGame
from app.referee.referee import Referee
from app.referee.thinking import Thinker
from app.store.packing import unpack

ROUNDS = 5
STAGED = 2
"""The battles of a round that are shown move by move. Of the others only the result is."""
UNWATCHED_SECONDS = 30

_ACTOR = "bot"
_TITLE = {"en": "Demonstration", "ru": "Демонстрация", "pl": "Pokaz"}
_BEAT = 0.5
_SECONDS_AFTER = {
    "unit_deployed": 0.1,
    "turn_ended": 0.4,
    "moved": 0.8,
    "captured": 0.3,
    "round_began": 2.0,
    "battle_opened": 2.0,
    "clash": 1.8,
    "battle_decided": 5.0,
}
"""The time that the hall is given to take in an event, if it is not a beat."""

_log = logging.getLogger(__name__)


def is_demonstration(game: RunningGame) -> bool:
    return isinstance(game.ruleset, LiveGame) and game.ruleset.scenario.demonstration


class Demonstrations:
    """Each is played whenever it is not paused, whoever resumed it."""

    def __init__(self, referee: Referee, thinker: Thinker, is_watched: Callable[[RunningGame], bool]) -> None:
        self.sleep = asyncio.sleep
        self._referee, self._thinker, self._is_watched = referee, thinker, is_watched
        self._playing: dict[str, asyncio.Task[None]] = {}
        self._offering = asyncio.Lock()
        referee.listeners.add(self._take_up)

    async def offer(self, scenario: Mapping[str, Any]) -> RunningGame:
        """One that was left unfinished goes on, so that they do not pile up on the home page."""
        name = read(Scenario, scenario).name
        title = {language: f"{word}: {name_in(name, language)}" for language, word in _TITLE.items()}
        async with self._offering:
            await self._referee.open_all()
            for game in self._referee.running.values():
                if is_demonstration(game) and game.title == title and not game.is_finished:
                    if _is_paused(game):
                        await _say(game, {"type": "resume"})
                    return game
            return await self._referee.create({**scenario, "name": title, "demonstration": True}, None, None)

    async def close(self) -> None:
        self._referee.listeners.discard(self._take_up)
        for task in self._playing.values():
            task.cancel()
        await asyncio.gather(*self._playing.values(), return_exceptions=True)
        for id in self._playing:
            # A command outlives its cancelled sender, and must be on disk before the disk is closed.
            await self._referee.running[id].catch_up()

    def _take_up(self) -> None:
        for game in filter(is_demonstration, self._referee.running.values()):
            task = self._playing.get(game.id)
            if (not task or task.done()) and not _is_paused(game):
                self._playing[game.id] = asyncio.create_task(self._play(game))

    async def _play(self, game: RunningGame) -> None:
        scenario, unwatched = json.dumps(unpack(game.row.scenario)), 0.0
        try:
            while not _is_paused(game):
                seconds = await self._play_a_step(game, scenario)
                unwatched = 0 if self._is_watched(game) else unwatched + seconds
                if unwatched >= UNWATCHED_SECONDS and not _is_paused(game):
                    await self._wait_for_an_audience(game)
        except Exception:
            _log.exception("the demonstration has stopped")
            await _say(game, {"type": "pause"})

    async def _play_a_step(self, game: RunningGame, scenario: str) -> float:
        """Returns the seconds of show. Anyone else's command makes the bots drop their plan and think again."""
        seq, situation, shown = game.seq, game.situation(), 0.0
        state = LiveState.of(situation.parts)
        held = [id for id in state.tables if situation.statuses[battle_part(id)].pause]
        plan = await self._thinker.run(next_commands_in, scenario, state, Dice(game.row.secret), ROUNDS, STAGED, held)
        for command in plan:
            if game.seq != seq or (seconds := await _give(game, command)) is None:
                break
            seq, shown = seq + 1, shown + seconds
            await self.sleep(seconds)
        if not shown:
            await self.sleep(_BEAT)
        return shown or _BEAT

    async def _wait_for_an_audience(self, game: RunningGame) -> None:
        """It lifts only its own pause."""
        await _say(game, {"type": "pause"})
        seq = game.seq
        while game.seq == seq:
            await self.sleep(_BEAT)
            if game.seq == seq and self._is_watched(game):
                await _say(game, {"type": "resume"})


async def _give(game: RunningGame, command: Command) -> float | None:
    """Returns the seconds to dwell on it, or None if the game had moved on."""
    status = game.situation().statuses.get(game.ruleset.part_of(command) or MAIN_PART)
    data = {**command.model_dump(mode="json", exclude_none=True), "version": status and status.version}
    try:
        events = await game.submit(MODERATOR, data, _ACTOR)
    except (Refusal, Malformed):
        return None
    return max((_SECONDS_AFTER[each["type"]] for each in events if each["type"] in _SECONDS_AFTER), default=_BEAT)


async def _say(game: RunningGame, command: Mapping[str, Any]) -> None:
    await game.submit(MODERATOR, command, _ACTOR)


def _is_paused(game: RunningGame) -> bool:
    """As a finished game always is."""
    return game.situation().statuses[MAIN_PART].pause is not None
