"""The order panel. The page sends its draft at every change, and is sent the reach, the forecast and the command."""

from contextlib import suppress
from typing import Annotated, Any, Literal, get_args

from pydantic import Field, Json, TypeAdapter

from app.campaign.battle import Camp
from app.campaign.commands import Counts, Engines, GiveOrder
from app.campaign.options import Options
from app.campaign.routes import Route
from app.campaign.view import View
from app.kernel.errors import Refusal
from app.kernel.inputs import HexId, Input, read
from app.web.campaign.page import CampaignPage
from app.web.routing import GameScreens

screens = GameScreens(CampaignPage)

CampKind = Literal["barricade", "wall"]


class Draft(Input):
    """An order as the panel holds it."""

    via: Annotated[tuple[HexId, ...], Field(max_length=200)] = ()
    """The steps that the player has fixed, where he does not want the quickest way."""
    to: HexId | None = None
    pace: Literal["march", "patrols", "forced"] = "march"
    patrol: Counts = Field(default_factory=dict)
    camp: CampKind | None = None
    build: Engines = Field(default_factory=dict)

    def command(self, force: str, reach: dict[str, Route]) -> GiveOrder:
        """Fields that the panel no longer shows do not count. A hex out of reach is left for the rules to refuse."""
        fields: dict[str, Any] = {"forced_march": self.pace == "forced"}
        if self.pace == "patrols":
            fields.update(patrols=True, patrol=self.patrol)
        if self.to in reach:
            return GiveOrder(force=force, path=reach[self.to].path, **fields)
        if self.to:
            return GiveOrder(force=force, to=self.to, **fields)
        return GiveOrder(force=force, camp=self.camp, build=self.build, **fields)


_DRAFT: TypeAdapter[Draft] = TypeAdapter(Json[Draft])


@screens.screen("/orders", "campaign/player/order_form.html", "moderator", "team", live=False)
def order_form(page: CampaignPage) -> dict[str, Any]:
    view, id = page.view, page.param("force")
    options = view.options(id)
    draft = read(_DRAFT, page.params["draft"]) if "draft" in page.params else _first_draft(view, id, options)
    draft, reach = _within_reach(view, id, draft)
    command, forecast, refusal = draft.command(id, reach), None, None
    try:
        forecast = view.forecast(command)
    except Refusal as error:
        refusal = error
    paces = {"march": True, "patrols": not options.cannot_patrol, "forced": view.reach(id, forced_march=True)}
    path = reach[draft.to].path if draft.to in reach else ()
    return {
        "force": view.position.force(id),
        "options": options,
        "draft": draft,
        "forecast": forecast,
        "refusal": refusal,
        "paces": [pace for pace, is_open in paces.items() if is_open or pace == draft.pace],
        "patrol": draft.patrol if any(draft.patrol.values()) else options.patrol,
        "camps": {} if draft.to else _camps(view, id),
        "is_given": forecast and forecast.order == view.state.orders.get(id),
        "may_go_on": path != draft.via and path and len(view.reach(id, command.forced_march, path)) > 1,
        "plan": {
            "via": draft.via,
            "to": draft.to,
            "routes": {hex: route.path for hex, route in reach.items()},
            "command": forecast and {**command.model_dump(exclude_none=True), "moment": page.status.moment},
        },
    }


def _first_draft(view: View, force: str, options: Options) -> Draft:
    """The order that it has. With none, a force that had patrols out is offered them again."""
    if not (order := view.state.orders.get(force)):
        return Draft(pace="patrols" if view.position.force(force).patrol and not options.cannot_patrol else "march")
    quickest = (route.path for route in view.reach(force, order.forced_march).values())
    return read(
        Draft,
        {
            "via": () if order.path in quickest else order.path,
            "to": order.path[-1] if order.path else None,
            "pace": "forced" if order.forced_march else "patrols" if order.patrol else "march",
            "patrol": order.patrol,
            "camp": order.camp,
            "build": order.build,
        },
    )


def _within_reach(view: View, force: str, draft: Draft) -> tuple[Draft, dict[str, Route]]:
    """Fixed steps are let go once they no longer lead to the hex, as after a change of pace."""
    forced_march = draft.pace == "forced"
    with suppress(Refusal):
        if draft.via and draft.to in (reach := view.reach(force, forced_march, draft.via)):
            return draft, reach
    return draft.model_copy(update={"via": ()}), view.reach(force, forced_march)


def _camps(view: View, force: str) -> dict[str | None, Camp]:
    """What standing still would give it of each kind, and under None with no word about it (C25)."""
    forecasts = {kind: view.forecast(GiveOrder(force=force, camp=kind)) for kind in (None, *get_args(CampKind))}
    return {kind: each.force.camp for kind, each in forecasts.items() if each.force.camp and not each.joins}
