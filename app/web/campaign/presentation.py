"""What the shared screens ask of the campaign."""

from collections.abc import Mapping
from typing import Any

from app.campaign.scenario import Scenario
from app.kernel.inputs import read
from app.kernel.text import Text, _
from app.web.campaign.map.drawing import cover_svg
from app.web.campaign.page import CampaignPage
from app.web.games.presentation import Presentation


class CampaignPresentation(Presentation[CampaignPage]):
    log = ("campaign/log.html", "campaign/log/lines.html", "campaign/log/battles.html")

    def cover(self, scenario: Mapping[str, Any], language: str) -> str:
        return cover_svg(read(Scenario, scenario), language)

    def round_name(self, round: int) -> Text:
        return _("Turn {round}", round=round) if round else _("Before the first turn")


PRESENTATION = CampaignPresentation(CampaignPage)
