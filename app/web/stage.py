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
from app.web.audience import FRESH_SECONDS, Audience
from app.web.memo import Memo

T = TypeVar("T")


class Stage:
    def __init__(self, game: RunningGame) -> None:
        self.game = game
        self.connected = Counter[Role]()
        self.kept: dict[Hashable, Any] = {}
        """What never changes in this game, such as its drawn terrain."""
        self._memos: dict[str, tuple[object, Memo]] = {}
        self._line, self._slow_line = asyncio.Lock(), asyncio.Lock()
        self._audiences: dict[Hashable, Audience] = {}
        self._told = game.seq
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
            self._fresh, self._fresh_until = {}, monotonic() + FRESH_SECONDS
        fresh = self._fresh
        if key not in fresh:
            fresh[key] = make()
        made: T = fresh[key]
        return made

    def memo(self, language: str, edition: object) -> Memo:
        """It starts afresh with each edition of the game's names and figures."""
        if language not in self._memos or self._memos[language][0] is not edition:
            self._memos[language] = edition, Memo()
        return self._memos[language][1]

    async def wait_in_line(self, *, heavy: bool) -> None:
        """Views render one at a time with a breath between, so that no command or clock waits for all of them.

        Those that are slow to render first let all the others go.
        """
        if heavy:
            async with self._slow_line:
                await self.wait_in_line(heavy=False)
        else:
            async with self._line:
                await asyncio.sleep(0)
                await self.game.settled()

    def changed(self, *, for_moderators: bool = False) -> None:
        """The game calls this once for each new entry, and also for what is not journalled, such as a new key."""
        self._fresh = {}
        entry = self.game.recent[-1] if self.game.seq != self._told and not for_moderators else None
        self._told = entry.seq if entry else self._told
        # A moderator who has just clicked is waiting for the answer, so the desk goes first.
        for audience in sorted(self._audiences.values(), key=lambda each: not each.role.moderates):
            if audience.role.moderates or not for_moderators:
                audience.tell(entry)

    @contextmanager
    def watching(self, view: Hashable, first: Audience, changed: asyncio.Event) -> Iterator[Audience]:
        """Join the audience of this view, which is `first` if there is none yet."""
        audience = self._audiences.setdefault(view, first)
        self._count(audience.role, +1)
        audience.sockets.add(changed)
        try:
            yield audience
        finally:
            audience.sockets.remove(changed)
            if not audience.sockets:
                del self._audiences[view]
            self._count(audience.role, -1)

    def _count(self, role: Role, change: int) -> None:
        was = self.connected[role] > 0
        self.connected[role] += change
        if role.team and was != (self.connected[role] > 0):
            self.changed(for_moderators=True)
