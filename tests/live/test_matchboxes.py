"""A battle on a real table, refereed by an assistant."""

import pytest

from app.kernel.errors import Forbidden, Malformed
from app.live.matchboxes import roster
from tests.kit import army, started, team, teams

pytestmark = pytest.mark.rule("T28")

TABLE = "battle:b1"


def waiting():
    """Red, which may ambush, brings two units against blue's four, which are one over their limit."""
    armies = [
        army("a", "red", "south:0,0", ["horse", "foot"]),
        army("d", "blue", "south:1,0", ["foot"] * 3),
        army("e", "blue", "south:3,0", ["bows"]),
    ]
    game = started(armies, teams=[team("red", abilities=["ambush"]), *teams("blue")], settings={"army_limit": 3})
    game.do("move", army="a", to="south:1,0")
    game.turn_of("blue")
    game.do("move", army="e", to="south:1,0")
    game.finish_turns()
    return game


def opened(roll=None):
    game = waiting()
    if roll:
        assist(game, "ambush", roll=roll)
    assist(game, "open_battle", board="field", matchboxes=True)
    return game


def assist(game, type, **fields):
    return game.do(type, by="assistant", battle="b1", **fields)


def boxes(game, side, by="assistant"):
    view = game.view(by)
    return roster(view.state.tables["b1"], view.rulebook.tables, view.state.seating("b1"), side)


def turns(game, count):
    return [(event["round"], event["side"]) for _ in range(count) for event in assist(game, "next_turn")]


@pytest.mark.rule("T6", "T8")
def test_the_clock_gives_sixty_seconds_and_then_ten_and_only_sounds_the_horn():
    game = opened()
    assert (game.clock(TABLE).left, game.clock(TABLE).due_in) == (60, None)
    game.wait(90)
    assist(game, "restart_clock")
    assert game.clock(TABLE).left == 60
    assist(game, "next_turn")
    game.wait(4)
    assert (game.clock(TABLE).left, game.clock(TABLE).due_in) == (6, None)
    assist(game, "restart_clock")
    assert game.clock(TABLE).left == 10


@pytest.mark.rule("T8")
def test_the_sides_take_turns_and_the_attacker_begins_each_round():
    assert turns(opened(), 3) == [(1, "attacker"), (1, "defender"), (2, "attacker")]


@pytest.mark.rule("T26")
def test_an_ambusher_goes_first_even_as_the_defender():
    armies = [army("a", "red", "south:0,0"), army("d", "blue", "south:1,0")]
    game = started(armies, teams=[team("red"), team("blue", abilities=["ambush"])])
    game.do("move", army="a", to="south:1,0")
    game.finish_turns()
    assist(game, "ambush", roll=3)
    assist(game, "open_battle", matchboxes=True)
    assert turns(game, 3) == [(1, "defender"), (1, "attacker"), (2, "defender")]


@pytest.mark.rule("T7")
def test_the_roster_numbers_a_side_through_and_marks_the_last_as_over_the_limit():
    listed = [(box.number, box.unit.id, box.over_limit) for box in boxes(opened(), "defender")]
    assert listed == [(1, "d.1", False), (2, "d.2", False), (3, "d.3", False), (4, "e.1", True)]


@pytest.mark.rule("S19", "T26")
@pytest.mark.parametrize(("roll", "absent", "reserve"), [(1, 1, 0), (4, 0, 1)])
def test_the_assistant_sees_the_foragers_and_the_very_column_that_the_rules_placed(roll, absent, reserve):
    game = opened(roll)
    victims = boxes(game, "defender")
    assert [box.unit for box in victims] == game.live.tables["b1"].roster("defender")
    assert [box.unit.cell for box in victims if box.unit.cell] == ["e2", "e3", "e4"]
    assert sum(box.unit.status == "absent" for box in victims) == absent
    assert sum(box.over_limit for box in victims) == reserve
    assert victims == boxes(game, "defender", by="moderator")


@pytest.mark.rule("S26")
def test_health_is_only_a_note_until_the_result_takes_it_to_the_map():
    game = opened()
    for unit, health in (("a.1", 0), ("a.2", 0), ("a.2", 4)):
        assist(game, "note_health", unit=unit, health=health)
    assert [box.health for box in boxes(game, "attacker")] == [0, 4]
    assert game.health("a") == {"a.1": 9, "a.2": 9}
    assist(game, "record_result", winner="attacker")
    assert game.health("a") == {"a.2": 4}
    game.refuses("T28", "note_health", by="assistant", battle="b1", unit="a.2", health=9)


@pytest.mark.parametrize("note", [{"unit": "a.1", "health": 10}, {"unit": "a.9", "health": 1}])
def test_a_note_must_fit_a_unit_of_the_battle(note):
    with pytest.raises(Malformed):
        assist(opened(), "note_health", **note)


def test_nothing_is_played_on_the_screen_meanwhile():
    opened().refuses("T28", "fill", by="red", battle="b1", side="attacker")


@pytest.mark.parametrize(
    ("type", "fields"), [("next_turn", {}), ("restart_clock", {}), ("note_health", {"unit": "a.1", "health": 1})]
)
def test_a_real_tables_commands_are_refused_elsewhere_and_forbidden_to_teams(type, fields):
    game = waiting()
    game.refuses("T28", type, by="assistant", battle="b1", **fields)
    game.do("open_battle", battle="b1")
    game.refuses("T28", type, by="assistant", battle="b1", **fields)
    with pytest.raises(Forbidden):
        opened().do(type, by="red", battle="b1", **fields)


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("record_result", {"battle": "b1", "winner": "attacker"}),
        ("open_battle", {"battle": "b1"}),
        ("assign_table", {"battle": "b1", "table": "1"}),
        ("here", {"battle": "b1", "team": "red"}),
        ("show_tables", {"mode": "all"}),
        ("fill", {"battle": "b1", "side": "attacker"}),
        ("set_unit", {"battle": "b1", "unit": "a.1", "health": 1, "reason": "arrows"}),
        ("edit_army", {"army": "a", "health": {"a.1": 1}}),
        ("start_round", {}),
    ],
)
def test_an_assistant_has_no_say_on_the_screen_or_on_the_map(type, fields):
    game = waiting()
    game.do("open_battle", battle="b1")
    with pytest.raises(Forbidden):
        game.do(type, by="assistant", **fields)


@pytest.mark.parametrize(
    ("type", "fields"), [("open_battle", {"matchboxes": True}), ("record_result", {"winner": "attacker"})]
)
def test_a_team_does_not_referee_its_own_battle(type, fields):
    with pytest.raises(Forbidden):
        waiting().do(type, by="red", battle="b1", **fields)
