import pytest

from tests.tactical.kit import drawn, duel

KARAMAN = """
       d  e  f
    7  Y  .  .
    6  X  .  .
    5  .  .  B
    4  A  .  C
"""
RELIEF = """
       a  b  c  d  e  f  g
    6  .  .  .  .  X  .  .
    5  .  .  .  .  .  .  Y
    4  B  .  .  .  A  .  .
"""


def karaman_attacks(**types):
    """The Azaps A attack the Molodtsy X, and the sipahis B ride at their flank."""
    return drawn(KARAMAN, **{"B": "horse", "Y": "horse", **types}).advance("A", "d5").advance("B", "e6")


def relief(**types):
    """A has attacked X, and Y may respond."""
    return drawn(RELIEF, **types).advance("A", "e5").end_step()


@pytest.mark.rule("T15")
def test_in_a_counter_charge_both_use_their_attack_and_neither_changes_cell():
    table = duel("horse", "kasimov").end_step().do("counter_charge", unit="X").end_step()
    assert table.terms("A") == ({"attack": 4, "charge": 1}, {"attack": 5, "charge": 1})
    assert (table.health("AX"), table.cell("A"), table.cell("X")) == ((7, 2), "e5", "e6")


@pytest.mark.rule("T15", "T3", "T4")
def test_in_a_counter_charge_each_has_all_an_attackers_modifiers():
    table = duel("horse", "horse", e5="h", e6="f").end_step().do("counter_charge", unit="X").end_step()
    assert table.terms("A") == ({"attack": 4, "charge": 1}, {"attack": 4, "charge": 1, "uphill": -1, "forest": -1})


@pytest.mark.rule("T15")
def test_after_a_counter_charge_later_clashes_are_ordinary():
    table = duel("horse", "horse").end_step().do("counter_charge", unit="X").end_step().finish_turn(2)
    assert table.terms("A") == ({"attack": 4}, {"defence": 2})


@pytest.mark.rule("T15")
@pytest.mark.parametrize(("attacker", "defender"), [("foot", "horse"), ("horse", "foot")])
def test_only_cavalry_charged_by_cavalry_may_counter_charge(attacker, defender):
    assert relief(A=attacker, X=defender).refusal("counter_charge", unit="X") == "T15"


@pytest.mark.rule("T15")
def test_an_attack_that_is_no_charge_cannot_be_countered():
    drawing = """
           e  f  g
        6  X  .  .
        5  A  .  Y
    """
    assert drawn(drawing, A="horse", X="horse").end_step().refusal("counter_charge", unit="X") == "T15"


@pytest.mark.rule("T15")
def test_a_counter_charge_is_open_only_to_a_unit_whose_only_fight_is_this_one():
    assert karaman_attacks(X="horse").end_step().refusal("counter_charge", unit="X") == "T15"


@pytest.mark.rule("T15", "T24")
def test_a_counter_charge_and_an_evasion_are_not_orders():
    table = duel("nomads", "foot")
    assert (table.refusal("counter_charge", unit="A"), table.refusal("evade", unit="A", to="e3")) == ("T15", "T24")


@pytest.mark.rule("T18", "T17")
def test_as_a_response_a_unit_may_move_up_and_attack_an_enemy_that_opened_a_fight():
    table = relief().advance("Y", "f5").end_step()
    assert (table.fights, table.terms("Y")[0], table.health("AXY")) == (
        ["AX", "YA"],
        {"attack": 3, "flank": 1},
        (6, 8, 8),
    )


@pytest.mark.rule("T18")
def test_a_unit_need_not_be_brought_up():
    assert relief().end_step().health("AXY") == (8, 8, 9)


@pytest.mark.rule("T18", "T14")
def test_an_adjacent_unit_supports_where_it_stands():
    table = drawn(RELIEF, Y="horse").set("Y", cell="f5").advance("A", "e5", target="X").end_step()
    assert table.do("advance", unit="Y", path=[]).end_step().terms("Y")[0] == {"attack": 4, "charge": 1, "flank": 1}


@pytest.mark.rule("T18")
def test_a_response_move_cannot_end_anywhere_else():
    table = relief().set("B", cell="i5")
    assert table.refusal("advance", unit="Y", to="g6") == table.refusal("advance", unit="Y", to="h5") == "T18"
    assert list(table.options("Y").moves) == ["f5"]


@pytest.mark.rule("T18")
def test_a_supporting_unit_attacks_only_an_opener_even_beside_a_weaker_enemy():
    table = relief().set("B", cell="f4", health=1)
    assert table.refusal("advance", unit="Y", to="f5", target="B") == "T18"
    assert table.advance("Y", "f5").fights == ["AX", "YA"]


