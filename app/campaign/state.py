"""The campaign at one instant. Its past is in the ledgers, one part for each turn."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from app.campaign.battle import Battle, Camp, Walls
from app.campaign.figures import Figures, Lot
from app.kernel.clock import Clock
from app.kernel.text import Name

Phase = Literal["setup", "preparation", "movement", "battle", "supply"]
Engine = Literal["engine", "cannon", "tower", "barrier"]
PromptKind = Literal["meeting", "pairing", "militia", "storm", "sally", "taking", "raid", "roles", "pursuit", "losses"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Force:
    id: str
    team: str
    name: Name
    hex: str
    figures: Figures = field(default_factory=dict)
    trains: tuple[int, ...] = ()
    """The load of each, the emptiest first."""
    morale: int = 0
    patrol: Figures = field(default_factory=dict)
    """Those of `figures` that were sent out with this turn's orders."""
    patrolling: bool = False
    """Its patrols are out and unbeaten, so its zone is 7 hexes (C11, C20)."""
    came_from: str | None = None
    leaving: bool = False
    """It must leave its hex in the next movement phase (C30)."""
    outside: bool = False
    """It came to a friendly settlement after the enemy did, so it is not behind the walls."""
    resting: bool = False
    """It has done nothing in this turn (C6)."""
    promoted: bool = False
    """Its acting commander has had his first battle (C32)."""
    militia: bool = False
    camp: Camp | None = None
    engines: Figures = field(default_factory=dict)
    hidden: bool = False
    """Only in a view: the role sees where it is, and not what it consists of (C21)."""

    @property
    def spent(self) -> bool:
        """C6: it cannot fight."""
        return self.morale < 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Siege:
    militia_raised: bool = False
    scraps_gathered: bool = False
    hungry_turns: int = 0
    mutiny: int | None = None
    """What the garrison will lose by it, once its losses from hunger are picked."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Holding:
    """A settlement as play has left it."""

    owner: str | None = None
    stores: int = 0
    trains: tuple[int, ...] = ()
    plundered_until: int = 0
    walls: Walls | None = None
    rebuilt_turns: int = 0
    siege: Siege | None = None
    hidden: bool = False
    """Only in a view: the role does not know its stores."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Order:
    path: tuple[str, ...] = ()
    forced_march: bool = False
    patrol: Figures = field(default_factory=dict)
    camp: Literal["barricade", "wall"] | None = None
    build: Figures = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Due:
    """Casualties on their way back (C28)."""

    team: str
    force: str
    name: Name
    hex: str
    """Where their force was last, should it be gone."""
    round: int
    figures: Figures


@dataclass(frozen=True, slots=True, kw_only=True)
class Toll:
    """Points of troops that are lost, until their owner has picked the figures (C16)."""

    id: str
    forces: tuple[str, ...]
    points: int
    cause: Literal["shortage", "raid", "hunger", "mutiny"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Sighting:
    """What an enemy force consisted of when a raid or a battle last showed it (C21)."""

    team: str
    name: Name
    hex: str
    round: int
    figures: Figures
    source: Literal["raid", "battle"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Prompt:
    """A choice that waits for a player: one of `options`, or else figures out of `lots`."""

    id: str
    kind: PromptKind
    rule: str
    team: str | None
    """None if the choice is the moderator's."""
    hex: str
    options: tuple[str, ...] = ()
    lots: tuple[Lot, ...] = ()
    proposed: str | Figures
    facts: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class CampaignState:
    order: tuple[str, ...]
    round: int = 0
    phase: Phase = "setup"
    reckoned: bool = False
    """The turn's taxes and supply are settled, and only players' choices keep it from ending."""
    finished: bool = False
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Those changed since the game began."""
    alliances: tuple[tuple[str, str], ...] = ()
    money: Mapping[str, int] = field(default_factory=dict)
    forces: Mapping[str, Force] = field(default_factory=dict)
    formed: Mapping[str, int] = field(default_factory=dict)
    """By team, the number of its latest force."""
    settlements: Mapping[str, Holding] = field(default_factory=dict)
    due: tuple[Due, ...] = ()
    sightings: Mapping[str, Mapping[str, Sighting]] = field(default_factory=dict)
    """By the team that knows, then by force."""
    orders: Mapping[str, Order] = field(default_factory=dict)
    ready: tuple[str, ...] = ()
    battles: Mapping[str, Battle] = field(default_factory=dict)
    """This turn's."""
    tolls: tuple[Toll, ...] = ()
    prompts: Mapping[str, Prompt] = field(default_factory=dict)
    answers: Mapping[str, str | Figures] = field(default_factory=dict)
    """This turn's, by prompt."""
    raided: tuple[str, ...] = ()
    """The forces whose patrols have raided in this turn."""

    @property
    def clock(self) -> None:
        return None

    def with_clock(self, clock: Clock) -> Self:
        return self

    @property
    def moment(self) -> Hashable:
        # Players answer side by side, so one's answer must not make another's stale.
        return self.round, self.phase, self.reckoned, self.finished
