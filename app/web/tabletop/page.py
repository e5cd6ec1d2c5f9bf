"""What the tabletop game's templates are given."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from app.tabletop.view import View
from app.web.games.page import GamePage
from app.web.language import translator
from app.web.tabletop.pieces import Sketch, sketch
from app.web.tabletop.vocabulary import TabletopVocabulary


class TabletopPage(GamePage[View]):
    @cached_property
    def say(self) -> TabletopVocabulary:
        return TabletopVocabulary(self.view, translator(self.language), self.stage.roll)

    @property
    def teams(self) -> Sequence[str]:
        return self.view.state.teams

    @property
    def in_battle(self) -> bool:
        return self.view.state.phase in ("deploying", "fighting")

    @cached_property
    def facts(self) -> Mapping[str, Any]:
        """The view with everything worked out: stats, ranges, zones and the open question."""
        return self.view.to_json()

    @cached_property
    def sketch(self) -> Sketch:
        return sketch(self.say)

    def names(self) -> Mapping[str, Any]:
        return {**super().names(), "state": self.view.state}
