"""What is pushed to phones that show the queue: `uv run python -m benchmarks.traffic`."""

import asyncio
from collections.abc import Iterable
from itertools import chain
from statistics import median

from benchmarks.rig.clients import Screen
from benchmarks.rig.hall import BEAT, Hall, quiet
from benchmarks.rig.report import Figure, run_alone
from benchmarks.rig.script import Line, Script
from benchmarks.rig.server import serving


async def traffic(teams: int = 28, idle_seconds: int = 10) -> list[Figure]:
    """A whole round, on a phone of each team. They read Russian, whose letters take two bytes."""
    script = Script()
    async with serving() as server:
        hall = await Hall.on(server, script.setup())
        phones = await hall.open(hall.screen(team, "/?lang=ru") for team in script.state.map.order[:teams])
        await _unhurried(hall, script.muster())
        idle = await _bytes_a_second(phones, idle_seconds)
        await _unhurried(hall, script.moves(), script.deployment(), script.battles(), script.aftermath())
        await quiet(phones)
    sizes = [push.size for phone in phones for push in phone.pushes]
    over = sum(size >= 3000 for size in sizes)
    result = f"median {median(sizes):,.0f} bytes, largest {max(sizes):,}; {over} of {len(sizes):,} pushes are over"
    return [
        Figure("pushed to a phone that shows the queue", "under 3 KB a change", result, not over),
        Figure(
            "the same while only the clock runs", "under 30 bytes a second", f"{idle:.1f} bytes a second", idle < 30
        ),
    ]


async def _unhurried(hall: Hall, *acts: Iterable[Line]) -> None:
    """So that each change is a push of its own. A move on a board is seldom one at all."""
    for line in chain(*acts):
        await hall.send(line)
        await asyncio.sleep(0 if line.team else BEAT)


async def _bytes_a_second(phones: list[Screen], seconds: int) -> float:
    await quiet(phones)
    before = [phone.received for phone in phones]
    await asyncio.sleep(seconds)
    return max(phone.received - had for phone, had in zip(phones, before, strict=True)) / seconds


if __name__ == "__main__":
    run_alone(traffic)
