"""A game in play, and the one path that every command takes: pages, the API and expiring clocks alike."""

import asyncio
import secrets
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import asdict
from typing import Any, Literal

from app.kernel.dice import Dice
from app.kernel.errors import VoevodaError
from app.kernel.inputs import Command
from app.kernel.roles import SERVER, Role
from app.kernel.ruleset import Ruleset, Status, View
from app.kernel.text import Name
from app.referee import clocks, undo
from app.referee.admission import admit, read_command
from app.referee.decision import decide, entry_of
from app.referee.disk import Disk
from app.referee.saving import changes
from app.referee.situation import Situation
from app.referee.timekeeper import Timekeeper
from app.store.history import History
from app.store.store import Json
from app.store.tables import Entry, Game

RECENT_ENTRIES = 400
RECENT_OFF_TABLES = 120
"""Three times the lines of the desk's log, since some entries have no words."""


class RunningGame:
    def __init__(
        self, row: Game, ruleset: Ruleset, situation: Situation, recent: Sequence[Entry], disk: Disk, time: Timekeeper
    ) -> None:
        self.id = row.id
        self.row = row
        self.title: Name = row.title or ruleset.name
        self.ruleset = ruleset
        self.recent = deque(recent, maxlen=RECENT_ENTRIES)
        self.recent_off_tables = deque((each for each in recent if not each.is_one_tables), maxlen=RECENT_OFF_TABLES)
        """A few busy tables fill `recent` within minutes, and the desk must not lose its own entries to them."""
        self.listeners: set[Callable[[], None]] = set()
        """Each is called once a change is on disk."""
        self.on_entry: Callable[[Entry], Awaitable[None]] | None = None
        """Awaited for each new entry, before anyone is told of it."""
        self._history = History(disk.store, row.id)
        self._disk = disk
        self._time = time
        self._lock = asyncio.Lock()
        self._situation, self._as_of = situation, time.now()
        self._gaps_seen = time.gaps
        self._roles: Collection[Role] | None = None

    @property
    def seq(self) -> int:
        return self.recent[-1].seq if self.recent else 0

    @property
    def roles(self) -> Collection[Role]:
        """In order. Every socket looks for its own before every push."""
        if self._roles is None:
            self._roles = dict.fromkeys(self.ruleset.roles(self._situation.parts))
        return self._roles

    @property
    def is_finished(self) -> bool:
        return self.ruleset.is_finished(self._situation.parts)

    def situation(self) -> Situation:
        return self._situation.after(self._time.now() - self._as_of)

    def view(self, role: Role, situation: Situation | None = None) -> View:
        situation = situation or self.situation()
        return self.ruleset.view(situation.parts, situation.statuses, role)

    async def submit(self, role: Role, data: Mapping[str, Any], name: str | None = None) -> list[Json]:
        """Returns the events that this role may know of, once they are on disk. `name` is a moderator's."""
        command = read_command(self.ruleset, data)
        # A caller that hangs up must not stop its command between the disk and memory.
        entry = await asyncio.shield(self._submit(role, f"{role}:{name}" if name else str(role), command))
        return [event for event in entry.events if role.may_know(event.get("secret_to"))]

    async def foresee(self, command: undo.Reversing) -> undo.Reversal:
        """What the command would take back."""
        return await self._disk.run(undo.plan, self._history, self.ruleset, command)

    async def journal(self, after: int, limit: int) -> list[Entry]:
        return await self._disk.run(self._disk.store.entries, self.id, after=after, limit=limit)

    async def situation_at(self, seq: int) -> Situation:
        """For a replay: the stored states as that entry left them, with every clock standing still."""
        stored = await self._disk.run(self._history.parts_at, seq)
        parts = {name: self.ruleset.load_part(state) for name, state in stored.items()}
        return Situation(parts, dict.fromkeys(parts, Status(version=seq, moment=seq))).all_paused()

    async def set_options(self, **options: object) -> None:
        """Change fields of its row. They are no part of play, so they are not journalled."""
        async with self._lock:
            await self._put_row(options)
        self.changed()

    async def pause_on_opening(self, cause: Literal["restart", "import"]) -> None:
        if self._situation.all_paused() != self._situation:
            await self._apply(str(SERVER), clocks.Interruption(type=cause))

    def attention_in(self) -> float | None:
        """Seconds until it needs `catch_up`."""
        expiry = self._next_expiry()
        return 0 if self._gaps_seen != self._time.gaps else expiry and expiry[0]

    async def catch_up(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def settled(self) -> None:
        """Returns once the commands that are already under way are done."""
        async with self._lock:
            pass

    def clocks(self) -> dict[tuple[str, str, int], Json]:
        now = self.situation()
        return {(self.id, name, now.statuses[name].version): asdict(clock) for name, clock in now.ticking()}

    def changed(self) -> None:
        for listener in list(self.listeners):
            listener()

    async def _submit(self, role: Role, actor: str, command: Command) -> Entry:
        """A repeat is rare, so it is looked for only once the rules or the journal have turned the command down."""
        async with self._lock:
            try:
                await self._catch_up()
                admit(self.ruleset, self._situation, command, role)
                if isinstance(command, undo.Reset) and not await self._first_sending(actor, command):
                    await self._put_row({"secret": secrets.token_bytes(32)})
                return await self._apply(actor, command)
            except VoevodaError:
                if earlier := await self._first_sending(actor, command):
                    return earlier
                raise

    async def _first_sending(self, actor: str, command: Command) -> Entry | None:
        store, request = self._disk.store, command.request_id
        return await self._disk.run(store.entry_of_request, self.id, actor, request) if request else None

    async def _catch_up(self) -> None:
        """A sleep pauses the game before any clock is allowed to run out."""
        self._tick()  # which is when it notices a gap
        if (gaps := self._time.gaps) != self._gaps_seen:
            if any(self._situation.ticking()):
                await self._apply(str(SERVER), clocks.Interruption(type="sleep"))
            self._gaps_seen = gaps
        while (expiry := self._next_expiry()) and expiry[0] <= 0:
            self._tick()
            await self._apply(str(SERVER), self.ruleset.expiry(expiry[1]))

    def _tick(self) -> None:
        """Bring the clocks up to now. A command is judged and carried out as of the last tick."""
        now = self._time.now()
        self._situation, self._as_of = self._situation.after(now - self._as_of), now

    def _next_expiry(self) -> tuple[float, str] | None:
        passed, expiry = self._time.now() - self._as_of, self._situation.next_expiry()
        return expiry and (max(0, expiry[0] - passed), expiry[1])

    async def _apply(self, actor: str, command: Command) -> Entry:
        reversal = await self.foresee(command) if isinstance(command, undo.Reversing) else None
        before, date, seq = self._situation, self._time.date(), self.seq + 1
        decision = decide(self.ruleset, before, command, date, Dice(self.row.secret), reversal)
        after = decision.situation.counted_from(before, seq, decision.restored)
        changed, marks = changes(self.ruleset, before, after), reversal.marks(seq) if reversal else {}
        entry = entry_of(self.ruleset, command, decision, list(changed), game_id=self.id, seq=seq, at=date, actor=actor)
        await self._disk.run(self._disk.store.append, entry, changed, marks)
        self._situation = after
        for each in (*self.recent, *self.recent_off_tables) if marks else ():
            each.undone_by = marks.get(each.seq, each.undone_by)
        self.recent.append(entry)
        if not entry.is_one_tables:
            self.recent_off_tables.append(entry)
            self._roles = None
        if self.on_entry:
            await self.on_entry(entry)
        self.changed()
        return entry

    async def _put_row(self, fields: Mapping[str, object]) -> None:
        (self.row,) = await self._disk.run(self._disk.store.put, Game(**{**self.row.model_dump(), **fields}))
