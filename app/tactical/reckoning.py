"""The arithmetic of volleys and clashes, kept term by term so that a screen can show its working."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from app.tactical.cell import Cell
from app.tactical.fight import Fight, Verdict
from app.tactical.side import Side

TermName = Literal["attack", "defence", "charge", "from_hill", "uphill", "forest", "spears", "flank", "at_least_zero"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Term:
    name: TermName
    rule: str
    value: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Score:
    """One unit's half of a clash."""

    unit: str
    cell: Cell
    terms: tuple[Term, ...]
    total: int
    loss: int
    """By the rule, so it may be more than the unit had left."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Clash:
    attacker: Score
    defender: Score
    difference: int
    rule: str
    """T11 or T12, or T28 if the losses were ruled."""

    def ruled(self, verdict: Verdict) -> "Clash":
        return replace(
            self,
            attacker=replace(self.attacker, loss=verdict.attacker_loss),
            defender=replace(self.defender, loss=verdict.defender_loss),
            rule="T28",
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Volley:
    unit: str
    cell: Cell
    target: str
    target_cell: Cell
    weight: Literal["light", "heavy"]
    """The target's, which decides the damage."""
    damage: int
    rule: str
    """T20, T22 or T23."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Resolution:
    round: int
    side: Side
    """Whose turn it closed."""
    volleys: tuple[Volley, ...]
    clashes: tuple[Clash, ...]
    health: Mapping[str, int] = field(default_factory=dict)
    """Of each unit that clashed, beforehand. With `fights`, it lets a clash be amended (T28)."""
    fights: tuple[Fight, ...] = ()
    """As they would stand had nobody fallen in the clashes."""
