import pytest

from app.tactical.authority import may_command
from app.tactical.shooting import field_of_fire
from tests.tactical.kit import Table, army, command, drawn


@pytest.mark.rule("T9")
def test_a_group_goes_forward_foremost_first_each_at_its_own_speed():
    table = drawn(
        """
            c  d  e  f
        10  .  .  .  X
        2   B  .  C  .
        1   A  .  .  .
        """,
        C="horse",
    )
    table.do("advance_together", units=["A", "B", "C"])
    assert [table.cell(unit) for unit in "ABC"] == ["c3", "c4", "e6"]


@pytest.mark.rule("T9")
def test_the_defenders_forward_is_down_the_board():
    table = drawn(
        """
           a  e
        9  .  X
        1  A  .
        """
    ).end_step()
    assert table.do("advance_together", units=["X"]).cell("X") == "e7"


@pytest.mark.rule("T9")
def test_forward_for_a_unit_with_no_enemy_ahead_is_at_the_nearest():
    table = drawn(
        """
           a  e  j
        6  Y  A  .
        2  .  .  X
        """
    )
    assert table.do("advance_together", units=["A"]).cell("A") == "c6"


@pytest.mark.rule("T9")
def test_a_group_shifted_by_files_and_rows_keeps_its_formation():
    table = drawn(
        """
           c  d  e
        9  .  .  X
        2  A  B  C
        """,
        B="horse",
    )
    table.do("advance_together", units=["A", "B", "C", "A"], by=[1, 0])
    assert [table.cell(unit) for unit in "ABC"] == ["d2", "e2", "f2"]


@pytest.mark.rule("T2", "T10")
def test_in_a_group_one_sidesteps_water_one_stops_to_fight_and_one_in_a_fight_stays():
    table = drawn(
        """
           a  b  e  h
        4  .  .  X  Y
        3  ~  .  .  C
        2  A  .  B  .
        """,
        B="horse",
    ).advance("C", "h3")
    table.do("advance_together", units=["A", "B", "C"])
    assert [table.cell(unit) for unit in "AC"] == ["b3", "h3"]
    assert table.fights == ["CY", "BX"]


@pytest.mark.rule("T8", "T9", "T18")
def test_a_group_is_refused_out_of_turn_in_a_response_and_when_nobody_can_move():
    table = drawn(
        """
           d  e
        6  Y  X
        4  .  A
        """
    )
    assert table.refusal("advance_together", units=["A", "X"]) == "T8"
    assert table.refusal("advance_together", units=["A"], by=[0, 0]) == "T9"
    table.advance("A", "e5").end_step()
    assert table.refusal("advance_together", units=["Y"]) == "T18"


def test_a_team_advances_only_a_group_of_its_own_units():
    table = Table([army("a", "red", ["foot"]), army("b", "green", ["foot"])], [army("d", "blue", ["foot"])])
    assert may_command(table.battle, command("advance_together", units=["a1"]), "red")
    assert not may_command(table.battle, command("advance_together", units=["a1", "b1"]), "red")


@pytest.mark.rule("T3", "T10")
def test_the_best_attack_on_an_enemy_is_from_the_cell_that_costs_least():
    table = drawn(
        """
           d  e
        6  .  X
        5  .  f
        4  .  A
        """,
        A="horse",
    )
    route, attack = table.options("A").best_attacks()["X"]
    assert (route[-1], attack.attacker_loss, attack.defender_loss) == ("d6", 1, 3)


@pytest.mark.rule("T20", "T21")
def test_the_field_of_fire_has_every_cell_in_range_and_says_which_are_covered():
    table = drawn(
        """
           a  j
        9  .  X
        2  f  .
        1  A  B
        """,
        A="bows",
    )
    fire = field_of_fire(table.battle, table.rules, table.battle.units["A"])
    assert {cell for cell, covered in fire.items() if covered} == {"a2", "a3", "a4", "b3"}
    assert {cell for cell, covered in fire.items() if not covered} == {"b1", "c1", "d1", "b2", "c2"}
    assert field_of_fire(table.battle, table.rules, table.battle.units["B"]) == {}
