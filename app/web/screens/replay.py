"""The replay: a slider over the stored states of the map, or of one battle. It never changes the game."""

from typing import Any

from fastapi import Request, Response
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.datastructures import URL

from app.kernel.errors import NotFound
from app.kernel.text import _
from app.web.games import presentation_of
from app.web.games.page import AnyPage
from app.web.past.frame import Frame
from app.web.past.records import Records, number_in, step_at
from app.web.routing import SharedScreens, draw, html
from app.web.templating import Rendering

screens = SharedScreens()

_NOT_KEPT = {"Cache-Control": "no-store"}


@screens.route("GET", "/replay", "moderator")
async def replay(page: AnyPage, request: Request) -> Response:
    """It comes before the screen of the same address, of which only the socket is used."""
    records, battle, seq = Records(page), page.params.get("battle"), number_in(page, "seq")
    if battle is None and seq is None and (only := presentation_of(page).only_battle(page)):
        return _go_to(request.url.include_query_params(battle=only))
    steps = await records.steps(battle)
    if seq is not None and not (steps and steps[0] <= seq):
        # The battle of that line has been undone, and a later one may have its id.
        return _go_to(request.url.remove_query_params("battle"))
    if not steps:
        raise NotFound(_("There is no battle “{id}”.", id=page.param("battle")[:80]))
    return html(request, (await _frame(records, step_at(steps, seq), steps)).html)


@screens.screen("/replay", "replay/news.html", "moderator")
def news(page: AnyPage) -> dict[str, Any]:
    return {}


@screens.route("GET", "/replay/steps", "moderator")
async def steps(page: AnyPage, request: Request) -> Response:
    return JSONResponse(await Records(page).steps(page.params.get("battle")), headers=_NOT_KEPT)


@screens.route("GET", "/replay/frame", "moderator")
async def frame(page: AnyPage, request: Request) -> Response:
    rendering = await _frame(Records(page), number_in(page, "seq") or 0, [])
    return JSONResponse({"fragments": "".join(rendering.fragments.values())}, headers=_NOT_KEPT)


async def _frame(records: Records[AnyPage], seq: int, steps: list[int]) -> Rendering:
    entry, then = await records.entry(seq), await records.page_at(seq)
    presentation = presentation_of(then)
    drawing = presentation.replay(then, entry)
    return draw(then, drawing, frame=Frame(then, entry), steps=steps, has_tables=presentation.has_tables)


def _go_to(url: URL) -> Response:
    return RedirectResponse(f"{url.path}?{url.query}", status_code=303)
