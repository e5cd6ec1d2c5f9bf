"""The economy room: its requests to the desk, and the ledger."""

from typing import Any

from app.kernel.errors import known
from app.kernel.text import _
from app.live import economy
from app.live.state import RoundRecord
from app.web.page import Page
from app.web.routing import Screens

screens = Screens()


@screens.screen("/", "economy/requests.html", "economy")
def requests(page: Page) -> dict[str, Any]:
    return {"requests": economy.check(page.view.position, page.view.state.economy.requests)}


@screens.screen("/ledger", "economy/ledger.html", "economy", "moderator")
def ledger(page: Page) -> dict[str, Any]:
    state = page.view.state
    rounds = {str(round): round for round in range(state.map.round + 1)}
    round = known(rounds, page.params.get("round", str(state.map.round)), _("That round has not been played."))
    record = state.ledger.get(round) or RoundRecord()
    at_first = {id: province.owner for id, province in page.view.position.world.provinces.items()}
    # A round that was played on paper has no page of its own.
    latest = state.ledger.get(max((each for each in state.ledger if each <= round), default=round), record)
    return {"round": round, "record": record, "owners": {**at_first, **latest.owners}}


@screens.screen("/dialogs/army", "economy/army.html", "economy", live=False)
def army(page: Page) -> dict[str, Any]:
    return {"army": page.view.position.army(page.param("army"))}


@screens.screen("/dialogs/raise", "economy/raise.html", "economy", live=False)
def raise_army(page: Page) -> dict[str, Any]:
    return {"team": page.view.position.world.team(page.param("of")).id}
