"""The desk: the moderator's laptop, and the dialogs at hand on it."""

from collections.abc import Iterator
from datetime import datetime, time
from typing import Any

from app.kernel.inputs import HexId, read
from app.live import economy
from app.live.phones import acknowledged_teams
from app.live.standings import round_seconds, rounds_left
from app.strategic.diplomacy import capture_offers
from app.strategic.options import may_act, sides_to_join
from app.strategic.position import Position
from app.strategic.state import Side
from app.web.live import heeding
from app.web.log import log_lines
from app.web.page import Page
from app.web.routing import Screens
from app.web.scene import desk_scene
from app.web.screens.armies import army_tools
from app.web.sheets import sheets

screens = Screens()


@screens.screen("/", "desk/desk.html", "moderator", heeds=heeding.battle_list)
def desk(page: Page) -> dict[str, Any]:
    view, turn = page.view, page.view.state.map.turn
    plans = view.plans(turn.team) if turn else []
    return {
        "sheets": sheets(page, plans),
        "scene": desk_scene(page),
        "plans": plans,
        "offers": capture_offers(view.position),
        "bystanders": list(_bystanders(view.position)),
        "connected": {role.team for role in +page.stage.connected},
        "acknowledged": acknowledged_teams(view.state),
        "log": log_lines(page),
        "rounds_left": _rounds_left(page),
    }


def _plain(page: Page) -> dict[str, Any]:
    return {}


for _name in ("relations", "armies", "fine", "announce", "settings", "keys"):
    screens.screen(f"/dialogs/{_name}", f"desk/dialogs/{_name}.html", "moderator", live=False)(_plain)
screens.screen("/dialogs/army", "desk/dialogs/army.html", "moderator", "team", live=False)(army_tools)


@screens.screen("/dialogs/hex", "desk/dialogs/hex.html", "moderator", live=False)
def hex_dialog(page: Page) -> dict[str, Any]:
    return {"hex": page.view.position.world.hex(read(HexId, page.param("hex")))}


@screens.screen("/dialogs/provinces", "desk/dialogs/provinces.html", "moderator", live=False)
def provinces_dialog(page: Page) -> dict[str, Any]:
    return {"offers": capture_offers(page.view.position)}


@screens.screen("/dialogs/raise", "desk/dialogs/raise.html", "moderator", live=False)
def raise_dialog(page: Page) -> dict[str, Any]:
    world, state, hex = page.view.position.world, page.view.state.map, page.params.get("hex")
    team = page.params.get("of") or (state.turn.team if state.turn else state.order[0])
    return {"team": world.team(team).id, "hex": hex and world.hex(read(HexId, hex))}


@screens.screen("/dialogs/order", "desk/dialogs/order.html", "moderator", live=False)
def order_dialog(page: Page) -> dict[str, Any]:
    order, say = page.view.state.map.order, page.say
    teams = [id for id in page.view.position.roll() if page.view.position.standing(id) != "retired"]
    return {"teams": [(id, say.team(id), say.colour(id), say.code(id), id in order) for id in teams]}


@screens.screen("/dialogs/requests", "desk/dialogs/requests.html", "moderator", live=False)
def requests_dialog(page: Page) -> dict[str, Any]:
    return {"requests": economy.check(page.view.position, page.view.state.economy.requests)}


@screens.screen("/dialogs/standings", "desk/dialogs/standings.html", "moderator", live=False)
def standings_dialog(page: Page) -> dict[str, Any]:
    return {"rounds_left": _rounds_left(page), "round_seconds": round_seconds(page.view.state)}


def _bystanders(position: Position) -> Iterator[tuple[str, Side, list[str]]]:
    """S3: each of the moving team's armies that may join the battle in its own hex, with the side and its teams."""
    for army in position.armies_of(position.state.turn.team) if position.state.turn else ():
        if (battle := position.battle_at(army.hex)) and may_act(position, army):
            for side in sides_to_join(position, army, army.hex):
                yield army.id, side, [position.army(id).team for id in battle.side(side)]


def _rounds_left(page: Page) -> int | None:
    closing, now = page.view.rulebook.settings.closing_time, page.server.referee.time.date()
    if closing is None:
        return None
    at = datetime.combine(datetime.fromtimestamp(now), time.fromisoformat(closing)).timestamp()
    # A closing time more than twelve hours past means one after midnight.
    return rounds_left(page.view.state, now, at + 86_400 if at < now - 43_200 else at)
