"""Gates (S8): a ringed hex, with a tag that names the map it leads to."""

from collections.abc import Iterator

from app.kernel.hexes import Hex
from app.kernel.text import name_in
from app.web.atlas import svg
from app.web.atlas.chart import Chart
from app.web.atlas.geometry import RADIUS, Point, centre, corners, size
from app.web.atlas.lettering import Box, width_of

TAG_SIZE = 10.5
TAG_HEIGHT = 14
TAG_LETTERS = 24
ARROW = "m-4 0h7m-3-3l3 3-3 3"
ARCH = "m-7 6v-12h2.8v2h2.8v-2h2.8v2h2.8v-2h2.8v12h-4v-4a3 3 0 0 0-6 0v4z"


def gates(chart: Chart, language: str) -> str:
    rings = svg.trace((_shrunk(hex) for hex in chart.gates), closed=True)
    return "".join(
        (
            svg.path(rings, fill=svg.GOLD, fill_opacity=0.35, stroke=svg.RED, stroke_width=2),
            svg.path(svg.stamp(ARCH, map(centre, chart.gates)), fill=svg.RED, stroke=svg.INK, stroke_width=0.6),
            *(_tag(words, box) for words, box in tags(chart, language)),
        )
    )


def tags(chart: Chart, language: str) -> Iterator[tuple[str, Box]]:
    """Each tag lies against its gate, on the side where it hides the fewest passable hexes."""
    width, height = size(chart.map)
    page = Box(0, 0, width, height)
    for hex, destination in chart.gates.items():
        words = name_in(destination.name, language)[:TAG_LETTERS]
        length = width_of(words, TAG_SIZE) + 20
        x, y = centre(hex)
        down, across = RADIUS + TAG_HEIGHT / 2 - 2, RADIUS + length / 2 - 3
        places = ((x, y + down), (x, y - down), (x - across, y), (x + across, y))
        nearby = {far for near in hex.neighbours() for far in near.neighbours()} & chart.passable
        in_play = [Box.around(centre(other), 34, 30) for other in sorted(nearby)]
        boxes = [Box.around(place, length, TAG_HEIGHT) for place in places]
        yield words, min(boxes, key=lambda box: round(sum(map(box.overlap, in_play)) - 2 * box.overlap(page)))


def _tag(words: str, box: Box) -> str:
    x, y = box.middle
    return "".join(
        (
            svg.element(
                "rect", x=box.left, y=box.top, width=box.right - box.left, height=TAG_HEIGHT, rx=2, fill=svg.RED
            ),
            svg.stroke(svg.stamp(ARROW, [(box.left + 8, y)]), svg.PAPER, 1.1),
            svg.text(words, (x + 5.5, y + 3.5), font_size=TAG_SIZE, fill="#fff8e6"),
        )
    )


def _shrunk(hex: Hex) -> list[Point]:
    x, y = centre(hex)
    return [(x + 0.9 * (corner_x - x), y + 0.9 * (corner_y - y)) for corner_x, corner_y in corners(hex)]
