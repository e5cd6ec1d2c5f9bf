"""An army makes room in a hex that it may not stay in, at no cost (S17)."""

from app.strategic.draft import Draft
from app.strategic.position import Position
from app.strategic.search import dead_ends
from app.strategic.state import Army
from app.strategic.world import Step


def step_off(draft: Draft, army: Army) -> None:
    """With nowhere to step to, it stays."""
    if step := _way_back(draft, army) or _nearest_free(draft, army):
        army = draft.put_at(army, draft.landing(step, army.team), came_from=step.start)
        draft.tell_of(army, "stepped_off", hex=army.hex)


def _way_back(position: Position, army: Army) -> Step | None:
    step = position.step_to(army, army.came_from) if army.came_from else None
    return step if step and position.has_room(step.onto, army.team) else None


def _nearest_free(position: Position, army: Army) -> Step | None:
    """Nearest by the count of steps, whatever they would cost. Returns the last of them."""
    stops = dead_ends(position, army)
    ring = {position.world.place(army.hex)}
    seen = set(ring)
    while ring:
        steps = [step for hex in sorted(ring) for step in position.open_steps(hex, army.team) if step.place not in seen]
        if free := [step for step in steps if position.has_room(step.onto, army.team)]:
            return min(free, key=lambda step: position.world.rank(step.onto))
        reached = {step.place for step in steps}
        seen |= reached
        ring = reached - stops
    return None
