"""The bottom layer: everything on a map that no move can change."""

from collections.abc import Iterable

from app.kernel.art import Scan
from app.strategic.scenario import MapScenario
from app.web.atlas import furniture, lettering, relief, svg
from app.web.atlas.chart import Chart, Ground, on_page, point_on_page
from app.web.atlas.gates import gates
from app.web.atlas.geometry import Edge, chains, outlines, sides, view_box

FADED = "#e2dac6"
SHOAL = "#dbe4d8"
RIVER = "#6d9aa6"
COASTAL_SHADING = ((20, "#b3cacc"), (11, "#abc4c8"), (4.5, "#9db9c0"))


def terrain_svg(scenario: MapScenario, map_id: str, language: str) -> str:
    """A standalone SVG document, to be served once and cached."""
    chart = Chart(scenario, map_id)
    return svg.document(chart.map, framed_ground(chart, scenario.scans, language), gates(chart, language))


def framed_ground(chart: Ground, scans: Iterable[Scan], language: str, works: str = "") -> str:
    """`works` is markup for what a game adds to the ground. The rules go by it, so it is drawn over a scan as well."""
    scan = next((scan for scan in scans if scan.map == chart.map.id), None)
    ground = (*_scanned(chart, scan), works) if scan else _drawn(chart, language, works)
    return "".join((*ground, furniture.frame(chart)))


def _scanned(chart: Ground, scan: Scan) -> tuple[str, ...]:
    x, y, width, height = view_box(chart.map)
    across, down = point_on_page((scan.width, scan.height))
    picture = svg.element(
        "image",
        href=scan.image,
        x=-across / 2,
        y=-down / 2,
        width=across,
        height=down,
        preserveAspectRatio="none",
        transform=f"{svg.moved_to(point_on_page((scan.x, scan.y)))} rotate({svg.number(scan.angle)})",
    )
    return svg.element("rect", x=x, y=y, width=width, height=height, fill=svg.PAPER), picture, _grid(chart)


def _drawn(chart: Ground, language: str, works: str) -> tuple[str, ...]:
    art = chart.art
    return (
        svg.element(
            "defs",
            svg.element(
                "path", id="land", d=svg.trace(chart.land, closed=True), fill_rule="evenodd", clip_rule="evenodd"
            ),
            svg.element("clipPath", svg.element("use", href="#land"), id="dry"),
        ),
        _sea(chart),
        _land(chart),
        svg.stroke(svg.trace(on_page(art.graticule)), svg.SEPIA, 0.5, opacity=0.22),
        svg.stroke(svg.trace(on_page(art.rivers)), RIVER, 0.9),
        svg.stroke(svg.trace(on_page(art.great_rivers)), RIVER, 1.7),
        svg.element("use", href="#land", fill="none", stroke="#4d5c58", stroke_width=0.8),
        _grid(chart),
        svg.element("g", relief.distant_peaks(chart), opacity=0.6),
        relief.relief(chart),
        _ways(chart),
        works,
        *(lettering.label(label, language) for label in art.labels),
        furniture.compass(art.compass) if art.compass else "",
        furniture.cartouche(chart, art.cartouche, language) if art.cartouche else "",
    )


def _sea(chart: Ground) -> str:
    """Where a passable hex reaches past the real coast it shows as a shoal, so that it can be seen to be passable."""
    x, y, width, height = view_box(chart.map)
    return "".join(
        (
            svg.element("rect", x=x, y=y, width=width, height=height, fill=svg.SEA),
            *(
                svg.element("use", href="#land", fill="none", stroke=tone, stroke_width=w)
                for w, tone in COASTAL_SHADING
            ),
            svg.path(svg.trace(outlines(chart.passable), closed=True), fill=SHOAL, opacity=0.75),
        )
    )


def _land(chart: Ground) -> str:
    grounds = (
        svg.path(
            svg.trace(chart.spread(terrain), closed=True),
            fill=tone,
        )
        for terrain, tone in relief.GROUNDS.items()
    )
    return svg.element("use", href="#land", fill=FADED) + svg.element(
        "g",
        svg.path(svg.trace(chart.theatre, closed=True), fill=svg.PAPER, fill_rule="evenodd"),
        svg.element("g", *grounds, fill_opacity=0.45),
        clip_path="url(#dry)",
    )


def _grid(chart: Ground) -> str:
    """A faint line between passable hexes, dots between provinces, and a firmer line where play ends."""
    within: list[Edge] = []
    between: list[Edge] = []
    for hex in sorted(chart.passable):
        for neighbour, edge in sides(hex):
            if neighbour > hex and neighbour in chart.passable:
                (between if chart.has_border(hex, neighbour) else within).append(edge)
    return "".join(
        (
            svg.stroke(svg.trace(chains(within)), svg.SEPIA, 0.5, opacity=0.3),
            svg.stroke(svg.trace(chains(between)), svg.INK, 1.3, opacity=0.65, stroke_dasharray="0 3.33"),
            svg.stroke(svg.trace(outlines(chart.passable), closed=True), svg.SEPIA, 0.7, opacity=0.55),
        )
    )


def _ways(chart: Ground) -> str:
    """Straits are drawn as plank bridges, and barriers as a barred red line (S9)."""
    straits, barriers = (svg.trace(on_page(lines)) for lines in (chart.art.straits, chart.art.barriers))
    return svg.element(
        "g",
        svg.stroke(straits, svg.INK, 6),
        svg.stroke(straits, svg.PAPER, 4),
        svg.stroke(straits, svg.SEPIA, 4, stroke_dasharray=".6 1.6"),
        svg.stroke(barriers, svg.RED, 2),
        svg.stroke(barriers, svg.RED, 8, stroke_dasharray="1.4 7"),
        stroke_linecap="butt",
    )
