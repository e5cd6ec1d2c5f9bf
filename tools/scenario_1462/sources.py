"""The input tables, read into typed rows."""

import csv
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict

TABLES = Path(__file__).parent / "tables"

Place = Annotated[tuple[float, float], BeforeValidator(str.split)]
"""Longitude and latitude."""
Places = Annotated[tuple[Place, ...], BeforeValidator(lambda text: text.split(";"))]
Words = Annotated[tuple[str, ...], BeforeValidator(str.split)]


class Row(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class NamedRow(Row):
    en: str
    ru: str
    pl: str

    @property
    def name(self) -> dict[str, str]:
        return {"en": self.en, "ru": self.ru, "pl": self.pl}


class LabelRow(NamedRow):
    kind: Literal["sea", "land", "warning"]
    at: Place
    angle: float = 0
    size: float


class Layers(Row):
    land: str
    lakes: str
    rivers: str


class MapRow(Row):
    id: str
    name: dict[str, str]
    speed: int
    centre: Place
    hex_km: int
    columns: int
    rows: int
    layers: Layers
    theatre: Places
    wet: Places = ()
    barrier: Places = ()
    straits: tuple[Places, ...] = ()
    graticule_degrees: int = 5
    cartouche: Place
    compass: Place
    labels: tuple[LabelRow, ...]


class Zone(Row):
    maps: tuple[str, ...]
    terrain: Literal["f", "h", "m", "s"]
    cover: float = 1
    relief: str | None = None
    area: Places = ()
    ridge: Places = ()


class Nature(Row):
    great_rivers: frozenset[str]
    rivers: frozenset[str]
    zones: tuple[Zone, ...]


class ProvinceRow(NamedRow):
    id: str
    maps: Words
    """Two maps make it a gate."""
    owner: str | None = None
    seat: Place
    reach: Places = ()
    """More places that draw hexes to the province."""

    @property
    def is_gate(self) -> bool:
        return len(self.maps) > 1


class TeamRow(NamedRow):
    id: str
    code_en: str
    code_ru: str
    code_pl: str
    colour: str
    turn_seconds: int | None = None
    army_limit: int | None = None
    abilities: Words = ()


class ArmyRow(NamedRow):
    id: str
    team: str
    map: str
    at: Place
    units: Words
    """Unit types; `azaps*2` is two of them."""


class UnitRow(NamedRow):
    id: str
    kind: str
    weight: str
    attack: int
    defence: int
    health: int
    speed: int
    vs_cavalry: int = 0
    ranged: Annotated[tuple[int, int, int], BeforeValidator(str.split)] | None = None
    """Damage to light units, damage to heavy ones, range."""
    traits: Words = ()


RowT = TypeVar("RowT", bound=Row)


def read_csv(name: str, row: type[RowT]) -> list[RowT]:
    with (TABLES / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return [row.model_validate({key: cell for key, cell in line.items() if cell}) for line in csv.DictReader(file)]


def read_toml(name: str) -> dict[str, Any]:
    return tomllib.loads((TABLES / f"{name}.toml").read_text(encoding="utf-8"))
