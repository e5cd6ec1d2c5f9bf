import pytest

from app.kernel.errors import Malformed, Refusal
from app.tactical.battle import Recruit
from app.tactical.muster import amend, record_result
from tests.tactical.kit import command, drawn, duel, mustered

PAIRS = """
       a  b  j
    9  X  ~  Y
    1  A  .  B
"""
NEWCOMER = {"a": [Recruit(id="new", type="horse", health=4)]}


@pytest.mark.rule("T28")
def test_a_moderator_may_set_a_units_health_giving_a_reason():
    table = drawn(PAIRS).do("set_unit", unit="X", health=3, reason="the bridge gave way")
    assert (table.health("X"), table.facts("unit_set")[0]["reason"]) == ((3,), "the bridge gave way")


@pytest.mark.rule("T28")
@pytest.mark.parametrize("fields", [{"reason": " "}, {"health": -1}, {"health": 10}, {"cell": "k1"}, {"unit": "Q"}])
def test_a_ruling_needs_a_reason_and_a_unit_cell_and_health_that_can_exist(fields):
    with pytest.raises(Malformed):
        drawn(PAIRS).do("set_unit", **{"unit": "A", "reason": "because", **fields})


@pytest.mark.rule("T28")
def test_a_ruling_puts_even_an_absent_unit_on_any_free_cell_and_opens_no_fight():
    table = drawn(PAIRS, C="foot").set("C", cell="b9")
    assert (table.cell("C"), table.statuses("attacker")[2], table.fights) == ("b9", "on_board", [])
    assert table.refusal("set_unit", unit="A", cell="b9", reason="because") == "T28"


@pytest.mark.rule("T28")
def test_a_ruling_ends_fights_whose_units_are_no_longer_adjacent():
    table = duel("foot", "foot")
    assert table.set("A", cell="d6").fights == ["AX"]
    assert table.set("A", cell="d5").fights == []


@pytest.mark.rule("T28")
def test_health_0_destroys_a_unit_and_only_health_brings_it_back():
    table = drawn(PAIRS).set("A", health=0)
    assert (table.cell("A"), table.statuses("attacker")[0]) == (None, "destroyed")
    assert table.refusal("set_unit", unit="A", cell="e5", reason="because") == "T28"
    assert table.set("A", health=2).statuses("attacker")[0] == "absent"
    assert table.set("A", health=0).set("A", health=2, cell="e5").statuses("attacker")[0] == "on_board"


@pytest.mark.rule("T28", "T27")
def test_a_ruling_can_end_a_battle_even_during_deployment():
    table = mustered(["foot", "foot"]).open()
    assert table.set("a1", health=0).result == (None, None)
    assert table.set("a2", health=0).result == ("defender", "wiped_out")


@pytest.mark.rule("T28")
@pytest.mark.parametrize("is_open", [False, True])
def test_a_moderator_may_enter_just_the_result(is_open):
    table = mustered(["foot", "foot"])
    (table.open() if is_open else table).apply(record_result, "attacker", {"a1": 4, "d1": 0})
    assert (table.result, table.health(["a1", "a2", "d1"])) == (("attacker", "recorded"), (4, 9, 0))
    assert (table.statuses("attacker"), table.statuses("defender")) == (["absent", "absent"], ["destroyed"])
    with pytest.raises(Refusal):
        table.apply(record_result, "defender", {})


@pytest.mark.rule("T28")
def test_a_result_may_name_as_winner_a_side_with_nobody_left():
    assert mustered().apply(record_result, "defender", {"d1": 0}).result == ("defender", "recorded")


@pytest.mark.rule("T28")
@pytest.mark.parametrize("health", [{"nobody": 1}, {"a1": 10}, {"a1": -1}])
def test_a_result_names_only_units_of_the_battle_and_health_that_they_can_have(health):
    with pytest.raises(Malformed):
        mustered().apply(record_result, "attacker", health)


@pytest.mark.rule("T28")
def test_a_unit_added_to_an_army_can_deploy_if_deployment_is_still_on():
    early = mustered().open().apply(amend, health={}, recruits=NEWCOMER).do("deploy", unit="new", cell="a1")
    late = drawn(PAIRS).apply(amend, health={}, recruits=NEWCOMER)
    assert (early.statuses("attacker")[-1], late.statuses("attacker")[-1]) == ("on_board", "absent")
    with pytest.raises(Malformed):
        late.apply(amend, health={}, recruits={"nobody": []})


@pytest.mark.rule("T28", "T27")
def test_an_army_edited_on_the_map_is_edited_at_the_table():
    table = drawn(PAIRS).apply(amend, health={"A": 2, "X": 0}, recruits={})
    assert (table.health("AX"), table.result) == ((2, 0), (None, None))
    assert table.apply(amend, health={"Y": 0}, recruits={}).result == ("attacker", "wiped_out")


@pytest.mark.parametrize("way", [{}, {"to": "a2", "path": ["a2"]}, {"to": "a11"}, {"path": ["a0"]}, {"to": "A2"}])
def test_an_advance_names_either_a_cell_or_a_path_of_cells(way):
    with pytest.raises(Malformed):
        command("advance", unit="A", **way)


def test_an_unknown_target_is_malformed_even_out_of_turn():
    with pytest.raises(Malformed):
        drawn(PAIRS).advance("X", "a8", target="nobody")
