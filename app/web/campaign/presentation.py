"""What the shared screens ask of the campaign."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from app.campaign.scenario import Scenario
from app.kernel.inputs import read
from app.kernel.text import Text, _
from app.store.tables import Entry
from app.web.campaign.map.drawing import cover_svg, outline
from app.web.campaign.page import CampaignPage
from app.web.games.presentation import Drawing, Presentation

_HEXES_ON_A_PAGE = 3_000
"""A larger map cannot be read on A4, and would hold up play while it is drawn."""


class CampaignPresentation(Presentation[CampaignPage]):
    log = ("campaign/log.html", "campaign/log/lines.html", "campaign/log/battles.html")
    summary = "campaign/summary.html"
    set_up = "campaign/set_up.html"
    game_dialog = "campaign/desk/game.html"

    def cover(self, scenario: Mapping[str, Any], language: str) -> str:
        return cover_svg(read(Scenario, scenario), language)

    def round_name(self, round: int) -> Text:
        return _("Turn {round}", round=round) if round else _("Before the first turn")

    def paper(self, page: CampaignPage) -> Drawing:
        world, kept, key = page.view.world, page.stage.kept, ("outline", page.language)
        if key not in kept and len(world.terrain) <= _HEXES_ON_A_PAGE:
            kept[key] = Markup(outline(world.scenario, page.language))
        return Drawing("campaign/paper.html", {"country": kept.get(key)})

    def replay(self, page: CampaignPage, entry: Entry | None) -> Drawing:
        world, asked = page.view.world, page.params.get("hex")
        events = entry.events if entry else ()
        named = {event.get("force") for event in events}
        actors = [force for force in page.view.state.forces.values() if force.id in named]
        focus = [*(force.hex for force in actors), *(event["hex"] for event in events if event.get("hex"))]
        return Drawing("campaign/replay.html", {"asked": asked and world.hex(asked), "actors": actors, "focus": focus})


PRESENTATION = CampaignPresentation(CampaignPage)
