"""The limit on wrong short codes."""

from collections import deque
from math import ceil

from app.kernel.errors import TooOften
from app.kernel.text import _

WINDOW_SECONDS = 60
EACH_DEVICE = 5
ALL_DEVICES = 100
"""In case one device takes many addresses. Scanning works even while this is used up."""


class Guesses:
    def __init__(self) -> None:
        self._wrong: deque[tuple[float, str]] = deque()

    def allow(self, device: str, now: float) -> None:
        while self._wrong and self._wrong[0][0] <= now - WINDOW_SECONDS:
            self._wrong.popleft()
        own = [at for at, guesser in self._wrong if guesser == device]
        if len(own) >= EACH_DEVICE or len(self._wrong) >= ALL_DEVICES:
            since = own[0] if len(own) >= EACH_DEVICE else self._wrong[0][0]
            wait = ceil(since + WINDOW_SECONDS - now)
            raise TooOften(_("Too many wrong codes. Try again in {seconds} s, or scan the QR code.", seconds=wait))

    def count_wrong(self, device: str, now: float) -> None:
        self._wrong.append((now, device))
