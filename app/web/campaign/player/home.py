"""A player's own page: his realm, the map, and what he knows of the others."""

from typing import Any

from app.campaign.commands import StartRound, TakeProposals
from app.web.campaign.page import CampaignPage
from app.web.log import log_lines
from app.web.routing import GameScreens

screens = GameScreens(CampaignPage)

_NEWS = 15


@screens.screen("/", "campaign/player/player.html", "team")
def home(page: CampaignPage) -> dict[str, Any]:
    view, state = page.view, page.view.state
    battles = (battle.id for battle in view.position.open_battles() if page.role.team in battle.teams)
    return {
        "team": page.role.team,
        "news": [line for line in log_lines(page) if line.type != "ready" and not line.undone][:_NEWS],
        "calls": [f"{state.round}/{each}" for each in (state.phase, *state.prompts, *battles)],
        "may_start": state.phase == "setup" and view.may(StartRound()),
        "hosts": view.may(TakeProposals()),
    }
