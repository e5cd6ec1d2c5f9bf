"""The form that catches up with a game played on paper. It is not live, so no push can wipe what was typed."""

from typing import Any

from app.live.battles import health_of
from app.web.page import Page
from app.web.routing import Screens

screens = Screens()


@screens.screen("/catch-up", "catch_up.html", "moderator", live=False)
def catch_up(page: Page) -> dict[str, Any]:
    position = page.view.position
    armies = [army for team in position.roll() for army in position.armies_of(team)]
    return {
        "armies": armies,
        "labels": {army.id: page.say(position.world.grid_label(army.hex)) for army in armies},
        "health": {army.id: health_of(page.view.state, army) for army in armies},
    }
