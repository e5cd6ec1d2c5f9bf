"""A turn's ledger, sorted for its reader: by force, by settlement, and the rest."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from app.campaign.figures import plus
from app.campaign.ledger import Line
from app.kernel.text import Name


@dataclass(slots=True)
class Account:
    """One force's turn."""

    team: str
    name: Name
    lines: list[Line] = field(default_factory=list)

    @property
    def figures(self) -> dict[str, int]:
        return plus(*(line.figures for line in self.lines))

    @property
    def supply(self) -> int:
        return sum(line.supply for line in self.lines)

    @property
    def ration(self) -> dict[str, object] | None:
        """Its supply by source, once the turn is reckoned."""
        return next((line.facts["ration"] for line in self.lines if line.type == "fed"), None)


@dataclass(slots=True)
class Report:
    round: int
    lines: list[Line] = field(default_factory=list)
    """All of them, in order."""
    forces: dict[str, Account] = field(default_factory=dict)
    settlements: dict[str, list[Line]] = field(default_factory=dict)
    news: list[Line] = field(default_factory=list)
    """Battles, taxes, and what others did."""
    money: dict[str, int] = field(default_factory=dict)
    """The change in each treasury."""


def report(round: int, lines: Iterable[Line], team: str | None) -> Report:
    """With a team, only its own forces and settlements have accounts."""
    result = Report(round, list(lines))
    for line in result.lines:
        own = team in (None, line.team)
        if own and line.team and line.force and line.name:
            result.forces.setdefault(line.force, Account(line.team, line.name)).lines.append(line)
        elif own and line.settlement:
            result.settlements.setdefault(line.settlement, []).append(line)
        else:
            result.news.append(line)
        if line.team and line.money:
            result.money = plus(result.money, {line.team: line.money})
    return result
