"""The moderator's desk, its dialogs, and the projector."""

from typing import Any

from app.web.campaign import settings
from app.web.campaign.outlook import MAY_ROLL
from app.web.campaign.page import CampaignPage
from app.web.log import log_lines
from app.web.routing import GameScreens

screens = GameScreens(CampaignPage)


@screens.screen("/", "campaign/desk.html", "moderator")
@screens.screen("/", "campaign/projector.html", "projector")
def desk(page: CampaignPage) -> dict[str, Any]:
    return {"log": log_lines(page), "may_roll": list(MAY_ROLL)}


@screens.screen("/dialogs/alliances", "campaign/desk/alliances.html", "moderator", live=False)
@screens.screen("/dialogs/keys", "campaign/desk/keys.html", "moderator", live=False)
@screens.screen("/dialogs/standings", "campaign/desk/finish.html", "moderator", live=False)
def plain_dialog(page: CampaignPage) -> dict[str, Any]:
    return {}


@screens.screen("/dialogs/settings", "campaign/desk/settings.html", "moderator", live=False)
def settings_dialog(page: CampaignPage) -> dict[str, Any]:
    return {"chapters": settings.CHAPTERS, "values": page.view.world.settings.model_dump(mode="json")}


@screens.screen("/dialogs/hex", "campaign/desk/hex.html", "moderator", live=False)
def hex_dialog(page: CampaignPage) -> dict[str, Any]:
    return {"hex": page.view.world.hex(page.param("hex"))}
