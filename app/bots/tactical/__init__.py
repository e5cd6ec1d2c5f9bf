"""The tactical bot. It is pure: the same battle always gets the same orders."""

from collections.abc import Collection

from app.bots.tactical.deployment import deployment
from app.bots.tactical.manoeuvres import give_orders
from app.bots.tactical.responses import respond
from app.bots.tactical.sketch import Sketch
from app.kernel.roles import Role
from app.tactical.battle import Battle, Rules
from app.tactical.commands import EndStep, Ready, TableCommand
from app.tactical.side import Side
from app.tactical.view import seen_by

__all__ = ["has_the_step", "orders"]


def has_the_step(battle: Battle, side: Side) -> bool:
    if battle.status == "deploying":
        return side not in battle.ready
    return battle.turn is not None and battle.turn.acting == side


def orders(
    battle: Battle, rules: Rules, battle_id: str, side: Side, teams: Collection[str] | None = None
) -> list[TableCommand]:
    """All that the side does in the present step, with the units of `teams` or else with all.

    The last command is `ready` or `end_step`, unless a shot wins the battle first.
    """
    if not has_the_step(battle, side):
        return []
    battle = seen_by(battle, Role("team", battle.teams(side)[0]))
    teams = battle.teams(side) if teams is None else teams
    if battle.status == "deploying":
        return [*deployment(battle, rules, battle_id, side, teams), Ready(battle=battle_id, side=side)]
    sketch = Sketch(battle, rules, battle_id, teams)
    (respond if sketch.responding else give_orders)(sketch)
    return sketch.commands if sketch.is_won else [*sketch.commands, EndStep(battle=battle_id)]
