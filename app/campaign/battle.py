"""A battle as the campaign keeps it: who fights, on what ground, and what came of it."""

from dataclasses import dataclass, field
from typing import Literal

from app.campaign.figures import Figures
from app.kernel.text import Name

Side = Literal["attacker", "defender"]
SIDES: tuple[Side, Side] = ("attacker", "defender")
BattleKind = Literal["field", "storm", "sally", "patrol", "ambush"]
Terrain = Literal["wood", "swamp", "hill", "stream", "ravine", "rocks", "houses"]
Walls = Literal["stone", "breached", "wooden"]
Mark = Literal["quiet", "attack", "attacker_cleared", "defender_cleared", "inside", "melee"]
"""What one table turn came to (C26)."""


def other(side: Side) -> Side:
    return "defender" if side == "attacker" else "attacker"


@dataclass(frozen=True, slots=True, kw_only=True)
class Feature:
    square: int
    """From 1 to 20, by rows of five."""
    kind: Terrain
    houses: int = 0
    barricaded: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Camp:
    kind: Literal["barricade", "wall"]
    inches: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Contingent:
    """What one force brings."""

    force: str
    team: str
    name: Name
    figures: Figures
    reserves: Figures = field(default_factory=dict)
    """Those of `figures` that are out on patrol (C24)."""
    patrol: bool = False
    """Only its patrols are here."""
    militia: bool = False
    spent: bool = False
    """It cannot fight (C6), so it is not on the table."""
    general_killed: bool = False
    camp: Camp | None = None
    engines: Figures = field(default_factory=dict)
    destroyed: Figures = field(default_factory=dict)
    fled: Figures = field(default_factory=dict)


Party = tuple[Contingent, ...]
"""The strongest comes first, and its player speaks for the side."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Battle:
    id: str
    kind: BattleKind
    hex: str
    attacker: Party
    defender: Party
    status: Literal["roles", "fighting", "pursuit", "over", "called_off"]
    """In `roles`, the side listed as the attacker is the one that chooses (C23)."""
    terrain: tuple[Feature, ...] = ()
    defended: str | None = None
    """The settlement that is the defender's camp."""
    walls: Walls | None = None
    """Of a town, when its storm began (C42)."""
    marks: tuple[Mark, ...] = ()
    winner: Side | None = None
    pursued: Figures = field(default_factory=dict)
    """By lot (C29)."""
    shown: bool = False
    """Its sheet is on the projector, for all to see."""

    def party(self, side: Side) -> Party:
        return self.attacker if side == "attacker" else self.defender

    @property
    def contingents(self) -> Party:
        return *self.attacker, *self.defender

    @property
    def teams(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.team for each in self.contingents))

    @property
    def is_open(self) -> bool:
        return self.status not in ("over", "called_off")

    def has(self, force: str) -> bool:
        return any(each.force == force for each in self.contingents)
