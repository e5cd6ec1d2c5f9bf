"""The table: its size, its areas of terrain, and the locks and traps on it. Lengths are inches."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from app.kernel.inputs import Fault, Id, Input, Named, repeated_ids
from app.kernel.text import _
from app.tabletop.geometry import Point
from app.tabletop.tables import Tables, unlisted

MOST_TRAPS = 200

Inches = Annotated[float, Field(strict=True, ge=0, le=500)]
Spot = tuple[Inches, Inches]
"""From the west edge, and from the north edge."""
Length = Annotated[int, Field(strict=True, ge=12, le=240)]
Terrain = Literal["open", "road", "mud", "ploughland", "forest", "hill", "water", "rock", "building"]


class Area(Input):
    id: Id
    name: Named | None = None
    terrain: Terrain
    points: Annotated[tuple[Spot, ...], Field(min_length=3, max_length=60)]


class Lock(Input):
    id: Id
    name: Named | None = None
    at: Spot | None = None
    area: Id | None = None
    """A gate or a house, which is open ground once the lock is open."""
    status: Literal["locked", "open", "jammed"] = "locked"


class Trap(Input):
    id: Id
    kind: Id
    at: Spot | None = None
    team: Id | None = None
    """Those who set it, and know where to step."""
    by: Id | None = None
    """The hero who set it, and whose kill it is (M23)."""


class Battlefield(Input):
    width: Length = 60
    depth: Length = 40
    areas: Annotated[tuple[Area, ...], Field(max_length=60)] = ()
    """A later one lies on top, so a road across water is a bridge."""
    locks: Annotated[tuple[Lock, ...], Field(max_length=60)] = ()
    traps: Annotated[tuple[Trap, ...], Field(max_length=MOST_TRAPS)] = ()

    def holds(self, point: Point) -> bool:
        return -1e-6 <= point[0] <= self.width + 1e-6 and -1e-6 <= point[1] <= self.depth + 1e-6

    def faults(self, tables: Tables) -> Iterator[Fault]:
        off_the_table = _("must be on the table")
        for index, area in enumerate(self.areas):
            if not all(map(self.holds, area.points)):
                yield Fault(f"field.areas[{index}].points", off_the_table)
        for name in ("areas", "locks", "traps"):
            yield from repeated_ids(f"field.{name}", (each.id for each in getattr(self, name)))
        for name in ("locks", "traps"):
            for index, each in enumerate(getattr(self, name)):
                if each.at and not self.holds(each.at):
                    yield Fault(f"field.{name}[{index}].at", off_the_table)
        for index, lock in enumerate(self.locks):
            if lock.area and all(area.id != lock.area for area in self.areas):
                yield unlisted(f"field.locks[{index}].area", lock.area, "areas")
        for index, trap in enumerate(self.traps):
            if trap.kind not in tables.trap:
                yield unlisted(f"field.traps[{index}].kind", trap.kind, "traps")
