"""On its turn a team moves units between its armies, merges them, or splits one (S5)."""

from collections.abc import Sequence
from dataclasses import replace

from app.kernel.errors import Malformed, Refusal
from app.kernel.text import _
from app.strategic import commands
from app.strategic.armies import new_army, require_size, unit_of
from app.strategic.arrival import require_room
from app.strategic.draft import Draft
from app.strategic.position import Position
from app.strategic.routes import route_along
from app.strategic.state import Army
from app.strategic.turns import note_action, require_turn


def transfer(draft: Draft, command: commands.Transfer) -> None:
    _exchange(draft, draft.army(command.army), draft.army(command.to), command.units, command.back)


def merge(draft: Draft, command: commands.Merge) -> None:
    army = draft.army(command.army)
    _exchange(draft, army, draft.army(command.into), list(army.units), ())


def split(draft: Draft, command: commands.Split) -> None:
    army = draft.army(command.army)
    leaving = {id: unit_of(draft, army, id) for id in command.units}
    draft.world.hex(command.to)
    require_turn(draft, army)
    if len(leaving) == len(army.units):
        raise Refusal("S5", _("At least one unit must stay with {army}.", army=draft.army_name(army.id)))
    (step,) = route_along(draft, army, [command.to])
    require_room(draft, command.to, army.team)
    note_action(draft)
    detached = new_army(draft, army.team, army.hex, command.name)
    detached = replace(
        detached, units=leaving, speed=army.speed, movement=army.movement, last_hex_used=army.last_hex_used
    )
    detached = draft.take_step(detached, step)
    staying = {id: unit for id, unit in army.units.items() if id not in leaving}
    draft.put(replace(army, units=staying, movement=detached.movement))
    if army.id in draft.state.pursuers:
        draft.state = replace(draft.state, pursuers=(*draft.state.pursuers, detached.id))
    draft.tell_of(army, "split", new_army=detached.id, hex=detached.hex, units=list(leaving))


def within_reach(position: Position, army: Army, other: Army) -> bool:
    """On adjacent hexes, or sharing a split one."""
    return position.together(army, other) or bool(
        position.step_to(army, other.hex) or position.step_to(other, army.hex)
    )


def _exchange(draft: Draft, army: Army, other: Army, given: Sequence[str], taken: Sequence[str]) -> None:
    if army.id == other.id or not (given or taken):
        raise Malformed(_("Name two different armies, and at least one unit to move between them."))
    out = {id: unit_of(draft, army, id) for id in given}
    back = {id: unit_of(draft, other, id) for id in taken}
    if army.team != other.team or not within_reach(draft, army, other):
        raise Refusal("S5", _("Units move only between one team's armies on adjacent hexes."))
    require_turn(draft, army)
    require_turn(draft, other)
    # S10: handing units over a guarded gate would carry them past it.
    for giver, receiver, units in ((army, other, out), (other, army, back)):
        if units and not draft.together(giver, receiver) and not draft.step_to(giver, receiver.hex):
            route_along(draft, giver, [receiver.hex])
    note_action(draft)
    for before, lost, gained in ((army, out, back), (other, back, out)):
        units = {**{id: unit for id, unit in before.units.items() if id not in lost}, **gained}
        after = draft.put(replace(before, units=units, movement=min(army.movement, other.movement)))
        require_size(draft, after, had=len(before.units))
        if not units:
            draft.remove(after)
    if army.id not in draft.state.armies:
        draft.tell_of(army, "merged", into=other.id)
    elif other.id not in draft.state.armies:
        draft.tell_of(other, "merged", into=army.id)
    else:
        draft.tell_of(army, "transferred", to=other.id, units=list(out), back=list(back))
