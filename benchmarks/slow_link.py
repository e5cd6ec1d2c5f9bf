"""A battle played from a phone over a slow link that keeps dropping: `uv run python -m benchmarks.slow_link`."""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from playwright.sync_api import Error, Page

from benchmarks.rig.chromium import device
from benchmarks.rig.clients import Refused
from benchmarks.rig.hall import Hall
from benchmarks.rig.link import link_to
from benchmarks.rig.report import Figure, run_alone
from benchmarks.rig.script import Script
from benchmarks.rig.server import serving
from tests.browser.kit import live

_LONGEST_SECONDS = 400
_READY = "body:not(.is-stale) #end-step:enabled"


async def slow_link(rounds: int = 6) -> list[Figure]:
    """The phone attacks, with the usual ten seconds a step, until the battle is won or has had so many rounds."""
    script = Script()
    async with serving() as server, link_to(server.port) as link:
        hall = await Hall.on(server, script.setup(), script.muster(), script.moves(), script.deployment())
        battle, table = next(iter(script.state.tables.items()))
        team, seq = table.teams("attacker")[0], len(await hall.journal())
        await hall.do("change_settings", settings={"tactical_seconds": 10, "response_seconds": 10})
        await hall.do("cap_rounds", battle=battle, rounds=rounds)
        loop, loaded = asyncio.get_running_loop(), asyncio.Event()

        async def trouble() -> None:
            await loaded.wait()
            await asyncio.gather(link.keep_cutting(), _defend(hall, battle))

        troubling = asyncio.create_task(trouble())
        try:
            shown = await asyncio.to_thread(
                _attack, hall, link.port, team, battle, lambda: loop.call_soon_threadsafe(loaded.set)
            )
        finally:
            if not troubling.cancel():
                troubling.result()  # a defender that has failed is no fault of the link's
        journal, status = await hall.journal(seq), (await hall.get())["battles"][battle]["status"]

    sent = [entry["command"] for entry in journal if entry["actor"] == f"team:{team}"]
    twice = sum(count > 1 for count in Counter(command["request_id"] for command in sent).values())
    types = Counter(entry["command"]["type"] for entry in journal)
    expired = types["step_expired"]
    result = f"{len(sent)} commands through {link.cuts} cuts, {twice} applied twice; {expired} steps ran out of time; "
    result += f"{types['sleep']} pauses for a stalled machine; " if types["sleep"] else ""
    result += "the phone shows the result" if shown else "the phone shows no result"
    holds = shown and status == "over" and not twice and len(sent) > expired
    return [Figure("a battle from a phone over a link that keeps dropping", "played to its end", result, holds)]


async def _defend(hall: Hall, battle: str) -> None:
    """The defender stands its ground, and takes a second over each step. The desk resumes a game that has paused."""
    while True:
        table = (await hall.get())["battles"][battle]
        await asyncio.sleep(1)
        if table["paused"]:  # as it does when a busy machine stalls the server for two seconds
            await hall.do("resume")
        elif table["turn"] and table["turn"]["side"] == "defender":
            with suppress(Refused):
                await hall.do("end_step", battle=battle, moment=table["moment"])


def _attack(hall: Hall, port: int, team: str, battle: str, on_loaded: Callable[[], object]) -> bool:
    """Returns whether the phone came to show the result."""
    with device("phone", port) as phone:
        phone.goto(f"/join/{hall.key(team)}")
        phone.goto(f"{hall.base(team)}/tables/{battle}")
        live(phone)
        on_loaded()
        until = monotonic() + _LONGEST_SECONDS
        while monotonic() < until:
            if phone.locator(f"#result-{battle}").count():
                return True
            # A player whose tap comes to nothing looks again.
            with suppress(Error):
                _take_the_step(phone)
    return False


def _take_the_step(phone: Page) -> None:
    phone.locator(_READY).wait_for(timeout=1000)
    if phone.locator('.whose-turn[data-step="orders"]').count():
        phone.tap("#select-all", timeout=1000)
        phone.tap("#forward", timeout=1000)
        phone.wait_for_timeout(1000)
    phone.tap(_READY, timeout=3000)
    phone.wait_for_timeout(1000)


if __name__ == "__main__":
    run_alone(slow_link)
