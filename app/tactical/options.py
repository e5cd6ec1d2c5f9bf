"""Everything that may be done now, for highlights and bots. Property tests hold it to what `decide` accepts."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from app.tactical.advance import advances, follow
from app.tactical.battle import Battle, Rules
from app.tactical.cell import Cell
from app.tactical.contact import targets_from
from app.tactical.counter_charge import charge_to_answer, counter_charge
from app.tactical.deployment import check_may_undeploy, deployment_cells
from app.tactical.ending import check_may_withdraw
from app.tactical.evasion import evasions
from app.tactical.movement import Route
from app.tactical.permission import allows, check_acting
from app.tactical.reckoning import Volley
from app.tactical.resolution import Preview, preview
from app.tactical.shooting import shots
from app.tactical.side import Side
from app.tactical.unit import Unit

__all__ = ["Move", "Preview", "SideOptions", "UnitOptions", "side_options", "unit_options"]


class Move(NamedTuple):
    route: Route
    attacks: tuple[Preview, ...]
    """If there are any, the move ends in one of them: the first, unless another target is named."""


@dataclass(frozen=True, slots=True, kw_only=True)
class UnitOptions:
    """False if the unit can do nothing."""

    deploy: tuple[Cell, ...]
    undeploy: bool
    moves: Mapping[Cell, Move]
    attacks: tuple[Preview, ...]
    """Where it stands."""
    shots: tuple[Volley, ...]
    evasions: Mapping[Cell, Route]
    counter_charge: Preview | None

    def __bool__(self) -> bool:
        return any(getattr(self, option) for option in self.__slots__)

    def best_attacks(self) -> dict[str, tuple[Route, Preview]]:
        """For each enemy in reach, the attack that hurts it most for the least, and then the nearest."""
        ways = [((), each) for each in self.attacks]
        by_worth = sorted(
            [*ways, *((move.route, each) for move in self.moves.values() for each in move.attacks)],
            key=lambda way: (way[1].attacker_loss - way[1].defender_loss, len(way[0])),
        )
        return {attack.defender: (route, attack) for route, attack in reversed(by_worth)}


@dataclass(frozen=True, slots=True, kw_only=True)
class SideOptions:
    fill: tuple[str, ...]
    """The teams that have a unit left to place."""
    ready: bool
    withdraw: bool
    end_step: bool
    units: Mapping[str, UnitOptions]
    """All of the side's units, in roster order."""


def side_options(battle: Battle, rules: Rules, side: Side) -> SideOptions:
    units = {unit.id: unit_options(battle, rules, unit.id) for unit in battle.roster(side)}
    to_place = (unit for unit in battle.roster(side, "unplaced") if units[unit.id].deploy)
    return SideOptions(
        fill=tuple(dict.fromkeys(unit.team for unit in to_place)),
        ready=battle.status == "deploying" and side not in battle.ready,
        withdraw=allows(check_may_withdraw, battle, side),
        end_step=allows(check_acting, battle, side),
        units=units,
    )


def unit_options(battle: Battle, rules: Rules, id: str) -> UnitOptions:
    unit = battle.unit(id)
    ways = advances(battle, rules, unit)
    contact = battle.cells_next_to_enemies(unit.side) if ways else ()
    moves = {
        cell: Move(route=way, attacks=_attacks(battle, rules, unit, cell, way) if cell in contact else ())
        for cell, way in ways.items()
    }
    in_place = moves.pop(unit.cell, None) if unit.cell else None
    # A refusal is slow to make, so what the step rules out for every unit is not asked.
    deploying, responding = battle.status == "deploying", battle.turn and battle.turn.step == "response"
    return UnitOptions(
        deploy=deployment_cells(battle, rules, unit) if deploying or not unit.cell else (),
        undeploy=deploying and allows(check_may_undeploy, battle, rules, unit),
        moves=moves,
        attacks=in_place.attacks if in_place else (),
        shots=shots(battle, rules, unit),
        evasions=evasions(battle, rules, unit) if responding else {},
        counter_charge=_counter_charge(battle, rules, unit) if responding else None,
    )


def _attacks(battle: Battle, rules: Rules, unit: Unit, cell: Cell, route: Route) -> tuple[Preview, ...]:
    outcomes = (follow(battle, rules, unit, route, target) for target in targets_from(battle, unit, cell))
    return tuple(_preview_fight_of(unit, after, rules) for after, _ in outcomes)


def _counter_charge(battle: Battle, rules: Rules, unit: Unit) -> Preview | None:
    if not allows(charge_to_answer, battle, rules, unit):
        return None
    after, _ = counter_charge(battle, rules, unit)
    return _preview_fight_of(unit, after, rules)


def _preview_fight_of(unit: Unit, battle: Battle, rules: Rules) -> Preview:
    (fight,) = battle.fights_of(unit)
    return preview(battle, rules, fight)
