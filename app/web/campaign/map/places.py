"""Towns and villages, and all the names that are written on the country."""

import math
from collections.abc import Iterator, Sequence

from app.kernel.hexes import parse_hex
from app.kernel.text import Name, name_in
from app.web.atlas import svg
from app.web.atlas.geometry import Point, centre, size
from app.web.atlas.lettering import Box, label_boxes, width_of
from app.web.atlas.names import lettered, places_for, settled
from app.web.campaign.map.country import Country
from app.web.campaign.map.curves import bearing, between
from app.web.campaign.map.ways import TRACK, course_of

_WHITEWASH = "#fbf5e3"
_WAY_SIZE = 10.5


def _building(walls: str, roofs: str, openings: str, thatch: str) -> str:
    return "".join(
        (
            svg.stroke(walls + roofs, svg.PAPER, 3.5),
            svg.path(walls, fill=_WHITEWASH, stroke=svg.INK, stroke_width=0.8),
            svg.path(roofs, fill=thatch, stroke=svg.INK, stroke_width=0.6),
            svg.path(openings, fill=svg.INK),
        )
    )


SIGNS = {
    "town": _building(
        "M-11 8V-3h5v4h1.5v-1.5H-3V-6h6v5.5h1.5V1H6v-4h5V8z",
        "M-12-3l3.5-5.5L-5-3zM-4-6l4-7 4 7zM5-3l3.5-5.5L12-3z",
        "M-2 8V4a2 2 0 0 1 4 0v4zM-9-1h1v2.5h-1zM8-1h1v2.5H8zM-.5-4h1v2.5h-1z",
        svg.RED,
    ),
    "village": _building(
        "M0 3v-5h7v5zM-7 6V1h8v5z", "M-1-2l4.5-4.5L8-2zM-8.2 1L-3-4l5.2 5z", "M-4 6V3h2v3zM3.5-.5H5V1H3.5z", svg.GOLD
    ),
}
"""Each lies about the origin."""


def settlements(country: Country) -> str:
    return "".join(
        svg.element("g", SIGNS[each.kind], transform=svg.moved_to(centre(hex)))
        for hex, each in country.settlements.items()
    )


def names(country: Country, language: str) -> str:
    labels = [box for label in country.art.labels for box in label_boxes(label, language)]
    crossings = [between(centre(one), centre(other)) for one, other in (*country.bridges, *country.fords)]
    obstacles = [
        *labels,
        # With room for the owner's ribbon below, and for a force above.
        *(Box(x - 14, y - 26, x + 22, y + 16) for x, y in map(centre, country.settlements)),
        *(Box.around(point, 16, 16) for point in (*crossings, *map(centre, country.passes))),
    ]
    roads = [
        Box.around(between(centre(hex), centre(onto), share), 5, 5)
        for hex, exits in country.roads.items()
        for onto in exits
        for share in (0.1, 0.35)
    ]
    page = Box(0, 0, *size(country.map))
    placed = settled(
        {
            each.id: places_for(name_in(each.name, language), centre(hex), centre(hex), 18, obstacles + roads, page)
            for hex, each in country.settlements.items()
        }
    )
    towns, villages = (
        [placed[each.id] for each in country.settlements.values() if each.kind == kind] for kind in ("town", "village")
    )
    taken = [*obstacles, *(name.box for name in placed.values())]
    return "".join(
        (
            *_names_of_ways(country, language, taken),
            lettered(towns, font_weight="bold"),
            lettered(villages, font_style="italic"),
        )
    )


def _names_of_ways(country: Country, language: str, taken: list[Box]) -> Iterator[str]:
    scenario = country.scenario
    lines: list[tuple[Name | None, Sequence[Point], str]] = [
        *((river.name, max(course_of(river), key=len), svg.SEA_INK) for river in scenario.rivers),
        *((road.name, [centre(parse_hex(hex)) for hex in road.hexes], TRACK) for road in scenario.roads),
    ]
    for name, line, colour in lines:
        words = name_in(name, language) if name else ""
        if words and (stretch := _clearest(line, width_of(words, _WAY_SIZE + 2), taken)):
            start, end = sorted(stretch)
            taken += _boxes(start, end)
            yield svg.text(
                words,
                (0, -10),
                transform=f"{svg.moved_to(between(start, end))} rotate({bearing(start, end):.0f})",
                font_size=_WAY_SIZE,
                font_style="italic",
                letter_spacing=0.9,
                fill=colour,
                stroke=svg.PAPER,
                stroke_width=2.5,
                stroke_opacity=0.85,
                paint_order="stroke",
            )


def _clearest(line: Sequence[Point], length: float, taken: list[Box]) -> tuple[Point, Point] | None:
    """The stretch of this length that hides least, and then is straightest and nearest the middle."""
    costs = {}
    for first, start in enumerate(line):
        last = next((each for each in range(first, len(line)) if math.dist(start, line[each]) >= length), None)
        if last is not None:
            end = line[last]
            hidden = sum(box.overlap(other) for box in _boxes(start, end) for other in taken)
            detour = sum(map(math.dist, line[first:last], line[first + 1 :])) / math.dist(start, end)
            costs[start, end] = hidden + 300 * detour + abs(first + last - len(line))
    return min(costs, key=costs.__getitem__, default=None)


def _boxes(start: Point, end: Point) -> list[Box]:
    return [Box.around(between(start, end, step / 4), 30, 30) for step in range(5)]
