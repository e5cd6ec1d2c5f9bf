"""The armies and tables that a screen works on: a running game's, or those of a scenario as it starts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from app.kernel.roles import MODERATOR
from app.kernel.ruleset import Status
from app.kernel.text import Name, name_in
from app.tabletop import stats
from app.tabletop.authority import players_build
from app.tabletop.card import Card, unlisted_on
from app.tabletop.game import TabletopGame
from app.tabletop.reckoning import worked_out
from app.tabletop.state import Unit
from app.tabletop.view import View
from app.web.atlas.teams import roll_of
from app.web.language import translator
from app.web.tabletop.page import TabletopPage
from app.web.tabletop.vocabulary import TabletopVocabulary
from app.web.templating import Rendering


@dataclass(frozen=True)
class Camp:
    title: Name
    base: str
    say: TabletopVocabulary
    is_draft: bool = False
    unpriced: Mapping[str, Sequence[Card]] = field(default_factory=dict)
    """By team: a draft's cards that name something which is not there. The view is made without them."""

    @property
    def view(self) -> View:
        return self.say.view

    @property
    def language(self) -> str:
        return self.say.translate.language

    @cached_property
    def facts(self) -> dict[str, Any]:
        return self.view.to_json()

    @property
    def limit(self) -> int | None:
        """An army that has fought is no longer held to one (M25)."""
        state = self.view.state
        return state.settings.points_limit if state.phase == "setup" else None

    def cards(self, team: str) -> dict[str, Card]:
        priced = (unit.card for unit in self.view.position.army(team))
        return {card.id: card for card in (*priced, *self.unpriced.get(team, ()))}

    def figures(self, team: str, card: Card) -> dict[str, float]:
        """For its card: with its leader, its mount and its armour, but in no particular formation."""
        position, unit = self.view.position, replace(Unit.fresh(card, team), formation="rectangle")
        return {
            "move": stats.move(position, unit),
            **{name: worked_out(stats.stat(position, unit, name)) for name in ("proficiency", "general", "magic")},
            "command": worked_out(stats.command(position, unit)),
            "defence": worked_out(stats.defence(position, unit, melee=True)),
        }

    def may_build(self, team: str) -> bool:
        role, state = self.view.role, self.view.state
        if state.finished or state.phase not in ("setup", "between"):
            return False
        return role.moderates or (role.team == team and players_build(state))

    def renamed(self, old: Name | None, typed: str) -> Name:
        """A name that was not touched keeps its other languages. In the workshop it always does."""
        if old and name_in(old, self.language) == typed:
            return old
        return {**old, self.language: typed} if self.is_draft and isinstance(old, Mapping) else typed

    def html(self, template: str, /, **context: object) -> str:
        names = {"camp": self, "say": self.say, "view": self.view, "state": self.view.state}
        return Rendering(template, self.language, names | context).html


def camp_of(page: TabletopPage) -> Camp:
    return Camp(page.stage.game.title, page.base, page.say)


def camp_of_draft(draft: Mapping[str, Any], base: str, language: str) -> Camp:
    game = TabletopGame(draft)
    scenario = game.scenario
    unpriced = {team.id: _unpriced(team.units, game) for team in scenario.teams}
    teams = [
        team.model_copy(update={"units": tuple(card for card in team.units if card not in unpriced[team.id])})
        for team in scenario.teams
    ]
    traps = tuple(trap for trap in scenario.field.traps if trap.kind in scenario.tables.trap)
    field = scenario.field.model_copy(update={"traps": traps})
    game.scenario = scenario.model_copy(update={"teams": tuple(teams), "field": field})
    position = game.position(game.setup(None))
    view = View(game.scenario, position, Status(version=0, moment=0), MODERATOR)
    return Camp(scenario.name, base, TabletopVocabulary(view, translator(language), roll_of(draft)), True, unpriced)


def _unpriced(cards: Sequence[Card], game: TabletopGame) -> list[Card]:
    listed = {card.id: card for card in cards if not any(unlisted_on(card, game.scenario.tables))}
    leaders = {None, *(id for id, card in listed.items() if not card.leader)}
    return [card for card in cards if card.id not in listed or card.leader not in leaders]
