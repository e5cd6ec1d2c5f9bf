"""Raising, buying, splitting and merging, and the questions that the rules ask. The desk opens the same dialogs."""

from typing import Any

from pydantic import Json, TypeAdapter

from app.campaign.answers import standing
from app.campaign.commands import Answer
from app.kernel.inputs import read
from app.web.campaign.page import CampaignPage
from app.web.routing import GameScreens

screens = GameScreens(CampaignPage)

_ANSWER: TypeAdapter[Answer] = TypeAdapter(Json[Answer])


@screens.screen("/dialogs/force", "campaign/player/dialogs/force.html", "moderator", "team", live=False)
@screens.screen("/dialogs/buy", "campaign/player/dialogs/buy.html", "moderator", "team", live=False)
@screens.screen("/dialogs/split", "campaign/player/dialogs/split.html", "moderator", "team", live=False)
def of_a_force(page: CampaignPage) -> dict[str, Any]:
    id = page.param("force")
    return {"options": page.view.options(id), "force": page.view.position.force(id)}


@screens.screen("/dialogs/player", "campaign/player/dialogs/player.html", "moderator", "team", live=False)
@screens.screen("/dialogs/raise", "campaign/player/dialogs/raise.html", "moderator", "team", live=False)
def of_a_player(page: CampaignPage) -> dict[str, Any]:
    return {"team": page.role.team or page.view.position.team(page.param("team"))}


@screens.screen("/dialogs/prompt", "campaign/player/dialogs/prompt.html", "moderator", "team", live=False)
def of_a_prompt(page: CampaignPage) -> dict[str, Any]:
    prompt = standing(page.view.position, page.param("prompt"))
    return {
        "prompt": prompt,
        "throws": page.view.preview_of(Answer(prompt=prompt.id)).throws if page.role.moderates else [],
    }


@screens.screen("/answer-dice", "campaign/player/dialogs/answer_dice.html", "moderator", live=False)
def answer_dice(page: CampaignPage) -> dict[str, Any]:
    """The throws of the answer as it stands in the form, since one die may decide on the next."""
    return {"throws": page.view.preview_of(read(_ANSWER, page.param("answer"))).throws}
