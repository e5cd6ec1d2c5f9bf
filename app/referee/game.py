"""A game in play, and the one path that every command takes: pages, the API and expiring clocks alike."""

import asyncio
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from app.kernel.dice import Dice
from app.kernel.errors import Refusal
from app.kernel.events import Event
from app.kernel.inputs import Command
from app.kernel.roles import SERVER, Role
from app.kernel.ruleset import Ruleset, View
from app.kernel.text import Name, _
from app.referee import clocks
from app.referee.admission import admit, read_command
from app.referee.disk import Disk
from app.referee.saving import changes
from app.referee.situation import Situation
from app.referee.timekeeper import Timekeeper
from app.store.store import Json
from app.store.tables import Entry, Game

RECENT_ENTRIES = 200


class RunningGame:
    def __init__(
        self, row: Game, ruleset: Ruleset, situation: Situation, recent: Sequence[Entry], disk: Disk, time: Timekeeper
    ) -> None:
        self.id = row.id
        self.title: Name = row.title or ruleset.name
        self.created_at = row.created_at
        self.ruleset = ruleset
        self.recent = deque(recent, maxlen=RECENT_ENTRIES)
        self.listeners: set[Callable[[], None]] = set()
        """Each is called once a change is on disk."""
        self._dice = Dice(row.secret)
        self._disk = disk
        self._time = time
        self._lock = asyncio.Lock()
        self._situation, self._as_of = situation, time.now()
        self._gaps_seen = time.gaps

    @property
    def seq(self) -> int:
        return self.recent[-1].seq if self.recent else 0

    def situation(self) -> Situation:
        return self._situation.after(self._time.now() - self._as_of)

    def view(self, role: Role, situation: Situation | None = None) -> View:
        situation = situation or self.situation()
        return self.ruleset.view(situation.parts, situation.statuses, role)

    async def submit(self, role: Role, data: Mapping[str, Any]) -> list[Json]:
        """Returns the events that this role may know of, once they are on disk."""
        command = read_command(self.ruleset, data)
        # A caller that hangs up must not stop its command between the disk and memory.
        entry = await asyncio.shield(self._submit(role, command))
        return [event for event in entry.events if role.may_know(event.get("secret_to"))]

    async def journal(self, after: int, limit: int) -> list[Entry]:
        return await self._disk.run(self._disk.store.entries, self.id, after=after, limit=limit)

    async def pause_after_restart(self) -> None:
        if self._situation.all_paused() != self._situation:
            await self._apply(SERVER, clocks.Interruption(type="restart"))

    def attention_in(self) -> float | None:
        """Seconds until it needs `catch_up`."""
        expiry = self.situation().next_expiry()
        return 0 if self._gaps_seen != self._time.gaps else expiry and expiry[0]

    async def catch_up(self) -> None:
        async with self._lock:
            await self._catch_up()

    def clocks(self) -> dict[tuple[str, str, int], Json]:
        now = self.situation()
        return {(self.id, name, now.statuses[name].version): asdict(clock) for name, clock in now.ticking()}

    async def _submit(self, role: Role, command: Command) -> Entry:
        async with self._lock:
            if command.request_id:
                earlier = await self._disk.run(
                    self._disk.store.entry_of_request, self.id, str(role), command.request_id
                )
                if earlier:
                    return earlier
            await self._catch_up()
            admit(self.ruleset, self.situation(), command, role)
            return await self._apply(role, command)

    async def _catch_up(self) -> None:
        """A sleep pauses the game before any clock is allowed to run out."""
        situation = self.situation()
        if (gaps := self._time.gaps) != self._gaps_seen:
            if any(situation.ticking()):
                await self._apply(SERVER, clocks.Interruption(type="sleep"))
            self._gaps_seen = gaps
        while (expiry := self.situation().next_expiry()) and expiry[0] <= 0:
            await self._apply(SERVER, self.ruleset.expiry(expiry[1]))

    async def _apply(self, role: Role, command: Command) -> Entry:
        now, date, seq = self._time.now(), self._time.date(), self.seq + 1
        before = self._situation.after(now - self._as_of)
        after, events = self._decide(before, command, date)
        after = after.counted_from(before, seq)
        entry = Entry(
            game_id=self.id,
            seq=seq,
            at=date,
            actor=str(role),
            request_id=command.request_id,
            command={"type": command.type, **command.model_dump(mode="json", exclude_unset=True)},
            events=[event.to_json() for event in events],
        )
        await self._disk.run(self._disk.store.append, entry, changes(self.ruleset, before, after))
        self._situation, self._as_of = after, now
        self.recent.append(entry)
        for listener in list(self.listeners):
            listener()
        return entry

    def _decide(self, before: Situation, command: Command, date: float) -> tuple[Situation, Sequence[Event]]:
        if isinstance(command, clocks.ClockCommand):
            if isinstance(command, clocks.Resume) and self.ruleset.is_finished(before.parts):
                raise Refusal(None, _("The game is finished."))
            after, event = clocks.decide(before, command)
            return after, [event]
        outcome = self.ruleset.decide(before.parts, command, date, self._dice)
        after = before.with_parts(outcome.parts)
        return after.all_paused() if self.ruleset.is_finished(after.parts) else after, outcome.events
