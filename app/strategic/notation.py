"""Hexes and movement as people write them (S7)."""

import re
from fractions import Fraction

from app.kernel.errors import Malformed
from app.kernel.hexes import Hex, parse_hex
from app.kernel.text import _
from app.strategic.scenario import Map
from app.strategic.world import World

_FRACTION = re.compile(r"([0-9]{1,6})(?:\s*/\s*([1-9][0-9]{0,5}))?")
_IN_BRACKETS = re.compile(r"[^(]*\((.*)\)")


def read_movement(text: str) -> Fraction:
    match = _FRACTION.fullmatch(text.strip())
    if not match or (movement := Fraction(int(match[1]), int(match[2] or 1))) > 1:
        raise Malformed(_("“{text}” is not a share of a move. Write 0, 1 or a fraction such as 3/8.", text=text))
    return movement


def read_hex(world: World, text: str, near: str | None) -> str:
    """Takes "South 7-2", "s 7-2", "Nitra (South 7-2)" or an id. A bare "7-2" is on the same map as `near`."""
    corner = str(Hex(next(iter(world.maps)), row=0, column=0))
    near = near or (corner if len(world.maps) == 1 else None)
    bracketed = _IN_BRACKETS.fullmatch(text.strip())
    label = bracketed[1].strip() if bracketed else text.strip()
    for map, axes in world.axes.items():
        if found := axes.read(label):
            words, column, row = found
            if map == (_map_called(world, words.casefold()) if words else near and parse_hex(near).map):
                return str(Hex(map, row=row, column=column))
    try:
        return world.hex(text.strip())
    except (ValueError, Malformed):
        example = world.grid_label(near or corner)
        raise Malformed(
            _("There is no hex “{text}”. Write it as in “{example}”.", text=text, example=example)
        ) from None


def _map_called(world: World, words: str) -> str | None:
    exact = [id for id, map in world.maps.items() if words in _names(map)]
    found = exact or [id for id, map in world.maps.items() if any(name.startswith(words) for name in _names(map))]
    return found[0] if len(found) == 1 else None


def _names(map: Map) -> list[str]:
    return [name.casefold() for name in (map.id, *([map.name] if isinstance(map.name, str) else map.name.values()))]
