import pytest

from tests.tactical.kit import drawn, duel

RANGE = """
       b  c  d  e  f  g  h  i
    6  .  .  .  X  .  .  .  .
    3  Y  .  .  A  .  .  .  Z
"""
MELEE = """
       c  d  e
    8  .  .  Y
    6  B  .  X
    4  .  .  A
"""


def shot(table, unit="A", target="X"):
    return table.do("shoot", unit=unit, target=target)


@pytest.mark.rule("T20")
@pytest.mark.parametrize(("archers", "target", "left"), [("bows", "foot", 7), ("bows", "khevsurs", 4)])
def test_a_shot_ignores_defence_and_does_its_damage_by_the_targets_weight_at_once(archers, target, left):
    assert shot(drawn(RANGE, A=archers, X=target)).health("AX") == (9, left)


@pytest.mark.rule("T20")
def test_a_shot_carries_up_to_the_archers_range():
    assert drawn(RANGE, A="bows").refusal("shoot", unit="A", target="Z") == "T20"
    assert shot(drawn(RANGE, A="crossbows", Z="khevsurs"), target="Z").health("Z") == (2,)


@pytest.mark.rule("T20")
def test_only_archers_shoot_and_only_at_enemies():
    table = drawn(MELEE, B="bows")
    assert table.refusal("shoot", unit="A", target="X") == table.refusal("shoot", unit="B", target="B") == "T20"


@pytest.mark.rule("T20")
def test_archers_have_one_shot_a_turn():
    table = shot(drawn(RANGE, A="nomads"))
    assert table.refusal("shoot", unit="A", target="Y") == "T20"
    assert shot(table.finish_turn(2)).health("X") == (5,)


@pytest.mark.rule("T20")
def test_a_shot_costs_one_point_of_speed():
    table = shot(drawn(RANGE, A="bows"))
    assert table.refusal("advance", unit="A", to="e1") == "T9"
    assert table.advance("A", "e2").cell("A") == "e2"
    assert drawn(RANGE, A="bows").advance("A", "g3").refusal("shoot", unit="A", target="Z") == "T20"


@pytest.mark.rule("T20")
def test_a_shot_may_come_between_legs_of_movement():
    table = shot(drawn(RANGE, A="nomads").advance("A", "f3"), target="Z").advance("A", "f1")
    assert (table.health("Z"), table.options("A").moves) == ((7,), {})


@pytest.mark.rule("T20", "T23")
def test_a_shot_may_be_aimed_at_a_unit_in_a_fight_and_never_hurts_a_friend():
    assert shot(drawn(MELEE, B="bows").advance("A", "e5"), "B").health("AX") == (9, 7)


@pytest.mark.rule("T20")
def test_archers_also_fight_in_melee():
    assert duel("bows", "voguls").finish_turn().health("AX") == (8, 4)


def in_line(archers="bows", shooter="", between=".", target=""):
    drawing = f"""
           c           d          e
        5  A{shooter}  {between}  X{target}
    """
    return drawn(drawing, A=archers)


@pytest.mark.rule("T21")
@pytest.mark.parametrize("forest", [{"target": "f"}, {"between": "f"}])
def test_a_unit_in_or_behind_forest_cannot_be_shot_except_by_the_archers_of_perm(forest):
    assert in_line(**forest).refusal("shoot", unit="A", target="X") == "T21"
    assert shot(in_line("perm", **forest)).health("X") == (7,)


@pytest.mark.rule("T21")
@pytest.mark.parametrize("ground", [{"shooter": "f"}, *({"between": mark} for mark in "hm~sBY")])
def test_archers_may_shoot_out_of_a_forest_and_nothing_else_blocks_a_shot(ground):
    assert shot(in_line(**ground)).health("X") == (7,)


@pytest.mark.rule("T21")
def test_touching_the_corner_of_a_forest_gives_no_cover():
    drawing = """
           e  f
        6  .  Y
        5  f  X
        4  A  f
    """
    assert [volley.target for volley in drawn(drawing, A="bows").options("A").shots] == ["X"]


@pytest.mark.rule("T22")
def test_archers_who_are_attacked_shoot_before_the_first_clash_only():
    table = duel("foot", "bows").end_step()
    assert [event.type for event in table.events][:2] == ["volley", "clash"]
    assert table.health("AX") == (6, 6)
    assert table.finish_turn(2).health("AX") == (5, 3)


@pytest.mark.rule("T22")
def test_a_defensive_volley_is_free():
    table = drawn(MELEE, X="bows").set("A", health=2).advance("A", "e5").finish_turn()
    assert shot(table, "X", "B").health("B") == (7,)


@pytest.mark.rule("T22")
def test_an_attacker_that_the_volley_destroys_does_not_clash():
    assert duel("foot", "bows").set("A", health=2).end_step().health("AX") == (0, 9)


@pytest.mark.rule("T22")
def test_a_defensive_volley_is_aimed_at_the_first_attacker_alone():
    table = drawn(MELEE, X="bows").advance("B", "d6").advance("A", "e5").finish_turn()
    assert [(volley["target"], volley["rule"]) for volley in table.facts("volley")] == [("B", "T22")]


@pytest.mark.rule("T22")
def test_archers_already_in_a_fight_loose_no_volley():
    table = drawn(MELEE, X="bows").advance("A", "e5").finish_turn(2).advance("B", "d6").finish_turn()
    assert table.facts("volley") == []


@pytest.mark.rule("T22", "T15")
def test_horse_archers_that_counter_charge_loose_no_volley():
    assert len(duel("horse", "nomads").finish_turn().facts("volley")) == 1
    assert duel("horse", "nomads").end_step().do("counter_charge", unit="X").end_step().facts("volley") == []


@pytest.mark.rule("T22", "T21")
@pytest.mark.parametrize(("archers", "left"), [("bows", 8), ("perm", 6)])
def test_forest_covers_an_attacker_from_a_defensive_volley(archers, left):
    assert duel("foot", archers, e5="f").end_step().health("A") == (left,)


@pytest.mark.rule("T23")
def test_a_supporting_volley_counts_before_the_clash():
    table = drawn(MELEE, Y="bows").set("A", health=2).advance("A", "e5").end_step()
    assert shot(table, "Y", "A").facts("volley")[0]["rule"] == "T23"
    assert table.end_step().health("AX") == (0, 9)


@pytest.mark.rule("T23")
def test_a_supporting_volley_is_aimed_only_at_an_enemy_that_opened_a_fight():
    table = drawn(MELEE, Y="crossbows").advance("A", "e5").end_step()
    assert table.refusal("shoot", unit="Y", target="B") == "T23"
