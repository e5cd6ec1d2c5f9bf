"""A turn's ledger for the moderator, and its report for each player."""

from functools import partial
from typing import Any

from markupsafe import Markup

from app.campaign.ledger import Line
from app.campaign.view import View
from app.kernel.errors import known
from app.kernel.text import _
from app.web.campaign.page import CampaignPage
from app.web.games import presentation_of
from app.web.routing import GameScreens

screens = GameScreens(CampaignPage)


@screens.screen("/ledger", "campaign/ledger/ledger.html", "moderator")
def ledger(page: CampaignPage) -> dict[str, Any]:
    return _turn(page, None)


@screens.screen("/report", "campaign/ledger/ledger.html", "moderator", "team")
def report(page: CampaignPage) -> dict[str, Any]:
    return _turn(page, page.role.team or page.view.position.team(page.param("team")))


def worded(page: CampaignPage, line: Line) -> Markup:
    return presentation_of(page).sentence(page, line.to_event().to_json(), at_tables=False) or Markup()


def _turn(page: CampaignPage, team: str | None) -> dict[str, Any]:
    view = page.view
    rounds = {str(round): round for round in range(view.state.round + 1)}
    round = known(rounds, page.params.get("round", str(_latest(view))), _("The campaign has no such turn."))
    return {
        "team": team,
        "report": view.report(round, team),
        "treasuries": {id: _treasury(view, id, round) for id in ([team] if team else view.state.order)},
        "worded": partial(worded, page),
    }


def _latest(view: View) -> int:
    """While a turn is being prepared, what its players want to read is the one that has just been reckoned."""
    state = view.state
    return state.round - 1 if state.phase == "preparation" and state.round > 1 else state.round


def _treasury(view: View, team: str, round: int) -> int:
    """As that turn left it."""
    return sum(line.money for past in range(round + 1) for line in view.ledger(past) if line.team == team)
