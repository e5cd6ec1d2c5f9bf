"""A game's parts with their counters and pauses, at one instant."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from app.kernel.clock import Clock
from app.kernel.ruleset import MAIN_PART, Parts, Pause, Status, can_pause


@dataclass(frozen=True, slots=True)
class Situation:
    parts: Parts
    statuses: Mapping[str, Status]

    def ticking(self) -> Iterator[tuple[str, Clock]]:
        for name, part in self.parts.items():
            if (clock := part.clock) and not self.statuses[name].pause:
                yield name, clock

    def after(self, seconds: float) -> "Situation":
        ticked = {name: self.parts[name].with_clock(clock.after(seconds)) for name, clock in self.ticking()}
        return replace(self, parts={**self.parts, **ticked}) if ticked else self

    def next_expiry(self) -> tuple[float, str] | None:
        """In how many seconds, and of which part."""
        return min(((clock.due_in, name) for name, clock in self.ticking() if clock.due_in is not None), default=None)

    def with_parts(self, parts: Parts) -> "Situation":
        """A table that is set during a pause starts paused."""
        pause: Pause | None = "game" if self.statuses[MAIN_PART].pause else None
        statuses = {
            name: self.statuses.get(name) or Status(version=0, moment=0, pause=pause if can_pause(name) else None)
            for name in parts
        }
        return Situation(parts, statuses)

    def with_clock(self, name: str, clock: Clock) -> "Situation":
        return replace(self, parts={**self.parts, name: self.parts[name].with_clock(clock)})

    def with_status(self, name: str, status: Status) -> "Situation":
        return replace(self, statuses={**self.statuses, name: status})

    def all_paused(self) -> "Situation":
        statuses = {
            name: replace(status, pause=status.pause or "game") if can_pause(name) else status
            for name, status in self.statuses.items()
        }
        return replace(self, statuses=statuses)

    def counted_from(self, before: "Situation", seq: int, restored: Collection[str] = ()) -> "Situation":
        """Each counter is the seq of the entry that last moved it, so it can only rise, even on undo."""
        statuses = dict(self.statuses)
        for name, part in self.parts.items():
            was = before.parts.get(name)
            if was is None or name in restored or was.moment != part.moment:
                statuses[name] = replace(statuses[name], version=seq, moment=seq)
            elif (was is not part and was != part) or statuses[name] != before.statuses[name]:
                statuses[name] = replace(statuses[name], version=seq)
        return replace(self, statuses=statuses)
