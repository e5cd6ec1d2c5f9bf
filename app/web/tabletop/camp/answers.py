"""What a game and the workshop answer alike. None of it changes anything: the page then sends a command, or edits."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from fastapi import Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field

from app.kernel import limits
from app.kernel.errors import NotFound
from app.kernel.inputs import Faulty, Input, read
from app.kernel.roles import RoleKind
from app.kernel.text import _
from app.scenarios import sheets
from app.web.access import body_of, bytes_of
from app.web.routing import html
from app.web.tabletop.camp import builder
from app.web.tabletop.camp.camp import Camp
from app.web.tabletop.camp.house_tables import HouseTable, TypedRow, house_tables
from app.web.workshop.downloads import download
from app.web.workshop.preview import compare

Answer = Callable[[Camp, Request], Awaitable[Response]]

_CARDS_ON_A_PAGE = 6


class TypedTable(Input):
    rows: Annotated[tuple[TypedRow, ...], Field(max_length=1000)]


async def card_form(camp: Camp, request: Request) -> Response:
    subject = read(builder.Subject, dict(request.query_params))
    card = builder.first_draft(camp, subject)
    quote = builder.quote(camp, subject.team, card)
    return html(request, camp.html("tabletop/camp/builder.html", subject=subject, card=card, quote=quote))


async def quote(camp: Camp, request: Request) -> Response:
    subject = read(builder.Subject, dict(request.query_params))
    found = builder.quote_of_form(camp, subject, await body_of(request))
    card = None if found["faults"] else found["card"].model_dump(mode="json", exclude_defaults=True)
    return JSONResponse({"html": camp.html("tabletop/camp/quote.html", quote=found), "card": card})


async def table_form(camp: Camp, request: Request) -> Response:
    table = HouseTable(camp, request.query_params.get("table", ""))
    return html(request, camp.html("tabletop/camp/table_form.html", table=table))


async def check_table(camp: Camp, request: Request) -> Response:
    table = HouseTable(camp, request.path_params["table"])
    rows = table.rows_from(read(TypedTable, await body_of(request, limits.SHEET_BYTES)).rows)
    faults = [
        {"cell": table.cell_of(each), "message": camp.say(table.worded(each))} for each in table.faults_with(rows)
    ]
    return JSONResponse({"rows": rows, "faults": faults})


async def preview_sheet(camp: Camp, request: Request) -> Response:
    table, content = HouseTable(camp, request.path_params["table"]), await bytes_of(request, limits.SCENARIO_BYTES)
    try:
        found = await asyncio.to_thread(sheets.reading, table.name, content, camp.facts["tables"])
    except Faulty as error:
        return JSONResponse({"html": camp.html("workshop/sheet_faults.html", faults=error.faults)})
    changes = compare(table.sheet.shape, table.rows, found.items, table.keys)
    return JSONResponse({"html": camp.html("tabletop/camp/sheet.html", table=table, changes=changes, found=found)})


async def download_sheet(camp: Camp, request: Request) -> Response:
    name, format = HouseTable(camp, request.path_params["table"]).name, request.path_params["format"]
    if format not in sheets.MEDIA_TYPES:
        raise NotFound(_("This is not a spreadsheet. Save it as XLSX or CSV."))
    if "template" in request.query_params:
        return download(
            await asyncio.to_thread(sheets.template, name, format, camp.language), f"{name}-template", format
        )
    content = await asyncio.to_thread(sheets.write_sheet, name, camp.facts["tables"], format, camp.language)
    return download(content, name, format)


async def print_cards(camp: Camp, request: Request) -> Response:
    """Each army begins a page."""
    position, chosen = camp.view.position, request.query_params.get("team", camp.view.role.team)
    teams = [position.team(chosen)] if chosen else position.state.teams
    armies = ([unit for unit in position.army(team) if unit.hits] for team in teams)
    leaves = [army[at : at + _CARDS_ON_A_PAGE] for army in armies for at in range(0, len(army), _CARDS_ON_A_PAGE)]
    return _paper(camp, request, "units", leaves=leaves, typed={"team": chosen})


async def print_tables(camp: Camp, request: Request) -> Response:
    tables = house_tables(camp)
    leaves = [[table for table in tables if table.sheet.has_ids is has_ids] for has_ids in (True, False)]
    return _paper(camp, request, "tables", leaves=leaves)


def _paper(camp: Camp, request: Request, paper: str, **context: Any) -> Response:
    frame = {"source": {"title": camp.title, "base": f"{camp.base}/print"}, "tiling": None, "problem": None}
    return html(request, camp.html(f"tabletop/camp/print_{paper}.html", paper=paper, **frame, **context))


_PLAYERS: tuple[RoleKind, ...] = ("moderator", "team")

ANSWERS: tuple[tuple[str, str, Answer, tuple[RoleKind, ...]], ...] = (
    ("GET", "/dialogs/card", card_form, _PLAYERS),
    ("POST", "/quote", quote, _PLAYERS),
    ("GET", "/dialogs/table", table_form, ("moderator",)),
    ("POST", "/house-tables/{table}", check_table, ("moderator",)),
    ("POST", "/sheets/{table}", preview_sheet, ("moderator",)),
    ("GET", "/sheets/{table}.{format}", download_sheet, ("moderator",)),
    ("GET", "/print/units", print_cards, _PLAYERS),
    ("GET", "/print/tables", print_tables, _PLAYERS),
)
"""Each with its method, its path under the camp's base, and the roles that may ask it in a game."""
