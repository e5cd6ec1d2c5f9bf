"""What is drawn on a map beyond its hexes. No rule reads it.

Lengths are in hex widths, measured right and down from the top left corner of the hexes' bounding box.
"""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from app.kernel import limits
from app.kernel.inputs import Id, Input, Named, Positive, Unfit
from app.kernel.text import _

SCAN_CHARACTERS = limits.SCAN_BYTES * 4 // 3
_PICTURE = r"^data:image/(png;base64,iVBORw0KGg|jpeg;base64,/9j/)[A-Za-z0-9+/]*={0,2}$"

Coordinate = Annotated[float, Field(strict=True, ge=-10, le=400)]
Point = tuple[Coordinate, Coordinate]
Line = Annotated[tuple[Point, ...], Field(min_length=2, max_length=20_000)]
Lines = Annotated[tuple[Line, ...], Field(max_length=2_000)]
Area = Lines
"""Closed outlines. One that lies inside another is a hole in it."""


class Label(Input):
    kind: Literal["sea", "land", "warning"]
    text: Named
    at: Point
    angle: Annotated[float, Field(strict=True, ge=-180, le=180)] = 0
    """Degrees, clockwise."""
    size: Annotated[float, Field(strict=True, gt=0, le=5)] = 0.5


class Scale(Input):
    hexes: Positive
    text: Named


class Cartouche(Input):
    """The panel that carries the map's name."""

    at: Point
    caption: Named | None = None
    scale: Scale | None = None


class Art(Input):
    land: Area = ()
    """The real coast, with lakes as holes. Without it, the hexes make the coast."""
    theatre: Area = ()
    """The part of the land that is in play. The rest is faded, and takes no team's colour."""
    great_rivers: Lines = ()
    rivers: Lines = ()
    graticule: Lines = ()
    straits: Lines = ()
    """Ways across water."""
    barriers: Lines = ()
    """Lines that no army crosses."""
    peaks: Annotated[tuple[Point, ...], Field(max_length=5_000)] = ()
    """Mountains on land that is out of play."""
    towns: Annotated[dict[Id, Point], Field(max_length=5_000)] = Field(default_factory=dict)
    """By province: where in the hex of its seat the town stands."""
    labels: Annotated[tuple[Label, ...], Field(max_length=200)] = ()
    cartouche: Cartouche | None = None
    compass: Point | None = None


def _picture(address: str) -> str:
    if len(address) > SCAN_CHARACTERS:
        raise Unfit(_("must be a picture of at most {limit} MB", limit=limits.SCAN_BYTES // limits.MB))
    if not re.fullmatch(_PICTURE, address):
        raise Unfit(_("must be a PNG or JPEG picture, written as a data: address"))
    return address


Offset = Annotated[float, Field(strict=True, ge=-2_000, le=2_000)]
Length = Annotated[float, Field(strict=True, ge=0.1, le=2_000)]


class Scan(Input):
    """A picture of the paper map, shown in place of the drawn ground. `x` and `y` are its middle."""

    map: Id
    image: Annotated[
        str, AfterValidator(_picture), Field(json_schema_extra={"pattern": _PICTURE, "maxLength": SCAN_CHARACTERS})
    ]
    x: Offset
    y: Offset
    width: Length
    height: Length
    angle: Annotated[float, Field(strict=True, ge=-180, le=180)] = 0
    """Degrees, clockwise."""
