"""Points and polygons. x runs east and y south; a bearing is in degrees, clockwise from north."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

Point = tuple[float, float]
Polygon = Sequence[Point]

_BRUSH = 0.05
"""Outlines that overlap by less than this only touch."""


def tape(length: float) -> float:
    """A length as the tape reads it: to the nearest quarter inch."""
    return math.floor(length * 4 + 0.5) / 4


def bearing(start: Point, end: Point) -> float:
    return round(math.degrees(math.atan2(end[0] - start[0], start[1] - end[1])), 2) % 360


def shifted(origin: Point, facing: float, ahead: float, right: float = 0) -> Point:
    sin, cos = math.sin(math.radians(facing)), math.cos(math.radians(facing))
    return round(origin[0] + ahead * sin + right * cos, 3), round(origin[1] - ahead * cos + right * sin, 3)


def offset(origin: Point, facing: float, point: Point) -> Point:
    """How far ahead and to the right the point lies: the reverse of `shifted`."""
    sin, cos = math.sin(math.radians(facing)), math.cos(math.radians(facing))
    east, south = point[0] - origin[0], point[1] - origin[1]
    return east * sin - south * cos, east * cos + south * sin


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def middle(polygon: Polygon) -> Point:
    return sum(x for x, _y in polygon) / len(polygon), sum(y for _x, y in polygon) / len(polygon)


def edges(polygon: Polygon) -> Iterator[tuple[Point, Point]]:
    return zip(polygon, (*polygon[1:], polygon[0]), strict=True)


def contains(polygon: Polygon, point: Point) -> bool:
    x, y = point
    crossed = sum(
        (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in edges(polygon)
    )
    return crossed % 2 == 1


def foot(start: Point, end: Point, point: Point) -> float:
    """The share of the way from start to end at which their line comes nearest to the point."""
    east, south = end[0] - start[0], end[1] - start[1]
    squared = east * east + south * south
    return ((point[0] - start[0]) * east + (point[1] - start[1]) * south) / squared if squared else 0


def nearest_on(start: Point, end: Point, point: Point) -> Point:
    return between(start, end, min(1, max(0, foot(start, end, point))))


def crossings(start: Point, end: Point, polygon: Polygon) -> Iterator[float]:
    """The shares of the way from start to end at which it crosses the polygon's edge."""
    east, south = end[0] - start[0], end[1] - start[1]
    for (ax, ay), (bx, by) in edges(polygon):
        if turn := east * (by - ay) - south * (bx - ax):
            share = ((ax - start[0]) * (by - ay) - (ay - start[1]) * (bx - ax)) / turn
            along = ((ax - start[0]) * south - (ay - start[1]) * east) / turn
            if 0 < share < 1 and 0 <= along <= 1:
                yield share


def distance_to(polygon: Polygon, point: Point) -> float:
    if contains(polygon, point):
        return 0
    return min(math.dist(point, nearest_on(start, end, point)) for start, end in edges(polygon))


def overlap(one: Polygon, other: Polygon) -> bool:
    """Of convex polygons."""
    for (ax, ay), (bx, by) in (*edges(one), *edges(other)):
        length = math.hypot(bx - ax, by - ay)
        east, south = (by - ay) / length, (ax - bx) / length
        ours, theirs = [x * east + y * south for x, y in one], [x * east + y * south for x, y in other]
        if min(max(ours) - min(theirs), max(theirs) - min(ours)) < _BRUSH:
            return False
    return True


@lru_cache(maxsize=1024)
def shortest_line(one: tuple[Point, ...], other: tuple[Point, ...]) -> tuple[Point, Point]:
    """From one convex polygon to the other."""
    if overlap(one, other):
        return one[0], one[0]
    lines = [(corner, nearest_on(start, end, corner)) for start, end in edges(other) for corner in one]
    lines += [(nearest_on(start, end, corner), corner) for start, end in edges(one) for corner in other]
    return min(lines, key=lambda line: math.dist(*line))
