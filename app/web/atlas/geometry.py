"""Where hexes lie on the page. The browser finds the hex under the pointer by the same arithmetic."""

import math
from collections.abc import Sequence, Set
from functools import lru_cache
from itertools import pairwise
from typing import Protocol

from app.kernel.art import Art
from app.kernel.hexes import Hex
from app.kernel.labels import Axes
from app.kernel.text import Name

RADIUS = 20
WIDTH = math.sqrt(3) * RADIUS
MARGIN = 30
"""Room around the hexes, for the frame and its numbers."""

Point = tuple[float, float]
Edge = tuple[Point, Point]

# In half widths and half radii, so that hexes agree exactly on the corners they share.
_CORNERS = ((1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2))


class Map(Protocol):
    """Of any game."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> Name: ...
    @property
    def rows(self) -> Sequence[str]: ...
    @property
    def axes(self) -> Axes: ...
    @property
    def art(self) -> Art | None: ...


def centre(hex: Hex) -> Point:
    return WIDTH * (hex.column + 0.5 + 0.5 * (hex.row % 2)), RADIUS * (1 + 1.5 * hex.row)


def corners(hex: Hex) -> list[Point]:
    """Clockwise from the top of the eastern side."""
    x, y = 2 * hex.column + 1 + hex.row % 2, 2 + 3 * hex.row
    return [((x + right) * WIDTH / 2, (y + down) * RADIUS / 2) for right, down in _CORNERS]


def extent(columns: int, rows: int) -> Point:
    """The width and height of a block of hexes."""
    return WIDTH * (columns + (0.5 if rows > 1 else 0)), RADIUS * (0.5 + 1.5 * rows)


def size(map: Map) -> Point:
    return extent(max(len(row) for row in map.rows), len(map.rows))


def view_box(map: Map) -> tuple[int, int, int, int]:
    width, height = size(map)
    return -MARGIN, -MARGIN, math.ceil(width) + 2 * MARGIN, math.ceil(height) + 2 * MARGIN


@lru_cache(maxsize=1 << 12)
def sides(hex: Hex) -> tuple[tuple[Hex, Edge], ...]:
    """Each neighbour, with the edge that parts it from this hex."""
    points = corners(hex)
    return tuple(zip(hex.neighbours(), pairwise([*points, points[0]]), strict=True))


def outlines(hexes: Set[Hex]) -> list[list[Point]]:
    """The rings that bound a set of hexes, holes included."""
    onward = dict(edge for hex in sorted(hexes) for neighbour, edge in sides(hex) if neighbour not in hexes)
    rings = []
    while onward:
        ring = [next(iter(onward))]
        while (point := onward.pop(ring[-1])) != ring[0]:
            ring.append(point)
        rings.append(ring)
    return rings


def chains(edges: list[Edge]) -> list[list[Point]]:
    """Edges joined end to end wherever they can be, which makes a shorter path."""
    by_end: dict[Point, list[Point]] = {}
    lines = []
    for start, end in edges:
        line = by_end.pop(start, None)
        if line is None:
            lines.append(line := [start])
        line.append(end)
        by_end[end] = line
    return lines
