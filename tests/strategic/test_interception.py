"""Interception, and open questions worked out afresh (S4, S18)."""

import pytest

from app.kernel.errors import Malformed
from tests.kit import NITRA, OR, army, province, started, teams, types

rule = pytest.mark.rule
ROUTE = [f"south:{column},0" for column in range(1, 7)]


def halted(*more, **scenario):
    """Red's `a`, bound for south:6,0, is passing blue's `d` at south:3,0."""
    game = started([army("a", "red", "south:0,0"), army("d", "blue", "south:3,1"), *more], **scenario)
    game.do("move", army="a", path=ROUTE)
    return game


def attacked(**more):
    armies = [army("a", "red", "south:0,0"), army("d", "blue", "south:2,0")]
    provinces = [province("home", "blue", "south:5,0"), province("abroad", "green", "south:4,0")]
    game = started(armies, provinces=provinces, **more)
    game.do("move", army="a", to="south:2,0")
    return game


@rule("S18", "S7")
def test_the_move_halts_and_the_interceptor_pays_the_step_and_attacks():
    game = halted()
    assert (game.prompt(), game.army("a")) == (("interception", "d"), ("south:3,0", "5/8"))
    game.do("intercept", army="d", by="blue")
    assert (game.sides(), game.army("d"), game.army("a")) == (
        (["d"], ["a"]),
        ("south:3,0", "7/8"),
        ("south:3,0", "5/8"),
    )


@rule("S18", "S22")
def test_an_intercepted_army_may_retreat_unintercepted_and_the_rest_of_its_route_is_dropped():
    game = halted(army("e", "blue", "south:0,2"), provinces=[province("home", "red", "south:1,1")])
    game.do("intercept", army="d")
    game.do("retreat", army="a", to="south:1,1")
    assert (game.prompt(), game.army("a"), game.mover) == (None, ("south:1,1", "3/8"), "red")


@rule("S18")
def test_an_army_that_lets_the_mover_pass_is_asked_once_per_mover_per_turn():
    game = halted(army("b", "red", "south:0,2"))
    game.do("let_pass", army="d")
    game.do("move", army="a", to="south:4,0")
    assert (game.prompt(), game.army("a")) == (None, ("south:4,0", "0"))
    game.do("move", army="b", to="south:3,2")
    game.do("let_pass", army="d")
    game.next_round()
    game.do("move", army="a", to="south:3,0")
    assert game.prompt() == ("interception", "d")


@rule("S18")
def test_the_chance_comes_only_where_the_mover_could_stop():
    game = halted(army("n", "green", "south:3,0"))
    assert (game.prompt(), game.army("a")[0]) == (("interception", "d"), "south:4,0")


@rule("S18")
def test_an_army_is_not_asked_by_a_route_whose_next_step_attacks_it():
    assert attacked().prompt() == ("stand_or_retreat", "d")


@rule("S18")
def test_an_army_that_is_at_peace_or_of_an_absent_team_is_not_asked():
    assert halted(wars=[]).prompt() is None
    game = halted(wars=[])
    game.finish_turns()
    game.do("set_relation", teams=["red", "blue"], relation="war")
    game.do("set_order", teams=["red"])
    game.do("start_round")
    game.do("move", army="a", to="south:0,0")
    assert (game.prompt(), game.army("a")[0]) == (None, "south:0,0")


@rule("S18")
def test_an_army_that_cannot_afford_the_step_is_not_asked():
    game = started([army("a", "red", "south:0,0"), army("d", "blue", "south:11,1")], teams=teams("blue", "red"))
    game.do("move", army="d", to="south:3,1")
    game.do("end_turn")
    game.do("move", army="a", path=ROUTE)
    assert (game.prompt(), game.army("a")[0]) == (None, "south:6,0")


@rule("S18")
def test_an_army_in_a_battle_is_not_asked():
    game = started([army("a", "red", "south:0,0"), army("d", "blue", "south:3,1"), army("b", "red", "south:3,2")])
    game.do("move", army="b", to="south:3,1")
    game.do("move", army="a", path=ROUTE)
    assert (game.prompt(), game.army("a")[0]) == (None, "south:6,0")


@rule("S18")
def test_several_are_asked_in_turn_order():
    wars = [["red", "blue"], ["red", "green"]]
    armies = [army("a", "red", "south:2,0"), army("d", "blue", "south:3,1"), army("n", "green", "south:4,0")]
    game = started(armies, wars=wars, teams=teams("red", "green", "blue"))
    game.do("move", army="a", to="south:3,0")
    game.refuses("S18", "intercept", army="d")
    game.do("let_pass", army="n")
    assert game.prompt() == ("interception", "d")


