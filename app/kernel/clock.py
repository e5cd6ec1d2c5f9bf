"""A clock is data: only the time left. The referee tells it how much time has passed."""

from dataclasses import dataclass, replace
from typing import Literal

ClockStart = Literal["auto", "key"]
"""Whether a new clock starts by itself or on the moderator's key."""
ClockExpiry = Literal["pass", "horn"]
"""Whether running out passes the turn or only sounds the horn."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Clock:
    total: float
    left: float
    delay: float = 0
    """Seconds that pass before the countdown begins, as in the handover of S12."""
    grace: float = 0
    """Seconds that pass after the countdown ends, before it takes effect."""
    spent: float = 0
    """All the time it has seen: waiting, counting and overtime."""
    started: bool = True
    """False while it waits for the moderator's key."""
    binding: bool = True
    """False if running out only sounds the horn."""

    @classmethod
    def of(cls, seconds: float, *, delay: float = 0) -> "Clock":
        return cls(total=seconds, left=seconds, delay=delay)

    @classmethod
    def unlimited(cls) -> "Clock":
        return cls(total=0, left=0, binding=False)

    def run_by(self, start: ClockStart, expiry: ClockExpiry) -> "Clock":
        return replace(self, started=start == "auto", binding=expiry == "pass")

    @property
    def in_overtime(self) -> bool:
        return not self.binding and self.total > 0 and self.left + self.grace <= 0

    @property
    def due_in(self) -> float | None:
        """Seconds until its expiry, if it is heading for one."""
        return self.delay + self.left + self.grace if self.started and self.binding else None

    def after(self, seconds: float) -> "Clock":
        waited = min(self.delay, seconds)
        counted = seconds - waited if self.started else 0
        left, grace = max(0, self.left - counted), max(0, self.grace - max(0, counted - self.left))
        return replace(self, delay=self.delay - waited, left=left, grace=grace, spent=self.spent + seconds)

    def extended(self, seconds: float) -> "Clock":
        left = max(0, self.left + seconds)
        return replace(self, left=left, total=max(self.total, left))
