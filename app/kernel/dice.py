"""Dice that cannot be rolled twice: a roll depends on the game's secret and its occasion, and on nothing else."""

import hmac
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Dice:
    secret: bytes = field(repr=False)

    def at(self, *occasion: str | int) -> "Dice":
        """The dice of one occasion, such as `dice.at(battle, "ambush")`."""
        return Dice(hmac.digest(self.secret, repr(occasion).encode(), "sha256"))

    def roll(self, sides: int, *occasion: str | int) -> int:
        """From 1 to `sides`."""
        return int.from_bytes(self.at(*occasion).secret) % sides + 1

    def shuffled(self, items: Sequence[T], *occasion: str | int) -> list[T]:
        order = sorted(range(len(items)), key=lambda index: self.at(*occasion, index).secret)
        return [items[index] for index in order]
