"""How a battle is lost (T27)."""

from dataclasses import replace

from app.kernel.errors import Refusal
from app.kernel.events import event
from app.kernel.text import _
from app.tactical.battle import Battle, Ending, Rules
from app.tactical.change import Change
from app.tactical.losses import losses
from app.tactical.permission import check_not_over
from app.tactical.side import SIDES, Side, enemy_of

_RULE_OF: dict[Ending, str] = {"nothing_placed": "T6", "recorded": "T28"}


def lose(battle: Battle, loser: Side, ending: Ending) -> Change:
    winner = enemy_of(loser)
    never_placed = (unit.off_board("absent") for unit in battle.units.values() if unit.status == "unplaced")
    battle = replace(
        battle.with_units(*never_placed), status="over", winner=winner, ending=ending, turn=None, clock=None, fights=()
    )
    return battle, [event("battle_ended", winner=winner, ending=ending, rule=_RULE_OF.get(ending, "T27"))]


def check_end(battle: Battle, _rules: Rules) -> Change:
    """After every loss of a unit. During deployment a side lives on in its unplaced units."""
    wiped_out = [side for side in SIDES if not battle.roster(side, "on_board", "reserve", "unplaced")]
    if not wiped_out or not battle.is_open:
        return battle, []
    if len(wiped_out) == len(SIDES):
        return lose(battle, "attacker", "both_wiped_out")
    return lose(battle, wiped_out[0], "wiped_out")


def cap_rounds(battle: Battle, rounds: int | None) -> Change:
    check_not_over(battle)
    return replace(battle, round_cap=rounds), [event("rounds_capped", rounds=rounds, rule="T27")]


def end_at_the_cap(battle: Battle) -> Change:
    """The side that has lost the smaller share of its health wins, and a tie is the attacker's loss."""
    attacker_won = losses(battle, "attacker").share < losses(battle, "defender").share
    return lose(battle, "defender" if attacker_won else "attacker", "round_cap")


def withdraw(battle: Battle, side: Side) -> Change:
    check_may_withdraw(battle, side)
    return lose(battle, side, "withdrawal")


def check_may_withdraw(battle: Battle, side: Side) -> None:
    if not battle.gives_orders(side):
        raise Refusal("T27", _("A side may withdraw only in its own orders."))
