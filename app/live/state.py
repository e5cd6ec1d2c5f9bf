"""The live game's state: the map, the tables, and the small parts around them. All of it is saved."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

from app.kernel.ruleset import MAIN_PART, Part, Parts, Untimed, battle_part
from app.strategic.plans import Plan
from app.strategic.state import SIDES, MapState, Side
from app.tactical.battle import Battle
from app.tactical.queued import Dropped, Order
from app.tactical.standing import Answer

PartT = TypeVar("PartT")


@dataclass(frozen=True, slots=True, kw_only=True)
class ChangedSettings(Untimed):
    """Where the moderator has departed from the scenario's settings."""

    values: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Corrections(Untimed):
    """Where the moderator has corrected the scenario itself."""

    terrain: Mapping[str, str] = field(default_factory=dict)
    borders: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The provinces that each of these places lies in."""
    unit_types: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Each whole, as a scenario would give it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Newcomer:
    id: str
    name: str
    colour: str | None = None
    code: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Newcomers(Untimed):
    """Every team ever added. Undo skips it, so that the log and the keys never name an unknown team."""

    teams: tuple[Newcomer, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Notebook(Untimed):
    """What one team has told the desk from its phone."""

    plans: tuple[Plan, ...] = ()
    passing: int | None = None
    """The round in which it will not move."""
    acknowledged: tuple[int, str] | None = None
    """The round and phase of the turn whose call it has seen."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Announcement:
    number: int
    text: str
    team: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Noticeboard(Untimed):
    announcements: tuple[Announcement, ...] = ()
    made: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    """From the economy room, for the desk to apply between rounds."""

    number: int
    kind: Literal["disband", "heal", "recruit"]
    team: str
    army: str | None = None
    hex: str | None = None
    """Where recruits that join no army form a new one."""
    units: tuple[str, ...] = ()
    """Types to recruit, or ids to heal or disband. No ids means the whole army."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Economy(Untimed):
    requests: tuple[Request, ...] = ()
    made: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Capture:
    province: str
    team: str
    loser: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Loss:
    team: str
    army: str
    type: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Fine:
    team: str
    reason: str
    amount: int
    paid: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Award:
    team: str
    points: int
    reason: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundRecord(Untimed):
    """One round's page of the ledger. Round 0 is what happened before the first."""

    began_at: float | None = None
    ended_at: float | None = None
    owners: Mapping[str, str | None] = field(default_factory=dict)
    """A province that is not listed is with its owner in the scenario."""
    captures: tuple[Capture, ...] = ()
    losses: tuple[Loss, ...] = ()
    victories: tuple[str, ...] = ()
    fines: tuple[Fine, ...] = ()
    awards: tuple[Award, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Seating(Untimed):
    """How one battle is staged in the hall."""

    table: str | None = None
    board: str | None = None
    here: tuple[Side, ...] = ()
    bots: tuple[str, ...] = ()
    """The teams that the bot plays for."""
    settled: bool = False
    """The bot fought it out at once, for both sides."""
    matchboxes: bool = False
    """It is fought on a real table, and the three fields below are all that is known of it."""
    side: Side | None = None
    round: int = 0
    health: Mapping[str, int] = field(default_factory=dict)

    def bot_sides(self, table: Battle) -> tuple[Side, ...]:
        """Those with no person left on them."""
        return tuple(side for side in SIDES if set(table.teams(side)) <= set(self.bots))


@dataclass(frozen=True, slots=True, kw_only=True)
class OrderBook(Untimed):
    """What the commanders in one battle have settled ahead. Each side sees only its own."""

    queued: tuple[Order, ...] = ()
    dropped: tuple[Dropped, ...] = ()
    """Of those sent in the present orders."""
    answers: Mapping[str, tuple[Answer, ...]] = field(default_factory=dict)
    """By team."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Show(Untimed):
    """What the projector does during the battles."""

    mode: Literal["follow", "cycle", "all"] = "follow"
    battle: str | None = None
    """The one to follow. Without it, or once it is gone, the first that is open."""


@dataclass(frozen=True, slots=True, kw_only=True)
class LiveState:
    map: MapState
    tables: Mapping[str, Battle] = field(default_factory=dict)
    seatings: Mapping[str, Seating] = field(default_factory=dict)
    order_books: Mapping[str, OrderBook] = field(default_factory=dict)
    show: Show = field(default_factory=Show)
    settings: ChangedSettings = field(default_factory=ChangedSettings)
    corrections: Corrections = field(default_factory=Corrections)
    newcomers: Newcomers = field(default_factory=Newcomers)
    notebooks: Mapping[str, Notebook] = field(default_factory=dict)
    noticeboard: Noticeboard = field(default_factory=Noticeboard)
    economy: Economy = field(default_factory=Economy)
    ledger: Mapping[int, RoundRecord] = field(default_factory=dict)

    def notebook(self, team: str) -> Notebook:
        return self.notebooks.get(team) or Notebook()

    def seating(self, battle: str) -> Seating:
        return self.seatings.get(battle) or Seating()

    def order_book(self, battle: str) -> OrderBook:
        """Undo skips the book, so it may hold orders for units that are no longer in the battle."""
        book, units = self.order_books.get(battle) or OrderBook(), self.tables[battle].units
        if not (book.queued or book.dropped):
            return book
        return replace(
            book,
            queued=tuple(order for order in book.queued if order.unit in units),
            dropped=tuple(each for each in book.dropped if each.order.unit in units),
        )

    @classmethod
    def of(cls, parts: Parts) -> "LiveState":
        kinds: dict[type, dict[str, Any]] = {}
        for name, part in parts.items():
            kinds.setdefault(type(part), {})[name.partition(":")[2]] = part

        def each(kind: type[PartT]) -> dict[str, PartT]:
            return kinds.get(kind, {})

        return cls(
            map=each(MapState)[""],
            tables=dict(sorted(each(Battle).items(), key=lambda item: (len(item[0]), item[0]))),
            seatings=each(Seating),
            order_books=each(OrderBook),
            show=each(Show).get("") or Show(),
            settings=each(ChangedSettings).get("") or ChangedSettings(),
            corrections=each(Corrections).get("") or Corrections(),
            newcomers=each(Newcomers).get("") or Newcomers(),
            notebooks=each(Notebook),
            noticeboard=each(Noticeboard).get("") or Noticeboard(),
            economy=each(Economy).get("") or Economy(),
            ledger=dict(sorted((int(round), record) for round, record in each(RoundRecord).items())),
        )

    def parts(self) -> dict[str, Part]:
        return {
            MAIN_PART: self.map,
            **{battle_part(id): table for id, table in self.tables.items()},
            **{f"seating:{id}": seating for id, seating in self.seatings.items() if id in self.tables},
            **{f"orders:{id}": book for id, book in self.order_books.items() if id in self.tables},
            "show": self.show,
            "settings": self.settings,
            **({"corrections": self.corrections} if self.corrections != Corrections() else {}),
            **({"newcomers": self.newcomers} if self.newcomers.teams else {}),
            **{f"notebook:{team}": notebook for team, notebook in self.notebooks.items()},
            "noticeboard": self.noticeboard,
            "economy": self.economy,
            **{f"ledger:{round}": record for round, record in self.ledger.items()},
        }
