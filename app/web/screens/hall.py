"""The screens that the whole hall reads: the projector, and the queue in the corridor."""

from typing import Any

from app.web.live import heeding
from app.web.page import Page
from app.web.routing import Screens
from app.web.scene import projector_scene
from app.web.sheets import sheets
from app.web.table.show import programme

screens = Screens()


@screens.screen("/", "projector.html", "projector", heeds=heeding.projector)
def projector(page: Page) -> dict[str, Any]:
    the_map = {} if page.view.rulebook.skirmish else {"sheets": sheets(page, []), "scene": projector_scene(page)}
    return {**the_map, "programme": programme(page)}


@screens.screen("/", "corridor.html", "corridor", "public", heeds=heeding.battle_list)
def corridor(page: Page) -> dict[str, Any]:
    return {}
