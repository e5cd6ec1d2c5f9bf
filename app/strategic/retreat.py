"""Where an army can retreat to, and its going there (S22 to S24)."""

from dataclasses import replace

from app.kernel.errors import Refusal
from app.kernel.text import _
from app.strategic import commands
from app.strategic.arrival import require_room
from app.strategic.draft import Draft
from app.strategic.position import Position
from app.strategic.questions import question_for
from app.strategic.routes import require_land, route_along, route_to
from app.strategic.search import Way, ways
from app.strategic.state import Army


def refuges(position: Position, army: Army) -> list[Way]:
    """Nearest first."""
    if position.has_movement(army):
        found = list(ways(position, army, army.movement))
    elif army.last_hex_used:
        found = []
    else:
        steps = {position.step_to(army, step.onto) for step in position.open_steps(army.hex, army.team)}
        found = [Way(step, position.cost(army, step), None) for step in steps if step]
    safe = (
        way
        for way in found
        if position.is_friendly(way.step.onto, army.team) and position.has_room(way.step.onto, army.team)
    )
    return sorted(safe, key=lambda way: (way.cost, position.world.rank(way.step.onto)))


def refuge_hexes(position: Position, army: Army) -> tuple[str, ...]:
    """Each as the hex where the army would then stand."""
    return tuple(position.landing(way.step, army.team) for way in refuges(position, army))


def retreat(draft: Draft, command: commands.Retreat) -> None:
    place = draft.world.place(draft.world.hex(command.to))
    question = question_for(draft, command.army, "retreat", "stand_or_retreat")
    army = start = draft.army(command.army)
    way = next((way for way in refuges(draft, army) if way.step.place == place), None)
    if not way:
        raise _no_refuge(draft, army, command.to)
    last_hex = not draft.has_movement(army)
    draft.close(question)
    for step in way.steps:
        army = draft.take_step(army, step)
    draft.put(replace(army, last_hex_used=army.last_hex_used or last_hex))
    if question.battle:
        draft.put_engagement(draft.engagement(question.battle).without(army.id))
    path = [step.onto for step in way.steps]
    draft.tell_of(army, "retreated", start=start.hex, path=path, hex=army.hex, last_hex=last_hex)


def _no_refuge(position: Position, army: Army, hex: str) -> Refusal:
    name, label = position.army_name(army.id), position.world.label(hex)
    if not position.is_friendly(hex, army.team):
        return Refusal(
            "S22",
            _("{army} may retreat only to its own or an ally's land, and {hex} is neither.", army=name, hex=label),
        )
    if hex in position.world.faces(army.hex):
        return Refusal("S22", _("To retreat, {army} must leave its hex.", army=name))
    try:
        require_land(position.world, hex)
        require_room(position, hex, army.team, army.id)
        if position.has_movement(army):
            route_to(position, army, hex)
        elif any(step.place == position.world.place(hex) for step in position.world.steps_from(army.hex)):
            route_along(position, army, [hex])
    except Refusal as refusal:
        return Refusal("S10" if refusal.rule == "S10" else "S22", refusal.text)
    return Refusal("S23", _("{army} has no movement left, so it retreats only one hex.", army=name))
