from importlib.resources import files
from itertools import combinations
from xml.etree import ElementTree

import pytest

from app.live.scenario import Scenario
from app.strategic.scenario import MapScenario
from app.web.atlas.chart import Chart
from app.web.atlas.geometry import centre, view_box
from app.web.atlas.lettering import Box
from app.web.atlas.names import names_svg, place_names
from app.web.atlas.teams import team_code, team_colour
from app.web.atlas.terrain import terrain_svg
from app.web.atlas.territory import territory_svg

BUNDLED = Scenario.model_validate_json((files("app.scenarios") / "1462.json").read_bytes())
OWNERS = {province.id: province.owner for province in BUNDLED.provinces}
GATES = [{"hexes": ["a:0,0", "b:1,0"]}]


def small(rows=(".fh~", "ms.#"), other_name="Beyond", **fields):
    maps = [
        {"id": "a", "name": "A", "speed": 8, "rows": rows},
        {"id": "b", "name": other_name, "speed": 8, "rows": [".."]},
    ]
    teams = [{"id": "red", "name": "Red"}, {"id": "blue", "name": "Blue"}]
    return MapScenario.model_validate({"maps": maps, "teams": teams, "armies": [], **fields})


def words(svg):
    return [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]


def territory(scenario, owners, map_id):
    return ElementTree.fromstring(f"<svg>{territory_svg(scenario, owners, map_id)}</svg>")


def tinted(layer):
    return {realm.get("data-team") for realm in layer.findall(".//g[@data-team]")}


@pytest.mark.parametrize("rows", [["."], ["~"], ["#"], [".fh~", "ms.#"]])
def test_a_bare_scenario_is_drawn(rows):
    scenario = small(rows)
    for layer in (terrain_svg, names_svg):
        root = ElementTree.fromstring(layer(scenario, "a", "en"))
        assert tuple(map(int, root.get("viewBox").split())) == view_box(scenario.maps[0])
    assert tinted(territory(scenario, {}, "a")) == set()


def test_users_text_stays_text():
    name = '<b>&"\x00</b>'
    scenario = small(other_name=name, gates=GATES, provinces=[{"id": "p", "name": name, "hexes": ["a:1,1"]}])
    assert '<b>&" </b>' in words(terrain_svg(scenario, "a", "en"))
    assert "".join(words(names_svg(scenario, "a", "en"))).replace(" ", "") == '<b>&"</b>'


@pytest.mark.rule("S8")
def test_a_gate_is_marked_and_owned_on_both_its_maps():
    scenario = small(gates=GATES, provinces=[{"id": "p", "name": "Pass", "seat": "a:0,0", "hexes": ["a:0,0"]}])
    for map_id, destination in (("a", "Beyond"), ("b", "A")):
        assert destination in words(terrain_svg(scenario, map_id, "en"))
        assert words(names_svg(scenario, map_id, "en")) == ["Pass"]
        assert tinted(territory(scenario, {"p": "blue"}, map_id)) == {"blue"}


@pytest.mark.rule("S3")
def test_a_split_hex_shows_both_owners():
    scenario = small(provinces=[{"id": id, "name": id, "hexes": ["a:0,0"]} for id in "pq"])
    stripes = territory(scenario, {"p": "red", "q": "blue"}, "a").findall(".//pattern/rect")
    assert [stripe.get("fill") for stripe in stripes] == [team_colour(scenario, id) for id in ("red", "blue")]
    assert tinted(territory(scenario, {"p": "red", "q": "red"}, "a")) == {"red"}


def test_the_three_territories_can_share_a_page():
    ids = [it.get("id") for map in BUNDLED.maps for it in territory(BUNDLED, OWNERS, map.id).findall(".//*[@id]")]
    assert len(ids) == len(set(ids)) > 0


def test_the_terrain_speaks_the_readers_language_and_uses_no_filter():
    svg = terrain_svg(BUNDLED, "south", "ru")
    assert {"ЮГ", "Север", "Чёрное море"} <= set(words(svg))
    assert all(word.isdigit() or not word.isascii() for word in words(svg))
    assert "filter" not in svg


@pytest.mark.parametrize("language", ["en", "ru", "pl"])
@pytest.mark.parametrize("map_id", ["north", "south", "crimea"])
def test_names_keep_clear_of_each_other_and_of_their_seats(map_id, language):
    chart = Chart(BUNDLED, map_id)
    boxes = {id: name.box for id, name in place_names(chart, language).items()}
    assert boxes.keys() == chart.seats.keys()
    assert [(one, other) for one, other in combinations(boxes, 2) if boxes[one].overlap(boxes[other]) > 10] == []
    assert [id for id, seat in chart.seats.items() if boxes[id].overlap(Box.around(centre(seat), 22, 22))] == []


def test_a_teams_own_colour_and_code_are_used():
    assert team_colour(BUNDLED, "moscow") == "#ad2f2a"
    assert team_code(BUNDLED, "moscow", "ru") == "МСК"


def test_made_up_colours_and_codes_tell_teams_apart():
    teams = [{"id": "a", "name": "Red Army"}, {"id": "b", "name": "Redoubt"}, {"id": "c", "name": "C", "code": "RE2"}]
    scenario = small(teams=teams)
    assert [team_code(scenario, id, "en") for id in "abc"] == ["RED", "RE3", "RE2"]
    assert len({team_colour(scenario, id) for id in "abc"}) == 3
