"""A game of 1462 on a server, the screens that follow it, and commands sent to a fixed schedule."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from time import perf_counter
from typing import Any

from app.live.state import LiveState
from app.tactical.side import SIDES
from benchmarks.rig import floor
from benchmarks.rig.clients import Refused, Screen
from benchmarks.rig.script import Json, Line
from benchmarks.rig.server import ADMIN_KEY, Server, serving

PHONES, DESKS, PROJECTORS = 100, 3, 4
BEAT = 0.1
"""Ten commands a second."""
_QUIET_SECONDS = 0.7


@dataclass
class Hall:
    server: Server
    id: str
    keys: Json

    @classmethod
    async def on(cls, server: Server, *acts: Iterable[Line]) -> "Hall":
        """A new game, played through these."""
        hall = cls(server, **await server.http.call("/api/games", ADMIN_KEY, {"scenario": "1462"}))
        await hall.play(*acts)
        return hall

    def key(self, role: str) -> str:
        return str(self.keys["teams"].get(role) or self.keys[role])

    def base(self, role: str) -> str:
        return f"/games/{self.id}/" + (f"teams/{role}" if role in self.keys["teams"] else role)

    async def get(self, path: str = "") -> Any:
        return await self.server.http.call(f"/api/games/{self.id}{path}", self.key("moderator"))

    async def journal(self, after: int = 0) -> list[Json]:
        return list(await self.get(f"/journal?after={after}&limit=100000"))

    async def do(self, type: str, by: str | None = None, **fields: Any) -> None:
        role = by or "moderator"
        await self.server.http.fetch(f"{self.base(role)}/commands", self.key(role), {"type": type, **fields})

    async def send(self, line: Line) -> None:
        await self.do(by=line.team, **line.command)

    async def play(self, *acts: Iterable[Line]) -> None:
        for act in acts:
            for line in act:
                try:
                    await self.send(line)
                except Refused:
                    # A busy machine can stall the server for so long that the game pauses, which locks the phones.
                    if not (await self.get())["paused"]:
                        raise
                    await self.do("resume")
                    await self.send(line)

    def screen(self, role: str, path: str = "/") -> Screen:
        return Screen(self.base(role) + path, self.key(role))

    def screens(self, state: LiveState, phones: int = PHONES, maps: int = 0) -> list[Screen]:
        """Phones show the queue, but a fighting team's first is at its table, and so many teams have the map open."""
        teams = state.map.order
        first = dict.fromkeys(teams[:maps], "/map")
        for id, table in state.tables.items():
            first |= {team: f"/tables/{id}" for side in SIDES for team in table.teams(side) if table.is_open}
        return [
            *(self.screen("moderator") for _ in range(DESKS)),
            *(self.screen("projector") for _ in range(PROJECTORS)),
            *(self.screen(team, first.pop(team, "/")) for team in islice(cycle(teams), phones)),
        ]

    async def open(self, screens: Iterable[Screen], *, deaf: bool = False) -> list[Screen]:
        return await asyncio.gather(*(screen.open(self.server.port, deaf=deaf) for screen in screens))

    async def fill(self, state: LiveState, phones: int = PHONES, maps: int = 0) -> list[Screen]:
        """Open a hall's screens in a pause, as people come in before play."""
        await self.do("pause")
        screens = await self.open(self.screens(state, phones, maps))
        await self.do("resume")
        await quiet(screens)
        return screens

    async def timed(self, lines: Sequence[Line], screens: Sequence[Screen]) -> list[float]:
        """For each command that changed a screen, the seconds from its scheduled moment to the last that it changed."""
        seq, order = len(await self.journal()), defaultdict[str | None, asyncio.Lock](asyncio.Lock)

        async def send(line: Line) -> None:
            # One table's commands must not overtake each other. Any wait for that is counted.
            async with order[line.command.get("battle")]:
                await self.send(line)

        moments = await on_schedule([partial(send, line) for line in lines], screens)
        due = {line.command["request_id"]: moment for line, moment in zip(lines, moments, strict=True)}
        sent = {entry["seq"]: due.get(entry["command"].get("request_id")) for entry in await self.journal(seq)}
        return _delays({seq: moment for seq, moment in sent.items() if moment}, screens)


async def on_schedule(sends: Sequence[Callable[[], Awaitable[object]]], screens: Sequence[Screen]) -> list[float]:
    """None waits for the answer to the one before. Returns their scheduled moments, once the screens are quiet."""
    start = perf_counter() + BEAT
    moments, under_way = [start + index * BEAT for index in range(len(sends))], []
    for send, moment in zip(sends, moments, strict=True):
        await asyncio.sleep(moment - perf_counter())
        under_way.append(asyncio.ensure_future(send()))
    await asyncio.gather(*under_way)
    await quiet(screens)
    return moments


async def quiet(screens: Sequence[Screen]) -> None:
    """Until none has been pushed anything for a while."""
    await asyncio.sleep(_QUIET_SECONDS)
    while any(perf_counter() - push.at < _QUIET_SECONDS for screen in screens for push in screen.pushes[-1:]):
        await asyncio.sleep(BEAT)


async def floor_delays(sockets: int, commands: int) -> list[float]:
    async with serving(floor.PROGRAM) as server:
        screens = await asyncio.gather(*(Screen("/", "").open(server.port) for _ in range(sockets)))
        moments = await on_schedule([partial(server.http.fetch, "/commands", data={})] * commands, screens)
        return _delays(dict(enumerate(moments, 1)), screens)


def close(screens: Iterable[Screen]) -> None:
    for screen in screens:
        screen.transport.abort()


def _delays(moments: dict[int, float], screens: Iterable[Screen]) -> list[float]:
    last: dict[int, float] = {}
    for push in (push for screen in screens for push in screen.pushes):
        for seq in push.entries:
            last[seq] = max(push.at, last.get(seq, 0))
    return [last[seq] - moment for seq, moment in moments.items() if seq in last]
