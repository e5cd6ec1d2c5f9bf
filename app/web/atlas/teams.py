"""A team's colour and code, made up where the scenario gives none."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from pydantic import BaseModel

from app.kernel.inputs import Colour, Id, Named, read
from app.kernel.text import Name, name_in

# All dark enough for white text, and ordered so that the first few differ most.
COLOURS = (
    *("#ad2f2a", "#2a6f97", "#2f7a45", "#946b12", "#70509e", "#1b7b80"),
    *("#b0562a", "#a83a7a", "#55752e", "#3d434f", "#35599c", "#7a4a32"),
)
CODE_LENGTH = 3


class Team(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> Name: ...
    @property
    def colour(self) -> str | None: ...
    @property
    def code(self) -> Name | None: ...


class Roll(Protocol):
    """A scenario of any game, as far as its teams go."""

    @property
    def teams(self) -> Sequence[Team]: ...


class _Team(BaseModel):
    id: Id
    name: Named
    colour: Colour | None = None
    code: Named | None = None


class _Roll(BaseModel):
    teams: tuple[_Team, ...] = ()


def roll_of(scenario: Mapping[str, Any]) -> Roll:
    return read(_Roll, scenario)


def team_colour(scenario: Roll, team_id: str) -> str:
    place = [team.id for team in scenario.teams].index(team_id)
    return scenario.teams[place].colour or COLOURS[place % len(COLOURS)]


def team_code(scenario: Roll, team_id: str, language: str) -> str:
    """A made-up code is the start of the team's name, ending in a number if another team has that already."""
    codes = {team.id: name_in(team.code, language) for team in scenario.teams if team.code}
    for team in scenario.teams:
        if team_id in codes:
            break
        if team.id not in codes:
            codes[team.id] = _free_code(name_in(team.name, language), taken=set(codes.values()))
    return codes[team_id]


def _free_code(name: str, taken: set[str]) -> str:
    letters = "".join(filter(str.isalnum, name.upper())) or name
    code, number = letters[:CODE_LENGTH], 1
    while code in taken:
        number += 1
        code = f"{letters[: max(1, CODE_LENGTH - len(str(number)))]}{number}"
    return code
