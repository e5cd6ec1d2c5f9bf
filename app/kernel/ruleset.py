"""What the referee needs of a game. It knows a game only as named parts, each with its own counters and clock."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, Self, runtime_checkable

from app.kernel.clock import Clock
from app.kernel.dice import Dice
from app.kernel.events import Event
from app.kernel.inputs import Command, Input
from app.kernel.roles import Role
from app.kernel.text import Name

MAIN_PART = "map"
"""Every game has this part. A command that names no table is addressed to it."""


def battle_part(battle: str) -> str:
    return f"battle:{battle}"


def can_pause(part: str) -> bool:
    """Plans, announcements and the like go on through a pause."""
    return part == MAIN_PART or part.startswith(battle_part(""))


class Part(Protocol):
    """A frozen value."""

    @property
    def clock(self) -> Clock | None:
        """The clock that counts down now, unless the part is paused."""

    def with_clock(self, clock: Clock) -> Self: ...

    @property
    def moment(self) -> Hashable:
        """Differs whenever the phase, the turn, the step or the question does."""


class Untimed:
    """The base of a part that has no clock and no moments."""

    __slots__ = ()
    clock = None
    moment = None

    def with_clock(self, clock: Clock) -> Self:
        return self


Parts = Mapping[str, Part]
Pause = Literal["game", "table"]
"""What paused a part: a pause of the whole game, or one that named its table."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Status:
    """What the referee keeps for a part, beside the part itself."""

    version: int
    moment: int
    pause: Pause | None = None
    message: str | None = None
    back_at: str | None = None
    """With `message`, what the screens show during a pause."""

    def runs(self, clock: Clock | None) -> bool:
        return clock is not None and clock.started and not clock.delay and not self.pause


@dataclass(frozen=True, slots=True)
class Outcome:
    parts: Parts
    """The whole new state. A part that is left out is gone."""
    events: Sequence[Event]
    on_map: bool = False
    """It rests on the main part without touching it, as opening a battle rests on the phase, so the desk's undo
    must take it back before anything earlier."""


class View(Protocol):
    """The state as one role may see it: the one place where secrets are hidden."""

    def to_json(self) -> dict[str, Any]: ...


@runtime_checkable
class Hosted(Protocol):
    """A ruleset in which one of the players may run the game, and so must keep away from the desk."""

    def host(self, parts: Parts) -> str | None:
        """The team whose key may lift a pause."""


class Ruleset(Protocol):
    """The rules of one game, bound to one scenario. Making one checks only the scenario's shape."""

    def check(self) -> None:
        """Raise `Faulty` if no new game should be made from the scenario. A saved game is not asked."""

    @property
    def scenario(self) -> Input:
        """As it was read. Its class gives the API's description the shape of this game's scenarios."""

    @property
    def name(self) -> Name: ...

    @property
    def commands(self) -> Mapping[str, type[Command]]:
        """Those that a key may send, by type."""

    def roles(self, parts: Parts) -> Sequence[Role]:
        """Each of these gets a key."""

    def setup(self, present: Sequence[str] | None) -> Parts:
        """A new game of these teams in this order, or else of all."""

    def part_of(self, command: Command) -> str | None:
        """The part whose counters and pause apply to the command. None for an aside, such as a plan."""

    def authorise(self, parts: Parts, command: Command, role: Role) -> None:
        """Raise `Forbidden` unless the command is this role's to give. Moderators are not asked about."""

    def decide(self, parts: Parts, command: Command, now: float, dice: Dice) -> Outcome:
        """Raise `Refusal` or `Malformed`, or return what follows. `now` is the date as a timestamp, for records."""

    def is_finished(self, parts: Parts) -> bool:
        """No clock of a finished game runs."""

    def scope_of(self, part: str) -> str | None:
        """The part whose undo chain this one belongs to: the main one or a battle. None if undo skips it."""

    def restore(self, now: Parts, then: Mapping[str, Part | None]) -> Parts:
        """Undo: given what the parts that were touched used to be (None if they were not), return the whole state."""

    def wipe(self, parts: Parts) -> Parts:
        """After a rehearsal: clear away what undo skips."""

    def expiry(self, part: str) -> Command:
        """The command that the server gives when this part's clock runs out."""

    def view(self, parts: Parts, statuses: Mapping[str, Status], role: Role) -> View: ...

    def dump_part(self, part: Part) -> dict[str, Any]:
        """JSON with a `type` tag and a `format` number."""

    def load_part(self, data: Mapping[str, Any]) -> Part:
        """Read any format that `dump_part` has ever written. Checks shape, not legality."""
