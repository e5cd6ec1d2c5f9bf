"""Lines that follow the hexes without looking ruled."""

import math
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from app.web.atlas.geometry import Edge, Point


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def bearing(start: Point, end: Point) -> float:
    """In degrees, clockwise from the east."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def rounded(line: Sequence[Point], *, closed: bool = False, passes: int = 2) -> list[Point]:
    """Chaikin's corner cutting. The middle of every stretch stays on the line, so a bridge stays on its river."""
    points = list(line)
    for _pass in range(passes):
        stretches = pairwise([*points, points[0]] if closed else points)
        cut = [between(start, end, share) for start, end in stretches for share in (0.25, 0.75)]
        points = cut if closed else [points[0], *cut, points[-1]]
    return points


def weathered(ring: Sequence[Point]) -> list[Point]:
    """A ring of hex edges as a natural outline, the same every time."""
    middles = [between(start, end) for start, end in pairwise([*ring, ring[0]])]
    lots = (zlib.crc32(f"{x:.0f} {y:.0f}".encode()) for x, y in middles)
    nudged = [(x + lot % 7 - 3, y + lot // 7 % 7 - 3) for (x, y), lot in zip(middles, lots, strict=True)]
    return rounded(nudged, closed=True)


def courses(edges: Iterable[Edge]) -> Iterator[list[Point]]:
    """Edges that come in any order and direction, joined into lines from their loose ends."""
    links: dict[Point, list[Point]] = defaultdict(list)
    for start, end in edges:
        links[start].append(end)
        links[end].append(start)
    for start in sorted(links, key=lambda point: len(links[point]) % 2 == 0):
        while links[start]:
            line = [start]
            while links[line[-1]]:
                line.append(links[line[-1]].pop())
                links[line[-1]].remove(line[-2])
            yield line
