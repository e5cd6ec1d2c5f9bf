"""The campaign's desk, projector and map, as the server renders them."""

import html
import json
import re
from xml.etree import ElementTree

import pytest

from app.campaign.scenario import Scenario
from app.campaign.settings import Settings
from app.kernel.hexes import parse_hex
from app.kernel.inputs import read
from app.web.campaign.map.country import Country
from app.web.campaign.map.curves import courses
from app.web.campaign.settings import LABELS
from tests.campaign.kit import PLAIN, at, force, road, scenario, town, village
from tests.campaign.questions import every_question

PIXEL = "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJ"


def marches(**settings):
    forces = [force("host", "red", at(2), spears=50), force("ghost", "blue", at(14, 8), spears=11)]
    return scenario(
        forces, settlements=[town("keep", "red", at(1)), village("farm", "blue", at(14, 7))], roads=[road()], **settings
    )


@pytest.fixture
def game(hall):
    game = hall.game(marches())
    game.do("start_round")
    return game


def shown(game, role, path="/", **params):
    response = game.page(role, path, **params)
    assert response.status_code == 200, response.text
    return response.text


def words(page):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", page)).split())


def reach(game, phase):
    while game.state()["phase"] != phase:
        game.do("end_phase")


def test_a_road_over_a_river_is_a_ford_unless_it_has_a_bridge_and_in_mountains_a_pass():
    rows = [row if number != 4 else "....m" + row[5:] for number, row in enumerate(PLAIN)]
    rivers = [[at(1), at(2)], [at(8), at(7)], [at(1, 0), at(2, 0)]]
    country = Country(read(Scenario, scenario(rows=rows, roads=[road()], rivers=rivers, bridges=[[at(2), at(1)]])))
    assert country.bridges == [(parse_hex(at(1)), parse_hex(at(2)))]
    assert country.fords == [(parse_hex(at(7)), parse_hex(at(8)))]
    assert country.passes == [parse_hex(at(4))]


def test_a_rivers_edges_are_joined_in_whatever_order_they_are_written():
    a, b, c, d = ((x, 0) for x in range(4))
    assert list(courses([(c, b), (d, c), (a, b)])) in ([[a, b, c, d]], [[d, c, b, a]])


def test_the_map_has_its_scan_its_chosen_labels_and_names_as_text(hall):
    written = marches()
    written["maps"][0]["labels"] = {"style": "column-letter"}
    written["scans"] = [{"map": "land", "image": PIXEL, "x": 8, "y": 4, "width": 16, "height": 8}]
    written["settlements"][0]["name"] = "<b>Keep & Co"
    game = hall.game(written)
    terrain, names = (ElementTree.fromstring(shown(game, "red", f"/maps/{each}.svg")) for each in ("terrain", "names"))
    assert [each.get("href") for each in terrain.iterfind(".//{*}image")] == [PIXEL]
    assert "P" in terrain.itertext()
    assert "<b>Keep & Co" in " ".join(names.itertext())
    assert "(B5)" in shown(game, "moderator", "/dialogs/hex", hex=at(1))
    written["scans"][0]["map"] = "sea"
    assert "scans[0].map" in hall.call("POST", "/api/games", json={"scenario": written}).text


@pytest.mark.rule("C21")
def test_the_projector_shows_no_force_no_order_and_no_treasury(game):
    reach(game, "movement")
    game.do("order", force="ghost", to=at(13, 8))
    game.do("set_money", team="blue", money=4321, reason="A secret gift")
    desk, wall = shown(game, "moderator"), shown(game, "projector")
    for secret in ("ghost", "4321", "A secret gift", 'class="march"'):
        assert secret in desk
        assert secret not in wall
    assert "0 towns, 1 village" in words(wall)


def test_the_desk_says_who_is_still_to_act(game):
    def awaited():
        return words(re.search(r'id="awaited">(.*?)</div>', shown(game, "moderator"))[1])

    assert awaited() == "Still to act: RED BLU"
    game.do("ready", by="red", team="red")
    assert awaited() == "Still to act: BLU"
    assert "Not ready yet: BLU Blue" in words(shown(game, "moderator", "/dialogs/end-phase"))


@pytest.mark.rule("C16")
def test_the_outlook_gives_odds_and_then_what_a_typed_die_leads_to(game):
    game.do("set_force", force="host", hex=at(8), reason="Far from home")
    reach(game, "supply")
    version = game.state()["version"]

    def outlook(face=""):
        return words(shown(game, "moderator", "/dialogs/end-phase", **{"dice:shortage/host": face}))

    assert "Shortage · host C16 d6×10: 10–60" in outlook()
    assert "A d6 cannot show 7" in outlook(7)
    assert game.state()["version"] == version


@pytest.mark.rule("C21")
def test_a_hosts_outlook_tells_nothing_of_the_others(hall):
    game = hall.game(marches(host="red"))
    game.do("start_round")
    game.do("set_force", force="ghost", hex=at(10, 0), reason="Far from home")
    reach(game, "supply")
    assert "ghost" in shown(game, "moderator", "/dialogs/end-phase")
    own = shown(game, "red", "/dialogs/end-phase")
    assert 'id="confirm"' in own
    assert "ghost" not in own
    assert game.page("red", "/dialogs/end-phase", **{"dice:shortage/ghost": 6}).status_code == 403


