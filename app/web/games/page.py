"""What any game's template is given: one role's view of one game, and the words for the things in it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Self, TypeVar, cast

from markupsafe import Markup

from app.kernel.errors import Malformed
from app.kernel.roles import Role
from app.kernel.ruleset import MAIN_PART, Status, View
from app.kernel.text import _
from app.referee.situation import Situation
from app.web.access import base_of
from app.web.atlas.teams import Roll, team_code, team_colour
from app.web.language import Translator, translator
from app.web.memo import Memo
from app.web.server import Server
from app.web.stage import Stage

T = TypeVar("T", bound=str)
V = TypeVar("V", bound=View)

_BADGE = Markup('<b class="badge" style="--team:{}">{}</b>')


@dataclass(frozen=True)
class GamePage(Generic[V]):
    """Each game has a subclass, which names its view and its vocabulary."""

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
    def view(self) -> V:
        return cast(V, self.stage.game.view(self.role, self.situation or self.stage.situation()))

    @property
    def status(self) -> Status:
        """Of the main part: the pause, and the counters that a command may quote."""
        return (self.situation or self.stage.situation()).statuses[MAIN_PART]

    @cached_property
    def say(self) -> "GameVocabulary[V]":
        return GameVocabulary(self.view, translator(self.language), self.stage.roll)

    @property
    def teams(self) -> Sequence[str]:
        """Those in play, in order."""
        return [role.team for role in self.stage.game.roles if role.team]

    def afresh(self) -> Self:
        """A page keeps the view that it first read, so each change needs a new one."""
        return type(self)(self.server, self.stage, self.role, self.language, self.params, self.situation)

    def names(self) -> Mapping[str, Any]:
        """What every template of the game may use."""
        return {"page": self, "view": self.view, "say": self.say}

    def param(self, name: str) -> str:
        if name not in self.params:
            raise Malformed(_("The address lacks “{name}”.", name=name))
        return self.params[name]


AnyPage = GamePage[Any]
P = TypeVar("P", bound=AnyPage)


@dataclass(frozen=True)
class GameVocabulary(Generic[V]):
    """Ids into names, in the reader's language."""

    view: V
    translate: Translator
    roll: Roll
    """Every team that has a name, present or not."""
    memo: Memo = field(default_factory=Memo)
    """By default it lasts for one page."""

    def __call__(self, text: object) -> str:
        return self.translate(text)

    def recall(self, *inputs: Hashable, caller: Callable[[], T]) -> T:
        """`{% call say.recall("name", …) %}` renders its body once for these inputs, whatever the role or the page.

        So they must settle all that the body shows, but for the language and the game's own names and figures.
        """
        return self.memo.recall(inputs, caller)

    def team(self, id: str) -> str:
        return self(next((team.name for team in self.roll.teams if team.id == id), id))

    def colour(self, team: str) -> str:
        return self.recall("colour", team, caller=lambda: team_colour(self.roll, team))

    def code(self, team: str) -> str:
        return self.recall("code", team, caller=lambda: team_code(self.roll, team, self.translate.language))

    def badge(self, team: str) -> Markup:
        return self.recall("badge", team, caller=lambda: _BADGE.format(self.colour(team), self.code(team)))

    def banner(self, team: str) -> Markup:
        """The badge with the name."""
        return self.recall("banner", team, caller=lambda: Markup("{} {}").format(self.badge(team), self.team(team)))
