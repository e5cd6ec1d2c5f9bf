"""How much room words take. The reader's font is unknown, so widths are those of Georgia, the widest asked for."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from app.kernel.art import Label
from app.kernel.text import name_in
from app.web.atlas import svg
from app.web.atlas.chart import point_on_page
from app.web.atlas.geometry import WIDTH, Point

_NARROW = frozenset("ł -.,'’fijlrtıI")
_WIDE = frozenset("mwMWжмфшщыюЖМФШЩЫЮ")
_LABEL_STYLES = {"sea": (svg.SEA_INK, 0.16), "land": ("#94825f", 0.3), "warning": (svg.RED, 0.06)}
"""Colour, and the space between letters in ems."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, point: Point, width: float, height: float) -> "Box":
        x, y = point
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def area(self) -> float:
        return (self.right - self.left) * (self.bottom - self.top)

    def overlap(self, other: "Box") -> float:
        width = min(self.right, other.right) - max(self.left, other.left)
        height = min(self.bottom, other.bottom) - max(self.top, other.top)
        return width * height if width > 0 and height > 0 else 0


def width_of(words: str, size: float) -> float:
    return size * sum(map(_ems, words))


def _ems(letter: str) -> float:
    if letter in _NARROW:
        return 0.34
    if letter in _WIDE:
        return 0.95 if letter.isupper() else 0.8
    return 0.7 if letter.isupper() else 0.55


def label(label: Label, language: str) -> str:
    """The name of a sea or a land, spaced out along its angle."""
    colour, spacing = _LABEL_STYLES[label.kind]
    words, size = name_in(label.text, language), label.size * WIDTH
    is_warning = label.kind == "warning"
    return svg.text(
        words.upper() if label.kind == "land" else words,
        (0, size * 0.3),
        transform=f"{svg.moved_to(point_on_page(label.at))} rotate({svg.number(label.angle)})",
        font_size=size,
        font_style=None if label.kind == "land" else "italic",
        letter_spacing=size * spacing,
        fill=colour,
        stroke=svg.PAPER if is_warning else None,
        stroke_width=4 if is_warning else None,
        paint_order="stroke" if is_warning else None,
    )


def label_boxes(label: Label, language: str) -> Iterator[Box]:
    """A row of squares that covers the label, whatever its angle."""
    words, size = name_in(label.text, language), label.size * WIDTH
    length = width_of(words, 1) + len(words) * _LABEL_STYLES[label.kind][1]
    (x, y), angle = point_on_page(label.at), math.radians(label.angle)
    for step in range(math.ceil(length)):
        along = size * (step + 0.5 - length / 2)
        yield Box.around((x + along * math.cos(angle), y + along * math.sin(angle)), size, size)
