"""Troops are counted in figures: so many of each unit type."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

Figures = Mapping[str, int]
Fate = Literal["destroyed", "fled"]


def plus(*groups: Figures) -> dict[str, int]:
    total = Counter[str]()
    for group in groups:
        total.update(group)
    return {type: count for type, count in total.items() if count}


def negated(figures: Figures) -> dict[str, int]:
    return {type: -count for type, count in figures.items() if count}


def minus(figures: Figures, taken: Figures) -> dict[str, int]:
    return plus(figures, negated(taken))


def within(figures: Figures, limits: Figures) -> dict[str, int]:
    return {type: kept for type, count in figures.items() if (kept := min(count, limits.get(type, 0)))}


@dataclass(frozen=True, slots=True, kw_only=True)
class Lot:
    """Like figures of one force, among which a player picks."""

    force: str
    unit_type: str
    count: int
    cost: int
    fate: Fate | None = None

    @property
    def key(self) -> str:
        return "/".join(filter(None, (self.force, self.unit_type, self.fate)))


def cheapest(lots: Sequence[Lot], points: int) -> dict[str, int]:
    """C16: the figures, by lot, that are worth least but at least `points`. Among equals, later lots are spared."""
    if sum(lot.count * lot.cost for lot in lots) <= points:
        return {lot.key: lot.count for lot in lots}
    # Bit n of sums[i] says whether the first i lots can make exactly n points.
    sums = [1]
    for lot in lots:
        reached = sums[-1]
        for count in range(1, min(lot.count, points // lot.cost + 1) + 1):
            reached |= sums[-1] << count * lot.cost
        sums.append(reached)
    left = next(total for total in range(points, sums[-1].bit_length()) if sums[-1] >> total & 1)
    picked = {}
    for lot, before in zip(reversed(lots), reversed(sums[:-1]), strict=True):
        picked[lot.key] = next(count for count in range(lot.count + 1) if before >> left - count * lot.cost & 1)
        left -= picked[lot.key] * lot.cost
    return plus(picked)
