"""The scenarios that a server has: the bundled ones, and the organiser's drafts."""

import asyncio
import secrets
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import quote

from app.kernel.errors import NotFound, TooLarge
from app.kernel.inputs import Fault, Faulty
from app.kernel.limits import SCENARIO_BYTES
from app.kernel.text import _
from app.scenarios.library import bundled, bundled_ids
from app.scenarios.schema import draft_faults
from app.store import drafts
from app.store.packing import pack, unpack
from app.store.tables import Draft
from app.web.access import HOME
from app.web.server import Server

Json = dict[str, Any]


async def scenario_named(server: Server, id: str) -> Json:
    """A bundled one is shared, so not to be changed. A draft may have faults."""
    if id in bundled_ids():
        return bundled(id)
    return (await opened(server, id))[1]


async def sound_scenario(server: Server, id: str) -> Json:
    """One that can be played: a draft's faults are raised."""
    scenario = await scenario_named(server, id)
    if id not in bundled_ids() and (faults := await asyncio.to_thread(draft_faults, scenario)):
        raise Faulty(faults)
    return scenario


def editor_of(id: str) -> str | None:
    """The address of a draft's editor. A bundled scenario has none."""
    return None if id in bundled_ids() else f"{HOME}/workshop/{quote(id)}"


async def opened(server: Server, id: str) -> tuple[Draft, Json]:
    disk = server.referee.disk
    draft = await disk.run(drafts.find, disk.store, id)
    if draft.deleted:
        raise NotFound(_("This scenario has been deleted. The workshop can bring it back."))
    return draft, await asyncio.to_thread(unpack, draft.scenario)


async def listing(server: Server) -> list[drafts.Listed]:
    disk = server.referee.disk
    return await disk.run(drafts.listing, disk.store)


async def summaries(server: Server) -> dict[str, Json]:
    """By id: the bundled ones, and then the drafts that are not deleted."""
    return {id: summary_of(bundled(id)) for id in bundled_ids()} | await own_summaries(server)


async def own_summaries(server: Server) -> dict[str, Json]:
    return {each.id: each.summary for each in await listing(server) if not each.deleted}


async def add(server: Server, scenario: Json) -> str:
    disk, id = server.referee.disk, secrets.token_hex(5)
    draft, _faults = await asyncio.to_thread(_row, id, scenario, 1, server.referee.time.date())
    await disk.run(drafts.add, disk.store, draft)
    return id


async def save(server: Server, id: str, scenario: Json, revision: int) -> Sequence[Fault]:
    """Refused unless `revision` is the next one."""
    disk = server.referee.disk
    draft, faults = await asyncio.to_thread(_row, id, scenario, revision, server.referee.time.date())
    await disk.run(drafts.replace, disk.store, draft)
    return faults


async def set_deleted(server: Server, id: str, deleted: bool) -> None:
    disk = server.referee.disk
    await disk.run(drafts.set_deleted, disk.store, id, deleted)


def summary_of(scenario: Mapping[str, Any], faults: int = 0) -> Json:
    counts = {field: len(scenario.get(field, ())) for field in ("maps", "teams", "provinces", "armies")}
    words = {"name": scenario["name"], "about": scenario.get("about") or ""}
    return {"ruleset": scenario["ruleset"], **words, "faults": faults, **counts}


def _row(id: str, scenario: Json, revision: int, now: float) -> tuple[Draft, Sequence[Fault]]:
    faults = draft_faults(scenario)
    if sum(len(scan["image"]) for scan in scenario.get("scans", ())) > SCENARIO_BYTES * 3 // 4:
        raise TooLarge(_("The scans are too large together. Remove one, or use smaller pictures."))
    summary = summary_of(scenario, len(faults))
    return Draft(id=id, scenario=pack(scenario), summary=summary, revision=revision, changed_at=now), faults
