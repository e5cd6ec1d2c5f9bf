"""The sockets that are shown one and the same view, for which it is rendered once."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from time import monotonic

from app.kernel.roles import Role
from app.store.tables import Entry

FRESH_SECONDS = 0.1
"""A rendering holds the time left on the clocks, so it soon goes off even if nothing happens."""


@dataclass(eq=False)
class Audience:
    role: Role
    render: Callable[[], Awaitable[Mapping[str, str]]]
    """It may wait for its turn, but must not wait once it has read the game."""
    heeds: Callable[[Entry], bool]
    """Whether the entry may have changed what it is shown."""
    sockets: set[asyncio.Event] = field(default_factory=set)
    label: str = ""
    """The first and last entry that the latest rendering brings news of. The benchmarks time pushes by it."""
    _fragments: Mapping[str, str] = field(default_factory=dict)
    _fresh_until: float = 0
    _unseen: list[int] = field(default_factory=list)
    _is_stale: bool = False
    _rendering: asyncio.Lock = field(default_factory=asyncio.Lock)

    def tell(self, entry: Entry | None) -> None:
        """With no entry, something outside the journal has changed, and that may be anything."""
        if entry is None or self.heeds(entry):
            self._is_stale = True
            self._unseen = [*self._unseen[:1], entry.seq] if entry else self._unseen
            for changed in self.sockets:
                changed.set()

    async def fragments(self) -> Mapping[str, str]:
        async with self._rendering:
            if self._is_stale or monotonic() > self._fresh_until:
                self._fragments = await self.render()
                if self._is_stale:
                    self.label = f"<!--{self._unseen[0]} {self._unseen[-1]}-->" if self._unseen else ""
                self._is_stale, self._unseen, self._fresh_until = False, [], monotonic() + FRESH_SECONDS
        return self._fragments
