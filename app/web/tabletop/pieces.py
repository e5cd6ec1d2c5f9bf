"""How the table is drawn: each man of a unit, and where each name can stand clear of the others. Lengths are inches."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from app.tabletop.field import Area, Battlefield
from app.tabletop.formation import Formation, footprint
from app.tabletop.geometry import Point, Polygon, bearing, edges, middle, shifted
from app.tabletop.state import Unit
from app.web.tabletop.vocabulary import TabletopVocabulary

Box = tuple[float, float, float, float]
"""West, north, east, south."""

_LETTER_WIDTH = 0.54
_LONGEST_LABEL = 22
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


@dataclass(frozen=True, slots=True, kw_only=True)
class Piece:
    unit: Unit
    outline: Sequence[Point]
    """About its centre, facing north. So are the men."""
    men: Sequence[Point]
    label: str
    label_at: Point
    tie: Point | None
    """Where a line from a label that had to stand off meets the unit."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Sketch:
    width: int
    depth: int
    letter: float
    """The height of its lettering, which grows with the table."""
    areas: Sequence[tuple[Area, Point]]
    """Each with its middle."""
    names: Sequence[tuple[Area, Point]]
    """The areas that have one, with where it is written."""
    pieces: Sequence[Piece]


def sketch(say: TabletopVocabulary) -> Sketch:
    field = say.view.state.field
    letter = round(max(field.width / 60, field.depth / 40), 2)
    units = [unit for unit in say.view.state.units.values() if unit.at and unit.hits]
    taken = [_box_of(unit.footprint.outline) for unit in units]
    names = [(area, _name_place(field, area, letter)) for area in field.areas if area.name]
    pieces = []
    for unit, box in zip(units, list(taken), strict=True):
        label = _shortened(say.unit(unit.id))
        size = len(f"{label} {unit.hits}") * _LETTER_WIDTH * letter, 1.15 * letter
        places = list(_places(unit, box, size, (field.width, field.depth)))
        best = min(places, key=lambda place: sum(_shared(place, other) for other in taken))
        taken.append(best)
        x, y = (best[0] + best[2]) / 2, (best[1] + best[3]) / 2
        pieces.append(
            Piece(
                unit=unit,
                outline=footprint((0, 0), 0, unit.formation, unit.men, unit.ranks).outline,
                men=_men(unit.formation, unit.men, unit.ranks),
                label=label,
                label_at=(round(x, 2), round(y, 2)),
                tie=None if best in places[:2] else unit.at,
            )
        )
    areas = [(area, middle(area.points)) for area in field.areas]
    return Sketch(width=field.width, depth=field.depth, letter=letter, areas=areas, names=names, pieces=pieces)


def ring(outline: Polygon, reach: float) -> str:
    """The path of all that lies so far from a clockwise, convex outline."""
    sides = [[shifted(end, bearing(*edge) - 90, reach) for end in edge] for edge in edges(outline)]
    steps = (f"A{reach} {reach} 0 0 1 {near[0]} {near[1]}L{far[0]} {far[1]}" for near, far in sides)
    return f"M{sides[-1][1][0]} {sides[-1][1][1]}{''.join(steps)}"


@lru_cache(maxsize=512)
def _men(formation: Formation, men: int, ranks: int) -> list[Point]:
    place = footprint((0, 0), 0, formation, men, ranks)
    spots = islice(_standing(formation, men, ranks, place.width, place.depth), men)
    return [(round(x, 2), round(y, 2)) for x, y in spots]


def _standing(formation: Formation, men: int, ranks: int, width: float, depth: float) -> Iterator[Point]:
    if formation == "circle":
        for man in range(men):
            out = max(0, width / 2 - 0.42) * math.sqrt((man + 0.5) / men)
            yield out * math.cos(man * _GOLDEN_ANGLE), out * math.sin(man * _GOLDEN_ANGLE)
    elif formation == "wedge":
        for rank in range(int(depth)):
            abreast = min(2 * rank + 1, men - rank * rank)
            yield from ((0.8 * (file - (abreast - 1) / 2), 0.85 * rank + 0.85 - depth / 2) for file in range(abreast))
    else:
        files = math.ceil(men / ranks)
        step, stray = width / files, 0.3 * (formation == "scattered")
        for man in range(men):
            rank, file = divmod(man, files)
            abreast = min(files, men - rank * files)
            x, y = step * (file - (abreast - 1) / 2), step * (rank + 0.5) - depth / 2
            yield x + stray * math.cos(man * _GOLDEN_ANGLE), y + stray * math.sin(man * _GOLDEN_ANGLE)


def _name_place(field: Battlefield, area: Area, letter: float) -> Point:
    """Above a small area, and otherwise within it, below a summit or a trap that marks its middle."""
    (x, y), (west, north, east, _south) = middle(area.points), _box_of(area.points)
    if area.terrain in ("building", "rock") and east - west < 6 * letter:
        y = north - 0.7 * letter
    elif area.terrain == "hill" or any(trap.at and math.dist(trap.at, (x, y)) < 2 for trap in field.traps):
        y += 1.6 * letter
    return round(max(3 * letter, min(field.width - 3 * letter, x)), 2), round(y, 2)


def _shortened(name: str) -> str:
    if len(name) <= _LONGEST_LABEL:
        return name
    return name[:_LONGEST_LABEL].rsplit(" ", 1)[0].rstrip(",") + "…"


def _places(unit: Unit, box: Box, size: Point, table: Point) -> Iterator[Box]:
    """For a label, the best first: behind the unit, before it, and then further off."""
    (west, north, east, south), (width, height) = box, size
    left = max(0, min(table[0] - width, (west + east - width) / 2))
    for off in (0.15 + step * height for step in range(4)):
        tops = [south + off, north - off - height]
        for top in reversed(tops) if 90 < unit.facing < 270 else tops:
            if -height <= top <= table[1]:
                yield left, top, left + width, top + height
    yield left, north, left + width, north + height


def _box_of(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _shared(one: Box, other: Box) -> float:
    across, down = (min(one[far], other[far]) - max(one[near], other[near]) for near, far in ((0, 2), (1, 3)))
    return max(0, across) * max(0, down)
