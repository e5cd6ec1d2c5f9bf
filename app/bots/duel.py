"""A battle fought to its end with nobody at the table."""

from collections.abc import Callable

from app.bots.tactical import has_the_step, orders
from app.tactical.battle import Battle, Rules
from app.tactical.commands import TableCommand
from app.tactical.decide import decide
from app.tactical.side import SIDES, Side

Player = Callable[[Battle, Rules, str, Side], list[TableCommand]]


def duel(battle: Battle, rules: Rules, attacker: Player = orders, defender: Player = orders) -> Battle:
    """It goes on from wherever an open battle stands. It always ends, since T27 ends one in which no blood is shed."""
    while battle.is_open:
        side = next(side for side in SIDES if has_the_step(battle, side))
        for command in (attacker if side == "attacker" else defender)(battle, rules, "", side):
            battle, _ = decide(battle, rules, command)
    return battle
