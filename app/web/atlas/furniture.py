"""What surrounds a map: the numbered frame, the cartouche and the compass rose."""

from app.kernel.art import Cartouche, Scale
from app.kernel.hexes import Hex
from app.kernel.text import name_in
from app.web.atlas import svg
from app.web.atlas.chart import Ground, point_on_page
from app.web.atlas.geometry import MARGIN, WIDTH, Point, centre, view_box
from app.web.atlas.lettering import width_of


def frame(chart: Ground) -> str:
    """The numbers are those of the hexes' labels. Each edge counts the columns of the row that it touches."""
    _, _, outer_width, outer_height = view_box(chart.map)
    width, height = outer_width - 2 * MARGIN, outer_height - 2 * MARGIN
    axes = chart.map.axes
    numbers = [
        svg.text(name, (centre(Hex("", row, column))[0], y))
        for row, y in ((0, -8), (len(axes.rows) - 1, height + 15.5))
        for column, name in enumerate(axes.columns)
    ] + [
        svg.text(name, (x, centre(Hex("", row, 0))[1] + 4))
        for x in (-12, width + 12)
        for row, name in enumerate(axes.rows)
    ]

    def border(gap: float) -> str:
        return _rectangle(width + 2 * gap, height + 2 * gap, (width / 2, height / 2))

    return "".join(
        (
            svg.path(border(MARGIN + 1) + border(0), fill=svg.PAPER, fill_rule="evenodd"),
            svg.stroke(border(0), svg.INK, 1.2),
            svg.stroke(border(22), svg.GOLD, 1.4),
            svg.stroke(border(26), svg.INK, 2.6, stroke_linejoin="miter"),
            svg.element("g", *numbers, font_size=12, fill=svg.SEPIA),
        )
    )


def cartouche(chart: Ground, panel: Cartouche, language: str) -> str:
    title = name_in(chart.map.name, language).upper()
    caption = name_in(panel.caption, language) if panel.caption else ""
    bar = panel.scale.hexes * WIDTH if panel.scale else 0
    width = 44 + max(width_of(title, 30) + 6 * len(title), width_of(caption, 13), bar)
    return svg.element(
        "g",
        svg.path(_notched(width, 116, 10), fill="#f7efda", stroke=svg.INK, stroke_width=1.6),
        svg.stroke(_notched(width - 9, 107, 10), svg.GOLD, 1),
        svg.text(title, (3, -17), font_size=30, letter_spacing=6, fill=svg.RED),
        svg.path("M-46-7l40-.7v1.4zM46-7l-40-.7v1.4zM0-10l3 3-3 3-3-3z", fill=svg.GOLD),
        svg.text(caption, (0, 11), font_size=13, font_style="italic", fill=svg.INK),
        _scale_bar(panel.scale, language) if panel.scale else "",
        transform=svg.moved_to(point_on_page(panel.at)),
    )


def compass(at: Point) -> str:
    def ray(angle: int, length: int, colour: str) -> str:
        halves = (
            svg.path(f"M0 0l-6-6 6-{length - 6}z", fill=svg.PAPER),
            svg.path(f"M0 0l6-6-6-{length - 6}z", fill=colour),
        )
        return svg.element("g", *halves, transform=f"rotate({angle})")

    return svg.element(
        "g",
        svg.element("circle", r=33, fill="none"),
        svg.element("circle", r=30.5, fill="none", stroke_width=5, stroke_dasharray=".6 5.39", stroke_linecap="butt"),
        svg.element("circle", r=28, fill="none"),
        *(ray(angle, 30, svg.GOLD) for angle in (45, 135, 225, 315)),
        *(ray(angle, 44, svg.INK) for angle in (90, 180, 270)),
        ray(0, 54, svg.RED),
        svg.element("circle", r=2.5, fill=svg.GOLD),
        stroke=svg.INK,
        stroke_width=0.6,
        transform=svg.moved_to(point_on_page(at)),
    )


def _scale_bar(scale: Scale, language: str) -> str:
    length = scale.hexes * WIDTH
    dark = (_rectangle(WIDTH, 4, (WIDTH * (hex + 0.5) - length / 2, 26)) for hex in range(0, scale.hexes, 2))
    return (
        svg.path("".join(dark), fill=svg.INK)
        + svg.stroke(_rectangle(length, 4, (0, 26)), svg.INK, 0.7)
        + svg.text(name_in(scale.text, language), (0, 43), font_size=11, fill=svg.INK)
    )


def _rectangle(width: float, height: float, middle: Point) -> str:
    return f"M{middle[0] - width / 2:.1f} {middle[1] - height / 2:.1f}h{width:.1f}v{height:.1f}h{-width:.1f}z"


def _notched(width: float, height: float, radius: int) -> str:
    """A panel about the origin, with a quarter circle cut from each corner."""
    across, down, arc = round(width) - 2 * radius, height - 2 * radius, f"a{radius} {radius} 0 0 0"
    return (
        f"M{-across / 2} {-height / 2}h{across}{arc} {radius} {radius}v{down}{arc} {-radius} {radius}"
        f"h{-across}{arc} {-radius} {-radius}v{-down}{arc} {radius} {-radius}z"
    )
