"""C21 on the screens. Two campaigns differ in all that Blue keeps secret, and must look the same to the others."""

import json
import re

import pytest

from app.web.campaign.page import CampaignPage
from app.web.routing import SOCKET
from app.web.screens import game_routes
from tests.campaign.kit import at, force, scenario, town
from tests.web.test_other_games import next_push, socket

pytestmark = pytest.mark.rule("C21")

SECRETS = [
    {"troops": {"spears": 30, "bows": 9}, "hidden": at(9), "stores": 0, "buys": "knights", "to": at(3, 2), "die": 2},
    {"troops": {"guards": 70, "hero": 1}, "hidden": at(12, 7), "stores": 900, "buys": "bows", "to": at(4, 3), "die": 5},
]
# Red's riders are sent through the hex where, in the first campaign only, an enemy stands unseen.
DRAFT = json.dumps({"to": at(11), "pace": "patrols"})
QUERIES = [
    {},
    {"force": "riders", "draft": DRAFT, "team": "red", "round": 1},
    {"force": "seen", "team": "blue", "prompt": "losses/shortage/seen", "round": 1},
    {"force": "unseen", "team": "blue", "round": 0},
]


def campaign(hall, secret):
    forces = [
        force("riders", "red", at(3), riders=5),
        force("seen", "blue", at(3, 3), **secret["troops"]),
        force("unseen", "blue", secret["hidden"], trains=1),
        force("garrison", "blue", at(14, 0), **secret["troops"]),
    ]
    places = [town("home", "red", at(2)), town("keep", "blue", at(14, 0), stores=secret["stores"], trains=1)]
    return hall.game(scenario(forces, settlements=places, host="red"))


def turn(game, secret):
    """It stops wherever Blue has just done or suffered something secret."""
    game.do("start_round")
    game.do("buy", by="blue", force="garrison", figures={secret["buys"]: 3})
    yield
    game.do("end_phase", by="red")
    game.do("order", by="blue", force="seen", to=secret["to"])
    yield
    game.do("cancel_order", by="blue", force="seen")
    for _phase in ("movement", "battle"):
        game.do("end_phase", by="red")
    yield
    game.do("end_phase", dice={"shortage/seen": secret["die"]})
    yield


def all_that_is_sent(game, role):
    """Every screen of the campaign that the role has, asked about its own things and the enemy's, and every socket."""
    kind, sent = "projector" if role == "projector" else "team", {}
    routes = (route for route in game_routes() if route.page is CampaignPage and route.kind == kind)
    paths = {(route.method, route.path.partition("{team}" if kind == "team" else kind)[2]) for route in routes}
    for path in sorted(path for method, path in paths if method == "GET" and "{" not in path):
        for number, query in enumerate(QUERIES[: 1 if path == "/" or "/maps/" in path else None]):
            answer = game.page(role, path, **query)
            assert answer.status_code < 500
            sent[path, number] = answer.text
            if answer.is_success and not query and (SOCKET, path) in paths:
                with socket(game, role, path) as opened:
                    sent[SOCKET, path] = next_push(opened)
    return {where: text.replace(game.id, "GAME") for where, text in sent.items()}


def test_no_page_socket_or_preview_differs_by_an_enemys_secrets(hall):
    games = [campaign(hall, secret) for secret in SECRETS]
    for _stop in zip(*map(turn, games, SECRETS), strict=True):
        for role in ("red", "projector"):
            one, other = (all_that_is_sent(game, role) for game in games)
            assert {("/", 0), (SOCKET, "/")} <= one.keys()
            for where in one:
                assert one[where] == other[where], where
        own, other = (game.page("blue").text.replace(game.id, "GAME") for game in games)
        assert own != other
    assert [prompt["team"] for prompt in games[0].state()["prompts"]] == ["blue"]


def test_an_enemy_force_is_refused_alike_whether_it_is_seen_unseen_or_none(hall):
    game = campaign(hall, SECRETS[0])
    for path in ("/orders", "/dialogs/force", "/dialogs/buy", "/dialogs/split"):
        answers = [game.page("red", path, force=id) for id in ("seen", "unseen", "nobody")]
        assert {(each.status_code, each.text) for each in answers} == {(403, answers[0].text)}


def test_the_page_tells_a_strength_only_once_a_raid_has_shown_it(hall):
    game = campaign(hall, SECRETS[0])
    game.do("start_round")
    game.do("end_phase")
    game.do("order", force="riders", patrols=True)
    game.do("end_phase")
    before = game.page("red").text
    assert 'id="seen-seen"' in before
    assert "unseen" not in before
    assert "204 points" not in before
    game.do("answer", prompt="raid/riders", choice="seen", dice={"raid/riders": 3})
    after = game.page("red").text
    assert 'id="heard-unseen"' in after
    assert "204 points" in after


def test_an_enemys_secret_commands_show_only_in_the_counters(hall):
    quiet, busy = games = [campaign(hall, SECRETS[0]) for _game in range(2)]
    for game in games:
        game.do("start_round")
    busy.do("buy", by="blue", force="garrison", figures={"bows": 3})
    busy.do("split", by="blue", force="garrison", figures={"bows": 1})
    for game in games:
        game.do("end_phase")
    one, other = (game.state("red") for game in games)
    assert {name: other[name] - one[name] for name in one if one[name] != other[name]} == {"version": 2, "moment": 2}
    counters = re.compile(r'(moment":|entry-)\d+')
    pages = [counters.sub("", game.page("red").text.replace(game.id, "GAME")) for game in (quiet, busy)]
    assert pages[0] == pages[1]
