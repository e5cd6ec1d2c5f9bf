import pytest

from app.kernel.clock import Clock
from app.kernel.errors import Malformed, Refusal
from app.tactical.muster import Ambush
from tests.tactical.kit import DICE, Table, army, drawn, mustered

FOOT = ["foot"]


def deploy(table, **cells):
    for unit, cell in cells.items():
        table.do("deploy", unit=unit, cell=cell)
    return table


def cells(table, side):
    return [unit.cell for unit in table.battle.roster(side)]


@pytest.mark.rule("T6")
def test_both_sides_deploy_at_the_same_time_in_60_seconds():
    table = deploy(mustered(FOOT * 2).open(), a1="a1", d1="j10", a2="j2")
    assert (table.battle.status, table.battle.clock, table.step) == ("deploying", Clock.of(60), None)


@pytest.mark.rule("T6")
def test_the_attacker_uses_rows_1_and_2_and_the_defender_rows_9_and_10():
    table = mustered().open()
    assert [{cell[1:] for cell in table.options(unit).deploy} for unit in ("a1", "d1")] == [{"1", "2"}, {"9", "10"}]
    assert table.refusal("deploy", unit="a1", cell="e3") == table.refusal("deploy", unit="d1", cell="e2") == "T6"


@pytest.mark.rule("T6", "T2")
def test_a_unit_deploys_on_a_free_cell_that_it_can_enter():
    table = deploy(mustered(["foot", "goths"]).open({"a1": "m", "b1": "m"}), a2="a1")
    assert table.refusal("deploy", unit="a1", cell="b1") == "T2"
    assert deploy(table, a1="c1").refusal("deploy", unit="a2", cell="c1") == "T6"


@pytest.mark.rule("T6")
def test_a_placed_unit_can_be_moved_or_taken_back_until_deployment_ends():
    table = deploy(deploy(mustered(limit=1).open(), a1="a1", d1="e9").do("ready", side="attacker"), a1="b1")
    assert table.cell("a1") == "b1"
    assert table.do("undeploy", unit="a1").statuses("attacker") == ["unplaced"]
    assert table.refusal("undeploy", unit="a1") == "T6"
    deploy(table, a1="c1").do("ready", side="defender")
    assert table.refusal("undeploy", unit="a1") == table.refusal("deploy", unit="a1", cell="a1") == "T6"


@pytest.mark.rule("T6")
def test_a_unit_not_placed_in_time_takes_no_part():
    table = deploy(mustered(FOOT * 2).open(), a1="e2", d1="e9").do("step_expired")
    assert (table.step, table.statuses("attacker")) == (("attacker", "orders"), ["on_board", "absent"])
    assert table.refusal("deploy", unit="a2", cell="a1") == table.refusal("advance", unit="a2", to="a1") == "T6"


@pytest.mark.rule("T6")
def test_deployment_ends_early_only_if_both_are_ready():
    table = deploy(mustered().open(), a1="e2", d1="e9").do("ready", side="defender").do("ready", side="defender")
    assert table.refusal("advance", unit="a1", to="e3") == table.refusal("end_step") == "T6"
    assert table.do("ready", side="attacker").battle.status == "fighting"


@pytest.mark.rule("T6")
@pytest.mark.parametrize(
    ("placed", "winner"), [({"a1": "e2"}, "attacker"), ({"d1": "e9"}, "defender"), ({}, "defender")]
)
def test_a_side_that_places_nothing_loses_and_if_neither_does_the_attacker_loses(placed, winner):
    table = deploy(mustered(FOOT * 2, FOOT * 2, limit=1).open(), **placed).do("step_expired")
    assert (table.result, table.health(["a2", "d2"])) == ((winner, "nothing_placed"), (9, 9))


@pytest.mark.rule("T6")
def test_a_battle_takes_commands_only_once_it_is_open_and_opens_only_once():
    assert mustered().refusal("deploy", unit="a1", cell="a1") == "T6"
    with pytest.raises(Refusal):
        mustered().open().open()


@pytest.mark.rule("T6")
def test_fill_puts_foot_in_the_centre_cavalry_on_the_wings_and_archers_behind():
    table = deploy(mustered(["horse", "foot", "bows", "spears", "nomads", "foot"]).open(), a6="a1")
    assert cells(table.do("fill", side="attacker"), "attacker") == ["c2", "e2", "e1", "f2", "h2", "a1"]
    assert table.refusal("fill", side="attacker") == "T6"


@pytest.mark.rule("T6", "T7")
def test_fill_places_only_the_named_teams_units_and_stops_at_the_limit():
    table = Table([army("a", "red", FOOT * 2, limit=3), army("b", "pink", FOOT * 2)], [army("d", "blue", FOOT)]).open()
    assert cells(table.do("fill", side="attacker", team="pink"), "attacker") == [None, None, "e2", "f2"]
    assert cells(table.do("fill", side="attacker"), "attacker") == ["d2", None, "e2", "f2"]
    with pytest.raises(Malformed):
        table.do("fill", side="attacker", team="blue")


@pytest.mark.rule("T7")
def test_fill_leaves_an_ally_its_share_of_the_places_until_it_is_asked_again():
    allies = [army("a", "red", FOOT * 4, limit=4), army("b", "pink", FOOT * 4)]
    table = Table(allies, [army("d", "blue", FOOT)]).open()
    for placed in (2, 4):
        assert len([*filter(None, cells(table.do("fill", side="attacker", team="pink"), "attacker"))]) == placed


