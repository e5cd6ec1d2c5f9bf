"""Rivers and roads, and the places where they meet: bridges, fords and passes."""

from collections.abc import Iterable, Iterator

from app.campaign.scenario import River
from app.kernel.hexes import Hex
from app.web.atlas import svg
from app.web.atlas.geometry import Point, centre
from app.web.campaign.map.country import Country, edge_between
from app.web.campaign.map.curves import bearing, between, courses, rounded

WATER = "#8fb7c2"
PAVING = "#e3b457"
TRACK = "#7d5a34"

# Each lies about the origin, with its road running from left to right.
BRIDGE = svg.path("M-5-3h10v6h-10z", fill="#fbf5e3") + svg.stroke(
    "M-7.5-5.5l2.5 2.2h10l2.5-2.2M-7.5 5.5l2.5-2.2h10l2.5 2.2", svg.INK, 1.4
)
FORD = svg.element("ellipse", rx=5.5, ry=4.5, fill="#cfe2e2", stroke=svg.SEA_INK, stroke_width=0.6) + svg.stroke(
    "M-3.2 0h6.5", svg.INK, 2, stroke_dasharray="0 3.2"
)
PASS = svg.stroke("M-6-8q6 6.5 12 0M-6 8q6-6.5 12 0", svg.PAPER, 4) + svg.stroke(
    "M-6-8q6 6.5 12 0M-6 8q6-6.5 12 0", svg.INK, 1.5
)


def ways(country: Country) -> str:
    lines = {"road": "", "highway": ""}
    for kind, piece in _pieces(country):
        lines[kind] += piece
    return "".join(
        (
            river(svg.trace(rounded(line) for each in country.scenario.rivers for line in course_of(each))),
            road(lines["road"]),
            highway(lines["highway"]),
            *_crossings(BRIDGE, country.bridges),
            *_crossings(FORD, country.fords),
            *(_pass(country, hex) for hex in country.passes if hex not in country.settlements),
        )
    )


def river(line: str) -> str:
    return svg.stroke(line, svg.SEA_INK, 4.4) + svg.stroke(line, WATER, 3.1)


def road(line: str) -> str:
    return svg.stroke(line, svg.PAPER, 3.6, stroke_linecap="butt") + svg.stroke(line, TRACK, 1.4)


def highway(line: str) -> str:
    return svg.stroke(line, TRACK, 4.4) + svg.stroke(line, PAVING, 2.6)


def course_of(river: River) -> list[list[Point]]:
    return list(courses(edge_between(*edge) for edge in river.edges))


def _pieces(country: Country) -> Iterator[tuple[str, str]]:
    """In a hex that it only passes through, a road bends. Others meet in the middle."""
    for hex, exits in country.roads.items():
        middle = _written(centre(hex))
        ends = [_written(between(centre(hex), centre(onto))) for onto in exits]
        kinds = list(exits.values())
        if len(kinds) == 2 and kinds[0] == kinds[1] and hex not in country.settlements:
            yield kinds[0], f"M{ends[0]}Q{middle} {ends[1]}"
        else:
            yield from ((kind, f"M{end}L{middle}") for kind, end in zip(kinds, ends, strict=True))


def _crossings(sign: str, banks: Iterable[tuple[Hex, Hex]]) -> Iterator[str]:
    for one, other in banks:
        yield _placed(sign, between(centre(one), centre(other)), bearing(centre(one), centre(other)))


def _pass(country: Country, hex: Hex) -> str:
    middle, exits = centre(hex), [centre(onto) for onto in country.roads[hex]]
    start, end = exits if len(exits) == 2 else (middle, exits[0])
    return _placed(PASS, between(middle, between(start, end), 0.25), bearing(start, end))


def _placed(sign: str, at: Point, angle: float) -> str:
    return svg.element("g", sign, transform=f"{svg.moved_to(at)} rotate({angle:.0f})")


def _written(point: Point) -> str:
    return f"{point[0]:.1f} {point[1]:.1f}"
