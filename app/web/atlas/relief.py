"""Trees, hills, mountains and marsh."""

import math
import zlib
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from app.kernel.hexes import Hex
from app.web.atlas import svg
from app.web.atlas.chart import Ground, point_on_page
from app.web.atlas.geometry import Point, centre


@dataclass(frozen=True)
class Symbol:
    body: str
    """Path data, relative to the middle of the symbol's foot. So is `shade`, which may be empty."""
    shade: str
    fill: str
    ink: str
    shade_fill: str = "none"


BROADLEAF = Symbol("v-2c-4.5 0-4-4-2.4-4.3c0-3.4 4.8-3.4 4.8 0c1.6.3 2.1 4.3-2.4 4.3", "", "#b4bd88", "#5f6f42")
CONIFER = Symbol("v-1.6h-3.2l2-3.4h-1.2l2.4-5l2.4 5h-1.2l2 3.4h-3.2", "", "#9fb083", "#52673f")
HILL = Symbol(
    "m-7.5 0c3-1 4-6 7.5-6s4.5 5 7.5 6", "m0-6c3.5 0 4.5 5 7.5 6h-4.5q-.5-4-3-6", "#e6d3a3", "#8a6d3b", "#c4a76c"
)
MOUNTAIN = Symbol(
    "m-10 0l5-8 1.5 1 3.5-8 4 7.5 1.5-.5 4.5 8",
    "m0-15l4 7.5 1.5-.5 4.5 8h-8l-2.5-5 1.5-3z",
    "#efe3c6",
    "#5c4a33",
    "#a8916b",
)
REEDS = Symbol("m-5 0h10m-7.5 2h5m-2.5-2v-4.5m-1.5 4.5l-1.5-3.5m4.5 3.5l1.5-3.5", "", "none", "#4f7672")

# For each terrain: the symbols that a hex picks from, and where they stand about its centre, back to front.
PLANTING = {
    "forest": ((BROADLEAF, CONIFER, CONIFER), ((-4, -6), (6, -4), (-10, 4), (10, 7), (0, 6), (-3, 15))),
    "hills": ((HILL,), ((-4, -4), (7, 3), (-4, 11))),
    "mountains": ((MOUNTAIN,), ((2, -1), (-7, 8), (6, 12))),
    "marsh": ((REEDS,), ((-3, -8), (8, -1), (-8, 3), (2, 10))),
}
GROUNDS = {"forest": "#cdd2a2", "hills": "#e4cf9c", "mountains": "#cdb88f", "marsh": "#c3d5c4"}


def relief(chart: Ground) -> str:
    """The symbols of the passable hexes, merged into a few paths for each row and drawn from back to front."""
    is_dry = _Shoreline(chart.land).encloses
    batches: dict[tuple[int, int], dict[Symbol, list[Point]]] = defaultdict(lambda: defaultdict(list))
    for hex in sorted(chart.passable):
        for rank, (symbol, (x, y)) in enumerate(_plant(hex, chart.terrain[hex])):
            if is_dry(x, y - 2) and not chart.is_built_on(hex, (x, y - 4)):
                # Mountains overlap, and within one path the nearer would not hide the farther.
                batches[hex.row, rank if symbol is MOUNTAIN else 0][symbol].append((x, y))
    paths = (_draw(symbol, places) for depth in sorted(batches) for symbol, places in batches[depth].items())
    return svg.element("g", *paths, stroke_width=0.6)


def distant_peaks(chart: Ground) -> str:
    peaks = sorted((point_on_page(peak) for peak in chart.art.peaks), key=lambda peak: peak[1])
    return svg.element("g", *(_draw(MOUNTAIN, [(x, y + 6)]) for x, y in peaks), stroke_width=0.6)


def _plant(hex: Hex, terrain: str) -> Iterator[tuple[Symbol, tuple[int, int]]]:
    symbols, places = PLANTING.get(terrain, ((), ()))
    x, y = centre(hex)
    mirror = 1 if _lot(hex.label) % 2 else -1
    for right, down in places:
        lot = _lot(f"{hex.label} {right} {down}")
        nudge_x, nudge_y = lot // 7 % 3 - 1, lot // 31 % 3 - 1
        yield symbols[lot % len(symbols)], (round(x + mirror * right) + nudge_x, round(y + down) + nudge_y)


def _lot(occasion: str) -> int:
    """Looks like chance, but draws the same map every time."""
    return zlib.crc32(occasion.encode())


def _draw(symbol: Symbol, places: Sequence[Point]) -> str:
    body = svg.path(svg.stamp(symbol.body, places), fill=symbol.fill, stroke=symbol.ink)
    return body + (
        svg.path(svg.stamp(symbol.shade, places), fill=symbol.shade_fill, opacity=0.8) if symbol.shade else ""
    )


class _Shoreline:
    """Tells land from sea by counting crossings, which are found once for each whole y."""

    def __init__(self, rings: Iterable[list[Point]]) -> None:
        self._crossings: dict[int, list[float]] = defaultdict(list)
        for ring in rings:
            for (x0, y0), (x1, y1) in zip(ring, ring[1:] + ring[:1], strict=True):
                for y in range(math.ceil(min(y0, y1)), math.ceil(max(y0, y1))):
                    self._crossings[y].append(x0 + (x1 - x0) * (y - y0) / (y1 - y0))
        for crossings in self._crossings.values():
            crossings.sort()

    def encloses(self, x: float, y: int) -> bool:
        return bisect(self._crossings[y], x) % 2 == 1
