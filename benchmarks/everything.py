"""Every benchmark at full size, as the rows of docs/performance.md: `uv run python -m benchmarks`."""

import asyncio
import sys
from collections.abc import Coroutine
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

from benchmarks import long_game
from benchmarks.browser import browser
from benchmarks.crowding import crowding
from benchmarks.expiry import expiry
from benchmarks.interruptions import ctrl_c, lost_time
from benchmarks.kills import kills
from benchmarks.latency import CROWD, latency
from benchmarks.rig.report import Figure
from benchmarks.slow_link import slow_link
from benchmarks.start import start
from benchmarks.traffic import traffic

Work = Coroutine[Any, Any, list[Figure]]


async def everything(commands: int = long_game.COMMANDS, times: int = 200) -> list[Figure]:
    """What is timed has the machine to itself. Then the long game is played beside the kills and the other faults."""
    speed = [
        *await _noted(latency()),
        *await _noted(latency(phones=CROWD, commands=150)),
        *await _noted(latency(phase="moves")),
        *await _noted(latency(phase="moves", maps=28, commands=50)),
        *await _noted(expiry()),
        *await _noted(browser()),
        *await _noted(start()),
    ]
    faults = [*await _noted(crowding()), *await _noted(ctrl_c())]
    with ProcessPoolExecutor(1, get_context("spawn")) as beside:
        untimed = asyncio.wrap_future(beside.submit(_untimed, times))
        async with long_game.played(commands, long_game.WATCHED) as game:
            others = await untimed
            return [*speed, *await _noted(long_game.weigh(game)), *others, *faults]


def _untimed(times: int) -> list[Figure]:
    async def run() -> list[Figure]:
        sizes = await _noted(traffic())
        slow, lost = await asyncio.gather(_noted(slow_link()), _noted(lost_time()))
        return [*sizes, *await _noted(kills(times)), *slow, *lost]

    return asyncio.run(run())


async def _noted(work: Work) -> list[Figure]:
    figures = await work
    print(*figures, sep="\n", file=sys.stderr, flush=True)
    return figures
