"""The dialogs in which a moderator overrules the campaign."""

from typing import Any, get_args

from app.campaign.battle import Terrain, Walls
from app.campaign.state import Engine
from app.kernel.errors import known
from app.kernel.text import _
from app.web.campaign.page import CampaignPage
from app.web.routing import GameScreens

screens = GameScreens(CampaignPage)


@screens.screen("/dialogs/rulings", "campaign/rulings/index.html", "moderator", live=False)
def index(page: CampaignPage) -> dict[str, Any]:
    view = page.view
    lines = ((round, line) for round in range(view.state.round + 1) for line in view.ledger(round))
    return {"past": [(round, line.to_event().to_json()) for round, line in lines if line.type == "ruling"]}


@screens.screen("/dialogs/rule-force", "campaign/rulings/force.html", "moderator", live=False)
def force(page: CampaignPage) -> dict[str, Any]:
    return {"force": page.view.position.force(page.param("force")), "engines": get_args(Engine)}


@screens.screen("/dialogs/rule-settlement", "campaign/rulings/settlement.html", "moderator", live=False)
def settlement(page: CampaignPage) -> dict[str, Any]:
    return {"settlement": page.view.world.settlement(page.param("settlement")), "walls": get_args(Walls)}


@screens.screen("/dialogs/rule-player", "campaign/rulings/player.html", "moderator", live=False)
def player(page: CampaignPage) -> dict[str, Any]:
    hex = page.params.get("hex")
    return {"team": page.view.position.team(page.param("team")), "hex": hex and page.view.world.hex(hex)}


@screens.screen("/dialogs/rule-battle", "campaign/rulings/battle.html", "moderator", live=False)
def battle(page: CampaignPage) -> dict[str, Any]:
    return {"sheet": page.view.sheet(page.param("battle")), "features": get_args(Terrain)}


@screens.screen("/dialogs/rule-loss", "campaign/rulings/loss.html", "moderator", live=False)
def loss(page: CampaignPage) -> dict[str, Any]:
    prompts = page.view.state.prompts
    losses = {id: prompt for id, prompt in prompts.items() if prompt.kind == "losses"}
    return {"prompt": known(losses, page.param("prompt"), _("That question is not about lost points."))}
