"""Formations (M10), and the room that a unit takes up in each (M1)."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from app.tabletop.geometry import Point, offset, shifted
from app.tabletop.tables import Arc

Formation = Literal["rectangle", "scattered", "wedge", "circle"]
FORMATIONS: tuple[Formation, ...] = ("rectangle", "scattered", "wedge", "circle")
PROFICIENCY = {"rectangle": 1, "scattered": 0.5, "wedge": 1.5, "circle": 0.5}

_SCATTERED_SPACING = 1.5
_CIRCLE_SIDES = 12


@dataclass(frozen=True, slots=True)
class Footprint:
    at: Point
    facing: float
    width: float
    depth: float
    outline: tuple[Point, ...]

    @property
    def radius(self) -> float:
        """No part of it lies further from its centre."""
        return math.hypot(self.width, self.depth) / 2

    @property
    def corners(self) -> list[Point]:
        """Clockwise from the front left. The arcs part along lines that leave them at 45°."""
        return [shifted(self.at, self.facing, *corner) for corner in _box(self.width, self.depth)]

    def arc_of(self, point: Point) -> Arc:
        ahead, right = offset(self.at, self.facing, point)
        if abs(right) - self.width / 2 > abs(ahead) - self.depth / 2 + 0.01:
            return "flank"
        return "front" if ahead >= 0 else "rear"


def frontage(formation: Formation, men: int, ranks: int) -> int:
    """In men."""
    match formation:
        case "wedge":
            return min(men, 2 * math.ceil(math.sqrt(men)) - 1)
        case "circle":
            return min(men, math.ceil(2 * math.sqrt(men / math.pi)))
    return math.ceil(men / ranks)


@lru_cache(maxsize=4096)
def footprint(at: Point, facing: float, formation: Formation, men: int, ranks: int) -> Footprint:
    width: float = frontage(formation, men, ranks)
    depth: float
    if formation == "wedge":
        depth = math.ceil(math.sqrt(men))
        shape = [(depth / 2, 0.0), (-depth / 2, width / 2), (-depth / 2, -width / 2)]
    elif formation == "circle":
        depth, angles = width, (math.tau * side / _CIRCLE_SIDES for side in range(_CIRCLE_SIDES))
        shape = [(width / 2 * math.cos(angle), width / 2 * math.sin(angle)) for angle in angles]
    else:
        spacing = _SCATTERED_SPACING if formation == "scattered" else 1
        width, depth = width * spacing, min(ranks, men) * spacing
        shape = _box(width, depth)
    return Footprint(at, facing, width, depth, tuple(shifted(at, facing, *corner) for corner in shape))


def _box(width: float, depth: float) -> list[Point]:
    return [(depth / 2, -width / 2), (depth / 2, width / 2), (-depth / 2, width / 2), (-depth / 2, -width / 2)]
