"""The state of a tabletop game."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Literal, Self

from app.kernel.clock import Clock
from app.kernel.ruleset import Untimed
from app.kernel.text import Name
from app.tabletop.card import Card
from app.tabletop.field import Battlefield
from app.tabletop.formation import Footprint, Formation, footprint, frontage
from app.tabletop.geometry import Point
from app.tabletop.reckoning import Strike
from app.tabletop.scenario import Settings
from app.tabletop.tables import Effect, Tables

Phase = Literal["setup", "deploying", "fighting", "between"]
UnitStatus = Literal["reserve", "on_table", "leading", "hidden", "fled", "destroyed"]
Ending = Literal["rout", "conceded", "stalemate", "ruling"]


@dataclass(frozen=True, slots=True)
class Charm:
    effect: Effect
    strength: int
    until: int
    """The last round in which it holds."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Unit:
    """A unit or a hero."""

    card: Card
    team: str
    hits: int
    began: int
    """Its Hits when the battle opened (M18)."""
    ranks: int
    status: UnitStatus = "reserve"
    at: Point | None = None
    facing: float = 0
    formation: Formation = "rectangle"
    acted: bool = False
    fleeing: bool = False
    unsteady: bool = False
    """It has failed a riding test this round (M17)."""
    tested: tuple[str, ...] = ()
    """The tests of M18 that are behind it."""
    charms: tuple[Charm, ...] = ()
    traps: tuple[str, ...] = ()
    returns: int | None = None
    """The round in which a hidden hero reappears (M20)."""

    @classmethod
    def fresh(cls, card: Card, team: str, hits: int | None = None) -> Self:
        hits = card.hits if hits is None else hits
        return cls(
            card=card, team=team, hits=hits, began=hits, ranks=card.ranks, formation=card.formation, traps=card.traps
        )

    @property
    def id(self) -> str:
        return self.card.id

    @property
    def name(self) -> Name:
        return self.card.name

    @property
    def men(self) -> int:
        return 1 if self.card.is_hero else self.hits

    @property
    def frontage(self) -> int:
        return frontage(self.formation, self.men, self.ranks)

    @property
    def footprint(self) -> Footprint:
        assert self.at is not None
        return footprint(self.at, self.facing, self.formation, self.men, self.ranks)

    def off_table(self, status: UnitStatus) -> Self:
        return replace(self, status=status, at=None, fleeing=False, returns=None)


@dataclass(frozen=True, slots=True)
class Turn:
    team: str
    unit: str | None = None
    """One that has made a half move, and must finish its turn before any other acts (M9)."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    kind: Literal["share_losses", "name_struck"]
    """M13, or M14 on a real table. It is also the type of the command that answers."""
    team: str
    strike: Strike
    direction: int | None = None
    inches: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Battle:
    number: int
    teams: tuple[str, str]
    """The first starts from the south edge, and the second from the north."""
    miniatures: bool
    minutes: int
    """Since midnight."""
    place: str | None = None
    round: int = 0
    ready: tuple[str, ...] = ()
    turn: Turn | None = None
    question: Question | None = None
    contacts: tuple[tuple[str, str], ...] = ()
    last_loss: int = 0
    """The latest round that cost anybody anything (M7)."""
    winner: str | None = None
    ending: Ending | None = None

    @property
    def time(self) -> str:
        return f"{self.minutes // 60:02}:{self.minutes % 60:02}"

    def enemy_of(self, team: str) -> str:
        return self.teams[team == self.teams[0]]

    def forward(self, team: str) -> float:
        """The bearing away from the team's own edge."""
        return 0 if team == self.teams[0] else 180


@dataclass(frozen=True, slots=True, kw_only=True)
class Holding:
    holder: str | None
    recruits: int
    recruited: int = 0
    """This season."""

    @property
    def left(self) -> int:
        return max(0, self.recruits - self.recruited)


@dataclass(frozen=True, slots=True, kw_only=True)
class State:
    teams: tuple[str, ...]
    settings: Settings
    field: Battlefield
    units: Mapping[str, Unit]
    places: Mapping[str, Holding]
    former: Mapping[str, Name]
    """The names of units that have been struck off, for the log."""
    phase: Phase = "setup"
    season: int = 0
    battle: Battle | None = None
    """A finished one stays until the next opens."""
    finished: bool = False

    @property
    def clock(self) -> None:
        return None

    def with_clock(self, clock: Clock) -> Self:
        return self

    @property
    def moment(self) -> Hashable:
        battle = self.battle
        if not battle or self.phase != "fighting":
            return self.phase, self.season
        acted = sum(unit.acted for unit in self.units.values())
        return battle.number, battle.round, acted, battle.turn, battle.question


@dataclass(frozen=True, slots=True)
class KeptTables(Untimed):
    """A part of its own, so that the journal does not copy the tables with every move."""

    tables: Tables


def minutes_at(time: str) -> int:
    hours, minutes = time.split(":")
    return int(hours) * 60 + int(minutes)
