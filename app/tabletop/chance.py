"""The d10 and the test of M4: rolled with real dice, or followed down every branch for exact odds."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Protocol, TypeVar

from app.kernel.cup import Cup

T = TypeVar("T")
_TENTH = Fraction(1, 10)


@dataclass(frozen=True, slots=True)
class Occasion:
    purpose: str
    rule: str
    about: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Trial:
    passed: bool
    faces: tuple[int, ...] = ()
    result: int = 0


class Chance(Protocol):
    def d10(self, occasion: Occasion) -> int: ...

    def test(self, occasion: Occasion, stat: float, modifier: int) -> Trial:
        """The modifier goes on the roll."""


class Rolled:
    def __init__(self, cup: Cup) -> None:
        self._cup = cup

    def d10(self, occasion: Occasion) -> int:
        return self._cup.throw(1, 10, occasion.purpose, occasion.rule, *occasion.about).total

    def test(self, occasion: Occasion, stat: float, modifier: int) -> Trial:
        faces = [self.d10(occasion)]
        if faces[0] == 1:
            faces.append(self.d10(occasion))
            result = 1 - faces[1]
        else:
            while faces[-1] == 10:
                faces.append(self.d10(occasion))
            result = sum(faces)
        return Trial(result + modifier <= stat, tuple(faces), result + modifier)


def pass_chance(stat: float, faces: Sequence[int] = ()) -> Fraction:
    """With `faces`, of a test whose first dice have fallen so."""
    most = math.floor(stat)
    if not faces:
        return _TENTH * sum(pass_chance(most, [face]) for face in range(1, 11))
    if faces[0] == 1:
        taken_away = faces[1:2] or range(1, 11)
        return Fraction(sum(1 - face <= most for face in taken_away), len(taken_away))
    return _added_at_most(most - sum(faces)) if faces[-1] == 10 else Fraction(sum(faces) <= most)


def _added_at_most(most: int) -> Fraction:
    return _TENTH * (min(9, most) + _added_at_most(most - 10)) if most > 0 else Fraction(0)


class Branching:
    """Runs a rule once for every way in which its dice can fall. A real die that is typed falls in one way only."""

    def __init__(self, typed: Mapping[str, Sequence[int | None]] | None = None) -> None:
        self._cup = Cup(None, typed)
        self._typed: dict[Occasion, list[int]] = {}
        self.met: dict[Occasion, dict[str, Any]] = {}
        """Every throw that some branch makes, with the odds of those that are tests."""
        self._taken: list[int] = []
        self._forks: list[Sequence[Fraction]] = []

    def d10(self, occasion: Occasion) -> int:
        self.met.setdefault(occasion, {})
        return faces[0] if (faces := self._faces(occasion)) else 1 + self._fork([_TENTH] * 10)

    def test(self, occasion: Occasion, stat: float, modifier: int) -> Trial:
        chance = pass_chance(stat - modifier, self._faces(occasion))
        self.met.setdefault(occasion, {"stat": stat, "modifier": modifier, "chance": chance})
        return Trial(bool(chance) if chance in (0, 1) else self._fork([chance, 1 - chance]) == 0)

    def outcomes(self, rule: Callable[[], T]) -> Iterator[tuple[T, Fraction]]:
        taken: list[int] = []
        while True:
            self._taken, self._forks = taken, []
            outcome, forks = rule(), self._forks
            if chance := math.prod((fork[way] for fork, way in zip(forks, taken, strict=True)), start=Fraction(1)):
                yield outcome, chance
            while taken and taken[-1] == len(forks[len(taken) - 1]) - 1:
                taken.pop()
            if not taken:
                self._forks = []  # So that a die thrown afterwards finds a fresh start.
                return
            taken[-1] += 1

    def _faces(self, occasion: Occasion) -> list[int]:
        if occasion not in self._typed:
            faces = self._typed[occasion] = []
            while (throw := self._cup.throw(1, 10, occasion.purpose, occasion.rule, *occasion.about)).typed[0]:
                faces.append(throw.total)
        return self._typed[occasion]

    def _fork(self, chances: Sequence[Fraction]) -> int:
        if len(self._taken) == len(self._forks):
            self._taken.append(0)
        self._forks.append(chances)
        return self._taken[len(self._forks) - 1]
