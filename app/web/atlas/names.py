"""The top layer: towns, and the names of provinces."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from app.kernel.hexes import Hex
from app.kernel.text import name_in
from app.strategic.scenario import MapScenario
from app.web.atlas import gates, svg
from app.web.atlas.chart import Chart, on_page
from app.web.atlas.geometry import Point, centre, size
from app.web.atlas.lettering import Box, label_boxes, width_of

SIZE = 13
LEADING = 12.5
MOST_LETTERS = 40
TOKEN = 26
"""Names keep clear of a square this wide on each seat, where an army may stand."""
WALLS = "m-5.5 4v-6h3v2h1v-4.5h3v4.5h1v-2h3v6z"
ROOFS = "m-6-2l2-3 2 3zm4-2.5l2-3.5 2 3.5zm4 2.5l2-3 2 3z"
_DIRECTIONS = (
    *((0, 1), (0, -1), (1, 0), (-1, 0)),
    *((0.5, 1), (-0.5, 1), (0.5, -1), (-0.5, -1)),
    *((1, 0.5), (-1, 0.5), (1, -0.5), (-1, -0.5)),
)
"""Where a name may lie about its seat, best first."""


@dataclass(frozen=True)
class Name:
    lines: tuple[str, ...]
    box: Box
    cost: float
    """What is wrong with this place, other names aside."""


def names_svg(scenario: MapScenario, map_id: str, language: str) -> str:
    """A standalone, transparent SVG document, to be served once and cached."""
    chart = Chart(scenario, map_id)
    towns = [town for id, town in chart.towns.items() if chart.seats[id] not in chart.gates]
    return svg.document(
        chart.map,
        svg.stroke(svg.stamp(WALLS, towns) + svg.stamp(ROOFS, towns), svg.PAPER, 3, opacity=0.8),
        svg.path(svg.stamp(WALLS, towns), fill="#fbf5e3", stroke=svg.INK, stroke_width=0.8),
        svg.path(svg.stamp(ROOFS, towns), fill=svg.RED, stroke=svg.RED, stroke_width=0.5),
        lettered(place_names(chart, language).values()),
    )


def lettered(names: Iterable[Name], **style: str) -> str:
    return svg.element(
        "g",
        "".join(line for name in names for line in _written(name)),
        font_size=SIZE,
        fill=svg.INK,
        stroke=svg.PAPER,
        stroke_width=3,
        stroke_opacity=0.85,
        paint_order="stroke",
        **style,
    )


def place_names(chart: Chart, language: str) -> dict[str, Name]:
    return settled(dict(_options(chart, language)))


def settled(options: Mapping[str, list[Name]]) -> dict[str, Name]:
    """Each name in turn moves to its best place, given the others', and a few such rounds settle them."""
    placed = {id: min(names, key=lambda name: name.cost) for id, names in options.items()}
    reach = {id: _hull([name.box for name in names]) for id, names in options.items()}
    rivals = {id: [other for other in reach if other != id and box.overlap(reach[other])] for id, box in reach.items()}
    for strictness in (0.1, 0.3, 1, 3, 10, 10):
        for id, names in options.items():
            others = [placed[other].box for other in rivals[id]]
            placed[id] = min(names, key=lambda name: name.cost + strictness * sum(map(name.box.overlap, others)))
    return placed


def _options(chart: Chart, language: str) -> Iterator[tuple[str, list[Name]]]:
    page = Box(0, 0, *size(chart.map))
    obstacles = [
        *(Box.around(centre(seat), TOKEN, TOKEN - 4) for seat in chart.seats.values()),
        *map(_town_box, chart.towns.values()),
        *(Box.around(point, 12, 12) for strait in on_page(chart.art.straits) for point in strait),
        *(box for _, box in gates.tags(chart, language)),
        *(box for label in chart.art.labels for box in label_boxes(label, language)),
    ]
    hexes: dict[str, list[Hex]] = defaultdict(list)
    for hex, ids in chart.provinces.items():
        for id in ids:
            hexes[id].append(hex)
    for province in chart.scenario.provinces:
        if province.id not in hexes:
            continue
        seat = chart.seats.get(province.id)
        anchor = centre(seat) if seat else _heart(hexes[province.id])
        town = chart.towns.get(province.id, anchor)
        words, clearance = name_in(province.name, language), TOKEN / 2 + 1 if seat else 0
        yield province.id, places_for(words, anchor, town, clearance, obstacles, page)


def places_for(words: str, anchor: Point, town: Point, clearance: float, obstacles: list[Box], page: Box) -> list[Name]:
    """Wherever a name might lie, `clearance` away from the middle of its hex."""
    nearby = list(filter(Box.around(anchor, 500, 120).overlap, obstacles))
    names = []
    for lines in _wrappings(words):
        for rank, box in enumerate(_boxes(anchor, town, lines, clearance)):
            hidden = sum(map(box.overlap, nearby)) + box.area - box.overlap(page)
            # The weights are set by eye: above all hide nothing, then stay near the town and on one line.
            names.append(Name(lines, box, 2 * hidden + 5 * rank + 4 * _gap(town, box) + 15 * len(lines)))
    return names


def _wrappings(words: str) -> Iterator[tuple[str, ...]]:
    words = words if len(words) <= MOST_LETTERS else words[: MOST_LETTERS - 1] + "…"
    yield (words,)
    if breaks := [place + 1 for place, letter in enumerate(words[:-1]) if letter in " -"]:
        cut = min(breaks, key=lambda place: abs(place - len(words) / 2))
        yield words[:cut].strip(), words[cut:]


def _boxes(anchor: Point, town: Point, lines: tuple[str, ...], clearance: float) -> Iterator[Box]:
    width, height = max(width_of(line, SIZE) for line in lines), LEADING * len(lines)
    if not clearance:
        yield Box.around(anchor, width, height)
    token, symbol = Box.around(anchor, 2 * clearance, 2 * clearance - 4), _town_box(town)
    left, top, right, bottom = _hull([token, symbol])
    for across, down in _DIRECTIONS:
        x = (left + right + across * (right - left + width)) / 2 if across else town[0]
        y = (top + bottom + down * (bottom - top + height)) / 2 if down else town[1]
        yield Box.around((x, y), width, height)


def _town_box(town: Point) -> Box:
    return Box.around((town[0], town[1] - 2), 16, 15)


def _gap(point: Point, box: Box) -> float:
    x, y = point
    return math.hypot(max(box.left - x, 0, x - box.right), max(box.top - y, 0, y - box.bottom))


def _heart(hexes: list[Hex]) -> Point:
    """The centre of the hex nearest the middle of them all."""
    centres = [centre(hex) for hex in hexes]
    middle = [sum(axis) / len(centres) for axis in zip(*centres, strict=True)]
    return min(centres, key=lambda point: math.dist(point, middle))


def _hull(boxes: list[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def _written(name: Name) -> Iterator[str]:
    for number, line in enumerate(name.lines):
        yield svg.text(line, (name.box.middle[0], name.box.top + LEADING * (number + 0.8)))
