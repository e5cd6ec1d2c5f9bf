"""What a battle has cost a side."""

from dataclasses import dataclass
from fractions import Fraction

from app.tactical.battle import Battle
from app.tactical.side import Side
from app.tactical.unit import Unit


@dataclass(frozen=True, slots=True, kw_only=True)
class Losses:
    brought: int
    """The health of all its units when they came to the battle."""
    health: int
    destroyed: tuple[Unit, ...]

    @property
    def share(self) -> Fraction:
        return Fraction(self.health, self.brought or 1)


def losses(battle: Battle, side: Side) -> Losses:
    recruits = [recruit for contingent in battle.contingents[side] for recruit in contingent.units]
    return Losses(
        brought=sum(recruit.health for recruit in recruits),
        health=sum(max(0, recruit.health - battle.units[recruit.id].health) for recruit in recruits),
        destroyed=tuple(battle.roster(side, "destroyed")),
    )
