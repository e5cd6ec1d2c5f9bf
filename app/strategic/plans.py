"""Routes that a team draws while it waits, and whether they still hold when its turn comes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from app.kernel.errors import Refusal
from app.kernel.text import _
from app.strategic import commands
from app.strategic.arrival import Attack, Join, arrival
from app.strategic.calls import coming_turn
from app.strategic.draft import Draft
from app.strategic.march import route
from app.strategic.position import Position
from app.strategic.state import Army, Phase, Side, other_side
from app.strategic.world import Step


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    army: str
    round: int
    phase: Phase
    start: str
    path: tuple[str, ...]
    side: Side | None = None
    foe: str | None = None
    """The army that it means to fight, if it means to fight."""

    @property
    def move(self) -> commands.Move:
        return commands.Move(army=self.army, path=self.path, side=self.side)


@dataclass(frozen=True, slots=True)
class CheckedPlan:
    plan: Plan
    flag: Refusal | None
    """Why it would not be played."""


def due(position: Position, team: str, plans: Sequence[Plan]) -> list[Plan]:
    """Those that are for the team's present turn, or else its next."""
    turn = coming_turn(position.state, team)
    return [plan for plan in plans if (plan.round, plan.phase) == turn and plan.army in position.state.armies]


def rehearse(position: Position, team: str, plans: Sequence[Plan]) -> tuple[Position, list[CheckedPlan]]:
    """Walk the plans in order on a copy of the map, as it will be for the team's coming turn if nobody else moves."""
    draft = Draft(position.world, position.state)
    if coming_turn(position.state, team)[0] > position.state.round:
        for army in draft.armies_of(team):
            draft.put(replace(army, movement=Fraction(1)))
    checked = []
    for plan in due(position, team, plans):
        try:
            for step in steps_of(draft, plan):
                draft.take_step(draft.army(plan.army), step)
        except Refusal as flag:
            checked.append(CheckedPlan(plan, flag))
        else:
            checked.append(CheckedPlan(plan, None))
    return draft, checked


def draw(position: Position, order: commands.Route, earlier: Sequence[Plan]) -> Plan:
    """The plan for this route, to be played after the team's earlier ones."""
    team = position.army(order.army).team
    board = rehearse(position, team, earlier)[0]
    army, (round, phase) = board.army(order.army), coming_turn(position.state, team)
    require_free(board, army)
    path = tuple(step.onto for step in route(board, army, order))
    plan = Plan(army=army.id, round=round, phase=phase, start=army.hex, path=path)
    match arrival(board, army, path[-1] if path else army.hex, order.side):
        case Attack(defender):
            return replace(plan, foe=defender)
        case Join(battle, side):
            return replace(plan, side=side, foe=next(iter(board.engagement(battle).side(other_side(side))), None))
    return plan


def steps_of(position: Position, plan: Plan) -> list[Step]:
    """Refuse a plan that has become illegal, or that would now start a battle it did not intend."""
    army, name = position.army(plan.army), position.army_name(plan.army)
    require_free(position, army)
    if plan.start not in position.world.faces(army.hex):
        raise Refusal("S6", _("{army} has moved since this plan was drawn.", army=name))
    steps = route(position, army, plan.move)
    match arrival(position, army, plan.path[-1] if plan.path else army.hex, plan.side):
        case Attack(defender) if defender != plan.foe:
            raise Refusal("S16", _("{army} would now attack {enemy}.", army=name, enemy=position.army_name(defender)))
        case Join(battle, side) if plan.foe not in position.engagement(battle).side(other_side(side)):
            raise Refusal("S17", _("{army} would now ride into a battle.", army=name))
    return steps


def require_free(position: Position, army: Army) -> None:
    name = position.army_name(army.id)
    if position.battle_of(army.id):
        raise Refusal("S16", _("{army} is in a battle and cannot move.", army=name))
    if coming_turn(position.state, army.team)[1] == "follow_up" and army.id not in position.state.pursuers:
        raise Refusal("S21", _("Only an army that won its battle moves now, and {army} did not.", army=name))
