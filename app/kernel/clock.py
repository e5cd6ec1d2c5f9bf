"""A clock is data: only the time left. The referee tells it how much time has passed."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True, kw_only=True)
class Clock:
    total: float
    left: float
    delay: float = 0
    """Seconds that pass before the countdown begins, as in the handover of S12."""

    @classmethod
    def of(cls, seconds: float, *, delay: float = 0) -> "Clock":
        return cls(total=seconds, left=seconds, delay=delay)

    @property
    def expired(self) -> bool:
        return self.due_in <= 0

    @property
    def due_in(self) -> float:
        return self.delay + self.left

    def after(self, seconds: float) -> "Clock":
        waited = min(self.delay, seconds)
        return replace(self, delay=self.delay - waited, left=max(0.0, self.left - (seconds - waited)))
