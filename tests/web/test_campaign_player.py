"""A campaign player's page: his orders, his forms and his questions, and the same for the desk."""

import json
import re
from html import unescape
from typing import get_args

import pytest

from app.campaign.state import PromptKind
from tests.campaign.kit import at, force, road, scenario, town
from tests.campaign.questions import every_question


@pytest.fixture
def game(hall):
    forces = [
        force("host", "red", at(2), trains=1, spears=40, riders=6),
        force("horse", "red", at(2, 2), riders=8),
        force("foe", "blue", at(6, 2)),
    ]
    places = [town("home", "red", at(2), trains=1), town("keep", "blue", at(6, 2))]
    game = hall.game(scenario(forces, settlements=places, roads=[road("highway")], host="red"))
    game.do("start_round", by="red")
    return game


def shown(game, role="red", path="/", **params):
    return game.page(role, path, **params).raise_for_status().text


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def commands(html):
    return [json.loads(each) for each in re.findall(r"data-command='([^']+)'", html)]


def panel(game, id, role="red", **draft):
    html = shown(game, role, "/orders", force=id, **({"draft": json.dumps(draft)} if draft else {}))
    return json.loads(re.search(r"data-plan='([^']+)'", html)[1]), words(html)


def give(game, plan, by="red"):
    return game.do(by=by, **plan["command"])


@pytest.mark.rule("C6")
@pytest.mark.parametrize("role", ["red", "moderator"])
def test_the_panel_shows_the_reach_and_the_forecast_and_its_command_is_the_order(game, role):
    game.do("end_phase", by="red")
    usual, _ = panel(game, "host", role)
    assert (at(6) in usual["routes"], at(7) in usual["routes"]) == (True, False)

    plan, told = panel(game, "host", role, pace="forced", to=at(7))
    assert (at(7) in plan["routes"], at(8) in plan["routes"]) == (True, False), "the train has speed 5"
    assert "Morale falls to 1." in told
    assert "Eats 260: forage 50 trains 210" in told
    give(game, plan, role)
    assert game.state()["orders"]["host"]["path"] == [at(column) for column in range(3, 8)]

    again, told = panel(game, "host", role)
    assert again["command"] == plan["command"]
    assert "Take it back" in told


@pytest.mark.rule("C16")
def test_the_panel_warns_of_a_shortage_and_says_why_an_order_cannot_be_given(game):
    game.do("end_phase")
    assert "30 short as things stand, which costs d6×10 points" in panel(game, "horse", to=at(9, 0))[1]
    assert "short" not in panel(game, "horse", to=at(9, 0), pace="patrols")[1]
    for draft, reason in [
        ({"to": at(15, 8)}, "cannot reach"),
        ({"pace": "patrols", "patrol": {"riders": 3}}, "Patrols take 40 points of scouts, and these are 30. C19"),
    ]:
        plan, told = panel(game, "horse", **draft)
        assert (plan["command"], reason in told) == (None, True)
    assert game.page("red", "/orders", force="horse", draft="{").status_code == 422


@pytest.mark.rule("C5")
def test_a_route_goes_on_from_fixed_steps_with_what_is_left_of_the_turn(game):
    game.do("end_phase")
    via = panel(game, "horse")[0]["routes"][at(2, 8)]
    plan, _ = panel(game, "horse", via=via, to=at(6, 8))
    assert at(7, 8) not in plan["routes"], "6 of its 10 steps are spent"
    give(game, plan)
    assert game.state()["orders"]["horse"]["path"] == [*via, *(at(column, 8) for column in range(3, 7))]
    assert panel(game, "horse")[0]["command"] == plan["command"]
    assert panel(game, "horse", via=via, to=at(12, 2))[0]["via"] == [], "steps that do not lead there are let go"


@pytest.mark.rule("C25")
def test_a_force_that_stands_still_is_offered_both_camps(game):
    game.do("end_phase")
    plan, told = panel(game, "host", camp="wall")
    assert "barricade, 120″ wooden wall, 40″" in told
    assert plan["command"]["camp"] == "wall"
    assert "Camp" not in panel(game, "host", camp="wall", to=at(3))[1]


