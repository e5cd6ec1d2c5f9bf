"""Every rule turns a battle into a new one and the events that tell of it."""

from collections.abc import Callable

from app.kernel.events import Event
from app.tactical.battle import Battle, Rules

Change = tuple[Battle, list[Event]]


def then(change: Change, rules: Rules, *steps: Callable[[Battle, Rules], Change]) -> Change:
    """Follow a change with these steps, for as long as the battle lasts."""
    battle, events = change
    for step in steps:
        if battle.status == "over":
            break
        battle, more = step(battle, rules)
        events = events + more
    return battle, events
