"""An army moves, step by step, unless an enemy intercepts it (S6, S16 to S18)."""

from dataclasses import replace

from app.kernel.errors import Refusal
from app.kernel.text import _
from app.strategic import commands
from app.strategic.arrival import Attack, Join, Stop, arrival, enemy_at, stranger_at
from app.strategic.attack import attack
from app.strategic.diplomacy import relate
from app.strategic.draft import Draft
from app.strategic.position import Position
from app.strategic.questions import question_for
from app.strategic.routes import route_along, route_to
from app.strategic.state import Army, March, Question
from app.strategic.turns import note_action, require_turn
from app.strategic.world import Step


def move(draft: Draft, command: commands.Move) -> None:
    army = draft.army(command.army)
    for hex in command.hexes:
        draft.world.hex(hex)
    require_turn(draft, army)
    if command.declare_war and command.hexes and (victim := stranger_at(draft, army, command.hexes[-1])):
        relate(draft, army.team, victim.team, "war")
    steps = route(draft, army, command)
    note_action(draft)
    _advance(draft, March(army=army.id, ahead=tuple(step.onto for step in steps), side=command.side))


def route(position: Position, army: Army, order: commands.Route) -> list[Step]:
    """The steps that an order asks for, if the whole of it can be carried out."""
    if order.to is not None:
        steps = route_to(position, army, order.to)
    elif order.path and len(order.path) == 1 and order.path[0] in position.world.faces(army.hex):
        steps = []
    else:
        steps = route_along(position, army, order.path or ())
    # S3: with no steps, an army can only join the battle in its own hex.
    if not steps and not position.battle_at(army.hex):
        raise Refusal("S6", _("{army} is already there.", army=position.army_name(army.id)))
    arrival(position, army, steps[-1].onto if steps else army.hex, order.side)
    return steps


def intercept(draft: Draft, command: commands.Intercept) -> None:
    question = question_for(draft, command.army, "interception")
    army, mover = draft.army(question.army), draft.army(question.against or "")
    step = draft.step_to(army, mover.hex)
    assert step, "an interception that cannot be made has lapsed"
    draft.close(question)
    draft.state = replace(draft.state, march=None)
    army = draft.take_step(army, step)
    draft.tell_of(army, "intercepted", mover=mover.id, hex=army.hex)
    attack(draft, army, mover)


def let_pass(draft: Draft, command: commands.LetPass) -> None:
    question = question_for(draft, command.army, "interception")
    draft.close(question)
    draft.tell_of(draft.army(question.army), "let_pass", mover=question.against)


def review_interception(draft: Draft, question: Question) -> None:
    """S4: the chance lapses if it would not be offered now."""
    army, mover = draft.state.armies.get(question.army), draft.state.armies.get(question.against or "")
    if not (army and mover and draft.state.march and _can_intercept(draft, army, mover)):
        draft.close(question)
        draft.tell("question_lapsed", army=question.army, kind=question.kind)


def review_march(draft: Draft, march: March) -> None:
    """S4: a halted route that has become illegal is dropped. One that no question holds goes on."""
    army = draft.state.armies.get(march.army)
    if not army:
        draft.state = replace(draft.state, march=None)
        return
    if march.ahead:
        try:
            route_along(draft, army, march.ahead)
            arrival(draft, army, march.ahead[-1], march.side)
        except Refusal as refusal:
            draft.tell_of(army, "route_dropped", rule=refusal.rule)
            march = replace(march, ahead=())
    draft.state = replace(draft.state, march=march)
    if draft.state.questions:
        return
    if interceptor := _next_interceptor(draft, army, march):
        _halt(draft, march, interceptor)
    elif march.ahead:
        _advance(draft, march)
    else:
        draft.state = replace(draft.state, march=None)


def interceptors(position: Position, mover: Army, next_hex: str | None = None) -> list[Army]:
    """S18: the armies that get their chance when the mover stands where it does, in turn order."""
    state = position.state
    if not position.has_room(mover.hex, mover.team, mover.id):
        return []
    target = enemy_at(position, mover, next_hex) if next_hex else None
    asked = state.turn.asked if state.turn else ()
    return [
        army
        for team in state.order
        if position.at_war(team, mover.team)
        for army in position.armies_of(team)
        if army is not target and (mover.id, army.id) not in asked and _can_intercept(position, army, mover)
    ]


def _can_intercept(position: Position, army: Army, mover: Army) -> bool:
    if position.state.room_closed or not position.at_war(army.team, mover.team) or position.battle_of(army.id):
        return False
    step = position.step_to(army, mover.hex)
    return step is not None and position.cost(army, step) <= army.movement


def _next_interceptor(position: Position, mover: Army, march: March) -> Army | None:
    return next(iter(interceptors(position, mover, march.ahead[0] if march.ahead else None)), None)


def _advance(draft: Draft, march: March) -> None:
    """Walk a legal route to its end, or to the first hex where an enemy may intercept."""
    army = start = draft.army(march.army)
    walked: list[str] = []
    interceptor = None
    for step in route_along(draft, army, march.ahead):
        army = draft.take_step(army, step)
        walked.append(step.onto)
        march = replace(march, ahead=march.ahead[1:])
        if interceptor := _next_interceptor(draft, army, march):
            break
    if walked:
        draft.tell_of(army, "moved", start=start.hex, path=walked, hex=army.hex, movement=str(army.movement))
    if interceptor:
        _halt(draft, march, interceptor)
    else:
        draft.state = replace(draft.state, march=None)
        _arrive(draft, army, march)


def _halt(draft: Draft, march: March, interceptor: Army) -> None:
    turn = draft.state.turn
    assert turn, "armies march only in a turn"
    draft.state = replace(
        draft.state, march=march, turn=replace(turn, asked=(*turn.asked, (march.army, interceptor.id)))
    )
    draft.ask(Question(kind="interception", army=interceptor.id, against=march.army))


def _arrive(draft: Draft, army: Army, march: March) -> None:
    match arrival(draft, army, army.hex, march.side):
        case Attack(defender):
            attack(draft, army, draft.army(defender))
        case Join(battle, side):
            draft.put_engagement(draft.engagement(battle).joined(side, army.id))
            draft.tell_of(army, "joined", battle=battle, side=side, hex=army.hex)
        case Stop():
            pass