@pytest.mark.rule("T18", "T23")
def test_an_enemy_stays_a_target_after_its_fight_has_ended():
    table = relief(Z="bows").set("Z", cell="e3").set("X", health=0)
    assert table.do("shoot", unit="Z", target="A").advance("Y", "f5").end_step().health("AY") == (6, 8)


@pytest.mark.rule("T18", "T23")
def test_a_unit_makes_at_most_one_response_in_a_turn():
    table = relief(Y="nomads").do("shoot", unit="Y", target="A")
    assert table.refusal("advance", unit="Y", to="f5") == table.refusal("shoot", unit="Y", target="A") == "T23"


@pytest.mark.rule("T18", "T23")
def test_a_unit_that_responds_does_nothing_in_its_sides_next_orders_and_only_those():
    table = relief(Y="bows").do("shoot", unit="Y", target="A").end_step()
    assert table.refusal("advance", unit="Y", to="g6") == table.refusal("shoot", unit="Y", target="A") == "T23"
    assert not table.options("Y")
    assert table.finish_turn(2).advance("Y", "g6").cell("Y") == "g6"


@pytest.mark.rule("T18", "T10")
def test_a_unit_that_responded_still_attacks_an_enemy_next_to_it():
    table = drawn(RELIEF, Y="bows").set("Y", cell="f5").advance("A", "e5", target="X").end_step()
    table.do("shoot", unit="Y", target="A").end_step()
    assert [attack.defender for attack in table.options("Y").attacks] == ["A"]
    assert table.end_step().fights == ["AX", "YA"]


@pytest.mark.rule("T19")
def test_the_shestniki_intercept_the_sipahis():
    table = karaman_attacks()
    assert table.refusal("advance", unit="C", to="c6") == "T9"
    table.end_step().advance("Y", "e7")
    assert table.facts("fight_called_off") == [{"attacker": "B", "defender": "X", "rule": "T19"}]
    assert (table.end_step().fights, table.health("ABXY")) == (["AX", "YB"], (8, 6, 8, 9))


@pytest.mark.rule("T19", "T17")
def test_a_flank_attack_that_is_not_intercepted_goes_home():
    assert karaman_attacks().finish_turn().health("ABXY") == (8, 9, 5, 9)


@pytest.mark.rule("T19")
def test_a_frontal_attack_is_not_called_off():
    assert karaman_attacks().end_step().advance("Y", "c5").fights == ["AX", "BX", "YA"]


@pytest.mark.rule("T19", "T22")
def test_intercepted_archers_were_in_a_fight_and_loose_no_volley():
    assert karaman_attacks(B="nomads").end_step().advance("Y", "e7").end_step().facts("volley") == []


@pytest.mark.rule("T24")
def test_horse_archers_evade_foot_and_the_fight_is_called_off():
    table = duel("foot", "nomads").end_step().do("evade", unit="X", to="e10").end_step()
    assert (table.cell("X"), table.fights, table.health("AX")) == ("e10", [], (9, 9))
    assert table.refusal("advance", unit="X", to="e9") == "T24"


@pytest.mark.rule("T24")
@pytest.mark.parametrize(("attacker", "defender"), [("horse", "nomads"), ("nomads", "nomads"), ("foot", "horse")])
def test_only_horse_archers_evade_and_only_foot(attacker, defender):
    assert relief(A=attacker, X=defender).refusal("evade", unit="X", to="e8") == "T24"


@pytest.mark.rule("T24")
def test_horse_archers_evade_only_if_all_their_fights_were_opened_in_this_turn_by_foot():
    def attacked_by_two(kind, turns_between=0):
        table = drawn(RELIEF, B=kind, X="nomads").set("B", cell="c6").advance("A", "e5")
        return table.finish_turn(turns_between).advance("B", "d6").set("Y", cell="c7").end_step()

    assert attacked_by_two("foot").do("evade", unit="X", to="e8").fights == []
    assert attacked_by_two("horse").refusal("evade", unit="X", to="e8") == "T24"
    assert attacked_by_two("foot", turns_between=2).refusal("evade", unit="X", to="e8") == "T24"


@pytest.mark.rule("T24", "T9")
def test_an_evading_unit_leaves_its_cell_within_its_speed_and_never_steps_next_to_an_enemy():
    table = relief(X="nomads", Y="nomads").set("B", cell="d7")
    refusals = {cell: table.refusal("evade", unit="X", to=cell) for cell in ("e6", "e7", "d5", "j10")}
    assert refusals == {"e6": "T24", "e7": "T24", "d5": "T24", "j10": "T9"}
    assert table.options("X").evasions["e8"] == ("f6", "f7", "f8", "e8")
    assert table.refusal("evade", unit="Y", to="h5") == "T24"
