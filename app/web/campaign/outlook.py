"""What moving the game on will do, shown before it is confirmed."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup
from pydantic import Json, TypeAdapter

from app.campaign.commands import EndPhase, TakeProposals
from app.campaign.decide import RULES
from app.campaign.ledger import Line
from app.campaign.preview import Preview
from app.campaign.ruling_commands import ChangeSettings, RollingRuling, SetRelation
from app.kernel.errors import Malformed, Refusal, known
from app.kernel.inputs import Command, by_type, read
from app.kernel.text import _
from app.web.campaign.page import CampaignPage
from app.web.games import presentation_of
from app.web.routing import GameScreens

screens = GameScreens(CampaignPage)

MAY_ROLL = by_type(*(each for each in RULES if issubclass(each, RollingRuling)), SetRelation, ChangeSettings)
"""They seldom do, so their forms have no fields for dice. The desk asks for their throws before it sends one."""

_COMMAND: TypeAdapter[dict[str, Any]] = TypeAdapter(Json[dict[str, Any]])
_ROUTINE = "stores_kept"
"""There is one such line for every settlement in every turn, so they are folded away."""


@screens.screen("/dialogs/end-phase", "campaign/desk/end_phase.html", "moderator", "team", live=False)
def end_phase(page: CampaignPage) -> dict[str, Any]:
    return _outlook(page, EndPhase, {}, page.view.preview)


@screens.screen("/dialogs/proposals", "campaign/desk/proposals.html", "moderator", live=False)
def proposals(page: CampaignPage) -> dict[str, Any]:
    return _outlook(page, TakeProposals, {}, page.view.preview_of(TakeProposals()))


@screens.screen("/dialogs/throws", "campaign/desk/throws.html", "moderator", live=False)
def throws(page: CampaignPage) -> dict[str, Any]:
    fields = read(_COMMAND, page.param("command"))
    type = str(fields.get("type"))[:80]
    command = known(MAY_ROLL, type, _("There is no command “{type}”.", type=type))
    return _outlook(page, command, fields, page.view.preview_of(read(command, fields)))


def _outlook(page: CampaignPage, command: type[Command], fields: Mapping[str, Any], blind: Preview) -> dict[str, Any]:
    """The dialog asks again as real dice are typed, and is then told what follows from them."""
    dice = {name.removeprefix("dice:"): faces for name, faces in page.params.items() if name.startswith("dice:")}
    preview, fault = blind, None
    if typed := {key: faces for key, faces in dice.items() if faces.strip()}:
        try:
            preview = page.view.preview_of(read(command, {**fields, "dice": typed}))
        except (Malformed, Refusal) as error:
            fault = error.text
    return {
        "throws": blind.throws,
        "preview": preview,
        "fault": fault,
        "news": _worded(page, [line for line in preview.lines if line.type != _ROUTINE]),
        "routine": _worded(page, [line for line in preview.lines if line.type == _ROUTINE]),
    }


def _worded(page: CampaignPage, lines: list[Line]) -> list[Markup]:
    sentences = (presentation_of(page).sentence(page, line.to_event().to_json(), at_tables=False) for line in lines)
    return [sentence for sentence in sentences if sentence and sentence.strip()]
