"""Everything on the map that changes. These values are saved, so a change of their shape needs a new format."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

from app.kernel.clock import Clock
from app.kernel.text import Name
from app.strategic.scenario import Relation

Phase = Literal["setup", "moves", "battles", "follow_up", "round_end"]
Side = Literal["attacker", "defender"]
Standing = Literal["playing", "suspended", "retired"]
SIDES: tuple[Side, Side] = ("attacker", "defender")


@dataclass(frozen=True, slots=True, kw_only=True)
class Unit:
    type: str
    health: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Army:
    id: str
    team: str
    hex: str
    units: Mapping[str, Unit]
    units_raised: int
    """How many unit ids it has handed out, so that none is used twice."""
    speed: Mapping[str, int] = field(default_factory=dict)
    movement: Fraction = Fraction(1)
    arrival: int = 0
    """Higher for the army that came to its hex later (S3)."""
    came_from: str | None = None
    declared_on: str | None = None
    """S3: the army in its hex on whose team its own has declared war."""
    last_hex_used: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    team: str
    phase: Phase
    number: int
    """Counts every turn of the game."""
    clock: Clock
    docked: float = 0
    """S14: the seconds that fines took off it."""
    acted: bool = False
    ran_out: bool = False
    asked: tuple[tuple[str, str], ...] = ()
    """S18: each mover, with an army that has had its chance to intercept it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Question:
    kind: Literal["interception", "stand_or_retreat", "retreat"]
    army: str
    against: str | None = None
    """The army that is passing, or attacking."""
    battle: str | None = None
    options: tuple[str, ...] = ()
    """The hexes that it may retreat to, nearest first."""
    clock: Clock | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class March:
    """A route under way. It is saved only while an interception halts it (S18)."""

    army: str
    ahead: tuple[str, ...]
    side: Side | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class AmbushRoll:
    side: Side
    roll: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Engagement:
    """A battle as the map knows it. Each side lists its armies in order of arrival, the lead first."""

    id: str
    hex: str
    attacker: tuple[str, ...]
    defender: tuple[str, ...]
    ambush: AmbushRoll | None = None
    winner: Side | None = None
    cleared: bool = False
    """The losers have retreated and the winners have stepped off: the hex is an ordinary one again."""

    @property
    def armies(self) -> tuple[str, ...]:
        return self.attacker + self.defender

    def side(self, side: Side) -> tuple[str, ...]:
        return self.attacker if side == "attacker" else self.defender

    def joined(self, side: Side, army: str) -> "Engagement":
        if side == "attacker":
            return replace(self, attacker=(*self.attacker, army))
        return replace(self, defender=(*self.defender, army))

    def without(self, army: str) -> "Engagement":
        attacker, defender = (tuple(id for id in self.side(side) if id != army) for side in SIDES)
        return replace(self, attacker=attacker, defender=defender)


@dataclass(frozen=True, slots=True, kw_only=True)
class Penalty:
    """S14: what a team's fines will cost its coming turns."""

    seconds: float = 0
    turns: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Absence:
    """What a suspended team comes back to."""

    followers: tuple[str, ...] = ()
    """The teams that moved after it."""
    moved_in: int | None = None
    """The round in which it left, if it had had its turn."""
    armies: tuple[Army, ...] = ()
    provinces: tuple[str, ...] = ()
    stowed_in: int | None = None
    """The round in which those armies vanished."""


@dataclass(frozen=True, slots=True, kw_only=True)
class MapState:
    round: int = 0
    phase: Phase = "setup"
    finished: bool = False
    room_closed: bool = False

    order: tuple[str, ...]
    """The teams that are present, as they move."""
    admitted: tuple[str, ...] = ()
    """The teams added in mid-game."""
    retired: tuple[str, ...] = ()
    absences: Mapping[str, Absence] = field(default_factory=dict)
    turn: Turn | None = None
    queue: tuple[str, ...] = ()
    """The teams still to move in this phase."""
    last_turn: Turn | None = None
    """The turn just ended, for as long as nothing has happened since."""
    skipped: tuple[str, ...] = ()
    """The teams whose turn in this phase went by with no move."""
    penalties: Mapping[str, Penalty] = field(default_factory=dict)
    pace: tuple[float, ...] = ()
    """How long each of the latest turns really took, as a share of its time limit."""

    owners: Mapping[str, str | None]
    relations: Mapping[str, Relation]
    """By `pair`. Neutral teams are left out."""
    passage: tuple[tuple[str, str], ...] = ()
    """S10: each province, with a team that has its owner's permission."""

    armies: Mapping[str, Army]
    names: Mapping[str, Name] = field(default_factory=dict)
    """Those given in play. A name outlives its army, for the log."""
    raised: Mapping[str, int] = field(default_factory=dict)
    """The number of each team's newest army, so that no id is used twice."""
    march: March | None = None
    questions: tuple[Question, ...] = ()
    engagements: Mapping[str, Engagement] = field(default_factory=dict)
    victors: tuple[str, ...] = ()
    """The armies that have won a battle since the last follow-up began."""
    pursuers: tuple[str, ...] = ()
    """S21: the armies that may move in this follow-up."""

    turns_begun: int = 0
    battles_set: int = 0

    @property
    def clock(self) -> Clock | None:
        """S11: an open question holds the turn's clock, and may have one of its own."""
        if self.questions:
            return self.questions[0].clock
        return self.turn.clock if self.turn else None

    def with_clock(self, clock: Clock) -> "MapState":
        if self.questions:
            first, *others = self.questions
            return replace(self, questions=(replace(first, clock=clock), *others))
        return replace(self, turn=self.turn and replace(self.turn, clock=clock))

    @property
    def moment(self) -> Hashable:
        asked = tuple((question.kind, question.army, question.against) for question in self.questions)
        return self.round, self.phase, self.finished, self.turn and self.turn.number, asked


def pair(team: str, other: str) -> str:
    return " ".join(sorted((team, other)))


def other_side(side: Side) -> Side:
    return "defender" if side == "attacker" else "attacker"
