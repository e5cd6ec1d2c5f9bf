"""A battle's screens: the order panel's answers, and the moderator's dialogs."""

import asyncio
from dataclasses import replace
from typing import Any

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from app.kernel.errors import NotFound
from app.kernel.text import _
from app.tabletop.commands import StartRound
from app.tabletop.geometry import shifted
from app.web.games.presentation import Drawing
from app.web.routing import GameScreens, draw
from app.web.tabletop.order import order_of
from app.web.tabletop.page import TabletopPage
from app.web.tabletop.pieces import ring

screens = GameScreens(TabletopPage)


def battle(page: TabletopPage) -> dict[str, Any]:
    acts = (entry for entry in reversed(page.stage.game.recent) if entry.kind == "act" and entry.undone_by is None)
    events = next((entry.events for entry in acts), [])
    first_throws = page.view.preview(StartRound())["throws"] if page.view.state.phase == "deploying" else []
    return {
        "events": [each for each in events if page.role.may_know(each.get("secret_to"))],
        "first_throws": first_throws,
    }


@screens.route("GET", "/order", "moderator", "team")
async def order(page: TabletopPage, request: Request) -> Response:
    """A spell's odds run down some 400 branches, so they are worked out off the event loop, for this one moment."""
    still = replace(page, situation=page.stage.situation())
    return JSONResponse(await asyncio.to_thread(_answer, still), headers={"Cache-Control": "no-store"})


def _answer(page: TabletopPage) -> dict[str, Any]:
    order = order_of(page)
    context = {"order": order, "draft": order.draft, "unit": order.unit, "ring": ring, "shifted": shifted}
    return {
        "fragments": "".join(draw(page, Drawing("tabletop/order/sheet.html", context)).fragments.values()),
        "unit": order.unit and order.unit.id,
        "do": order.draft.get("do"),
        "target": order.draft.get("target"),
        "targets": order.targets,
        "in_turn": order.in_turn,
        "takes_points": order.at_a_point or order.draft.type in ("move", "deploy", "reappear"),
        "at": order.unit and (order.preview.get("centre") or order.preview.get("at") or order.unit.at),
        "facing": order.unit and order.preview.get("facing", order.unit.facing),
        "commands": order.commands,
    }


@screens.screen("/dialogs/troops", "tabletop/dialogs/troops.html", "moderator", live=False)
def rule_on_a_unit(page: TabletopPage) -> dict[str, Any]:
    return {**rule_on_the_battle(page), "unit": page.view.position.unit(page.param("unit"))}


@screens.screen("/dialogs/battle", "tabletop/dialogs/battle.html", "moderator", live=False)
def rule_on_the_battle(page: TabletopPage) -> dict[str, Any]:
    if not page.in_battle:
        raise NotFound(_("The battle is over."))
    return {"battle": page.view.position.battle}


@screens.screen("/dialogs/field-keys", "tabletop/dialogs/keys.html", "moderator", "team", live=False)
def keys(page: TabletopPage) -> dict[str, Any]:
    return {}
