"""A tabletop scenario: the armies, the field, the places and the house tables."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import Field

from app.kernel.inputs import Colour, Count, Fault, Flag, Id, Input, Named, Positive, TimeOfDay, repeated_ids
from app.kernel.text import _
from app.tabletop.card import Card, Level, card_faults, cost, leader_faults, skills_over
from app.tabletop.field import Battlefield
from app.tabletop.reckoning import figure
from app.tabletop.tables import Tables, unlisted

MOST_CARDS = 40


class Settings(Input):
    points_limit: Count | None = None
    skill_cap: Level = 10
    """Skills are paid for once per unit (M25), so without a cap they would be all that an army buys."""
    start_time: TimeOfDay = "10:00"
    round_minutes: Positive = 10
    deployment_depth: Positive = 10
    miniatures: Flag = False
    """Whether battles are fought on a real table, unless the moderator says otherwise."""


class Team(Input):
    id: Id
    name: Named
    code: Named | None = None
    colour: Colour | None = None
    home: Id | None = None
    """Its starting place (M26)."""
    units: Annotated[tuple[Card, ...], Field(max_length=MOST_CARDS)] = ()


class Place(Input):
    id: Id
    name: Named
    kind: Literal["castle", "town", "village"]
    holder: Id | None = None
    recruits: Count = 0
    """For each season."""


class Scenario(Input):
    format: Literal[1]
    ruleset: Literal["tabletop"]
    name: Named
    about: Named | None = None
    settings: Settings = Settings()
    tables: Tables = Tables()
    field: Battlefield = Battlefield()
    teams: Annotated[tuple[Team, ...], Field(min_length=2, max_length=12)]
    places: Annotated[tuple[Place, ...], Field(max_length=100)] = ()

    def faults(self) -> Iterator[Fault]:
        yield from self.tables.faults()
        yield from self.field.faults(self.tables)
        yield from repeated_ids("teams", (team.id for team in self.teams))
        yield from repeated_ids("teams", (card.id for team in self.teams for card in team.units))
        yield from repeated_ids("teams", (team.home for team in self.teams if team.home))
        yield from repeated_ids("places", (place.id for place in self.places))
        for index, team in enumerate(self.teams):
            yield from within(f"teams[{index}]", self._team_faults(team))
        for index, place in enumerate(self.places):
            if place.holder and all(team.id != place.holder for team in self.teams):
                yield unlisted(f"places[{index}].holder", place.holder, "teams")
            if place.kind == "castle" and place.recruits:
                yield Fault(f"places[{index}].recruits", _("only a village or a town gives recruits"))

    def _team_faults(self, team: Team) -> list[Fault]:
        army, limit = {card.id: card for card in team.units}, self.settings.points_limit
        found: list[Fault] = []
        for index, card in enumerate(team.units):
            faults = (*card_faults(card, self.tables), *leader_faults(card, army))
            found += within(f"units[{index}]", (*faults, *skills_over(card, self.settings.skill_cap)))
        if not found and limit is not None and (points := sum(cost(card, self.tables) for card in team.units)) > limit:
            found.append(
                Fault("units", _("cost {points} points, and the limit is {limit}", points=figure(points), limit=limit))
            )
        if team.home and all(place.id != team.home for place in self.places):
            found.append(unlisted("home", team.home, "places"))
        return found


def within(where: str, faults: Iterable[Fault]) -> list[Fault]:
    return [Fault(f"{where}.{fault.where}", fault.what) for fault in faults]
