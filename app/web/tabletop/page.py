"""What the tabletop game's templates are given."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from markupsafe import Markup

from app.tabletop.reckoning import figure
from app.tabletop.view import View
from app.web.games.page import GamePage, GameVocabulary
from app.web.language import translator

_UNIT = Markup('<b class="unit-name" style="--team:{}">{}</b>')


class TabletopVocabulary(GameVocabulary[View]):
    """An id that names nothing any more is given back as it is, since the log remembers what the game has lost."""

    def unit(self, id: str) -> str:
        return self(self.view.name_of(id))

    def troops(self, id: str) -> Markup:
        """A unit's name, marked with its side's colour."""
        unit = self.view.state.units.get(id)
        return _UNIT.format(self.colour(unit.team) if unit else "currentColor", self.unit(id))

    def place(self, id: str) -> str:
        return self(next((place.name for place in self.view.scenario.places if place.id == id), id))

    def row(self, table: str, id: str) -> str:
        """Of a house table, such as `weapons`."""
        return self(next((row.name for row in getattr(self.view.tables, table) if row.id == id), id))

    def figure(self, value: float) -> str:
        return figure(value).replace("-", "−").replace(".", "." if self.translate.language == "en" else ",")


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

    def names(self) -> Mapping[str, Any]:
        return {**super().names(), "state": self.view.state}
