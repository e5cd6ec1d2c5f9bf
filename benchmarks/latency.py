"""From a command to the last screen that it changes, against the floor: `uv run python -m benchmarks.latency`."""

from itertools import islice, takewhile
from statistics import median
from typing import Literal

from app.live.state import LiveState
from benchmarks.rig.hall import PHONES, Hall, floor_delays
from benchmarks.rig.report import Figure, ms, p99, run_alone
from benchmarks.rig.script import Line, Script
from benchmarks.rig.server import serving

CROWD = 1000
_VOID_SECONDS = 0.1
_WARM_UP = 6


async def latency(
    phones: int = PHONES, commands: int = 280, phase: Literal["battles", "moves"] = "battles", maps: int = 0
) -> list[Figure]:
    """A hall fights six battles. In the moves every command is news to every team; `maps` of them have the map open."""
    script = Script()
    async with serving() as server:
        hall = await Hall.on(server, script.setup(), script.muster())
        if phase == "battles":
            await hall.play(script.moves(), script.deployment())
        screens = await hall.fill(script.state, phones, maps)
        lines = takewhile(all_fight, script.battles()) if phase == "battles" else script.moves()
        await hall.timed(list(islice(lines, _WARM_UP)), screens)
        timed, began = list(islice(lines, commands)), server.cpu_seconds()
        delays = await hall.timed(timed, screens)
        cpu, dropped = (server.cpu_seconds() - began) / len(timed), sum(not screen.is_open for screen in screens)
    assert len(delays) == len(timed), "every one of these commands changes some screen"
    floor = median(await floor_delays(len(screens), min(commands, 100)))

    ratio, crowded = median(delays) / floor, phones >= CROWD
    goal = (
        "median at most 2× the floor's; nobody dropped"
        if crowded
        else "median at most 3× the floor's; p99 under 150 ms"
    )
    holds: bool | None = not dropped and (ratio <= 2 if crowded else ratio <= 3 and p99(delays) < 0.15)
    result = f"median {ms(median(delays))}, {ratio:.1f}× the floor's {ms(floor)}; p99 {ms(p99(delays))}; "
    result += f"{dropped} dropped; {ms(cpu)} of CPU for each of {len(timed)} commands"
    if phase == "moves":
        goal, holds = "none: this is harder than a hall", None
    if floor > _VOID_SECONDS:
        holds, result = None, f"void, since the floor is over {ms(_VOID_SECONDS)}: {result}"
    setting = ("six battles" if phase == "battles" else "the moves") + (f", {maps} on the map page" if maps else "")
    return [Figure(f"from a command to the last screen: {phones:,} phones, {setting}", goal, result, holds)]


def all_fight(line: Line) -> bool:
    return all(table.is_open for table in LiveState.of(line.parts).tables.values())


if __name__ == "__main__":
    run_alone(latency)
