"""A changed date, a suspended process, and Ctrl-C: `uv run python -m benchmarks.interruptions`. Not for Windows."""

import asyncio
import signal
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import islice
from time import perf_counter

from benchmarks.rig import skewed
from benchmarks.rig.hall import Hall
from benchmarks.rig.report import Figure, run_alone
from benchmarks.rig.script import Json, Script
from benchmarks.rig.server import serving


async def interruptions(seconds: int = 60) -> list[Figure]:
    return [*await lost_time(seconds), *await ctrl_c()]


async def lost_time(seconds: int = 60) -> list[Figure]:
    """Each strikes in a turn of the usual 30 seconds."""
    async with serving(skewed.PROGRAM) as server:
        hall = await Hall.on(server)
        for type in ("start_round", "end_turn", "start_clock"):
            await hall.do(type)

        async def shift(number: int) -> None:
            server.process.send_signal(number)

        async def suspend() -> None:
            server.process.suspend()
            await asyncio.sleep(seconds)
            server.process.resume()

        return [
            await _turn_through(hall, "the date jumps an hour on", partial(shift, signal.SIGUSR1)),
            await _turn_through(hall, "the date jumps an hour back", partial(shift, signal.SIGUSR2)),
            await _turn_through(hall, f"the process is suspended for {seconds} s", suspend),
        ]


async def _turn_through(hall: Hall, what: str, fault: Callable[[], Awaitable[None]]) -> Figure:
    before: Json = (await hall.get())["turn"]
    await fault()
    await asyncio.sleep(1)
    after = await hall.get()
    await hall.do("resume")
    same, cost = after["turn"]["team"] == before["team"], before["seconds_left"] - after["turn"]["seconds_left"]
    result = (
        f"{'the same' if same else 'another'} turn, {cost:.2f} s shorter, {'paused' if after['paused'] else 'running'}"
    )
    return Figure(what, "no team loses its turn", result, before["running"] and same and 0 <= cost < 2)


async def ctrl_c() -> list[Figure]:
    """In the middle of the battles, with a hall connected and some clients that have stopped reading."""
    script = Script()
    async with serving() as server:
        hall = await Hall.on(server, script.setup(), script.muster(), script.moves(), script.deployment())
        await hall.fill(script.state)
        await hall.open((hall.screen("moderator", f"/tables/{id}") for id in script.state.tables), deaf=True)
        await hall.play(islice(script.battles(), 120))
        began, before = perf_counter(), server.errors()
        server.process.send_signal(signal.SIGINT)
        status = await asyncio.to_thread(server.process.wait, 30)
        took, errors = perf_counter() - began, server.errors().removeprefix(before).splitlines()
    result = f"{took:.2f} s, exit status {int(status)}, {len(errors)} lines of errors"
    return [Figure("Ctrl-C in a hall", "a clean exit within 2 s", result, took <= 2 and not status and not errors)]


if __name__ == "__main__":
    run_alone(interruptions)
