"""The tables' half of a scenario, as an organiser writes it."""

from typing import Literal

from app.kernel.inputs import Count, Duration, Id, Input, Named, Positive

Kind = Literal["infantry", "spearmen", "cavalry", "archers", "horse_archers"]
Trait = Literal["mountaineer", "forest_shooter"]


class TableSettings(Input):
    deploy_seconds: Duration = 60
    tactical_seconds: Duration = 10
    response_seconds: Duration = 10
    stalemate_rounds: Positive = 10


class Ranged(Input):
    light: Count
    heavy: Count
    range: Positive = 3


class UnitType(Input):
    id: Id
    name: Named
    kind: Kind
    weight: Literal["light", "heavy"]
    attack: Count
    defence: Count
    health: Positive
    speed: Positive
    vs_cavalry: Count = 0
    ranged: Ranged | None = None
    traits: tuple[Trait, ...] = ()


class Board(Input):
    id: Id
    name: Named
    rows: tuple[str, ...]
    """Ten strings of ten, row 10 first."""