def test_every_setting_has_a_name_and_a_field(game):
    fields = set(re.findall(r'name="settings:(\w+)', shown(game, "moderator", "/dialogs/settings")))
    assert fields == set(LABELS) == set(Settings.model_fields)


@pytest.mark.parametrize(
    ("type", "fields", "said"),
    [
        ("set_money", {"team": "red", "money": 7}, "RED Red Computed: Treasury: 300 Ruled: Treasury: 7"),
        ("set_force", {"force": "host", "figures": {"bows": 2}}, "Computed: Bows ×0 Ruled: Bows ×2"),
        ("set_force", {"force": "host", "promoted": True, "engines": {"cannon": 1}}, "general: yes; Cannon ×1"),
        ("set_force", {"force": "host", "figures": {"spears": 0}}, "RED host Computed: Spears ×50 Ruled: Spears ×0"),
        ("add_force", {"team": "green", "hex": at(9), "figures": {"bows": 3}}, "GRE № 1 Computed: Bows ×0"),
        ("set_due", {"force": "host", "round": 3, "figures": {"bows": 1}}, "host, due back in turn 3"),
        ("set_settlement", {"settlement": "keep", "owner": None}, "Keep now has no owner."),
        ("set_settlement", {"settlement": "keep", "owner": "blue", "walls": "wooden"}, "Owner: BLU Blue; Wooden walls"),
        ("change_settings", {"settings": {"host": "red", "town_tax": 60}}, "Host: RED Red; A town’s tax: 60."),
        ("change_settings", {"settings": {"fled_fates": [0, 1, 2, 2, 2, None]}}, "back at once, in 1 turn, in 2 turns"),
    ],
)
def test_the_log_words_a_ruling_with_its_reason(game, type, fields, said):
    game.do(type, reason="Agreed at the club", **fields)
    log = words(shown(game, "moderator"))
    assert said in log
    assert "Agreed at the club" in log


@pytest.mark.parametrize(
    ("dialog", "params"),
    [
        ("rule-force", {"force": "nobody"}),
        ("rule-settlement", {"settlement": "nowhere"}),
        ("rule-player", {"team": "red", "hex": "land:99,99"}),
        ("rule-battle", {"battle": "none"}),
        ("rule-loss", {"prompt": "none"}),
        ("hex", {}),
    ],
)
def test_a_dialog_about_something_that_is_not_there_is_an_error_and_not_a_crash(game, dialog, params):
    assert game.page("moderator", f"/dialogs/{dialog}", **params).status_code == 422


def test_every_kind_of_question_has_its_proposal_and_its_answer_in_words(hall):
    game = every_question(hall)
    asked = game.state()["prompts"]
    proposals = re.findall(r"<li><span>(.*?) — <b>(.*?)</b>", shown(game, "moderator", "/dialogs/proposals"))
    assert len(proposals) == len(asked) > 5
    game.do("take_proposals")
    log = words(shown(game, "moderator"))
    for question, answer in proposals:
        assert f"{words(question).rpartition(': ')[2]}: {words(answer)}." in log


def test_the_paper_page_stands_alone_with_the_map_the_rosters_and_the_orders(game):
    reach(game, "movement")
    game.do("order", force="host", to=at(5))
    paper = shown(game, "moderator", "/paper")
    assert "/maps/" not in paper
    assert "host 3-5 Spears ×50 = 250 2 0 march to 6-5." in words(paper)


@pytest.mark.rule("C22")
@pytest.mark.parametrize(
    "command",
    [
        {"type": "set_relation", "teams": ["red", "green"], "relation": "war"},
        {"type": "set_force", "force": "foe", "hex": at(2, 5), "reason": "Misread"},
        {"type": "change_settings", "settings": {"patrol_fight_distance": 2}},
    ],
    ids=lambda command: command["type"],
)
def test_a_ruling_that_brings_patrols_to_blows_offers_their_dice_and_takes_them(hall, command):
    posts = [("own", "red", at(2)), ("friend", "green", at(1)), ("foe", "blue", at(4))]
    forces = [force(*post, riders=6) for post in posts]
    game = hall.game(scenario(forces, alliances=[["red", "green"]], patrol_fight_distance=1))
    game.do("start_round")
    reach(game, "movement")
    for id, _team, _hex in posts:
        game.do("order", force=id, patrols=True)
    game.do("end_phase")

    def offered(command):
        dialog = shown(game, "moderator", "/dialogs/throws", command=json.dumps(command))
        return re.findall(r'name="dice:(features/[^"]+)"', dialog)

    assert offered({"type": "set_force", "force": "foe", "morale": 1, "reason": "Tired"}) == []
    key = offered(command)[0]
    dice = {die["key"]: die for event in game.do(**command, dice={key: 3}) for die in event.get("dice", ())}
    assert (dice[key]["faces"], dice[key]["typed"]) == ([3], [True])


@pytest.mark.parametrize("command", ["{", "[]", "{}", '{"type": "buy"}', '{"type": "set_force"}'])
def test_the_throws_of_what_is_no_ruling_are_refused(game, command):
    assert game.page("moderator", "/dialogs/throws", command=command).status_code == 422
