"""How late clocks run out in a busy hall: `uv run python -m benchmarks.expiry`."""

import asyncio
from itertools import islice
from random import Random
from statistics import median

from benchmarks.rig.hall import BEAT, Hall
from benchmarks.rig.report import Figure, ms, p99, run_alone
from benchmarks.rig.script import Script
from benchmarks.rig.server import serving


async def expiry(expiries: int = 100) -> list[Figure]:
    """Three tables send ten commands a second. At the others nobody moves, and each step is left to its clock."""
    script = Script()
    async with serving() as server:
        hall = await Hall.on(server, script.setup())
        await hall.play([script.give("change_settings", settings={"stalemate_rounds": 100})])
        await hall.play(script.muster(), script.moves(), script.deployment())
        screens = await hall.fill(script.state)
        tables, seq = script.state.tables, len(await hall.journal())
        busy, idle = list(tables)[:3], list(tables)[3:]
        clock = tables[idle[0]].clock
        assert clock
        each, pace = -(-expiries // len(idle)), clock.grace + 0.2

        async def run_down(battle: str) -> None:
            chance = Random(battle)  # so that expiries fall anywhere between two commands
            for _ in range(each):
                await hall.do("take_seconds", battle=battle, seconds=clock.total)
                await asyncio.sleep(pace + chance.uniform(-BEAT, BEAT))

        lines = list(islice(script.battles(busy), round(each * pace / BEAT)))
        await asyncio.gather(hall.timed(lines, screens), *map(run_down, idle))
        journal = await hall.journal(seq)

    due: dict[str, float] = {}
    late = []
    for entry in journal:
        type, battle = entry["command"]["type"], entry["command"].get("battle")
        if type == "take_seconds":
            due.setdefault(battle, entry["at"] + clock.grace)
        elif entry["actor"] == "server":
            late.append(entry["at"] - due.pop(battle))
    result = f"p99 {ms(p99(late))}, median {ms(median(late))}, of {len(late)} expiries"
    return [Figure("a clock's expiry in a hall, late by", "p99 under 50 ms", result, p99(late) < 0.05 and not due)]


if __name__ == "__main__":
    run_alone(expiry)
