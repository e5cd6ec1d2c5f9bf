import pytest

from tests.tactical.kit import drawn

ROUGH = """
       d  e  f  g
    5  .  s  .  X
    4  ~  A  .  .
    3  .  m  .  .
"""
OPEN = """
        a  e
    10  X  .
    4   .  A
"""


@pytest.mark.rule("T2")
@pytest.mark.parametrize("kind", ["foot", "horse", "goths"])
@pytest.mark.parametrize("cell", ["e5", "d4"])
def test_nobody_enters_swamp_or_water(kind, cell):
    table = drawn(ROUGH, A=kind)
    assert table.refusal("advance", unit="A", path=[cell]) == table.refusal("advance", unit="A", to=cell) == "T2"


@pytest.mark.rule("T2")
def test_only_mountaineers_enter_mountains():
    assert drawn(ROUGH).refusal("advance", unit="A", to="e3") == "T2"
    assert drawn(ROUGH, A="goths").advance("A", "e2").cell("A") == "e2"


@pytest.mark.rule("T9")
def test_a_unit_moves_up_to_its_speed():
    table = drawn(OPEN)
    assert table.refusal("advance", unit="A", to="e7") == "T9"
    assert table.refusal("advance", unit="A", path=["e5", "e6", "e7"]) == "T9"
    assert len(table.options("A").moves) == 12


@pytest.mark.rule("T9")
def test_a_unit_never_moves_diagonally():
    assert drawn(OPEN).refusal("advance", unit="A", path=["f5"]) == "T9"


@pytest.mark.rule("T9")
def test_a_unit_may_move_in_several_legs_and_has_its_speed_again_next_turn():
    table = drawn(OPEN).advance("A", "e5").advance("A", "f5")
    assert table.refusal("advance", unit="A", to="f6") == "T9"
    assert table.finish_turn(2).advance("A", "f7").cell("A") == "f7"


@pytest.mark.rule("T9")
def test_a_unit_may_come_back_to_its_own_cell():
    assert drawn(OPEN).do("advance", unit="A", path=["e5", "e4"]).options("A").moves == {}


@pytest.mark.rule("T9")
def test_a_unit_cannot_enter_or_pass_through_another():
    table = drawn("""
           a  e
        5  X  B
        4  .  A
    """)
    assert table.refusal("advance", unit="A", to="e5") == "T9"
    assert table.refusal("advance", unit="A", path=["e5", "e6"]) == "T9"
    assert table.refusal("advance", unit="A", to="e6") == "T9"


@pytest.mark.rule("T9")
@pytest.mark.parametrize(("e5", "f4", "path"), [("f", ".", ["f4", "f5"]), (".", "f", ["e5", "f5"])])
def test_the_shortest_route_avoids_forest_among_equals(e5, f4, path):
    table = drawn(f"""
           a  e     f
        5  X  {e5}  .
        4  .  A     {f4}
    """)
    assert table.advance("A", "f5").facts("unit_moved")[0]["path"] == path


@pytest.mark.rule("T9", "T10")
def test_a_route_goes_round_an_enemy_that_would_stop_it():
    drawing = """
           d  e  f
        5  .  .  .
        4  X  .  .
        3  .  A  .
    """
    table = drawn(drawing, A="horse").advance("A", "e5")
    assert table.facts("unit_moved")[0]["path"] == ["f3", "f4", "f5", "e5"]


def in_woods(kind, e1="", e2=".", e3=".", e5="."):
    drawing = f"""
           a  e
        5  X  {e5}
        3  .  {e3}
        2  .  {e2}
        1  .  A{e1}
    """
    return drawn(drawing, A=kind)


@pytest.mark.rule("T4")
@pytest.mark.parametrize("kind", ["horse", "nomads"])
@pytest.mark.parametrize("forest", [{"e1": "f"}, {"e2": "f"}, {"e1": "f", "e2": "f", "e3": "f"}])
def test_cavalry_loses_one_point_in_a_turn_in_which_it_starts_in_or_enters_forest(kind, forest):
    table = in_woods(kind, **forest)
    assert table.refusal("advance", unit="A", to="e5") == "T4"
    assert table.advance("A", "e4").cell("A") == "e4"


@pytest.mark.rule("T4")
def test_the_forest_penalty_lasts_through_later_legs_but_not_later_turns():
    table = in_woods("horse", e2="f").advance("A", "e3").advance("A", "e4")
    assert table.refusal("advance", unit="A", to="e5") == "T4"
    assert table.finish_turn(2).advance("A", "e8").cell("A") == "e8"


@pytest.mark.rule("T4")
def test_cavalry_cannot_enter_forest_with_its_last_point():
    assert in_woods("horse", e5="f").refusal("advance", unit="A", path=["e2", "e3", "e4", "e5"]) == "T4"


@pytest.mark.rule("T4")
def test_speed_in_forest_is_still_at_least_1():
    assert in_woods("nags", e1="f", e2="f").advance("A", "e2").cell("A") == "e2"


@pytest.mark.rule("T4")
def test_forest_does_not_slow_foot():
    assert in_woods("spears", e1="f", e2="f", e3="f").advance("A", "e3").cell("A") == "e3"
