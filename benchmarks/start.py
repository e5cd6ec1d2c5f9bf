"""From starting the program to its first page: `uv run python -m benchmarks.start`."""

from statistics import median
from time import perf_counter

from benchmarks.rig.hall import Hall
from benchmarks.rig.report import Figure, run_alone
from benchmarks.rig.script import Script
from benchmarks.rig.server import ADMIN_KEY, serving


async def start(starts: int = 3) -> list[Figure]:
    """The home page, which opens every saved game. There is one, in the middle of its battles."""
    script, times = Script(), []
    async with serving() as server:
        await Hall.on(server, script.setup(), script.muster(), script.moves(), script.deployment())
        for _ in range(starts):
            server.kill()
            began = perf_counter()
            await server.start()
            await server.http.fetch("/home/", ADMIN_KEY)
            times.append(perf_counter() - began)
    result = f"median {median(times):.2f} s, slowest {max(times):.2f} s"
    return [Figure("start to first page", "under 3 s", result, max(times) < 3)]


if __name__ == "__main__":
    run_alone(start)
