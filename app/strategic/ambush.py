"""Dracula's ambush: the roll before a battle (S19)."""

from dataclasses import replace
from typing import Literal

from app.kernel.dice import Dice
from app.kernel.errors import Refusal
from app.kernel.text import _
from app.strategic.draft import Draft
from app.strategic.position import Position
from app.strategic.state import SIDES, AmbushRoll, Engagement, Side

Result = Literal["foraging", "column", "failed"]


def result_of(roll: int) -> Result:
    return "foraging" if roll <= 2 else "column" if roll <= 4 else "failed"


def ambushing_sides(position: Position, battle: Engagement) -> list[Side]:
    """The sides that may still roll: those led by a team with the ability."""
    leads = {side: position.army(battle.side(side)[0]) for side in SIDES if battle.side(side) and not battle.ambush}
    return [side for side, lead in leads.items() if "ambush" in position.world.teams[lead.team].abilities]


def roll_ambush(draft: Draft, battle: Engagement, side: Side | None, roll: int | None, dice: Dice) -> None:
    """`roll` is a real die's result, if one was thrown."""
    if battle.ambush:
        raise Refusal("S19", _("The ambush has already been rolled for this battle."))
    sides = [each for each in ambushing_sides(draft, battle) if side in (None, each)]
    if not sides:
        raise Refusal("S19", _("Only a side led by a team that can ambush may roll for one."))
    ambush = AmbushRoll(side=sides[0], roll=roll or dice.roll(6, "ambush"))
    draft.put_engagement(replace(battle, ambush=ambush))
    lead = draft.army(battle.side(ambush.side)[0])
    draft.tell_of(
        lead, "ambush_rolled", battle=battle.id, roll=ambush.roll, result=result_of(ambush.roll), typed=bool(roll)
    )
