"""The arithmetic of an attack, kept term by term so that a screen can show its working."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from app.tabletop.tables import Effect


@dataclass(frozen=True, slots=True)
class Term:
    name: str
    rule: str
    op: Literal["+", "×"]
    value: float


def plus(name: str, rule: str, value: float) -> list[Term]:
    return [Term(name, rule, "+", value)] if value else []


def times(name: str, rule: str, value: float) -> list[Term]:
    return [Term(name, rule, "×", value)] if value != 1 else []


def halved(name: str, rule: str, applies: bool) -> list[Term]:
    return times(name, rule, 0.5 if applies else 1)


def figure(value: float) -> str:
    return f"{value:g}"


def worked_out(terms: Iterable[Term]) -> float:
    """From left to right, and not rounded."""
    value = 0.0
    for term in terms:
        value = value + term.value if term.op == "+" else value * term.value
    return value


@dataclass(frozen=True, slots=True, kw_only=True)
class Blow:
    """What an attack does to one unit."""

    unit: str
    terms: tuple[Term, ...] = ()
    defence: tuple[Term, ...] = ()
    """How the term `defence` was worked out."""
    total: int = 0
    look_up: int = 0
    kills: int = 0
    """The look-up, less what the unit has no men for, or as the defender or a ruling has it."""
    effect: Effect = "damage"
    strength: int = 0
    """Of any other effect."""
    riding: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Strike:
    """An attack whose dice are rolled."""

    kind: Literal["melee", "charge", "shoot", "fire", "cast", "trap"]
    rule: str
    unit: str | None
    blows: tuple[Blow, ...]
    spell: str | None = None
    cap: int | None = None
    """M13: the most that can fall in all."""

    @property
    def dead(self) -> int:
        dead = sum(blow.kills for blow in self.blows)
        return dead if self.cap is None else min(dead, self.cap)
