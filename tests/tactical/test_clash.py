import pytest

from tests.tactical.kit import drawn, duel

PINCER = """
       c  d  e  f  g
    6  B  .  X  .  C
    5  .  .  .  .  .
    4  .  .  A  .  .
"""


def first_clash(attacker, defender, **ground):
    return duel(attacker, defender, **ground).finish_turn()


@pytest.mark.rule("T11")
def test_mishars_attack_khevsurs_and_are_left_with_3_against_4():
    assert first_clash("mishars", "khevsurs").health("AX") == (3, 4)


@pytest.mark.rule("T11")
@pytest.mark.parametrize(("defender", "health"), [("foot", (8, 8)), ("mishars", (8, 3)), ("voguls", (8, 2))])
def test_at_a_difference_of_2_or_less_both_lose_1_and_the_lower_also_loses_the_difference(defender, health):
    assert first_clash("foot", defender).health("AX") == health


@pytest.mark.rule("T12", "T14")
def test_kasimov_cavalry_destroys_the_voguls_at_no_cost():
    drawing = """
           e
        6  X
        2  A
    """
    table = drawn(drawing, A="kasimov", X="voguls").advance("A", "e5").end_step()
    attack = [{"name": "attack", "rule": "T5", "value": 5}, {"name": "charge", "rule": "T14", "value": 1}]
    defence = [{"name": "defence", "rule": "T5", "value": 1}]
    assert table.health("AX") == (3, 0)
    assert table.facts("clash") == [
        {
            "attacker": {"unit": "A", "cell": "e5", "terms": attack, "total": 6, "loss": 0},
            "defender": {"unit": "X", "cell": "e6", "terms": defence, "total": 1, "loss": 5},
            "difference": 5,
            "rule": "T12",
        }
    ]


@pytest.mark.rule("T12")
def test_at_a_difference_of_3_the_stronger_loses_nothing_and_the_weaker_loses_the_difference():
    assert first_clash("horse", "mishars").health("AX") == (9, 2)
    assert first_clash("bows", "kasimov").health("AX") == (6, 3)


@pytest.mark.rule("T13")
def test_after_the_third_round_the_mishars_are_destroyed_and_the_khevsurs_have_2():
    table = duel("mishars", "khevsurs")
    assert [table.finish_turn().health("AX") for _ in range(5)] == [(3, 4), (3, 4), (1, 3), (1, 3), (0, 2)]


@pytest.mark.rule("T13")
def test_the_units_stay_where_they_are_and_the_attacker_stays_the_attacker():
    table = duel("foot", "foot").finish_turn(4)
    assert (table.cell("A"), table.cell("X"), table.fights) == ("e5", "e6", ["AX"])


@pytest.mark.rule("T13")
def test_a_fight_ends_when_one_of_its_units_is_destroyed():
    table = drawn(PINCER).set("A", health=1).advance("A", "e5").finish_turn()
    assert (table.fights, table.cell("A"), table.statuses("attacker")[0]) == ([], None, "destroyed")
    assert table.advance("X", "e7").finish_turn().refusal("advance", unit="A", to="e4") == "T13"


@pytest.mark.rule("T14")
def test_a_charge_counts_in_the_first_clash_only():
    table = first_clash("horse", "foot")
    assert table.terms("A")[0] == {"attack": 4, "charge": 1}
    assert table.finish_turn(2).terms("A")[0] == {"attack": 4}


@pytest.mark.rule("T14")
def test_only_cavalry_charges():
    assert first_clash("foot", "foot").terms("A")[0] == {"attack": 3}
    assert first_clash("nomads", "foot").terms("A")[0] == {"attack": 2, "charge": 1}


@pytest.mark.rule("T14")
def test_cavalry_that_began_the_turn_next_to_its_target_gains_nothing_by_a_run_up():
    drawing = """
           e
        6  X
        5  A
    """
    table = drawn(drawing, A="horse").advance("A", "e4").advance("A", "e5").finish_turn()
    assert table.terms("A")[0] == {"attack": 4}


@pytest.mark.rule("T3")
def test_a_hill_does_not_add_to_a_charge_but_counts_in_every_later_clash():
    table = first_clash("horse", "foot", e5="h")
    assert table.terms("A")[0] == {"attack": 4, "charge": 1}
    assert table.finish_turn(2).terms("A")[0] == {"attack": 4, "from_hill": 1}


@pytest.mark.rule("T3")
def test_cavalry_attacking_a_unit_on_a_hill_has_minus_1():
    assert first_clash("horse", "foot", e6="h").terms("A") == ({"attack": 4, "charge": 1, "uphill": -1}, {"defence": 3})


@pytest.mark.rule("T3")
def test_both_hill_modifiers_can_apply_at_once():
    table = first_clash("horse", "foot", e5="h", e6="h").finish_turn(2)
    assert table.terms("A")[0] == {"attack": 4, "from_hill": 1, "uphill": -1}


@pytest.mark.rule("T3")
def test_hills_matter_only_to_attacking_cavalry():
    assert first_clash("foot", "horse", e5="h", e6="h").terms("A") == ({"attack": 3}, {"defence": 2})


@pytest.mark.rule("T4")
@pytest.mark.parametrize(
    ("kind", "penalty"), [("horse", -1), ("nomads", -1), ("spears", -1), ("foot", None), ("bows", None)]
)
def test_in_forest_cavalry_and_spearmen_have_minus_1_to_attack_and_defence(kind, penalty):
    attack, defence = first_clash(kind, kind, e5="f", e6="f").terms("A")
    assert attack.get("forest") == defence.get("forest") == penalty


@pytest.mark.rule("T4")
def test_attack_and_defence_are_at_least_0_after_all_modifiers():
    table = first_clash("nags", "nags", e5="f", e6="f")
    assert table.terms("A") == (
        {"attack": 0, "charge": 1, "forest": -1},
        {"defence": 0, "forest": -1, "at_least_zero": 1},
    )
    assert table.finish_turn(2).health("AX") == (7, 7)


@pytest.mark.rule("T16")
def test_spearmen_have_their_bonus_against_cavalry_in_attack_and_in_defence():
    assert first_clash("spears", "nomads").terms("A")[0] == {"attack": 2, "spears": 2}
    assert first_clash("horse", "spears").terms("A")[1] == {"defence": 3, "spears": 2}
    assert first_clash("spears", "spears").terms("A") == ({"attack": 2}, {"defence": 3})


@pytest.mark.rule("T17")
def test_every_attack_on_a_unit_that_is_already_fighting_is_a_flank_attack():
    table = drawn(PINCER).advance("B", "d6").advance("A", "e5").advance("C", "f6").finish_turn()
    assert [table.terms(unit)[0].get("flank") for unit in "BAC"] == [None, 1, 1]


@pytest.mark.rule("T17")
def test_the_flank_bonus_lasts_only_while_the_target_is_in_an_older_fight():
    table = drawn(PINCER).set("A", health=2).advance("A", "e5").advance("B", "d6")
    assert [table.finish_turn(2).terms("B")[0].get("flank") for _ in range(3)] == [1, 1, None]


@pytest.mark.rule("T17")
def test_a_unit_that_is_attacking_is_also_open_to_a_flank_attack():
    table = drawn(PINCER, Y="foot").set("Y", cell="e2").advance("A", "e5").finish_turn()
    assert table.advance("Y", "e4").finish_turn().terms("Y")[0] == {"attack": 3, "flank": 1}
