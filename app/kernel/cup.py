"""The dice of one command that may roll many. Each is recorded, and a moderator may type in any real die's result."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from app.kernel.dice import Dice
from app.kernel.errors import Forbidden, Malformed
from app.kernel.inputs import Command, Positive, Unfit
from app.kernel.text import _


def _as_typed(value: object) -> object:
    """A form sends "3 5 ? 1", where "?" leaves that die to the product."""
    if isinstance(value, str):
        words = value.replace(",", " ").split()
        if not all(re.fullmatch(r"[0-9]{1,4}|\?", word) for word in words):
            raise Unfit(_("must be the dice as they fell, such as 3 5 1"))
        return [None if word == "?" else int(word) for word in words]
    return [value] if isinstance(value, int) else value


Faces = Annotated[tuple[Positive | None, ...], Field(max_length=2_000), BeforeValidator(_as_typed)]


class Rolling(Command):
    dice: Annotated[dict[str, Faces], Field(max_length=2_000)] = Field(default_factory=dict)
    """Real dice, by the key of their throw. The product rolls those that are left out."""


def forbid_typed_dice(command: Command) -> None:
    """For `Ruleset.authorise`, which is not asked about moderators."""
    if isinstance(command, Rolling) and any(command.dice.values()):
        raise Forbidden(_("Only a moderator types in a real die."))


@dataclass(frozen=True, slots=True, kw_only=True)
class Throw:
    """Dice that are rolled together, for one purpose."""

    key: str
    purpose: str
    rule: str
    about: tuple[str, ...]
    sides: int
    faces: tuple[int, ...]
    typed: tuple[bool, ...]

    @property
    def total(self) -> int:
        return sum(self.faces)

    def to_json(self) -> dict[str, Any]:
        named = {"key": self.key, "purpose": self.purpose, "rule": self.rule, "about": list(self.about)}
        return {**named, "sides": self.sides, "faces": list(self.faces), "typed": list(self.typed)}


class Cup:
    def __init__(
        self, dice: Dice | None, typed: Mapping[str, Sequence[int | None]] | None = None, *, high: bool = False
    ) -> None:
        """`dice` are those of the occasion, such as `dice.at(turn)`.

        A preview has none. In its blind cup every untyped die shows 1, or its top face if the cup is `high`.
        """
        self._dice = dice
        self._high = high
        self._typed = typed or {}
        self._seen = Counter[str]()
        self.throws: list[Throw] = []

    @property
    def is_blind(self) -> bool:
        return self._dice is None

    def throw(self, count: int, sides: int, purpose: str, rule: str, *about: str | int) -> Throw:
        """The key is `purpose/about/…`, and `#2` is added if it comes again."""
        key = "/".join((purpose, *map(str, about)))
        self._seen[key] += 1
        key += f"#{self._seen[key]}" if self._seen[key] > 1 else ""
        typed = list(self._typed.get(key, ()))
        if len(typed) > count:
            raise Malformed(_("The throw “{key}” has only {count} dice.", key=key, count=count))
        if wrong := next((face for face in typed if face and face > sides), None):
            raise Malformed(_("A d{sides} cannot show {face} (the throw “{key}”).", sides=sides, face=wrong, key=key))
        typed += [None] * (count - len(typed))
        faces = (face or self._roll(sides, key, index) for index, face in enumerate(typed))
        throw = Throw(
            key=key,
            purpose=purpose,
            rule=rule,
            about=tuple(map(str, about)),
            sides=sides,
            faces=tuple(faces),
            typed=tuple(face is not None for face in typed),
        )
        self.throws.append(throw)
        return throw

    def require_all_used(self) -> None:
        """Call it last. A real die that was typed for nothing is a mistake, and must not be dropped in silence."""
        thrown = tuple(throw.key for throw in self.throws)
        if unused := next((key for key, faces in self._typed.items() if any(faces) and key not in thrown), None):
            if not thrown:
                raise Malformed(_("This rolls no dice, so there is no throw “{key}”.", key=unused[:80]))
            raise Malformed(_("There is no throw “{key}” here. There are: {keys}.", key=unused[:80], keys=thrown))

    def _roll(self, sides: int, key: str, index: int) -> int:
        return self._dice.roll(sides, key, index) if self._dice else sides if self._high else 1
