"""The Teams dialog: who is playing, and who comes and goes."""

from typing import Any

from app.web.atlas.teams import COLOURS
from app.web.page import Page
from app.web.routing import Screens

screens = Screens()


@screens.screen("/dialogs/teams", "desk/dialogs/teams.html", "moderator", live=False)
def teams(page: Page) -> dict[str, Any]:
    """With `leaving`, it asks what becomes of that team's armies and land."""
    position, leaving = page.view.position, page.params.get("leaving")
    worn = [page.say.colour(team) for team in position.roll()]
    return {"leaving": leaving and position.world.team(leaving).id, "colour": min(COLOURS, key=worn.count)}
