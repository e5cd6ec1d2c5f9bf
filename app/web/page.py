"""What a template is given: one role's view of one game, and the words for the things in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from markupsafe import Markup

from app.kernel.errors import Malformed
from app.kernel.hexes import parse_hex
from app.kernel.roles import Role
from app.kernel.text import _
from app.live.view import View
from app.referee.situation import Situation
from app.strategic.options import hexes_left
from app.strategic.state import Army
from app.web.access import base_of
from app.web.atlas.teams import team_code, team_colour
from app.web.language import Translator, translator
from app.web.server import Server
from app.web.stage import Stage


@dataclass(frozen=True)
class Page:
    server: Server
    stage: Stage
    role: Role
    language: str
    params: Mapping[str, str]
    """From the address: its path and its query."""
    situation: Situation | None = None
    """For a replay: what to show in place of the present."""

    @property
    def base(self) -> str:
        return base_of(self.stage.game.id, self.role)

    @cached_property
    def view(self) -> View:
        view = self.stage.game.view(self.role, self.situation or self.stage.situation())
        assert isinstance(view, View)
        return view

    @cached_property
    def say(self) -> "Vocabulary":
        return Vocabulary(self.view, translator(self.language))

    def param(self, name: str) -> str:
        if name not in self.params:
            raise Malformed(_("The address lacks “{name}”.", name=name))
        return self.params[name]


@dataclass(frozen=True)
class Vocabulary:
    """Ids into names, in the reader's language."""

    view: View
    translate: Translator

    def __call__(self, text: object) -> str:
        return self.translate(text)

    def team(self, id: str) -> str:
        return self(self.view.position.team_name(id))

    def colour(self, team: str) -> str:
        return team_colour(self.view.position.world.scenario, team)

    def code(self, team: str) -> str:
        return team_code(self.view.position.world.scenario, team, self.translate.language)

    def badge(self, team: str) -> Markup:
        return Markup('<b class="badge" style="--team:{}">{}</b>').format(self.colour(team), self.code(team))

    def banner(self, team: str) -> Markup:
        """The badge with the name."""
        return Markup("{} {}").format(self.badge(team), self.team(team))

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
        return sorted((self.team(id), id) for id in self.view.position.world.teams)

    def provinces_by_name(self) -> list[tuple[str, str]]:
        return sorted((self.province(id), id) for id in self.view.position.world.provinces)
