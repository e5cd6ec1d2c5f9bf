"""A battle's sheet, and the form that takes its result."""

from functools import partial
from typing import Any

from app.campaign.battle import Battle
from app.campaign.commands import RecordResult
from app.campaign.ledger import Line
from app.campaign.view import View
from app.kernel.errors import Malformed, Refusal
from app.kernel.inputs import read
from app.web.campaign.ledger import worded
from app.web.campaign.outlook import MAY_ROLL
from app.web.campaign.page import CampaignPage
from app.web.routing import GameScreens

screens = GameScreens(CampaignPage)

_SEQUELS = (
    "casualties",
    "militia_lost",
    "militia_disbanded",
    "force_destroyed",
    "trains_captured",
    "patrols_beaten",
    "must_leave",
)


@screens.screen("/battle", "campaign/battle/sheet.html", "moderator", "team")
def sheet(page: CampaignPage) -> dict[str, Any]:
    """A phone may be left open on it past the end of the turn, so a battle that is gone is no error."""
    view = page.view
    if not (battle := view.state.battles.get(page.param("battle"))):
        return {"sheet": None, "may_roll": list(MAY_ROLL)}
    return {
        "sheet": view.sheet(battle.id),
        "may_roll": list(MAY_ROLL),
        "takes_part": page.role.moderates or page.role.team in battle.teams,
        "aftermath": _aftermath(view, battle),
        "worded": partial(worded, page),
    }


@screens.screen("/dialogs/result", "campaign/battle/result.html", "moderator", "team", live=False)
def result(page: CampaignPage) -> dict[str, Any]:
    """A moderator's form asks again as the losses are typed, to learn which dice they call for."""
    sheet, throws, fault = page.view.sheet(page.param("battle")), [], None
    if page.role.moderates and "winner" in page.params:
        draft = {"battle": sheet.battle.id, "winner": page.param("winner")}
        losses = {fate: _counts(page, f"{fate}:") for fate in ("destroyed", "fled")}
        try:
            throws = page.view.preview_of(read(RecordResult, {**draft, **losses})).throws
        except (Malformed, Refusal) as error:
            fault = error.text
    return {"sheet": sheet, "throws": [throw for throw in throws if throw.number], "fault": fault}


def _counts(page: CampaignPage, prefix: str) -> dict[str, int | str]:
    """What is not a count is passed on as it is, for the command to name the fault."""
    typed = {name.removeprefix(prefix): text for name, text in page.params.items() if name.startswith(prefix) and text}
    return {lot: int(text) if text.isdecimal() and len(text) < 10 else text for lot, text in typed.items()}


def _aftermath(view: View, battle: Battle) -> list[Line]:
    """The lines that follow from its result, up to the next battle or the next supply of one of its forces."""
    lines: list[Line] = []
    decided = False
    for line in view.ledger(view.state.round):
        about = view.state.battles.get(line.facts.get("battle", ""))
        ours = line.force is not None and battle.has(line.force)
        if line.type == "battle_decided" and about:
            if decided and any(battle.has(each.force) for each in about.contingents):
                break
            decided = decided or about.id == battle.id
        elif decided and ours and line.type == "fed":
            break
        elif decided and ((about and about.id == battle.id) or (ours and line.type in _SEQUELS)):
            lines.append(line)
    return lines
