"""The live game's page, and its words for armies, units and places."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, TypeVar

from app.kernel.hexes import parse_hex
from app.live.view import View
from app.strategic.options import hexes_left
from app.strategic.state import Army
from app.web.games.page import GamePage, GameVocabulary
from app.web.language import Translator, by_name, translator
from app.web.memo import Memo

T = TypeVar("T")


class Page(GamePage[View]):
    @cached_property
    def say(self) -> "Vocabulary":
        """A replay's versions are not the game's, so it shares nothing with the present."""
        memo = None if self.situation else self.stage.memo(self.language, self.view.rulebook)
        return Vocabulary(self.view, translator(self.language), memo)

    @property
    def teams(self) -> Sequence[str]:
        return self.view.state.map.order

    def once_for_the_map(self, key: Hashable, make: Callable[[], T]) -> T:
        """Everyone who may see the present map sees the same one, so what is made from it alone is made once."""
        if self.situation or not self.view.sees_map:
            return make()
        version, rulebook, kept = self.view.status.version, self.view.rulebook, self.stage.kept
        if key not in kept or kept[key][0] != version or kept[key][1] is not rulebook:
            kept[key] = version, rulebook, make()
        made: T = kept[key][2]
        return made

    def names(self) -> Mapping[str, Any]:
        return {**super().names(), "state": self.view.state, "position": self.view.position}


class Vocabulary(GameVocabulary[View]):
    def __init__(self, view: View, translate: Translator, memo: Memo | None = None) -> None:
        super().__init__(view, translate, view.position.world.scenario, memo or Memo())

    def team(self, id: str) -> str:
        return self(self.view.position.team_name(id))

    def army(self, id: str) -> str:
        return self(self.view.position.army_name(id))

    def unit(self, type: str) -> str:
        return self(self.view.rulebook.tables.unit_types[type].name)

    def province(self, id: str) -> str:
        return self(self.view.position.world.provinces[id].name)

    def map(self, id: str) -> str:
        return self(self.view.position.world.maps[id].name)

    def hex(self, id: str) -> str:
        return self(self.view.position.world.label(id))

    def left(self, movement: Fraction, hexes: int, hex: str) -> str:
        """S7: "1/4: 3 hexes on the North map"."""
        ngettext = self.translate.catalogue.ngettext
        template = ngettext("{left}: {n} hex on the {map} map", "{left}: {n} hexes on the {map} map", hexes)
        if movement == 1:
            template = ngettext("a full move: {n} hex", "a full move: {n} hexes", hexes)
        return template.format(left=movement, n=hexes, map=self.map(parse_hex(hex).map))

    def movement(self, army: Army) -> str:
        return self.left(army.movement, hexes_left(self.view.position, army), army.hex)

    def teams_by_name(self) -> list[tuple[str, str]]:
        return by_name((self.team(id), id) for id in self.view.position.world.teams)

    def provinces_by_name(self) -> list[tuple[str, str]]:
        return by_name((self.province(id), id) for id in self.view.position.world.provinces)
