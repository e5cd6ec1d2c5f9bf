"""The chronicle: the whole log by round, to read, to print, or to save as CSV."""

import asyncio
from typing import Any

from fastapi import Request, Response

from app.kernel.errors import NotFound
from app.kernel.text import _
from app.web.games import presentation_of
from app.web.games.page import AnyPage
from app.web.language import translator
from app.web.past.chapters import Chapter, chapters
from app.web.past.records import Records, Round, number_in
from app.web.past.spreadsheet import as_csv
from app.web.routing import SharedScreens, html
from app.web.templating import Rendering

screens = SharedScreens()


@screens.route("GET", "/chronicle", "moderator")
async def chronicle(page: AnyPage, request: Request) -> Response:
    """It comes before the screen of the same address, of which only the socket is used."""
    rounds = await Records(page).rounds()
    context = {
        "page": page,
        "presentation": presentation_of(page),
        "rounds": rounds,
        "chosen": number_in(page, "round"),
        "at_tables": _at_tables(page),
        "chapters": await _chapters(page, rounds),
    }
    rendering = await asyncio.to_thread(Rendering, "chronicle/chronicle.html", page.language, context)
    return html(request, rendering.html)


@screens.screen("/chronicle", "replay/news.html", "moderator")
def news(page: AnyPage) -> dict[str, Any]:
    return {}


@screens.route("GET", "/chronicle.csv", "moderator")
async def spreadsheet(page: AnyPage, request: Request) -> Response:
    written, round = await _chapters(page, await Records(page).rounds()), number_in(page, "round")
    name = f"chronicle-{page.stage.game.id}" + ("" if round is None else f"-round-{round}")
    return Response(
        await asyncio.to_thread(as_csv, written, translator(page.language)),
        media_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{name}.csv"', "Cache-Control": "no-store"},
    )


async def _chapters(page: AnyPage, rounds: list[Round]) -> list[Chapter]:
    chosen = number_in(page, "round")
    if not (wanted := [round for round in rounds if chosen in (None, round.number)]):
        raise NotFound(_("That round has not been played."))
    return await chapters(Records(page), wanted, at_tables=_at_tables(page))


def _at_tables(page: AnyPage) -> bool:
    return page.params.get("tables") == "1"
