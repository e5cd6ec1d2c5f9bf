"""A picture that is larger than a page, cut into A4 pages that overlap."""

import math
from dataclasses import dataclass

from app.kernel.errors import Malformed
from app.kernel.text import _

A4 = (210, 297)
MARGIN, HEADING, OVERLAP = 10, 8, 10
MOST_PAGES = 200

Size = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Tile:
    column: int
    row: int
    x: float
    y: float
    """Where on the picture its window begins."""


@dataclass(frozen=True, slots=True)
class Tiling:
    size: Size
    landscape: bool

    @classmethod
    def of(cls, size: Size) -> "Tiling":
        """The paper lies whichever way takes fewer pages."""
        return min((cls(size, landscape) for landscape in (False, True)), key=lambda tiling: tiling.pages)

    @property
    def window(self) -> Size:
        return _window(self.landscape)

    @property
    def columns(self) -> int:
        return _count(self.size[0], self.window[0])

    @property
    def rows(self) -> int:
        return _count(self.size[1], self.window[1])

    @property
    def pages(self) -> int:
        return self.columns * self.rows

    def tiles(self) -> list[Tile]:
        across, down = (length - OVERLAP for length in self.window)
        return [
            Tile(column, row, column * across, row * down) for row in range(self.rows) for column in range(self.columns)
        ]

    def seams(self, axis: int) -> list[float]:
        """Where pages meet, across (0) or down (1). A seam is in the middle of an overlap, so both pages show it."""
        step = self.window[axis] - OVERLAP
        return [place * step + OVERLAP / 2 for place in range(1, (self.columns, self.rows)[axis])]

    def marks(self, tile: Tile) -> list[Size]:
        """Two on each of a tile's seams. Its neighbour has the same two."""
        (left, top), (width, height) = (tile.x, tile.y), self.window
        xs = [x for x in self.seams(0) if left < x < left + width]
        ys = [y for y in self.seams(1) if top < y < top + height]
        across, down = min(width, self.size[0] - left), min(height, self.size[1] - top)
        return [
            *((x, top + down * share) for x in xs for share in (0.25, 0.75)),
            *((left + across * share, y) for y in ys for share in (0.25, 0.75)),
        ]


def scale_for_one_page(size: Size) -> float:
    return max(min(width / size[0], height / size[1]) for width, height in map(_window, (False, True)))


def check_pages(pages: int) -> None:
    if pages > MOST_PAGES:
        raise Malformed(
            _("That would take {pages} pages, and the limit is {most}. Choose less.", pages=pages, most=MOST_PAGES)
        )


def _window(landscape: bool) -> Size:
    width, height = A4[::-1] if landscape else A4
    return width - 2 * MARGIN, height - 2 * MARGIN - HEADING


def _count(length: float, window: float) -> int:
    # Rounded, so that a picture scaled to fit one page does not spill onto a second by a float's last digit.
    return max(1, math.ceil(round((length - OVERLAP) / (window - OVERLAP), 6)))
