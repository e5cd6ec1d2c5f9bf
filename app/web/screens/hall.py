"""The screens that the whole hall reads: the projector, and the queue in the corridor."""

from itertools import takewhile
from typing import Any

from app.web.live import heeding
from app.web.page import Page
from app.web.routing import Screens
from app.web.scene import projector_scene
from app.web.sheets import sheets
from app.web.table.show import programme

screens = Screens()

_PROCLAIMED_SECONDS = 25
"""As in rulings.css."""


@screens.screen("/", "projector.html", "projector", heeds=heeding.projector)
def projector(page: Page) -> dict[str, Any]:
    the_map = {} if page.view.rulebook.skirmish else {"sheets": sheets(page, []), "scene": projector_scene(page)}
    return {**the_map, "programme": programme(page), "proclaimed": _proclaimed(page)}


@screens.screen("/", "corridor.html", "corridor", "public", heeds=heeding.battle_list)
def corridor(page: Page) -> dict[str, Any]:
    return {}


def _proclaimed(page: Page) -> list[tuple[int, dict[str, Any]]]:
    """The latest two rulings that the hall may know of, each with its entry's seq."""
    since = page.server.referee.time.date() - _PROCLAIMED_SECONDS
    lately = list(takewhile(lambda entry: entry.at > since, reversed(page.stage.game.recent)))
    return [
        (entry.seq, event)
        for entry in reversed(lately)
        for event in entry.events
        if event["type"] == "ruling" and not entry.undone_by
        if page.role.may_know(event.get("secret_to")) and (page.view.sees_map or "hex" not in event)
    ][-2:]
