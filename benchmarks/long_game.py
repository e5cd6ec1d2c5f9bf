"""Whether a game slows down or swells as it grows: `uv run python -m benchmarks.long_game`."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import chain, islice
from statistics import median
from time import perf_counter

from benchmarks.latency import all_fight
from benchmarks.rig.clients import Screen
from benchmarks.rig.hall import Hall, close
from benchmarks.rig.report import Figure, ms, run_alone
from benchmarks.rig.script import Line, Script
from benchmarks.rig.server import serving

COMMANDS, SHORT, WATCHED = 50_000, 500, 1
_OPENINGS = 11
_LEVEL = 1.1
"""Memory is level if its peak in the last quarter is at most so many times that in the second."""


@dataclass(frozen=True, slots=True)
class Played:
    hall: Hall
    script: Script
    megabytes: list[float]
    """After every hundred commands."""


async def long_game(commands: int = COMMANDS, watched: int = WATCHED) -> list[Figure]:
    """A hall's screens follow one round in every `watched`, and the last. More than 1 makes a quicker run."""
    async with played(commands, watched) as game:
        return await weigh(game)


@asynccontextmanager
async def played(commands: int, watched: int) -> AsyncIterator[Played]:
    """Nothing here is timed, so it may share the machine."""
    script, megabytes = Script(), []
    screens: list[Screen] = []
    async with serving() as server:
        hall = await Hall.on(server)
        under_way = asyncio.create_task(hall.play())
        for line in script.game(commands):
            await under_way
            under_way = asyncio.create_task(hall.play([line]))
            await asyncio.sleep(0)  # It is sent, and the script works out the next line while the server saves it.
            # Phones go to their tables, and come back for the next round.
            type = line.command["type"]
            if type == "start_round" or (type == "open_battle" and all_fight(line)):
                await under_way
                close(screens)
                followed = script.state.map.round % watched == 1 % watched or commands - script.given < 700
                screens = await hall.fill(script.state) if followed else []
            if script.given % 100 == 0:
                megabytes.append(server.megabytes())
        await under_way
        close(screens)
        yield Played(hall, script, megabytes)


async def weigh(long: Played) -> list[Figure]:
    """The two games take turns, so that both meet the same noise."""
    given, quarter = long.script.given, len(long.megabytes) // 4
    early, late = max(long.megabytes[quarter : 2 * quarter]), max(long.megabytes[-quarter:])
    result = f"{late:.0f} MB at most in the last quarter, {early:.0f} MB in the second"
    holds = max(long.megabytes) < 250 and late <= _LEVEL * early
    memory = Figure(f"the server's memory over {given:,} commands", "under 250 MB, and level", result, holds)

    times = defaultdict[str, tuple[list[float], list[float]]](lambda: ([], []))

    async def time(what: str, which: int, work: Awaitable[object]) -> None:
        began = perf_counter()
        await work
        times[what][which].append(perf_counter() - began)

    async with played(SHORT, 1) as short:
        halls = short.hall, long.hall
        for lines in zip(_next_round(short.script), _next_round(long.script), strict=False):
            for which, (hall, line) in enumerate(zip(halls, lines, strict=True)):
                where = {"battle": line.command["battle"]} if line.team else {}
                if line.command["type"] not in ("move", "advance"):
                    await hall.play([line])
                    continue
                await time("a command at a table" if where else "a command on the map", which, hall.send(line))
                await time("an undo at a table" if where else "an undo on the map", which, hall.do("undo", **where))
                await hall.do("redo", **where)
        for _ in range(_OPENINGS):
            for which, hall in enumerate(halls):
                hall.server.kill()
                await hall.server.start()
                await asyncio.sleep(0.2)
                await time("opening the game", which, hall.get())
    return [*(_slowing(what, given, *map(median, both)) for what, both in times.items()), memory]


def _next_round(script: Script) -> Iterator[Line]:
    return chain(script.muster(), script.moves(), script.deployment(), islice(script.battles(), 150))


def _slowing(what: str, commands: int, short: float, long: float) -> Figure:
    result = f"{long / short:.2f}×: {ms(long)} against {ms(short)}"
    return Figure(
        f"{what} after {commands:,} commands", f"at most 1.5× its time after {SHORT}", result, long <= 1.5 * short
    )


if __name__ == "__main__":
    run_alone(long_game)
