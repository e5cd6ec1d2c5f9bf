"""Many battles at once: their tables, their queue, and how the two sides open one."""

import pytest

from app.kernel.errors import Forbidden, Malformed
from app.live.seating import busy_teams, fixture
from tests.kit import army, started, team, teams, types

pytestmark = pytest.mark.rule("S20")


def three_battles(**more):
    """Red attacks blue in b1 and green in b2. Black attacks white in b3."""
    pairs = [("red", "blue"), ("red", "green"), ("black", "white")]
    armies = [
        army(f"{name}{row}", name, f"south:{5 * row + column},{row}")
        for row, pair in enumerate(pairs)
        for column, name in enumerate(pair)
    ]
    game = started(armies, **{"teams": teams("red", "blue", "green", "black", "white"), "wars": pairs, **more})
    for row, (attacker, _defender) in enumerate(pairs):
        game.turn_of(attacker)
        game.do("move", army=f"{attacker}{row}", to=f"south:{5 * row + 1},{row}")
    game.finish_turns()
    return game


def ambush_with_an_ally():
    """Red, which may ambush, leads green against blue."""
    armies = [army("a", "red", "south:0,0"), army("g", "green", "south:0,1"), army("d", "blue", "south:1,0")]
    game = started(
        armies,
        teams=[team("red", abilities=["ambush"]), *teams("green", "blue")],
        wars=[["red", "blue"], ["green", "blue"]],
        alliances=[["red", "green"]],
    )
    game.do("move", army="a", to="south:1,0")
    game.turn_of("green")
    game.do("move", army="g", to="south:1,0")
    game.finish_turns()
    return game


def queue(game):
    return {id: battle["queued_behind"] for id, battle in game.state()["battles"].items() if battle["queued_behind"]}


def here(game, name, battle="b1"):
    return game.do("here", by=name, battle=battle, team=name)


def test_a_team_in_two_battles_is_flagged_and_its_second_is_queued():
    game = three_battles()
    assert busy_teams(game.live) == {"red": ["b1", "b2"]}
    assert queue(game) == {"b2": ["b1"]}
    game.refuses("S20", "here", by="green", battle="b2", team="green")
    game.win("attacker")
    assert (busy_teams(game.live), queue(game)) == ({}, {})


def test_battles_at_one_table_are_queued_however_its_name_is_typed():
    game = three_battles()
    game.do("assign_table", battle="b1", table="Library")
    game.do("assign_table", battle="b3", table=" library ")
    assert queue(game) == {"b2": ["b1"], "b3": ["b1"]}
    game.do("assign_table", battle="b3")
    assert queue(game) == {"b2": ["b1"]}


def test_a_moderator_may_open_a_queued_battle_and_the_other_then_waits():
    game = three_battles()
    game.do("open_battle", battle="b2")
    assert queue(game) == {"b1": ["b2"]}


def test_a_side_at_its_table_is_not_sent_away_for_an_earlier_battle():
    game = three_battles()
    here(game, "black", "b3")
    for battle in ("b3", "b1"):
        game.do("assign_table", battle=battle, table="1")
    assert queue(game) == {"b1": ["b3"]}


@pytest.mark.rule("T1")
def test_a_battle_opens_on_the_chosen_board_when_both_sides_are_here():
    game = three_battles()
    game.do("choose_board", battle="b1", board="field")
    assert types(here(game, "blue")) == types(here(game, "blue")) == ["side_here"]
    assert types(here(game, "red")) == ["side_here", "battle_opened"]
    assert game.state()["battles"]["b1"]["board"]["name"] == "Field"
    game.refuses("T6", "here", by="red", battle="b1", team="red")
    game.refuses("T6", "choose_board", battle="b1")


@pytest.mark.parametrize(("table", "still_here"), [("a", ("defender",)), (None, ("defender",)), ("B", ())])
def test_a_side_must_come_again_only_if_its_battle_moves_to_another_table(table, still_here):
    game = three_battles()
    game.do("assign_table", battle="b1", table="A")
    here(game, "blue")
    game.do("assign_table", battle="b1", table=table)
    assert game.live.seating("b1").here == still_here


def test_tables_are_given_out_during_the_moves_but_nobody_is_called_to_them():
    game = started([army("a", "red", "south:0,0"), army("d", "blue", "south:1,0")])
    game.do("move", army="a", to="south:1,0")
    game.do("assign_table", battle="b1", table="1")
    game.refuses("S20", "here", by="red", battle="b1", team="red")
    assert not fixture(game.position.world, game.live, "b1").called
    game.finish_turns()
    called = fixture(game.position.world, game.live, "b1")
    assert (called.called, called.seating.table) == (True, "1")


@pytest.mark.rule("S19")
def test_an_ally_cannot_open_the_battle_before_the_lead_has_had_its_roll():
    game = ambush_with_an_ally()
    here(game, "blue")
    game.refuses("S19", "here", by="green", battle="b1", team="green")
    game.do("ambush", by="red", battle="b1")
    assert "battle_opened" in types(here(game, "green"))


@pytest.mark.rule("S19")
def test_the_lead_may_go_without_its_ambush():
    game = ambush_with_an_ally()
    here(game, "blue")
    assert types(here(game, "red")) == ["side_here", "battle_opened"]
    game.refuses("S19", "ambush", by="red", battle="b1")


@pytest.mark.rule("S15", "S19")
def test_the_roll_is_offered_in_a_closed_room():
    game = ambush_with_an_ally()
    game.do("close_room", closed=True)
    view = game.view("red")
    assert fixture(view.position.world, view.state, "b1").ambushers == {"attacker": "red"}


@pytest.mark.rule("S19")
@pytest.mark.parametrize(("by", "fields"), [("green", {}), ("blue", {}), ("red", {"roll": 1})])
def test_only_the_lead_rolls_and_never_with_a_die_of_its_own(by, fields):
    with pytest.raises(Forbidden):
        ambush_with_an_ally().do("ambush", by=by, battle="b1", **fields)


@pytest.mark.parametrize("by", ["red", "projector"])
@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("assign_table", {"table": "1"}),
        ("choose_board", {"board": "field"}),
        ("show_tables", {"mode": "follow"}),
        ("open_battle", {}),
        ("cap_rounds", {"rounds": 3}),
        ("here", {"team": "blue"}),
    ],
)
def test_staging_is_the_moderators(by, type, fields):
    with pytest.raises(Forbidden):
        three_battles().do(type, by=by, battle="b1", **fields)


def test_a_team_that_only_watches_cannot_say_here():
    with pytest.raises(Forbidden):
        here(three_battles(settings={"team_control": "view"}), "red")


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("here", {"battle": "b1", "team": "white"}),
        ("here", {"battle": "b9", "team": "red"}),
        ("assign_table", {"battle": "b9", "table": "1"}),
        ("assign_table", {"battle": "b1", "table": " "}),
        ("choose_board", {"battle": "b1", "board": "moon"}),
        ("show_tables", {"battle": "b9", "mode": "follow"}),
    ],
)
def test_what_does_not_exist_is_malformed(type, fields):
    with pytest.raises(Malformed):
        three_battles().do(type, **fields)


def test_the_projector_is_told_what_to_show():
    game = three_battles()
    game.do("show_tables", mode="follow", battle="b3")
    assert game.state("projector")["show"] == {"mode": "follow", "battle": "b3"}
