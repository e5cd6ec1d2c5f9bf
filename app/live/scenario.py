"""A scenario of the live game: the map's half and the tables' half in one file."""

from typing import Literal

from app.kernel.clock import ClockExpiry, ClockStart
from app.kernel.inputs import Flag, Named, TimeOfDay
from app.strategic.scenario import MapScenario, MapSettings
from app.tactical.scenario import Board, TableSettings, UnitType


class Settings(MapSettings, TableSettings):
    table_clock_start: ClockStart = "auto"
    table_clock_expiry: ClockExpiry = "pass"
    closing_time: TimeOfDay | None = None


class Scenario(MapScenario):
    format: Literal[1]
    ruleset: Literal["live"]
    name: Named
    about: Named | None = None
    skirmish: Flag = False
    """One battle with no map around it, to teach the rules."""
    demonstration: Flag = False
    """Bots play every team and the moderator's part, for as long as somebody watches."""
    settings: Settings = Settings()
    unit_types: tuple[UnitType, ...]
    boards: tuple[Board, ...] = ()
