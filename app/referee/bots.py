"""The bot at the tables. It thinks in another process, and gives its commands by the path that everybody uses."""

import asyncio
import logging
from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import Any

from app.bots.duel import duel
from app.bots.tactical import has_the_step, orders
from app.kernel.dice import Dice
from app.kernel.errors import NotSaved, Refusal, VoevodaError
from app.kernel.roles import SERVER
from app.kernel.ruleset import Status, battle_part
from app.kernel.text import _
from app.live.commands import OpenBattle
from app.live.game import LiveGame
from app.live.play import table_of
from app.live.state import LiveState, Seating
from app.referee.game import RunningGame
from app.referee.referee import Referee
from app.referee.thinking import Thinker
from app.tactical.battle import Battle, Rules
from app.tactical.commands import EndStep, Ready, TableCommand
from app.tactical.permission import check_not_over
from app.tactical.side import SIDES, Side

NAME = "bot"
ACTOR = f"{SERVER}:{NAME}"
"""As the journal has it."""

TICK_SECONDS = 0.1
BEAT_SECONDS = 0.8
"""Between two commands, so that the hall can follow them."""
LOOK_SECONDS = 1.5
"""Before the first of a step, while the last clashes are on the screen."""
SPARE_SECONDS = 2.0
"""Of its clock, which it hurries to keep in hand."""

_log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Seat:
    """One side's present step. It is never saved: after a restart the bot thinks again."""

    step: Hashable
    last_move: float
    beat: float = LOOK_SECONDS
    plan: deque[TableCommand] = field(default_factory=deque)
    version: int | None = None
    """Of the table that the plan is for."""
    done: bool = False


class Bots:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._thinker = Thinker()  # Its own, so that a balance report never costs it a turn.
        self._seats: dict[tuple[str, str, Side], _Seat] = {}
        self._jobs: dict[tuple[str, str], asyncio.Task[None]] = {}

    async def run(self) -> None:
        while True:
            self.tick()
            await asyncio.sleep(TICK_SECONDS)

    def tick(self) -> None:
        """It starts work but never waits for it."""
        for game in self._referee.running.values():
            for name, part in game.situation().parts.items():
                key = game.id, name.partition(":")[2]
                if isinstance(part, Seating) and part.bots and not part.matchboxes and key not in self._jobs:
                    self._jobs[key] = asyncio.create_task(self._attend(game, key[1]))

    async def idle(self) -> None:
        await asyncio.gather(*self._jobs.values(), return_exceptions=True)

    async def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        self._thinker.close()
        await self.idle()

    async def settle(self, game: RunningGame, battle: str) -> None:
        """Both sides are played to the end from where they stand, and the outcome is one entry."""
        version, table, rules = self._as_it_stands(game, battle)
        ended = await self._thinker.run(duel, table, rules)
        if self._as_it_stands(game, battle) != (version, table, rules):
            raise Refusal(None, _("The battle changed while the bot was fighting it, so nothing was recorded."))
        health = {id: unit.health for id, unit in ended.units.items() if unit.health != table.units[id].health}
        await _give(game, type="settle_battle", battle=battle, version=version, winner=ended.winner, health=health)

    def _as_it_stands(self, game: RunningGame, battle: str) -> tuple[int, Battle, Rules]:
        """A battle that is waiting is opened in thought, on the board and with the ambush that it would have."""
        situation = game.situation()
        table = table_of(LiveState.of(situation.parts), battle)
        check_not_over(table)
        if not table.is_open:
            date, dice = self._referee.time.date(), Dice(game.row.secret)
            opened = game.ruleset.decide(situation.parts, OpenBattle(battle=battle), date, dice)
            table = LiveState.of(opened.parts).tables[battle]
        return situation.statuses[battle_part(battle)].version, replace(table, clock=None), _rules(game)

    async def _attend(self, game: RunningGame, battle: str) -> None:
        try:
            for side in SIDES:
                while await self._play(game, battle, side):
                    pass
        except VoevodaError as error:
            _log.error("The bot in battle %s: %s", battle, error)
        except Exception:
            _log.exception("The bot in battle %s failed, and leaves this step to the clock", battle)
        finally:
            del self._jobs[game.id, battle]

    async def _play(self, game: RunningGame, battle: str, side: Side) -> bool:
        """Does the next thing, if one is due."""
        situation, key, now = game.situation(), (game.id, battle, side), self._referee.time.now()
        table, seating = situation.parts.get(battle_part(battle)), situation.parts.get(f"seating:{battle}")
        if not (isinstance(table, Battle) and isinstance(seating, Seating) and has_the_step(table, side)):
            self._seats.pop(key, None)
            return False
        teams, status = [id for id in table.teams(side) if id in seating.bots], situation.statuses[battle_part(battle)]
        if not teams or status.pause:
            return False
        step = status.moment, *teams
        if (seat := self._seats.get(key)) is None or seat.step != step:
            seat = self._seats[key] = _Seat(step, now)
        if seat.done:
            return False
        # Whatever goes wrong below, this step is not tried again and again.
        seat.done = True
        if _just_undone(game, status):
            del self._seats[key]
            await _give(game, type="pause", battle=battle)
            return False
        if seat.version != status.version:
            plan = await self._thinker.run(orders, table, _rules(game), battle, side, teams)
            # An ally who is at the table ends the step.
            alone = side in seating.bot_sides(table)
            seat.plan = deque(each for each in plan if alone or not isinstance(each, Ready | EndStep))
            seat.version, seat.done = status.version, not seat.plan
            return True
        if not _is_due(table, seat, now):
            seat.done = False
            return False
        await self._give_next(game, battle, seat)
        return True

    async def _give_next(self, game: RunningGame, battle: str, seat: _Seat) -> None:
        """The version keeps out a command that a pause, an undo or an ally's move has overtaken."""
        command = seat.plan.popleft().model_dump(mode="json", exclude_none=True)
        try:
            await _give(game, **command, version=seat.version)
        except (Refusal, NotSaved) as error:
            if _version(game, battle) != seat.version:
                seat.done = False
                return
            _log.warning("The bot in battle %s drops %s: %s", battle, command, error)
        seat.version, seat.done = _version(game, battle), not seat.plan
        seat.last_move, seat.beat = self._referee.time.now(), BEAT_SECONDS


async def _give(game: RunningGame, **command: Any) -> None:
    await game.submit(SERVER, command, NAME)


def _rules(game: RunningGame) -> Rules:
    assert isinstance(game.ruleset, LiveGame), "no other game has seatings"
    situation = game.situation()
    return game.ruleset.view(situation.parts, situation.statuses, SERVER).rulebook.tables


def _version(game: RunningGame, battle: str) -> int | None:
    status = game.situation().statuses.get(battle_part(battle))
    return status.version if status else None


def _just_undone(game: RunningGame, status: Status) -> bool:
    """Then the bot pauses its table, or it would at once do again what the moderator has taken back."""
    latest = next((entry for entry in reversed(game.recent) if entry.seq <= status.version), None)
    return latest is not None and latest.kind == "undo"


def _is_due(table: Battle, seat: _Seat, now: float) -> bool:
    clock = table.clock
    if table.status == "deploying" or not clock:
        return True  # Nobody watches a deployment (T6).
    if clock.delay or not clock.started:
        return False
    return now - seat.last_move >= min(seat.beat, (clock.left - SPARE_SECONDS) / len(seat.plan))
