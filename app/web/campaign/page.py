"""What every template of the campaign is given."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from app.campaign.view import View
from app.web.campaign.map.layers import Layers
from app.web.campaign.words import CampaignVocabulary
from app.web.games.page import GamePage
from app.web.language import translator


class CampaignPage(GamePage[View]):
    @cached_property
    def say(self) -> CampaignVocabulary:
        return CampaignVocabulary(self.view, translator(self.language), self.stage.roll)

    @property
    def teams(self) -> Sequence[str]:
        return self.view.state.order

    @cached_property
    def layers(self) -> Layers:
        return Layers(self.say)

    def names(self) -> Mapping[str, Any]:
        view = self.view
        return {**super().names(), "state": view.state, "world": view.world, "position": view.position}