@pytest.mark.rule("C41")
def test_a_besieger_is_offered_engines_and_warned_before_it_leaves_them(game):
    game.do("set_force", force="host", hex=at(6, 2), reason="To the walls")
    game.do("end_phase")
    assert {"type": "convert_train", "into": "tower"}.items() <= commands(
        shown(game, "red", "/dialogs/force", force="host")
    )[-1].items()
    plan, told = panel(game, "host", build={"barrier": 4})
    assert "40 infantry are free" in told
    assert "30 infantry make 4" in told
    assert plan["command"]["build"] == {"barrier": 4}
    game.do("convert_train", by="red", force="host", into="tower")
    assert "Left behind: Siege tower ×1." in panel(game, "host", to=at(5, 2))[1]
    assert "It lays siege to Keep" in panel(game, "horse", to=at(6, 2))[1]


@pytest.mark.rule("C3")
@pytest.mark.parametrize("role", ["red", "moderator"])
def test_each_act_is_offered_only_where_and_when_the_rules_take_it(game, role):
    def offered(id):
        html = shown(game, role, "/dialogs/force", force=id)
        return {each["type"] for each in commands(html)} | set(re.findall(r"/dialogs/(buy|split)\?", html))

    assert offered("host") == {"buy", "split", "leave_trains", "take_trains"}
    assert offered("horse") == {"split"}
    game.do("split", by=role, force="host", figures={"riders": 2})
    for command in reversed(commands(shown(game, role, "/dialogs/force", force="host"))):
        game.do(by=role, **command)
    assert "host" not in game.state()["forces"]
    assert "/dialogs/raise" in shown(game, role, "/dialogs/player", team="red")
    game.do("end_phase")
    assert offered("horse") == set()
    assert "/dialogs/raise" not in shown(game, role, "/dialogs/player", team="red")


def test_every_question_is_put_to_its_player_and_to_the_desk_and_to_nobody_else(hall):
    game = every_question(hall)
    prompts = game.state()["prompts"]
    assert {prompt["kind"] for prompt in prompts} == set(get_args(PromptKind))
    for role in ("moderator", "red", "blue", "green"):
        theirs = [prompt for prompt in prompts if role in ("moderator", prompt["team"])]
        answers = [each for each in commands(shown(game, role)) if each["type"] == "answer"]
        assert [(each["prompt"], each.get("choice") or each["figures"]) for each in answers] == [
            (prompt["id"], answer) for prompt in theirs for answer in prompt["options"] or [prompt["proposed"]]
        ]
        for prompt in theirs:
            dialog = shown(game, role, "/dialogs/prompt", prompt=prompt["id"], lang="ru")
            assert re.findall(r'name="figures:([^"]+)"', dialog) == list(prompt["lots"])
            assert ("data-answer-dice" in dialog) == (role == "moderator")


def test_the_fields_for_real_dice_follow_the_answer(hall):
    game = every_question(hall)

    def fields(**answer):
        html = shown(game, "moderator", "/answer-dice", answer=json.dumps({"prompt": "raid/scouts", **answer}))
        return [key.split("/")[0] for key in re.findall(r'name="dice:([^"]+)"', html)]

    assert fields() == []
    assert fields(choice="prey", dice={"raid/scouts": 3}) == ["raid"]
    assert fields(choice="prey", dice={"raid/scouts": 6})[:2] == ["raid", "features"]
    assert game.page("red", "/answer-dice", answer='{"prompt": "raid/scouts"}').status_code == 404


@pytest.mark.rule("C2")
def test_the_host_lifts_a_pause_and_answers_for_the_absent_from_his_own_page(hall, game):
    def buttons(role):
        return {each["type"] for each in commands(shown(game, role))} & {"resume", "take_proposals"}

    hall.restart()
    assert (buttons("red"), buttons("blue")) == ({"resume"}, set())
    assert game.send("resume", by="blue").status_code == 403
    game.do("resume", by="red")
    for type in ("pause", "undo"):
        assert game.send(type, by="red").status_code == 403

    game.do("end_phase", by="red")
    game.do("order", by="red", force="horse", to=at(6, 2))
    game.do("end_phase", by="red")
    assert (buttons("red"), buttons("blue"), buttons("green")) == ({"take_proposals"}, set(), set())
