from typing import Any

from app.web.toy.page import ToyPage

from app.web.log import log_lines
from app.web.routing import GameScreens

screens = GameScreens(ToyPage)


@screens.screen("/", "toy/desk.html", "moderator")
@screens.screen("/", "toy/team.html", "team")
def beach(page: ToyPage) -> dict[str, Any]:
    return {"log": log_lines(page)}


# The live game has `/tables/{battle}`, which matches the same addresses.
@screens.screen("/tables/{of}", "toy/heap.html", "moderator", live=False)
def heap(page: ToyPage) -> dict[str, Any]:
    return {"heap": page.say.heap(page.param("of"))}
