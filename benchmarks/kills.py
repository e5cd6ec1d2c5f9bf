"""Killing the server at random moments under load: `uv run python -m benchmarks.kills`."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from time import sleep
from typing import Any

from app.store.database import open_database
from app.store.folder import DataFolder
from benchmarks.rig.hall import Hall, close
from benchmarks.rig.report import Figure, run_alone
from benchmarks.rig.script import Line, Script
from benchmarks.rig.server import FORKED, serving

_PHONES = 10
_LONGEST_LIFE = 0.4
_OF_THE_CLOCKS = {"seconds_left", "running", "starts_in", "version", "moment", "paused", "began_at", "ended_at"}


async def kills(times: int = 200, seed: int = 0) -> list[Figure]:
    """After each kill the journal must hold every answered command, and the state must be what the rules make of it."""
    script, chance = Script(), Random(seed)
    lines, sent = script.game(), list[Line]()
    seq = kept = lost = torn = unanswered = 0
    async with serving(FORKED) as server:
        hall = await Hall.on(server)
        for _ in range(times):
            phones = await hall.open(hall.screen(team) for team in script.state.map.order[:_PHONES])
            answered = len(sent)
            load = asyncio.create_task(_flat_out(hall, lines, sent))
            while len(sent) == answered:
                await asyncio.sleep(0)
            # A thread's timer can strike while this loop is busy, and so at any point of a command.
            await asyncio.to_thread(_kill_after, hall, chance.uniform(0, _LONGEST_LIFE))
            await load
            close(phones)
            server.kill()
            await server.start()

            journal = await hall.journal(seq)
            found = [id for entry in journal if (id := entry["command"].get("request_id"))]
            wanted = [line.command["request_id"] for line in sent[kept:]]
            lost += found not in (wanted, wanted[:-1])
            unanswered += found == wanted
            kept += len(found)
            torn += kept > 0 and _timeless(await hall.get()) != _timeless(script.as_json(sent[kept - 1].parts))
            if lost or torn:
                break
            # As a phone would, send the unanswered command again. It must be applied once, whether or not it was.
            await hall.do("resume")
            await hall.send(sent[-1])
            seq = journal[-1]["seq"] if journal else seq
        server.kill()
        pragmas = _pragmas(hall)
    result = f"{lost} lost and {torn} half applied in {len(sent):,} commands; {unanswered} saved but not yet answered"
    return [
        Figure(f"{times} kills under load", "no answered command lost, none half applied", result, not lost + torn),
        Figure(
            "the database after them",
            "WAL, synchronous=FULL (2), sound",
            ", ".join(pragmas),
            pragmas == ["wal", "2", "ok"],
        ),
    ]


async def _flat_out(hall: Hall, lines: Iterator[Line], sent: list[Line]) -> None:
    """Until the server is gone. All that it has sent but the last were answered."""
    with suppress(ConnectionError):
        for line in lines:
            sent.append(line)
            await hall.send(line)


def _kill_after(hall: Hall, seconds: float) -> None:
    sleep(seconds)
    hall.server.process.kill()


def _timeless(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _timeless(each) for key, each in value.items() if key not in _OF_THE_CLOCKS}
    return [_timeless(each) for each in value] if isinstance(value, list | tuple) else value


def _pragmas(hall: Hall) -> list[str]:
    """A kill does not test the disk. `synchronous` belongs to a connection, so this one is made as the server's are."""
    with DataFolder(hall.server.folder) as folder:
        engine = open_database(folder.database)
        with engine.connect() as connection:
            names = "journal_mode", "synchronous", "integrity_check"
            values = [str(connection.exec_driver_sql(f"PRAGMA {name}").scalar()) for name in names]
        engine.dispose()
    return values


if __name__ == "__main__":
    run_alone(kills)
