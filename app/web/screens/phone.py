"""A team's phone: the queue with its armies, and the map on which it plans."""

from typing import Any

from app.live.phones import acknowledged_teams
from app.strategic.calls import coming_turn
from app.web.live import heeding
from app.web.page import Page
from app.web.routing import Screens
from app.web.scene import phone_scene
from app.web.sheets import sheets

screens = Screens()


@screens.screen("/", "phone/queue.html", "team", heeds=heeding.queue)
def queue(page: Page) -> dict[str, Any]:
    view, team = page.view, page.param("team")
    return {
        "team": team,
        "skirmish": view.rulebook.skirmish,
        "call": view.hall.calls.get(team),
        "coming_round": coming_turn(view.state.map, team)[0],
        "acknowledged": team in acknowledged_teams(view.state),
        "plans": view.plans(team),
        "control": view.rulebook.settings.team_control,
    }


@screens.screen("/map", "phone/map.html", "team", heavy=True, heeds=heeding.battle_list)
def map(page: Page) -> dict[str, Any]:
    common = queue(page)
    return {**common, "sheets": sheets(page, common["plans"]), "scene": phone_scene(page)}
