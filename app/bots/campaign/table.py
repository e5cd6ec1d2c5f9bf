"""A made-up result for a battle that nobody plays on a table. It follows no base rules."""

from app.campaign.battle import SIDES, Side
from app.campaign.commands import RecordResult
from app.campaign.sheet import Sheet
from app.kernel.dice import Dice

_WINNERS_LOSS, _LOSERS_LOSS = 4, 2
"""One figure in so many."""


def made_up_result(sheet: Sheet, dice: Dice) -> RecordResult:
    """A side's chance is its share of the points, and walls count double."""
    battle = sheet.battle
    dice = dice.at("table", battle.id)
    attack, defence = sheet.sides["attacker"].points, sheet.sides["defender"].points * (2 if battle.walls else 1)
    winner: Side = "attacker" if dice.roll(attack + defence, "winner") <= attack else "defender"
    destroyed, fled = {}, {}
    for side in SIDES:
        for lot in sheet.sides[side].lots:
            if side == winner:
                destroyed[lot.key] = dice.roll(lot.count // _WINNERS_LOSS + 1, lot.key) - 1
            else:
                lost = (lot.count + dice.roll(_LOSERS_LOSS, lot.key) - 1) // _LOSERS_LOSS
                destroyed[lot.key], fled[lot.key] = lost // 2, lost - lost // 2
    breached = battle.walls is not None and winner == "attacker"
    return RecordResult(battle=battle.id, winner=winner, destroyed=destroyed, fled=fled, walls_destroyed=breached)
