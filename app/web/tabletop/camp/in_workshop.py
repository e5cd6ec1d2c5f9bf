"""A tabletop scenario in the workshop: the game's own builder and tables, at work on a draft."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Literal
from urllib.parse import quote

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import JSONResponse

from app.kernel.errors import NotFound
from app.kernel.text import _
from app.web.access import HOME, require_admin
from app.web.language import language_of
from app.web.server import server_of
from app.web.tabletop.camp.answers import ANSWERS, Answer
from app.web.tabletop.camp.camp import Camp, camp_of_draft
from app.web.tabletop.camp.house_tables import house_tables
from app.web.tabletop.pieces import sketch
from app.web.workshop import scenario_named

router = APIRouter(
    prefix=f"{HOME}/workshop/{{id}}/tabletop", include_in_schema=False, dependencies=[Depends(require_admin)]
)


@router.get("/panels/{panel}")
async def show_panel(request: Request, panel: Literal["armies", "tables", "field"]) -> Response:
    """The parts of the editor that only the rules can work out."""
    camp = await _camp(request)
    context = {"panel": panel, "tables": house_tables(camp), "sketch": sketch(camp.say)}
    return JSONResponse({"html": camp.html("workshop/tabletop/drawn.html", **context)})


async def _camp(request: Request) -> Camp:
    id = request.path_params["id"]
    scenario = await scenario_named(server_of(request), id)
    if scenario["ruleset"] != "tabletop":
        raise NotFound(_("This scenario is not for the tabletop game."))
    return await asyncio.to_thread(camp_of_draft, scenario, router.prefix.format(id=quote(id)), language_of(request))


def _on_a_draft(answer: Answer) -> Callable[[Request], Awaitable[Response]]:
    async def handle(request: Request) -> Response:
        return await answer(await _camp(request), request)

    return handle


for _method, _path, _answer, _kinds in ANSWERS:
    router.add_api_route(_path, _on_a_draft(_answer), methods=[_method])
