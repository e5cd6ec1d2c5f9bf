"""What an army does at the end of its route: it stops, attacks or joins a battle (S3, S16, S17)."""

from dataclasses import dataclass

from app.kernel.errors import Refusal
from app.kernel.text import _
from app.strategic.position import Position
from app.strategic.state import SIDES, Army, Engagement, Side, other_side


@dataclass(frozen=True, slots=True)
class Stop:
    pass


@dataclass(frozen=True, slots=True)
class Attack:
    defender: str


@dataclass(frozen=True, slots=True)
class Join:
    battle: str
    side: Side


Arrival = Stop | Attack | Join


def arrival(position: Position, army: Army, hex: str, side: Side | None = None) -> Arrival:
    if battle := position.battle_at(hex):
        return Join(battle.id, _side_to_join(position, army, battle, side))
    if enemy := enemy_at(position, army, hex):
        return Attack(enemy.id)
    require_room(position, hex, army.team, army.id)
    return Stop()


def enemy_at(position: Position, army: Army, hex: str) -> Army | None:
    """S3: of two enemies in a hex, the first to arrive is attacked."""
    return next((other for other in position.others_at(hex) if position.at_war(army.team, other.team)), None)


def stranger_at(position: Position, army: Army, hex: str) -> Army | None:
    """The army that could be attacked there if war were declared."""
    if position.battle_at(hex) or enemy_at(position, army, hex):
        return None
    return next((other for other in position.others_at(hex) if other.team != army.team), None)


def require_room(position: Position, hex: str, team: str, army: str | None = None) -> None:
    if not position.has_room(hex, team, army):
        holders = tuple(position.army_name(other.id) for other in position.others_at(hex, army))
        raise Refusal(
            "S3", _("There is no room at {hex}: {army} is there.", hex=position.world.label(hex), army=holders)
        )


def open_sides(position: Position, army: Army, battle: Engagement) -> list[Side]:
    """S17: a side with no team that it is at war with, and never against its own team."""
    return [
        side
        for side in SIDES
        if not any(position.at_war(army.team, team) for team in _teams(position, battle, side))
        and army.team not in _teams(position, battle, other_side(side))
    ]


def natural_side(position: Position, army: Army, battle: Engagement) -> Side | None:
    """S17: the one side that has its own team or, failing that, an ally."""
    teams = {side: _teams(position, battle, side) for side in SIDES}
    own = [side for side in SIDES if army.team in teams[side]]
    allied = [side for side in SIDES if any(position.relation(army.team, team) == "allied" for team in teams[side])]
    sides = own or allied
    return sides[0] if len(sides) == 1 else None


def _side_to_join(position: Position, army: Army, battle: Engagement, named: Side | None) -> Side:
    name, sides = position.army_name(army.id), open_sides(position, army, battle)
    side = named or natural_side(position, army, battle)
    if sides and side is None:
        raise Refusal("S17", _("Say which side of the battle {army} joins.", army=name))
    if side is None or side not in sides:
        raise Refusal("S17", _("{army} cannot fight beside a team it is at war with, or against its own.", army=name))
    return side


def _teams(position: Position, battle: Engagement, side: Side) -> set[str]:
    return {position.state.armies[army].team for army in battle.side(side)}