@pytest.mark.rule("T7")
def test_a_side_has_at_most_its_lead_armys_limit_on_the_board():
    table = Table([army("a", "red", FOOT, limit=2), army("b", "pink", FOOT * 2)], [army("d", "blue", FOOT)]).open()
    assert deploy(table, b1="a1", b2="b1").refusal("deploy", unit="a1", cell="c1") == "T7"


@pytest.mark.rule("T7")
def test_the_last_unplaced_units_up_to_the_surplus_wait_in_reserve():
    table = deploy(mustered(FOOT * 5, limit=3).open(), a4="e2", d1="e9").start()
    assert table.statuses("attacker") == ["absent", "absent", "reserve", "on_board", "reserve"]
    assert table.refusal("advance", unit="a5", to="e1") == "T7"


def with_reserves():
    drawing = """
           a  b  c  d
        2  .  .  X  .
        1  A  .  .  s
    """
    return drawn(drawing, limit=2, B="nomads", C="foot", D="foot")


@pytest.mark.rule("T7")
def test_a_reserve_arrives_on_a_free_cell_of_its_back_row_not_adjacent_to_an_enemy():
    table = with_reserves()
    assert table.options("C").deploy == ("b1", "e1", "f1", "g1", "h1", "i1", "j1")
    assert {table.refusal("deploy", unit="C", cell=cell) for cell in ("a1", "c1", "e2")} == {"T7"}


@pytest.mark.rule("T7")
def test_a_reserve_arrives_only_while_its_side_is_under_the_limit():
    table = deploy(with_reserves(), C="j1")
    assert table.refusal("deploy", unit="D", cell="i1") == "T7"
    assert deploy(table.set("A", health=0), D="i1").cell("D") == "i1"


@pytest.mark.rule("T7")
def test_a_reserve_arrives_only_in_its_sides_orders():
    table = with_reserves().set("B", cell="a4").set("A", cell="a3").end_step()
    assert table.refusal("deploy", unit="C", cell="j1") == "T8"
    table.advance("X", "b3").end_step().set("A", health=0)
    assert (table.step, table.refusal("deploy", unit="C", cell="j1")) == (("attacker", "response"), "T7")


@pytest.mark.rule("T7")
def test_a_reserve_does_nothing_more_in_the_turn_of_its_arrival():
    table = deploy(with_reserves(), C="b1")
    assert (table.refusal("advance", unit="C", to="c1"), bool(table.options("C"))) == ("T7", False)
    assert table.finish_turn(2).advance("C", "c1").fights == ["CX"]


def ambushed(victims, ground=None, foraging=False, limit=8, dice=DICE):
    """The defender's army is caught by the attacker's."""
    return mustered(FOOT * 2, victims, limit).open(ground, Ambush("attacker", foraging), dice)


@pytest.mark.rule("T26")
def test_the_victim_marches_up_the_e_file_from_e2_and_on_up_the_f_file():
    column = [*(f"e{rank}" for rank in range(2, 11)), "f2", "f3"]
    assert cells(ambushed(FOOT * 11, limit=11), "defender") == column


@pytest.mark.rule("T26")
def test_the_column_skips_cells_that_a_unit_cannot_enter():
    table = ambushed(["foot", "goths", "goths"], {"e2": "m", "e4": "m", "e5": "~"})
    assert cells(table, "defender") == ["e3", "e4", "e6"]


@pytest.mark.rule("T26")
def test_a_column_with_no_room_on_the_e_and_f_files_goes_on_up_the_next():
    river = {f"{file}{rank}": "~" for file in "ef" for rank in range(1, 11)}
    assert cells(ambushed(FOOT * 2, river), "defender") == ["g2", "g3"]


@pytest.mark.rule("T26", "T7")
def test_the_victim_counts_as_ready_and_its_units_beyond_the_limit_are_reserves():
    table = ambushed(FOOT * 3, limit=2)
    assert table.refusal("deploy", unit="d1", cell="e9") == table.refusal("undeploy", unit="d1") == "T26"
    deploy(table, a1="a5").do("ready", side="attacker")
    assert (table.battle.status, table.statuses("defender")) == ("fighting", ["on_board", "on_board", "reserve"])


@pytest.mark.rule("T26")
def test_the_ambusher_deploys_on_any_cells_not_adjacent_to_an_enemy():
    table = ambushed(FOOT)
    assert table.refusal("deploy", unit="a1", cell="d2") == "T26"
    assert len(table.options("a1").deploy) == 95
    assert cells(table.do("fill", side="attacker"), "attacker") == ["c2", "d1"]


@pytest.mark.rule("T26")
def test_the_ambusher_goes_first_even_if_it_is_the_defender():
    table = deploy(mustered().open(ambush=Ambush("defender", foraging=False)), d1="a5").do("ready", side="defender")
    seen = [(table.battle.round, table.step[0])] + [(table.end_step().battle.round, table.step[0]) for _ in range(2)]
    assert seen == [(1, "defender"), (1, "attacker"), (2, "defender")]


@pytest.mark.rule("S19", "T26")
@pytest.mark.parametrize(("units", "away"), [(1, 0), (2, 1), (5, 1), (6, 2), (8, 2), (10, 3)])
def test_a_quarter_of_a_foraging_enemy_takes_no_part_rounded_halves_up(units, away):
    table = ambushed(FOOT * units, foraging=True)
    assert table.statuses("defender").count("absent") == away
    assert list(filter(None, cells(table, "defender"))) == [f"e{rank}" for rank in range(2, 2 + units - away)]


@pytest.mark.rule("S19")
def test_the_dice_alone_pick_the_foragers():
    picks = [ambushed(FOOT * 8, foraging=True, dice=DICE.at(seed)).statuses("defender") for seed in (1, 1, 2)]
    assert picks[0] == picks[1] != picks[2]
