"""Two adjacent units that clash once in every round (T10, T13)."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Fight:
    attacker: str
    defender: str
    clashed_in: int | None = None
    """The round of its latest clash."""

    # How it was opened. The first clash uses these up.
    charge: bool = False  # T14
    counter_charge: bool = False  # T15
    flank: bool = False  # T19
    volley: bool = False  # T22

    @property
    def is_new(self) -> bool:
        """Opened in this turn: every fight clashes in the turn that opens it (T25)."""
        return self.clashed_in is None

    def involves(self, unit: str) -> bool:
        return unit in (self.attacker, self.defender)

    def after_clash(self, round: int) -> "Fight":
        return Fight(attacker=self.attacker, defender=self.defender, clashed_in=round)


@dataclass(frozen=True, slots=True, kw_only=True)
class Truce:
    """T28: two units whose fight was broken off. Neither attacks the other unless it is ordered to."""

    units: tuple[str, str]
    through: int
    """The last round in which it holds."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    """T28: what a clash costs each unit, by the moderator's word."""

    attacker: str
    defender: str
    attacker_loss: int
    defender_loss: int
