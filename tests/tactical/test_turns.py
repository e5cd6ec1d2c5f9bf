import pytest

from app.kernel.clock import Clock
from tests.tactical.kit import drawn, duel, mustered

APART = """
        a  b  j
    10  .  .  X
    1   A  B  .
"""
THREE = """
       c  d  e  f  g
    6  B  .  X  .  .
    5  .  .  .  .  Y
    4  .  .  A  .  .
"""


@pytest.mark.rule("T8")
def test_the_sides_take_turns_and_the_attacker_goes_first():
    table = drawn(APART)
    seen = [(table.battle.round, table.step[0])] + [(table.end_step().battle.round, table.step[0]) for _ in range(2)]
    assert seen == [(1, "attacker"), (1, "defender"), (2, "attacker")]


@pytest.mark.rule("T8")
def test_a_side_may_use_any_or_all_of_its_units_and_only_in_its_own_step():
    table = drawn(APART).advance("A", "a3").advance("B", "b3")
    assert table.step == ("attacker", "orders")
    assert table.refusal("advance", unit="X", to="j9") == "T8"
    assert drawn(THREE).advance("A", "e5").end_step().refusal("advance", unit="B", to="c7") == "T8"


@pytest.mark.rule("T8")
def test_each_step_has_its_own_clock_and_passes_by_itself():
    table = drawn(THREE, settings={"tactical_seconds": 7, "response_seconds": 4}).advance("A", "e5")
    seen = [(table.do("step_expired").step, table.battle.clock) for _ in range(2)]
    assert seen == [(("defender", "response"), Clock.of(4)), (("defender", "orders"), Clock.of(7))]


@pytest.mark.rule("T8")
def test_an_order_changes_neither_the_clock_nor_the_moment():
    table = drawn(THREE)
    table.battle = before = table.battle.with_clock(Clock.of(10).after(6))
    assert (table.advance("A", "e5").battle.clock, table.battle.moment) == (before.clock, before.moment)
    assert len({before.moment, *(table.end_step().battle.moment for _ in range(3))}) == 4


@pytest.mark.rule("T8")
def test_the_response_is_skipped_if_there_is_no_legal_reaction():
    assert duel("foot", "foot").end_step().step == ("defender", "orders")


@pytest.mark.rule("T8")
def test_a_response_does_not_end_by_itself():
    assert drawn(THREE).advance("A", "e5").end_step().advance("Y", "f5").step == ("defender", "response")


@pytest.mark.rule("T25", "T17")
def test_units_destroyed_by_volleys_leave_before_the_clashes():
    table = drawn(THREE, X="bows").set("A", health=2).advance("A", "e5").advance("B", "d6").finish_turn()
    assert (table.terms("B")[0], table.health("ABX")) == ({"attack": 3}, (0, 8, 6))


@pytest.mark.rule("T25")
def test_clashes_are_applied_together_so_a_unit_that_falls_still_does_its_damage():
    table = drawn(THREE).set("X", health=1).advance("A", "e5").advance("B", "d6").finish_turn()
    assert table.health("ABX") == (8, 8, 0)


@pytest.mark.rule("T25")
def test_a_fight_is_due_when_opened_then_in_its_attackers_turns_but_never_twice_in_a_round():
    table = drawn(THREE).advance("A", "e5").end_step().advance("Y", "f5")
    clashed = [[clash["attacker"]["unit"] for clash in table.end_step().facts("clash")] for _ in range(4)]
    assert clashed == [["A", "Y"], [], ["A"], ["Y"]]


@pytest.mark.rule("T25")
def test_a_fight_opened_in_response_to_the_second_turn_is_due_again_in_the_very_next():
    table = drawn(THREE).end_step().advance("X", "d6").set("A", cell="d4").end_step().advance("A", "d5")
    clashed = [[clash["attacker"]["unit"] for clash in table.end_step().facts("clash")] for _ in range(2)]
    assert clashed == [["X", "A"], ["A"]]


@pytest.mark.rule("T25")
def test_the_latest_resolution_stays_until_a_newer_one_replaces_it():
    table = duel("foot", "bows")
    kept = [table.finish_turn().battle.resolution for _ in range(3)]
    assert [(each.round, len(each.volleys), len(each.clashes)) for each in kept] == [(1, 1, 1), (1, 1, 1), (2, 0, 1)]


@pytest.mark.rule("T27")
def test_a_side_with_no_unit_on_the_board_or_in_reserve_loses():
    table = duel("kasimov", "voguls").end_step()
    assert (table.result, table.battle.turn, table.battle.clock) == (("attacker", "wiped_out"), None, None)
    assert table.refusal("end_step") == "T27"


@pytest.mark.rule("T27")
def test_the_end_is_checked_after_every_loss_of_a_unit():
    table = drawn(THREE, B="bows").set("Y", health=0).set("X", health=2)
    assert table.do("shoot", unit="B", target="X").result == ("attacker", "wiped_out")


@pytest.mark.rule("T27", "T7")
def test_a_side_with_only_reserves_loses_if_it_ends_its_own_turn_with_none_on_the_board():
    def reduced_to_reserves():
        return drawn(APART, limit=1, Y="foot").set("X", health=0).end_step()

    assert reduced_to_reserves().end_step().result == ("attacker", "empty_board")
    assert reduced_to_reserves().do("deploy", unit="Y", cell="e10").end_step().result == (None, None)


@pytest.mark.rule("T27")
def test_a_side_may_withdraw_only_in_its_own_orders():
    table = drawn(THREE).advance("A", "e5")
    assert table.refusal("withdraw", side="defender") == mustered().open().refusal("withdraw", side="attacker") == "T27"
    table.end_step()
    assert table.refusal("withdraw", side="defender") == table.refusal("withdraw", side="attacker") == "T27"
    assert table.end_step().do("withdraw", side="defender").result == ("attacker", "withdrawal")


@pytest.mark.rule("T27")
def test_if_both_are_wiped_out_together_the_attacker_loses():
    table = duel("foot", "foot").set("A", health=1).set("X", health=1)
    assert table.end_step().result == ("defender", "both_wiped_out")


@pytest.mark.rule("T27")
def test_if_10_rounds_running_cost_nobody_any_health_the_attacker_loses():
    table = drawn(APART).finish_turn(19)
    assert table.result == (None, None)
    assert table.end_step().result == ("defender", "stalemate")


@pytest.mark.rule("T27")
def test_any_loss_of_health_starts_the_count_of_quiet_rounds_again():
    table = drawn(THREE, settings={"stalemate_rounds": 2}, B="bows").finish_turn(2).do("shoot", unit="B", target="X")
    assert table.finish_turn(5).result == (None, None)
    assert table.end_step().result == ("defender", "stalemate")
