"""Keeping any one device from using up the server. Nothing here ever refuses a moderator."""

import asyncio
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import ceil

from app.kernel import limits
from app.kernel.errors import TooOften
from app.kernel.text import _
from app.referee.keys import Holder

Caller = tuple[str, Holder | None]
"""A device's address, and whose key it shows, if it shows a valid one."""

_SWEEP_SECONDS = 60
_FILES_WANTED = 10_240  # the most that macOS gives


class Crowd:
    def __init__(self, connections: int = limits.CONNECTIONS) -> None:
        self.connections = connections
        """The most that may be open at once, sockets among them."""
        self._sockets = Counter[str]()
        self._open = 0
        self._owed_until: dict[Caller, float] = {}
        self._swept_at = 0.0
        self._lines = defaultdict[Holder, asyncio.Lock](asyncio.Lock)

    def count_request(self, caller: Caller, now: float) -> None:
        """Each request borrows a moment of the future, and a caller may be no more than a burst in debt."""
        if now - self._swept_at > _SWEEP_SECONDS:
            self._owed_until = {each: until for each, until in self._owed_until.items() if until > now}
            self._swept_at = now
        until = max(now, self._owed_until.get(caller, now)) + 1 / limits.REQUESTS_A_SECOND
        if (wait := until - now - limits.REQUESTS_IN_A_BURST / limits.REQUESTS_A_SECOND) > 1e-6:
            raise TooOften(_("This device is sending too many requests. Try again in {seconds} s.", seconds=ceil(wait)))
        self._owed_until[caller] = until

    @contextmanager
    def socket(self, device: str) -> Iterator[None]:
        most = self.connections * 3 // 4
        if self._sockets[device] >= most // 2:
            raise TooOften(_("This device is at its limit of {limit} open screens.", limit=most // 2))
        if self._open >= most:
            raise TooOften(_("The server is at its limit of {limit} open screens.", limit=most))
        self._sockets[device] += 1
        self._open += 1
        try:
            yield
        finally:
            self._sockets[device] -= 1
            self._open -= 1

    def line_of(self, holder: Holder) -> asyncio.Lock:
        """A key's commands reach the game one at a time, so nobody waits behind more than one of a flood."""
        return self._lines[holder]


def room_for_connections() -> int:
    """Raises the limit on open files, which starts at 256 on macOS and 1,024 on Linux. Windows has none."""
    if sys.platform == "win32":
        return limits.CONNECTIONS
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed == resource.RLIM_INFINITY:
        return limits.CONNECTIONS
    wanted = _FILES_WANTED if ceiling == resource.RLIM_INFINITY else min(_FILES_WANTED, ceiling)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), ceiling))
        allowed = max(allowed, wanted)
    # Newcomers are accepted in batches, before any room is made for them.
    return min(limits.CONNECTIONS, (allowed - limits.SPARE_FILES) * 4 // 5)
