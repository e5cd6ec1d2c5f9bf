"""What a spreadsheet would change, worked out before anything does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from app.campaign import scenario as campaign
from app.kernel.inputs import Input
from app.strategic.scenario import StartingArmy, Team
from app.tactical.scenario import Ranged, UnitType

Kind = Literal["unit_types", "teams", "armies", "army_lists"]
Item = Mapping[str, Any]

_SHAPES: dict[Kind, type[Input]] = {
    "unit_types": UnitType,
    "teams": Team,
    "armies": StartingArmy,
    "army_lists": campaign.UnitType,
}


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
    return compare(_SHAPES[kind], present, incoming)


def compare(
    shape: type[Input], present: Sequence[Item], incoming: Sequence[Item], keys: Sequence[str] = ("id",)
) -> Preview:
    """`keys` are the fields that tell the items apart."""
    old, new = ({tuple(item[key] for key in keys): item for item in items} for items in (present, incoming))
    compared = [Changed(item, _differences(shape, old[id], item)) for id, item in new.items() if id in old]
    return Preview(
        added=[item for id, item in new.items() if id not in old],
        changed=[each for each in compared if each.fields],
        unchanged=[each.item for each in compared if not each.fields],
        absent=[item for id, item in old.items() if id not in new],
        merged=list((old | new).values()),
    )


def _differences(shape: type[Input], old: Item, new: Item) -> dict[str, tuple[Any, Any]]:
    before, after = _with_defaults(shape, old), _with_defaults(shape, new)
    return {field: (before[field], after[field]) for field in before if before[field] != after[field]}


def _with_defaults(shape: type[Input], item: Item) -> dict[str, Any]:
    """A field that is left out equals its default. Nothing is validated, since a draft's army may have no units."""
    fields = {name: list(value) if isinstance(value, tuple) else value for name, value in shape.model_construct(**item)}
    if ranged := fields.get("ranged"):
        fields["ranged"] = Ranged.model_validate(ranged).model_dump()
    return fields