@rule("S18", "S8")
def test_an_army_on_a_gate_is_intercepted_from_either_map():
    game = started([army("a", "red", "south:5,0"), army("d", "blue", "north:1,0")], **NITRA)
    game.do("move", army="a", path=["south:6,0", "south:7,0"])
    game.do("intercept", army="d")
    assert (game.sides(), game.army("d")[1]) == ((["d"], ["a"]), "11/12")


@rule("S18", "S10")
def test_an_army_at_or_without_the_right_cannot_intercept_into_crimea():
    game = started([army("a", "red", "crimea:2,0"), army("d", "blue", "north:3,0")], **OR)
    game.do("move", army="a", to="crimea:1,0")
    assert game.prompt() is None


@rule("S16", "S18", "S22")
def test_an_answer_to_a_question_that_was_not_asked_is_refused_under_its_own_rule():
    game = halted()
    game.refuses("S16", "stand", army="d")
    game.refuses("S22", "retreat", army="d", to="south:4,1")
    game.refuses("S18", "let_pass", army="a")


@rule("S4")
def test_teams_are_neutral_until_the_moderator_records_a_change():
    game = started([], wars=[])
    game.do("set_relation", teams=["red", "green"], relation="allied")
    assert game.state()["relations"] == [{"teams": ["green", "red"], "relation": "allied"}]
    game.do("set_relation", teams=["green", "red"], relation="neutral")
    assert game.state()["relations"] == []
    with pytest.raises(Malformed):
        game.do("set_relation", teams=["red", "red"], relation="war")


@rule("S4", "S24")
def test_refuges_are_worked_out_afresh_and_with_none_left_the_army_must_fight():
    game = attacked()
    game.do("set_relation", teams=["blue", "green"], relation="allied")
    assert game.options() == ["south:4,0", "south:5,0"]
    game.do("capture", province="home", team="red")
    assert game.options() == ["south:4,0"]
    game.do("set_relation", teams=["blue", "green"], relation="neutral")
    assert (game.prompt(), game.sides()) == (None, (["a"], ["d"]))


@rule("S4", "S24")
def test_a_beaten_army_whose_last_refuge_is_taken_is_destroyed():
    game = attacked()
    game.do("stand", army="d")
    game.win("attacker")
    assert "army_destroyed" in types(game.do("capture", province="home", team="red"))
    assert (list(game.state()["armies"]), game.phase) == (["a"], "follow_up")


@rule("S4", "S17")
def test_an_unanswered_attack_lapses_with_the_war_and_the_attacker_steps_off():
    game = attacked()
    game.do("set_relation", teams=["red", "blue"], relation="neutral")
    assert (game.prompt(), game.army("a"), game.state()["battles"]) == (None, ("south:1,0", "3/4"), {})


@rule("S4")
def test_an_interception_lapses_with_the_war_and_the_route_goes_on():
    game = halted()
    game.do("set_relation", teams=["red", "blue"], relation="allied")
    assert (game.prompt(), game.army("a")[0]) == (None, "south:6,0")


@rule("S4")
def test_a_halted_route_that_has_become_illegal_is_dropped():
    game = halted(army("n", "green", "south:5,0"))
    assert "route_dropped" in types(game.do("set_relation", teams=["red", "green"], relation="war"))
    game.do("let_pass", army="d")
    assert (game.prompt(), game.army("a")) == (None, ("south:3,0", "5/8"))


@rule("S4", "S10")
def test_a_halted_route_into_crimea_is_dropped_with_the_permission():
    game = started([army("a", "red", "north:0,0"), army("d", "blue", "north:1,1")], **OR)
    game.do("set_passage", province="or", team="red", allowed=True)
    game.do("move", army="a", to="crimea:1,0")
    assert game.do("set_passage", province="or", team="red", allowed=False)[-1]["rule"] == "S10"
    game.do("let_pass", army="d")
    assert game.army("a")[0] == "north:1,0"


@rule("S4")
def test_a_battle_already_set_is_fought_with_its_sides_unchanged():
    game = attacked()
    game.do("stand", army="d")
    game.do("set_relation", teams=["red", "blue"], relation="allied")
    game.finish_turns()
    assert (game.phase, game.sides()) == ("battles", (["a"], ["d"]))


@rule("S4", "S5")
@pytest.mark.parametrize("asked", [halted, attacked])
@pytest.mark.parametrize("id", ["a", "d"])
@pytest.mark.parametrize("edit", [{"type": "disband_army"}, {"type": "relocate_army", "to": "north:5,0"}])
def test_a_question_lapses_when_either_army_is_taken_away(asked, id, edit):
    game = asked()
    assert "question_lapsed" in types(game.do(army=id, **edit))
    assert (game.prompt(), game.live.map.march, game.state()["battles"]) == (None, None, {})
