"""The atlas's inks, and compact SVG markup."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from itertools import pairwise

from app.web.atlas.geometry import Map, Point, view_box

INK = "#2b2118"
RED = "#9c2f24"
GOLD = "#b8892d"
PAPER = "#f1e6cb"
SEA = "#b9cfd0"
SEA_INK = "#47707c"
SEPIA = "#75603f"
FONTS = "Georgia, 'Palatino Linotype', 'Noto Serif', 'Liberation Serif', serif"

# A single one of these, even escaped, makes a browser refuse the whole image.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def document(map: Map, *layers: str) -> str:
    x, y, width, height = view_box(map)
    return element(
        "svg",
        *layers,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{x} {y} {width} {height}",
        width=width,
        height=height,
        font_family=FONTS,
        text_anchor="middle",
        stroke_linejoin="round",
        stroke_linecap="round",
    )


def element(tag: str, *children: str, **attributes: str | float | None) -> str:
    """Children are markup. An attribute's `_` stands for `-`, and one that is None is left out."""
    written = "".join(
        f' {name.replace("_", "-")}="{_escaped(value) if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>" if children else f"<{tag}{written}/>"


def text(words: str, at: Point, **attributes: str | float | None) -> str:
    return element("text", _escaped(words), x=round(at[0], 1), y=round(at[1], 1), **attributes)


def path(data: str, **attributes: str | float | None) -> str:
    return element("path", d=data, **attributes) if data else ""


def stroke(data: str, colour: str, width: float, **attributes: str | float | None) -> str:
    return path(data, fill="none", stroke=colour, stroke_width=width, **attributes)


def trace(lines: Iterable[Sequence[Point]], *, closed: bool = False) -> str:
    """Path data in relative steps. Points are rounded before they are subtracted, so errors do not add up."""
    data = []
    for line in lines:
        tenths = [(round(x * 10), round(y * 10)) for x, y in line]
        steps = " ".join(f"{(x - x0) / 10:g} {(y - y0) / 10:g}" for (x0, y0), (x, y) in pairwise(tenths))
        data.append(f"M{tenths[0][0] / 10:g} {tenths[0][1] / 10:g}l{steps}{'z' if closed else ''}")
    return "".join(data).replace(" -", "-")


def stamp(figure: str, places: Iterable[Point]) -> str:
    """Path data that repeats a figure, written in relative commands, at each place."""
    return "".join(f"M{x:.0f} {y:.0f}{figure}" for x, y in places)


def moved_to(place: Point) -> str:
    return f"translate({place[0]:.1f} {place[1]:.1f})"


def number(value: float) -> str:
    return f"{round(value, 2):g}"


def _escaped(words: str) -> str:
    return escape(_NOT_XML.sub(" ", words))
