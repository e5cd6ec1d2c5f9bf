"""What a screen with the map fetches, once: its drawn layers, and the names of its places."""

import asyncio
from collections.abc import Callable
from dataclasses import asdict

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from app.campaign.scenario import Scenario
from app.kernel.errors import NotFound
from app.kernel.text import _
from app.web.campaign.map.drawing import names_svg, terrain_svg
from app.web.campaign.page import CampaignPage
from app.web.routing import GameScreens

screens = GameScreens(CampaignPage)

_LAYERS: dict[str, Callable[[Scenario, str], str]] = {"terrain": terrain_svg, "names": names_svg}
_KEPT = {"Cache-Control": "private, max-age=86400"}
"""No move and no ruling changes the country."""


@screens.route("GET", "/maps/{layer}.svg", "moderator", "projector", "team")
async def layer(page: CampaignPage, request: Request) -> Response:
    name, kept = page.param("layer"), page.stage.kept
    if name not in _LAYERS:
        raise NotFound(_("There is no map “{id}”.", id=name))
    if (key := (name, page.language)) not in kept:
        kept[key] = await asyncio.to_thread(_LAYERS[name], page.view.world.scenario, page.language)
    return Response(kept[key], media_type="image/svg+xml", headers=_KEPT)


@screens.route("GET", "/maps/places.json", "moderator", "projector", "team")
async def places(page: CampaignPage, request: Request) -> Response:
    world = page.view.world
    named = [[page.say.settlement(id), [settlement.hex]] for id, settlement in world.settlements.items()]
    return JSONResponse({"gates": {}, "axes": {world.map.id: asdict(world.axes)}, "provinces": named}, headers=_KEPT)
