"""Whether time and memory grow in step with the scenario: `uv run python -m benchmarks.growth`.

1462 is set beside copies of itself, so that it has ten times the maps, provinces, teams and armies. Each size gets a
fresh process. Time is the process's CPU time, and memory is what it holds beyond an idle server's.
"""

import gc
import json
import re
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import psutil
import typer

from app.scenarios.library import bundled
from tests import kit
from tests.hall import Hall, ServedGame

COPIED = ("maps", "provinces", "gates", "teams", "wars", "alliances", "armies", "unit_types", "boards")
SLACK = 1.5
"""A measure may grow this much more than the scenario before it counts as growing faster, since timings are noisy."""
TINY = kit.scenario([kit.army("a", "red", "south:0,0")], teams=kit.teams("red", "blue", *"abcdefghij"))
Step = tuple[str, Callable[[], object]]


def enlarged(times: int) -> dict[str, Any]:
    one = bundled("1462")
    ids = {item["id"] for key in COPIED for item in one[key] if isinstance(item, dict) and "id" in item}

    def renamed(value: Any, copy: int) -> Any:
        if isinstance(value, dict):
            fixed = ("kind", "name", "rows", "abilities", "traits")
            return {renamed(key, copy): each if key in fixed else renamed(each, copy) for key, each in value.items()}
        if isinstance(value, list):
            return [renamed(each, copy) for each in value]
        if isinstance(value, str) and (value in ids or re.fullmatch(r"\w+:\d+,\d+", value)):
            return f"c{copy}-{value}"
        return value

    return one | {key: [item for copy in range(times) for item in renamed(one[key], copy)] for key in COPIED}


def steps(hall: Hall, scenario: dict[str, Any]) -> Iterator[Step]:
    made: list[ServedGame] = []
    yield "make the game", lambda: made.append(hall.game(scenario))
    (game,), team = made, scenario["teams"][0]["id"]

    def get(role: str, path: str = "/") -> bytes:
        return game.page(role, path).raise_for_status().content

    yield "start a round", lambda: game.do("start_round")
    yield "the state, as JSON", game.state
    yield "the desk, first", lambda: get("moderator")
    for layer in ("terrain", "names"):
        paths = [f"/maps/{map['id']}/{layer}.svg" for map in scenario["maps"]]
        yield f"every map's {layer}", lambda paths=paths: [get("moderator", path) for path in paths]
    yield "ten turns", lambda: [game.do("end_turn") for _ in range(10)]
    yield "undo", lambda: game.do("undo")
    yield "the desk, again", lambda: get("moderator")
    for name, role, path in (
        ("the projector", "projector", "/"),
        ("the corridor", "corridor", "/"),
        ("a phone's queue", team, "/"),
        ("a phone's map", team, "/map"),
        ("the economy room", "economy", "/"),
        ("the codes", "moderator", "/codes"),
        ("the paper", "moderator", "/paper"),
        ("the chronicle", "moderator", "/chronicle"),
        ("the replay", "moderator", "/replay"),
        *((f"the dialog of {each}", "moderator", f"/dialogs/{each}") for each in ("armies", "relations", "provinces")),
        ("the standings", "moderator", "/dialogs/standings"),
    ):
        yield name, lambda role=role, path=path: get(role, path)
    files: list[bytes] = []
    yield "export", lambda: files.append(get("moderator", "/export"))
    yield "import", lambda: hall.call("POST", "/api/games/import", content=files[0]).raise_for_status()


def measure(times: int) -> dict[str, float]:
    scenario, figures = enlarged(times), {}
    with TemporaryDirectory() as folder:
        hall = Hall(Path(folder)).start()
        hall.http.timeout = 300
        try:
            # A tiny game compiles the templates, which is paid once whatever the size.
            for _name, step in steps(hall, TINY):
                step()
            idle = psutil.Process().memory_info().rss
            for name, step in steps(hall, scenario):
                gc.collect()  # or one step would pay for the garbage of another
                began = process_time()
                step()
                figures[f"{name}, ms"] = (process_time() - began) * 1000
            figures["memory, MB"] = (psutil.Process().memory_info().rss - idle) / 2**20
        finally:
            hall.stop()
    return {"the scenario, KB": len(json.dumps(scenario)) / 1024, **figures}


def main(times: int = 10) -> None:
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        small, large = pool.map(measure, (1, times))
    faster = [name for name in small if large[name] > small[name] * times * SLACK]
    print(f"| measure | 1462 | {times} times | growth |\n|---|---|---|---|")
    for name in small:
        mark = " (faster than its input)" if name in faster else ""
        print(f"| {name} | {small[name]:,.0f} | {large[name]:,.0f} | {large[name] / small[name]:.1f}×{mark} |")
    raise typer.Exit(bool(faster))


if __name__ == "__main__":
    typer.run(main)
