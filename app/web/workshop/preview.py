"""What a spreadsheet would change, worked out before anything does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from app.kernel.inputs import Input
from app.strategic.scenario import StartingArmy, Team
from app.tactical.scenario import Ranged, UnitType

Kind = Literal["unit_types", "teams", "armies"]
Item = Mapping[str, Any]

_SHAPES: dict[Kind, type[Input]] = {"unit_types": UnitType, "teams": Team, "armies": StartingArmy}


@dataclass(frozen=True, slots=True)
class Changed:
    item: Item
    fields: Mapping[str, tuple[Any, Any]]
    """Each as it is, and as it would be."""


@dataclass(frozen=True, slots=True)
class Preview:
    added: Sequence[Item]
    changed: Sequence[Changed]
    unchanged: Sequence[Item]
    absent: Sequence[Item]
    """In the scenario but not in the file: a merge keeps them, and a replacement drops them."""
    merged: Sequence[Item]


def preview(kind: Kind, present: Sequence[Item], incoming: Sequence[Item]) -> Preview:
    old, new = ({item["id"]: item for item in items} for items in (present, incoming))
    compared = [Changed(item, _differences(kind, old[id], item)) for id, item in new.items() if id in old]
    return Preview(
        added=[item for id, item in new.items() if id not in old],
        changed=[each for each in compared if each.fields],
        unchanged=[each.item for each in compared if not each.fields],
        absent=[item for id, item in old.items() if id not in new],
        merged=list((old | new).values()),
    )


def _differences(kind: Kind, old: Item, new: Item) -> dict[str, tuple[Any, Any]]:
    before, after = _with_defaults(kind, old), _with_defaults(kind, new)
    return {field: (before[field], after[field]) for field in before if before[field] != after[field]}


def _with_defaults(kind: Kind, item: Item) -> dict[str, Any]:
    """A field that is left out equals its default. Nothing is validated, since a draft's army may have no units."""
    fields = {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in _SHAPES[kind].model_construct(**item)
    }
    if ranged := fields.get("ranged"):
        fields["ranged"] = Ranged(**ranged).model_dump()
    return fields
