"""One game's open screens: who is connected, and what has been rendered for them."""

import asyncio
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cached_property
from time import monotonic
from typing import Any, TypeVar

from app.kernel.roles import Role
from app.referee.game import RunningGame
from app.referee.situation import Situation
from app.store.packing import unpack
from app.web.atlas.teams import Roll, roll_of

T = TypeVar("T")

# A rendering holds the time left on the clocks, so it soon goes off even if nothing happens.
_FRESH_SECONDS = 0.1
_BREATH_SECONDS = 0.005


class Stage:
    def __init__(self, game: RunningGame) -> None:
        self.game = game
        self.connected = Counter[Role]()
        self.kept: dict[Hashable, Any] = {}
        """What never changes in this game, such as its drawn terrain."""
        self._unhurried = asyncio.Lock()
        self._wakers: dict[Callable[[], None], Role] = {}
        self._fresh: dict[Hashable, Any] = {}
        self._fresh_until = 0.0
        game.listeners.add(self.changed)

    @cached_property
    def ruleset(self) -> str:
        """Its name in the registry."""
        return str(unpack(self.game.row.scenario)["ruleset"])

    @cached_property
    def roll(self) -> Roll:
        return roll_of(unpack(self.game.row.scenario))

    def situation(self) -> Situation:
        return self.once("situation", self.game.situation)

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """Make a thing once for each change, however many screens want it."""
        if monotonic() > self._fresh_until:
            self._fresh, self._fresh_until = {}, monotonic() + _FRESH_SECONDS
        fresh = self._fresh
        if key not in fresh:
            fresh[key] = make()
        made: T = fresh[key]
        return made

    async def wait_in_line(self) -> None:
        """Screens that are slow to render go one at a time with a breath between, so that no command waits for all."""
        async with self._unhurried:
            await asyncio.sleep(_BREATH_SECONDS)

    def changed(self, *, for_moderators: bool = False) -> None:
        self._fresh = {}
        for wake, role in self._wakers.items():
            if role.moderates or not for_moderators:
                wake()

    @contextmanager
    def watching(self, role: Role, wake: Callable[[], None]) -> Iterator[None]:
        self._count(role, +1)
        self._wakers[wake] = role
        try:
            yield
        finally:
            del self._wakers[wake]
            self._count(role, -1)

    def _count(self, role: Role, change: int) -> None:
        was = self.connected[role] > 0
        self.connected[role] += change
        if role.team and was != (self.connected[role] > 0):
            self.changed(for_moderators=True)
