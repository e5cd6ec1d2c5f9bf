"""A scenario of the live game: the map's half and the tables' half in one file."""

from typing import Literal

from app.kernel.inputs import Named
from app.strategic.scenario import MapScenario, MapSettings
from app.tactical.scenario import Board, TableSettings, UnitType


class Settings(MapSettings, TableSettings):
    pass


class Scenario(MapScenario):
    format: Literal[1]
    ruleset: Literal["live"]
    name: Named
    about: Named | None = None
    settings: Settings = Settings()
    unit_types: tuple[UnitType, ...]
    boards: tuple[Board, ...] = ()
