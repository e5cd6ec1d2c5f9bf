"""All that a battle's sheet shows, and all that its result form asks."""

from dataclasses import dataclass

from app.campaign.aftermath import riders_left
from app.campaign.battle import SIDES, Battle, Feature, Mark, Party, Side
from app.campaign.counters import Counters, counters, marks_allowed
from app.campaign.field import COLUMNS, SQUARES
from app.campaign.figures import Lot
from app.campaign.muster import strength
from app.campaign.position import Position


@dataclass(frozen=True, slots=True, kw_only=True)
class Roster:
    team: str
    contingents: Party
    points: int
    riders: int
    lots: tuple[Lot, ...]
    """The rows of the result form: each `key` goes into `destroyed` and `fled`."""
    commanders: tuple[str, ...]
    """The forces whose leader has no figure of his own, for `commanders_lost`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Sheet:
    battle: Battle
    ground: str
    settlement: str | None
    rows: tuple[tuple[tuple[int, Feature | None], ...], ...]
    """Four rows of five squares, each with its number."""
    sides: dict[Side, Roster]
    counters: Counters
    marks: tuple[Mark, ...]
    """Those that the next tap may give."""
    reserves_may_arrive: bool
    """In this table turn (C24)."""


def sheet(position: Position, battle: Battle) -> Sheet:
    field, now = {feature.square: feature for feature in battle.terrain}, counters(position.settings, battle)
    squares = [(number, field.get(number)) for number in range(1, SQUARES + 1)]
    has_reserves = any(each.reserves for each in battle.contingents)
    return Sheet(
        battle=battle,
        ground=position.world.terrain[battle.hex],
        settlement=position.settlement_at(battle.hex),
        rows=tuple(tuple(squares[start : start + COLUMNS]) for start in range(0, SQUARES, COLUMNS)),
        sides={side: _roster(position, battle.party(side)) for side in SIDES},
        counters=now,
        marks=marks_allowed(battle, now),
        reserves_may_arrive=has_reserves and now.turn in position.settings.reserve_turns,
    )


def _roster(position: Position, party: Party) -> Roster:
    world, present = position.world, [each for each in party if not each.spent]
    return Roster(
        team=party[0].team,
        contingents=party,
        points=strength(position, party),
        riders=riders_left(position, party),
        lots=tuple(
            Lot(force=each.force, unit_type=type, count=count, cost=world.unit_types[type].cost)
            for each in present
            for type, count in each.figures.items()
        ),
        commanders=tuple(
            each.force for each in present if not (each.patrol or each.militia or world.has_general(each.figures))
        ),
    )
