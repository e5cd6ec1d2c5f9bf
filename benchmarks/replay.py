"""How quick the replay and the chronicle are in a long game: `uv run python -m benchmarks.replay`."""

import asyncio
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from app.kernel.errors import Refusal
from app.kernel.roles import MODERATOR
from app.live.state import LiveState
from app.referee.game import RunningGame
from tests.hall import Hall, ServedGame

ENTRIES = 4000


async def play(game: RunningGame) -> None:
    """Each round, every army steps aside, a province changes hands, and two new armies fight."""

    async def do(type: str, **fields: Any) -> None:
        with suppress(Refusal):
            await game.submit(MODERATOR, {"type": type, **fields})

    def state() -> LiveState:
        return LiveState.of(game.situation().parts)

    first, second = state().map.order[:2]
    await do("set_relation", teams=[first, second], relation="war")
    for round in range(60):
        if game.seq >= ENTRIES:
            return
        await do("start_round")
        await do("capture", province=list(state().map.owners)[round], team=first)
        units = [unit.type for unit in next(iter(state().map.armies.values())).units.values()]
        await do("raise_army", team=first, hex="south:7,4", units=units)
        await do("raise_army", team=second, hex="south:8,4", units=units)
        attacker, defender = list(state().map.armies)[-2:]
        await do("move", army=attacker, to="south:8,4")
        await do("stand", army=defender)
        while turn := state().map.turn:
            for army in (army for army in state().map.armies.values() if army.team == turn.team):
                map, _colon, place = army.hex.partition(":")
                column, row = place.split(",")
                await do("move", army=army.id, to=f"{map}:{int(column) ^ 1},{row}")
                for question in state().map.questions:
                    await do("let_pass", army=question.army)
            await do("end_turn")
        for battle in state().tables:
            await do("open_battle", battle=battle)
            for type in ("fill", "ready"):
                for side in ("attacker", "defender"):
                    await do(type, battle=battle, side=side)
            while acting := state().tables[battle].turn:
                units = [unit.id for unit in state().tables[battle].roster(acting.side, "on_board")]
                await do("advance_together", battle=battle, units=units)
                await do("end_step", battle=battle)
        for army in {attacker, defender} & state().map.armies.keys():
            await do("disband_army", army=army)
        while state().map.turn:
            await do("end_turn")


async def longest_stall(done: asyncio.Event) -> float:
    longest = 0.0
    while not done.is_set():
        began = perf_counter()
        await asyncio.sleep(0.001)
        longest = max(longest, perf_counter() - began)
    return longest


def measure(game: ServedGame, path: str, queries: list[dict[str, Any]]) -> None:
    # The first request of a kind also compiles its templates, so it is not timed.
    game.page("moderator", path, **queries[-1]).raise_for_status()
    done, times = asyncio.Event(), []
    stall = asyncio.run_coroutine_threadsafe(longest_stall(done), game.hall._loop)
    for query in queries:
        began = perf_counter()
        game.page("moderator", path, **query).raise_for_status()
        times.append(perf_counter() - began)
    done.set()
    print(f"{path} {queries[0]}: median {median(times) * 1000:.0f} ms, loop held {stall.result() * 1000:.0f} ms")


def main() -> None:
    with TemporaryDirectory() as folder:
        hall = Hall(Path(folder)).start()
        try:
            game = hall.game("1462")
            running = hall.server.referee.running[game.id]
            asyncio.run_coroutine_threadsafe(play(running), hall._loop).result()
            print(f"{running.seq} entries, {game.state()['round']} rounds")
            for subject in ({}, {"battle": "b1"}):
                steps = game.page("moderator", "/replay/steps", **subject).json()
                measure(game, "/replay/steps", [subject] * 10)
                measure(game, "/replay/frame", [{"seq": seq, **subject} for seq in steps[:: len(steps) // 20 + 1]])
            measure(game, "/dialogs/replays", [{}] * 3)
            measure(game, "/chronicle", [{"round": 2, "tables": 1}] * 3)
            measure(game, "/chronicle", [{"tables": 1}] * 3)
            measure(game, "/chronicle.csv", [{"tables": 1}] * 3)
        finally:
            hall.stop()


if __name__ == "__main__":
    main()
