"""Parts as JSON, with a type tag and a format number."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from app.kernel.errors import Malformed
from app.kernel.inputs import Input, Positive, adapter, read
from app.kernel.ruleset import Part
from app.kernel.text import _

Upgrade = Callable[[str, dict[str, Any]], dict[str, Any]]
"""Given a part's tag and its value in one format, returns its value in the next."""


class _Saved(Input):
    type: str
    format: Positive
    value: dict[str, Any]


class Formats:
    def __init__(self, types: Mapping[str, type[Part]], upgrades: Sequence[Upgrade]) -> None:
        """`upgrades[0]` leads from format 1 to format 2, and so on. A new field with a default needs none."""
        self._tags = {type: tag for tag, type in types.items()}
        self._types = types
        self._upgrades = upgrades
        self.number = len(upgrades) + 1

    def dump(self, part: Part) -> dict[str, Any]:
        tag = self._tags[type(part)]
        return {"type": tag, "format": self.number, "value": adapter(type(part)).dump_python(part, mode="json")}

    def load(self, data: Mapping[str, Any]) -> Part:
        """Checks shape, not legality, so that mending a rule never breaks an old save."""
        saved = read(_Saved, data)
        tag, value = saved.type, saved.value
        if saved.format > self.number or tag not in self._types:
            raise Malformed(_("This game was saved by a newer Voevoda. Update Voevoda to open it."))
        for upgrade in self._upgrades[saved.format - 1 :]:
            value = upgrade(tag, value)
        return read(self._types[tag], value)
