"""The moderator's desk, and the projector."""

from typing import Any

from app.web.campaign.page import CampaignPage
from app.web.log import log_lines
from app.web.routing import GameScreens

screens = GameScreens(CampaignPage)


@screens.screen("/", "campaign/desk.html", "moderator")
@screens.screen("/", "campaign/projector.html", "projector")
def desk(page: CampaignPage) -> dict[str, Any]:
    return {"log": log_lines(page)}
