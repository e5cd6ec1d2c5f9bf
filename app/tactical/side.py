"""The two sides of a battle, and the armies that make them up."""

from dataclasses import dataclass
from typing import Literal

Side = Literal["attacker", "defender"]

SIDES: tuple[Side, Side] = ("attacker", "defender")
BACK_ROW: dict[Side, int] = {"attacker": 1, "defender": 10}
FRONT_ROW: dict[Side, int] = {"attacker": 2, "defender": 9}


def enemy_of(side: Side) -> Side:
    return "defender" if side == "attacker" else "attacker"


@dataclass(frozen=True, slots=True, kw_only=True)
class Recruit:
    """A unit as it comes to the battle."""

    id: str
    type: str
    health: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Contingent:
    """An army as it comes to the battle. The first on a side is its lead, whose `limit` is the side's (T7)."""

    army: str
    team: str
    limit: int
    units: tuple[Recruit, ...]
