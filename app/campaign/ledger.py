"""A turn's ledger. Figures, money and supply change only by its lines, and every die is on one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from app.campaign.figures import Figures
from app.kernel.events import Event, event
from app.kernel.ruleset import Untimed
from app.kernel.text import Name


def ledger_part(round: int) -> str:
    return f"ledger:{round}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Line:
    type: str
    rule: str | None
    secret_to: tuple[str, ...] | None
    team: str | None = None
    force: str | None = None
    name: Name | None = None
    """The force's, which may be gone by the time that this is read."""
    settlement: str | None = None
    money: int = 0
    """The change in the team's treasury."""
    figures: Figures = field(default_factory=dict)
    """The change in the force."""
    away: Figures = field(default_factory=dict)
    """The change in the team's figures that are due back."""
    supply: int = 0
    """The change in the force's trains or, with no force, in the settlement's stores and trains."""
    dice: tuple[Mapping[str, Any], ...] = ()
    facts: Mapping[str, Any] = field(default_factory=dict)

    def to_event(self) -> Event:
        subject = {"rule": self.rule, "team": self.team, "force": self.force, "settlement": self.settlement}
        changes = {"money": self.money, "figures": self.figures, "away": self.away, "supply": self.supply}
        fields = {**subject, "name": self.name, **changes, "dice": list(self.dice)}
        given = {name: value for name, value in fields.items() if value}
        return event(self.type, secret_to=self.secret_to, **given, **self.facts)


@dataclass(frozen=True, slots=True)
class Ledger(Untimed):
    lines: tuple[Line, ...] = ()
