"""Whether a side or a unit may act now. A `check_` function raises a refusal; `allows` asks one without raising."""

from collections.abc import Callable
from typing import ParamSpec

from app.kernel.errors import Refusal
from app.kernel.text import _
from app.tactical.battle import Battle, Rules
from app.tactical.side import Side
from app.tactical.unit import Unit

P = ParamSpec("P")


def allows(check: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> bool:
    try:
        check(*args, **kwargs)
    except Refusal:
        return False
    return True


def check_not_over(battle: Battle) -> None:
    if battle.status == "over":
        raise Refusal("T27", _("This battle is over."))


def check_open(battle: Battle) -> None:
    check_not_over(battle)
    if battle.status == "waiting":
        raise Refusal("T6", _("This battle has not been opened yet."))


def check_deploying(battle: Battle) -> None:
    if battle.status != "deploying":
        raise Refusal("T6", _("Deployment is over."))


def check_fighting(battle: Battle) -> None:
    if battle.status != "fighting":
        raise Refusal("T6", _("The first turn begins when deployment ends."))


def check_acting(battle: Battle, side: Side) -> None:
    check_fighting(battle)
    if battle.current_turn.acting != side:
        raise Refusal("T8", _("It is the other side’s move. Wait for yours."))


def check_able(battle: Battle, rules: Rules, unit: Unit) -> None:
    """It is its side's step, and it is on the board and was not just brought there."""
    check_acting(battle, unit.side)
    check_on_board(rules, unit)
    if unit.just_arrived:
        text = _("The unit “{unit}” has just arrived and does nothing more in this turn.", unit=rules.name_of(unit))
        raise Refusal("T7", text)


def check_on_board(rules: Rules, unit: Unit) -> None:
    name = rules.name_of(unit)
    if unit.status == "destroyed":
        raise Refusal("T13", _("The unit “{unit}” has been destroyed.", unit=name))
    if unit.status == "reserve":
        raise Refusal("T7", _("The unit “{unit}” is still in reserve.", unit=name))
    if unit.status != "on_board":
        raise Refusal("T6", _("The unit “{unit}” takes no part in this battle.", unit=name))


def check_not_in_fight(battle: Battle, rules: Rules, unit: Unit) -> None:
    if battle.fights_of(unit):
        text = _("The unit “{unit}” on {cell} is held in a fight.", unit=rules.name_of(unit), cell=unit.cell)
        raise Refusal("T10", text)


def check_not_responded(battle: Battle, rules: Rules, unit: Unit) -> None:
    if not unit.responded_by:
        return
    name = rules.name_of(unit)
    if battle.current_turn.step == "response":
        raise Refusal(unit.responded_by, _("The unit “{unit}” has already responded in this turn.", unit=name))
    raise Refusal(
        unit.responded_by, _("The unit “{unit}” responded in the last turn and sits this one out.", unit=name)
    )
