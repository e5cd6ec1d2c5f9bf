"""The screens that the whole hall reads: the projector, and the queue in the corridor."""

from typing import Any

from app.web.page import Page
from app.web.routing import Screens
from app.web.scene import projector_scene
from app.web.sheets import sheets

screens = Screens()


@screens.screen("/", "projector.html", "projector")
def projector(page: Page) -> dict[str, Any]:
    return {"sheets": sheets(page, []), "scene": projector_scene(page)}


@screens.screen("/", "corridor.html", "corridor")
def corridor(page: Page) -> dict[str, Any]:
    return {}
