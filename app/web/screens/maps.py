"""What a screen with a map fetches: the drawn layers, once, and the reach beyond a waypoint."""

import asyncio
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from app.kernel.errors import Forbidden, NotFound
from app.kernel.inputs import read
from app.kernel.text import _
from app.strategic.commands import Route
from app.strategic.scenario import MapScenario
from app.web.atlas.names import names_svg
from app.web.atlas.terrain import terrain_svg
from app.web.page import Page
from app.web.past.records import Records, number_in
from app.web.reach import reach_json
from app.web.routing import Screens

screens = Screens()

_LAYERS: dict[str, Callable[[MapScenario, str, str], str]] = {"terrain": terrain_svg, "names": names_svg}


@screens.route("GET", "/maps/{map}/{layer}.svg", "moderator", "projector", "team")
async def layer(page: Page, request: Request) -> Response:
    today, page = page.view.rulebook.survey, await _as_of_its_line(page)
    world, map, name = page.view.position.world, page.param("map"), page.param("layer")
    if map not in world.maps or name not in _LAYERS:
        raise NotFound(_("There is no map “{id}”.", id=map))
    survey = page.view.rulebook.survey
    # A replay's drawing is kept apart, so that it never pushes out the one that the hall is using.
    key = name, map, page.language, survey == today
    drawn_for, svg = page.stage.kept.get(key, (None, ""))
    if drawn_for != survey:
        svg = await asyncio.to_thread(_LAYERS[name], world.scenario, map, page.language)
        page.stage.kept[key] = survey, svg
    return Response(svg, media_type="image/svg+xml", headers=_caching(page))


@screens.route("GET", "/maps/places.json", "moderator", "projector", "team")
async def places(page: Page, request: Request) -> Response:
    page = await _as_of_its_line(page)
    world = page.view.position.world
    body: dict[str, Any] = {
        "gates": {hex: world.far_side(hex) for gate in world.scenario.gates for hex in gate.hexes},
        "axes": {map: asdict(axes) for map, axes in world.axes.items()},
        "provinces": [[page.say(province.name), province.hexes] for province in world.provinces.values()],
    }
    return JSONResponse(body, headers=_caching(page))


@screens.route("GET", "/maps/reach", "moderator", "team")
async def reach(page: Page, request: Request) -> Response:
    route = read(Route, {"army": page.param("army"), "path": request.query_params.getlist("via")})
    army = page.view.position.army(route.army)
    if not page.view.sees_map or page.role.team not in (None, army.team):
        raise Forbidden(_("That is not this key's to see."))
    return JSONResponse(reach_json(page, army, route.hexes))


async def _as_of_its_line(page: Page) -> Page:
    """A replay names a line of the log, and is given the ground and the borders as that line left them."""
    if (seq := number_in(page, "seq")) is None:
        return page
    if not page.role.moderates:
        raise Forbidden(_("That is not this key's to see."))
    records = Records(page)
    await records.entry(seq)  # which refuses a line that is still to come
    return await records.page_at(seq)


def _caching(page: Page) -> dict[str, str]:
    """A browser may keep a drawing only under the address of the survey that it shows."""
    is_current = page.params.get("survey") == page.view.rulebook.survey
    return {"Cache-Control": "private, max-age=86400" if is_current else "no-store"}
