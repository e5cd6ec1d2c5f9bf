"""The time that clocks count: monotonic, and blind to any stretch in which the laptop slept."""

import time
from collections.abc import Callable

GAP_SECONDS = 2.0


class Timekeeper:
    """It must be asked at least every `GAP_SECONDS`, which the referee's watchdog sees to."""

    def __init__(self, monotonic: Callable[[], float] = time.monotonic, wall: Callable[[], float] = time.time) -> None:
        self.date = wall
        self.gaps = 0
        """How often time has jumped. A game that sees this rise pauses itself."""
        self._monotonic = monotonic
        self._last = monotonic(), wall()
        self._elapsed = 0.0

    def now(self) -> float:
        # Some systems stop the monotonic clock in sleep, so only the wall clock shows that the lid was shut.
        monotonic, wall = self._monotonic(), self.date()
        passed, passed_on_the_wall = monotonic - self._last[0], wall - self._last[1]
        self._last = monotonic, wall
        if max(passed, abs(passed_on_the_wall)) > GAP_SECONDS:
            self.gaps += 1
        else:
            self._elapsed += passed
        return self._elapsed
