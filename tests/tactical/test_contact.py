import pytest

from tests.tactical.kit import drawn, duel

BETWEEN = """
       d  e  f
    6  .  Z  .
    5  Y  .  X
    4  .  A  .
"""
FACE_TO_FACE = """
       d  e
    5  .  X
    4  .  A
"""


@pytest.mark.rule("T10")
def test_a_unit_that_steps_next_to_an_enemy_opens_a_fight_as_its_attacker():
    assert duel("foot", "foot").fights == ["AX"]


@pytest.mark.rule("T10")
def test_a_unit_stops_next_to_an_enemy():
    drawing = """
           d  e  f
        4  X  .  ~
        3  .  A  ~
    """
    table = drawn(drawing)
    assert table.refusal("advance", unit="A", path=["e4", "e5"]) == table.refusal("advance", unit="A", to="e5") == "T10"


@pytest.mark.rule("T10")
def test_the_owner_chooses_one_adjacent_enemy():
    assert drawn(BETWEEN).advance("A", "e5", target="Z").fights == ["AZ"]


@pytest.mark.rule("T10")
def test_the_default_target_has_least_health_and_then_comes_first_by_cell():
    assert drawn(BETWEEN).set("X", health=8).advance("A", "e5").fights == ["AX"]
    assert drawn(BETWEEN).advance("A", "e5").fights == ["AY"]


@pytest.mark.rule("T10")
def test_cells_are_ordered_by_number_so_that_a8_comes_before_a10():
    table = drawn("""
            a  b  c
        10  X  ~  .
        9   .  .  A
        8   Y  ~  .
    """)
    assert table.advance("A", "a9").fights == ["AY"]


@pytest.mark.rule("T10")
def test_a_target_must_be_an_adjacent_enemy():
    table = drawn(BETWEEN)
    assert table.refusal("advance", unit="A", to="d4", target="X") == "T10"
    assert table.refusal("advance", unit="A", to="e5", target="A") == "T10"
    assert table.refusal("advance", unit="A", path=[]) == "T10"


@pytest.mark.rule("T10")
def test_a_unit_attacks_one_enemy_at_a_time():
    table = drawn(BETWEEN).advance("A", "e5")
    assert table.refusal("advance", unit="A", path=[], target="X") == "T10"
    assert table.end_step().fights == ["AY"]


@pytest.mark.rule("T10")
def test_a_unit_in_a_fight_cannot_move_or_shoot():
    table = duel("bows", "bows")
    assert table.refusal("advance", unit="A", to="e4") == table.refusal("shoot", unit="A", target="X") == "T10"
    table.finish_turn()
    assert table.refusal("advance", unit="X", to="e7") == table.refusal("shoot", unit="X", target="A") == "T10"


@pytest.mark.rule("T10")
def test_a_unit_in_a_fight_cannot_respond():
    table = drawn(BETWEEN, Y="bows").advance("A", "e5").end_step()
    assert table.refusal("shoot", unit="Y", target="A") == table.refusal("advance", unit="Y", path=[]) == "T10"


@pytest.mark.rule("T10")
def test_a_unit_next_to_an_enemy_but_in_no_fight_may_shoot_and_step_away():
    table = drawn(FACE_TO_FACE, A="bows").do("shoot", unit="A", target="X").advance("A", "d4").finish_turn()
    assert (table.health("AX"), table.fights) == ((9, 7), [])


@pytest.mark.rule("T10")
@pytest.mark.parametrize("way", [{"path": []}, {"to": "e4"}])
def test_a_unit_next_to_an_enemy_may_attack_where_it_stands(way):
    assert drawn(FACE_TO_FACE).do("advance", unit="A", **way).fights == ["AX"]


@pytest.mark.rule("T10")
def test_units_still_next_to_an_enemy_when_their_orders_end_attack_in_roster_order():
    table = drawn("""
           d  e  f
        5  B  X  A
    """)
    assert table.end_step().fights == ["AX", "BX"]


@pytest.mark.rule("T10", "T9")
def test_a_unit_whose_target_is_shot_down_keeps_the_speed_it_had_left():
    drawing = """
           e  f  g
        6  X  .  B
        4  A  .  .
    """
    table = drawn(drawing, B="bows", Y="foot").set("Y", cell="j10").set("X", health=1).advance("A", "e5")
    assert table.do("shoot", unit="B", target="X").advance("A", "e6").cell("A") == "e6"
