import pytest

from app.tactical.authority import may_command
from tests.tactical.kit import command, drawn, mustered

pytestmark = pytest.mark.rule("T27")

APART = """
       a  b  j
    9  .  .  X
    1  A  B  .
"""


@pytest.mark.parametrize(
    ("attacker_left", "defender_left", "winner"),
    [(6, 7, "attacker"), (5, 7, "defender"), (4, 7, "defender"), (9, 9, "defender")],
)
def test_at_the_cap_the_smaller_share_of_health_lost_wins_and_a_tie_is_the_attackers_loss(
    attacker_left, defender_left, winner
):
    table = drawn(APART).do("cap_rounds", rounds=2).set("A", health=attacker_left).set("X", health=defender_left)
    assert table.finish_turn(3).result == (None, None)
    assert table.finish_turn().result == (winner, "round_cap")


def test_a_cap_that_is_already_past_lets_the_round_be_finished():
    table = drawn(APART).finish_turn(4).do("cap_rounds", rounds=1)
    assert table.finish_turn().result == (None, None)
    assert table.finish_turn().result == ("defender", "round_cap")
    assert table.refusal("cap_rounds", rounds=9) == "T27"


def test_a_cap_can_be_lifted():
    table = drawn(APART).do("cap_rounds", rounds=1).do("cap_rounds", rounds=None)
    assert table.finish_turn(4).result == (None, None)


def test_a_waiting_battle_can_be_capped_but_not_by_a_team():
    table = mustered().do("cap_rounds", rounds=3)
    assert table.open().battle.round_cap == 3
    assert not may_command(table.battle, command("cap_rounds", rounds=1), "red")
