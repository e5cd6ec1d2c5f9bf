"""What a route costs (M5)."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from app.tabletop.field import Area, Battlefield, Terrain
from app.tabletop.geometry import Point, between, contains, crossings, foot, middle, tape

Going = Literal["normal", "hard", "easy", "impassable"]
PRICE: dict[Going, float] = {"normal": 1, "hard": 2, "easy": 0.5, "impassable": 0}
"""Move spent on an inch."""
GOING: dict[Terrain, Going] = {
    "open": "normal",
    "road": "easy",
    "mud": "hard",
    "ploughland": "hard",
    "forest": "hard",
    "water": "impassable",
    "rock": "impassable",
    "building": "impassable",
}
"""A hill is hard on the way up to its middle, and easy on the way down."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Stretch:
    start: Point
    end: Point
    terrain: Terrain
    going: Going
    inches: float
    cost: float


@dataclass(frozen=True, slots=True)
class Route:
    stretches: tuple[Stretch, ...]

    @property
    def cost(self) -> float:
        return sum(stretch.cost for stretch in self.stretches)

    @property
    def is_barred(self) -> bool:
        return any(stretch.going == "impassable" for stretch in self.stretches)

    @property
    def slopes(self) -> bool:
        return any(stretch.terrain == "hill" for stretch in self.stretches)

    def as_far_as(self, move: float) -> Point:
        """Where that much Move runs out, or impassable ground stops it."""
        for stretch in self.stretches:
            if stretch.going == "impassable":
                return between(stretch.start, stretch.end, -0.01 / math.dist(stretch.start, stretch.end))
            if stretch.cost > move:
                return between(stretch.start, stretch.end, move / stretch.cost)
            move -= stretch.cost
        return self.stretches[-1].end


def route(field: Battlefield, points: Sequence[Point]) -> Route:
    """The tape runs on from stretch to stretch, so rounding never adds up."""
    stretches: list[Stretch] = []
    so_far = 0.0
    for start, end in pairwise(points):
        leg = len(stretches)
        for near, far in _cuts(field, start, end):
            terrain, going = _going(field, near, far)
            before, so_far = so_far, so_far + math.dist(near, far)
            inches = tape(so_far) - tape(before)
            if len(stretches) > leg and (stretches[-1].terrain, stretches[-1].going) == (terrain, going):
                last = stretches.pop()
                near, inches = last.start, last.inches + inches
            stretch = Stretch(start=near, end=far, terrain=terrain, going=going, inches=inches, cost=0)
            stretches.append(replace(stretch, cost=inches * PRICE[going]))
    return Route(tuple(stretches))


def area_at(field: Battlefield, point: Point) -> Area | None:
    area = next((area for area in reversed(field.areas) if contains(area.points, point)), None)
    opened = area and any(lock.area == area.id and lock.status == "open" for lock in field.locks)
    return None if opened else area


def is_passable(field: Battlefield, point: Point) -> bool:
    area = area_at(field, point)
    return area is None or GOING.get(area.terrain) != "impassable"


def _cuts(field: Battlefield, start: Point, end: Point) -> Iterator[tuple[Point, Point]]:
    shares = {0.0, 1.0}
    for area in field.areas:
        shares.update(crossings(start, end, area.points))
        if area.terrain == "hill" and 0 < (crest := foot(start, end, middle(area.points))) < 1:
            shares.add(crest)
    points = (between(start, end, share) for share in sorted(shares))
    return ((near, far) for near, far in pairwise(points) if math.dist(near, far) > 1e-6)


def _going(field: Battlefield, near: Point, far: Point) -> tuple[Terrain, Going]:
    area = area_at(field, between(near, far, 0.5))
    if area and area.terrain == "hill":
        top = middle(area.points)
        return "hill", "hard" if math.dist(far, top) < math.dist(near, top) else "easy"
    return (area.terrain, GOING[area.terrain]) if area else ("open", "normal")
