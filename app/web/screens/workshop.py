"""The workshop, for the admin: the shelf of scenarios, the editor, and spreadsheets in and out."""

import asyncio
from collections.abc import Sequence
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field

from app.kernel.errors import NotFound, known
from app.kernel.inputs import Fault, Faulty, Flag, Id, Input, read
from app.kernel.limits import SCENARIO_BYTES
from app.kernel.text import _
from app.scenarios import sheets
from app.scenarios.library import bundled, bundled_ids
from app.scenarios.schema import SHAPES, draft_faults
from app.web.access import HOME, body_of, bytes_of, require_admin
from app.web.language import language_of, translator
from app.web.routing import html
from app.web.server import server_of
from app.web.templating import Rendering
from app.web.workshop import editor, shelf
from app.web.workshop.benches import BENCHES
from app.web.workshop.downloads import download
from app.web.workshop.preview import Kind, preview

Format = Literal["csv", "xlsx"]

router = APIRouter(prefix=f"{HOME}/workshop", include_in_schema=False, dependencies=[Depends(require_admin)])


class NewDraft(Input):
    copy_of: Id | None = None
    ruleset: str = "live"
    """Of a blank one."""


class Revision(Input):
    scenario: dict[str, Any]
    revision: Annotated[int, Field(strict=True, ge=2, le=2**31)]


class Deletion(Input):
    deleted: Flag


@router.get("")
async def show_shelf(request: Request) -> Response:
    originals = {id: shelf.summary_of(bundled(id)) for id in bundled_ids() if bundled(id)["ruleset"] in SHAPES}
    context = {"drafts": await shelf.listing(server_of(request)), "originals": originals}
    return html(request, Rendering("workshop/shelf.html", language_of(request), context).html)


@router.post("")
async def start(request: Request) -> Response:
    server, translate = server_of(request), translator(language_of(request))
    new = read(NewDraft, await body_of(request))
    if new.copy_of:
        scenario = editor.copied(await shelf.scenario_named(server, new.copy_of), translate)
    else:
        unknown = _("The workshop cannot edit “{id}”. It can edit: {ids}.", id=new.ruleset, ids=tuple(BENCHES))
        scenario = known(BENCHES, new.ruleset, unknown).blank(translate)
    return JSONResponse({"id": await shelf.add(server, scenario)}, 201)


@router.post("/file")
async def load_file(request: Request) -> Response:
    """Always as a new draft, so that a file never overwrites work."""
    return JSONResponse({"id": await shelf.add(server_of(request), await body_of(request, SCENARIO_BYTES))}, 201)


@router.get("/templates/{kind}.{format}")
async def download_template(request: Request, kind: Kind, format: Format) -> Response:
    content = await asyncio.to_thread(sheets.template, kind, format, language_of(request))
    return download(content, f"{kind}-template", format)


@router.get("/{id}")
async def edit(request: Request, id: str) -> Response:
    _draft, scenario = await shelf.opened(server_of(request), id)
    bench = BENCHES[scenario["ruleset"]]
    context = {"id": id, "palette": bench.palette(), "defaults": bench.default_settings(), **bench.context()}
    return html(request, Rendering(f"workshop/{scenario['ruleset']}/editor.html", language_of(request), context).html)


@router.get("/{id}/draft")
async def open_draft(request: Request, id: str) -> Response:
    draft, scenario = await shelf.opened(server_of(request), id)
    faults = await asyncio.to_thread(draft_faults, scenario)
    body = {"scenario": scenario, "revision": draft.revision, "review": _review(request, scenario, faults)}
    return JSONResponse(body, headers={"Cache-Control": "no-store"})


@router.put("/{id}/draft")
async def save_draft(request: Request, id: str) -> Response:
    sent = read(Revision, await body_of(request, SCENARIO_BYTES))
    faults = await shelf.save(server_of(request), id, sent.scenario, sent.revision)
    return JSONResponse(_review(request, sent.scenario, faults))


@router.post("/{id}/deleted")
async def set_deleted(request: Request, id: str) -> Response:
    await shelf.set_deleted(server_of(request), id, read(Deletion, await body_of(request)).deleted)
    return JSONResponse({})


@router.get("/{id}/sheets/{kind}.{format}")
async def export_sheet(request: Request, id: str, kind: Kind, format: Format) -> Response:
    scenario, _field = await _with_sheet(request, id, kind)
    return download(
        await asyncio.to_thread(sheets.write_sheet, kind, scenario, format, language_of(request)), kind, format
    )


@router.post("/{id}/sheets/{kind}")
async def preview_sheet(request: Request, id: str, kind: Kind) -> Response:
    """Changes nothing: the editor applies the answer as one step, which can be undone."""
    (scenario, field), language = await _with_sheet(request, id, kind), language_of(request)
    content = await bytes_of(request, SCENARIO_BYTES)
    try:
        found = await asyncio.to_thread(sheets.reading, kind, content, scenario)
    except Faulty as error:
        return JSONResponse({"html": Rendering("workshop/sheet_faults.html", language, {"faults": error.faults}).html})
    changes = preview(kind, scenario[field], found.items)
    context = {"kind": kind, "changes": changes, "notes": found.notes, "names": editor.Names(scenario)}
    shown = Rendering(f"workshop/{scenario['ruleset']}/sheet_preview.html", language, context).html
    return JSONResponse({"html": shown, "field": field, "merged": changes.merged, "incoming": found.items})


def _review(request: Request, scenario: dict[str, Any], faults: Sequence[Fault]) -> dict[str, Any]:
    advice = () if faults else BENCHES[scenario["ruleset"]].advice(scenario)
    return editor.review(scenario, faults, advice, translator(language_of(request)))


async def _with_sheet(request: Request, id: str, kind: Kind) -> tuple[dict[str, Any], str]:
    """The scenario, and which of its lists this kind of sheet holds."""
    scenario = await shelf.scenario_named(server_of(request), id)
    if not (field := BENCHES[scenario["ruleset"]].sheets.get(kind)):
        raise NotFound(_("This scenario’s game has no such spreadsheet."))
    return scenario, field
