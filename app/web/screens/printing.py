"""The pages to print: a scenario's, for the admin, and a game's, for its moderators."""

import asyncio
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, Request, Response

from app.kernel.errors import Malformed, NotFound
from app.kernel.roles import MODERATOR
from app.kernel.text import _
from app.live.game import LiveGame
from app.scenarios.rulesets import ruleset_for
from app.web.access import HOME, require_admin
from app.web.language import language_of, translator
from app.web.page import Page, Vocabulary
from app.web.printing.choices import CELLS, HEXES, Choices
from app.web.printing.papers import PAPERS, Source
from app.web.printing.wall_map import hex_for_one_page, wall_map
from app.web.routing import Screens, html
from app.web.server import server_of
from app.web.templating import Rendering
from app.web.workshop import editor_of, scenario_named

router = APIRouter(prefix=f"{HOME}/print", include_in_schema=False)
screens = Screens()


@router.get("/{id}")
@router.get("/{id}/{paper}")
async def scenario_paper(request: Request, id: str) -> Response:
    return await asyncio.to_thread(_paper, await _of_scenario(request, id), request)


@router.get("/{id}/maps/{map}.svg")
async def scenario_map(request: Request, id: str) -> Response:
    return await asyncio.to_thread(_map_file, await _of_scenario(request, id), request)


@screens.route("GET", "/print", "moderator")
@screens.route("GET", "/print/{paper}", "moderator")
async def game_paper(page: Page, request: Request) -> Response:
    return await asyncio.to_thread(_paper, _of_game(page), request, page=page)


@screens.route("GET", "/print/maps/{map}.svg", "moderator")
async def game_map(page: Page, request: Request) -> Response:
    return await asyncio.to_thread(_map_file, _of_game(page), request)


async def _of_scenario(request: Request, id: str) -> Source:
    require_admin(request)
    return await asyncio.to_thread(_at_the_start, id, await scenario_named(server_of(request), id))


def _at_the_start(id: str, scenario: Mapping[str, Any]) -> Source:
    game = ruleset_for(scenario)
    if not isinstance(game, LiveGame):
        raise NotFound(_("Only the live game has pages to print."))
    game.check()
    return Source(
        game.name, game.view(game.setup(None), {}, MODERATOR), f"{router.prefix}/{quote(id)}", editor=editor_of(id)
    )


def _of_game(page: Page) -> Source:
    game = page.stage.game
    keys = {key.team: key for key in page.server.referee.keys.all_of(game.id) if key.team}
    return Source(game.title, page.view, f"{page.base}/print", page.server.addresses.current(game.row.address), keys)


def _paper(source: Source, request: Request, **more: object) -> Response:
    """A choice that cannot be printed is explained under the form, which keeps what was typed."""
    name, language = request.path_params.get("paper", "labels"), language_of(request)
    if name not in PAPERS:
        raise NotFound(_("There is no “{id}” to print.", id=name))
    problem = None
    try:
        choices = Choices.of(request.query_params)
        paper = {"choices": choices, **PAPERS[name](source, choices, language)}
    except (Malformed, NotFound) as error:
        problem, paper = error.text, {"leaves": ()}
    context = {
        "source": source,
        "position": source.view.position,
        "say": Vocabulary(source.view, translator(language)),
        "paper": name,
        "typed": request.query_params,
        "problem": problem,
        "sizes": {"cell": CELLS, "hex": HEXES},
        "tiling": None,
    }
    response = html(request, Rendering(f"printing/{name}.html", language, context | paper | more).html)
    response.status_code = 422 if problem else 200
    return response


def _map_file(source: Source, request: Request) -> Response:
    map, choices = source.map(request.path_params["map"]), Choices.of(request.query_params)
    hex, realms = choices.hex or hex_for_one_page(map), choices.colours == "realms"
    drawing = wall_map(source.view, map, language_of(request), hex, realms=realms)
    return Response(drawing, media_type="image/svg+xml")
