"""Clients that stop reading, or all reconnect at once: `uv run python -m benchmarks.crowding`."""

import asyncio
from itertools import islice
from time import perf_counter

from benchmarks.rig.clients import Screen
from benchmarks.rig.hall import BEAT, PHONES, Hall, close
from benchmarks.rig.report import Figure, ms, run_alone
from benchmarks.rig.script import Script
from benchmarks.rig.server import serving

_GOAL = "nobody delayed by over 1 s"


async def crowding(phones: int = PHONES, commands: int = 80) -> list[Figure]:
    script = Script()
    async with serving() as server:
        hall = await Hall.on(server, script.setup(), script.muster(), script.moves(), script.deployment())
        screens, lines = await hall.fill(script.state, phones), script.battles()

        # They follow a table, whose pushes are the largest, to fill the server's buffers for them.
        table = f"/tables/{next(iter(script.state.tables))}"
        deaf = await hall.open((hall.screen("moderator", table) for _ in range(PHONES)), deaf=True)
        slowest = max(await hall.timed(list(islice(lines, commands)), screens))
        dropped = sum(not screen.is_open for screen in screens)
        result = f"slowest command {ms(slowest)}; {dropped} of the others dropped"
        unread = Figure(f"{len(deaf)} clients stop reading", _GOAL, result, slowest <= 1 and not dropped)
        close(deaf)

        # The tables' phones stay, so that every command has a screen to be late for.
        staying = [screen for screen in screens if "/tables/" in screen.path]
        leaving = [screen for screen in screens if screen not in staying]

        async def reconnect() -> float:
            await asyncio.sleep(5 * BEAT)
            began = perf_counter()
            close(leaving)
            await hall.open(Screen(screen.path, screen.key) for screen in leaving)
            return perf_counter() - began

        delays, back = await asyncio.gather(hall.timed(list(islice(lines, 25)), staying), reconnect())
    result = f"slowest command {ms(max(delays))}; all have their view again in {ms(back)}"
    return [unread, Figure(f"{len(leaving):,} screens reconnect at once", _GOAL, result, max(*delays, back) <= 1)]


if __name__ == "__main__":
    run_alone(crowding)
