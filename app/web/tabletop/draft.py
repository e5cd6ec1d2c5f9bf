"""An order as the screen holds it while it is being composed: flat text fields, read here into a command."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from app.kernel.inputs import Command, read
from app.tabletop.game import TabletopGame

SUBJECTS = {"cast": "spell", "pick_lock": "lock", "set_trap": "kind", "disarm_trap": "trap", "spring_trap": "trap"}
"""The field that an action such as `cast:hail` names after its colon."""
_WORDS = ("unit", "target", "formation", "arc", "cover")
_FIGURES = ("men", "ranks", "distance", "radius", "facing")


@dataclass(frozen=True, slots=True)
class Draft:
    fields: Mapping[str, str]

    def get(self, name: str) -> str:
        return self.fields.get(name, "").strip()

    def group(self, name: str) -> dict[str, str]:
        """The fields `name:key` that are filled in."""
        named = (field for field in self.fields if field.startswith(f"{name}:") and self.get(field))
        return {field.partition(":")[2]: self.get(field) for field in named}

    def having(self, **fields: str) -> "Draft":
        return Draft({**self.fields, **fields})

    @property
    def type(self) -> str:
        return self.get("do").partition(":")[0]

    @property
    def subject(self) -> str:
        return self.get("do").partition(":")[2]

    @property
    def points(self) -> list[list[object]]:
        return [[_figure(each) for each in point.split(",")] for point in self.get("points").split()]

    def command(self, **more: object) -> Command:
        """Fields that this type of command has not got are left over from another, and are dropped."""
        points = self.points
        data: dict[str, Any] = {
            **{name: self.get(name) for name in _WORDS if self.get(name)},
            **{name: _figure(self.get(name)) for name in _FIGURES if self.get(name)},
            **{name: _figures(self.group(name)) for name in ("ground", "losses")},
            "struck": list(self.group("struck")),
            "slope": bool(self.get("slope")) or None,
            **(
                {"path": points} if self.type == "move" else dict.fromkeys(("to", "at"), points[-1] if points else None)
            ),
            **({SUBJECTS[self.type]: self.subject} if self.type in SUBJECTS else {}),
            **more,
        }
        shape = TabletopGame.commands[self.type]
        return read(shape, {name: value for name, value in data.items() if name in shape.model_fields})

    def dice(self, throws: Collection[str] | None = None) -> dict[str, str]:
        """A test that rolls on is typed as "10 4", and its later dice are throws of their own."""
        return {
            f"{key}#{place}" if place > 1 else key: face
            for key, faces in self.group("dice").items()
            if throws is None or key in throws
            for place, face in enumerate(faces.replace(",", " ").split(), 1)
        }

    def ruling(self) -> dict[str, Any] | None:
        losses, tests = _figures(self.group("ruled")), self.group("test")
        if not losses and not tests:
            return None
        passed = {name: verdict == "passed" for name, verdict in tests.items()}
        return {"losses": losses, "tests": passed, **({"reason": self.get("reason")} if self.get("reason") else {})}


def _figure(text: str) -> object:
    """What is no figure is left as it is, for the command to name the fault."""
    for kind in (int, float):
        with suppress(ValueError):
            return kind(text)
    return text


def _figures(texts: Mapping[str, str]) -> dict[str, object]:
    return {key: _figure(text) for key, text in texts.items()}
