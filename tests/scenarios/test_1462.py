"""The committed scenario, held to what is promised of it."""

import json
import math
import re
from collections import Counter
from itertools import combinations
from typing import get_args

import pytest

from app.kernel.hexes import Hex, parse_hex
from app.live.scenario import Scenario
from app.tactical.scenario import Kind
from app.web.language import LANGUAGES
from tools.scenario_1462.__main__ import TARGET
from tools.scenario_1462.build import build
from tools.scenario_1462.layout import lay_out
from tools.scenario_1462.sheet import Sheet
from tools.scenario_1462.sources import MapRow, read_toml

TEXT = TARGET.read_text(encoding="utf-8")
SCENARIO = Scenario.model_validate_json(TEXT)
MAPS, PROVINCES, TEAMS, ARMIES, UNITS = (
    {item.id: item for item in items}
    for items in (SCENARIO.maps, SCENARIO.provinces, SCENARIO.teams, SCENARIO.armies, SCENARIO.unit_types)
)
LAND = {
    Hex(map.id, row, column)
    for map in SCENARIO.maps
    for row, cells in enumerate(map.rows)
    for column, cell in enumerate(cells)
    if cell not in "~#"
}
TWINS = {parse_hex(a): parse_hex(b) for gate in SCENARIO.gates for a, b in (gate.hexes, gate.hexes[::-1])}
LISTINGS = Counter(parse_hex(hex) for province in SCENARIO.provinces for hex in province.hexes)
POSTS = {parse_hex(army.hex): army for army in SCENARIO.armies}


def steps_from(start, *, over=LAND, gates=True):
    """How many steps away each hex is that can be reached."""
    steps, frontier, distance = {}, {start}, 0
    while frontier:
        frontier |= {TWINS[hex] for hex in frontier if gates and hex in TWINS}
        steps |= dict.fromkeys(frontier, distance)
        frontier = {step for hex in frontier for step in hex.neighbours() if step in over} - steps.keys()
        distance += 1
    return steps


def enemies_of(team):
    foes = {other for war in SCENARIO.wars if team in war for other in war} - {team}
    return {hex for hex, army in POSTS.items() if army.team in foes}


def units_of(team):
    return {unit for army in SCENARIO.armies if army.team == team for unit in army.units}


def test_the_build_reproduces_the_committed_file():
    assert lay_out(build()) + "\n" == TEXT


def test_it_says_that_it_is_a_reconstruction():
    assert "reconstruction" in SCENARIO.about["en"]
    assert "реконструкция" in SCENARIO.about["ru"]
    assert "rekonstrukcja" in SCENARIO.about["pl"]


def test_everything_is_named_in_every_language():
    data = json.loads(TEXT)
    for kind in ("maps", "provinces", "teams", "armies", "unit_types", "boards"):
        assert len({item["id"] for item in data[kind]}) == len(data[kind])
        for item in data[kind]:
            assert re.search("[A-Za-z]", item["name"]["en"]), item["id"]
            assert re.fullmatch("[А-яЁё IV-]+", item["name"]["ru"]), item["id"]
            assert re.fullmatch("[^А-яЁё]+", item["name"]["pl"]), item["id"]


def test_no_text_lacks_a_language():
    objects = []
    json.loads(TEXT, object_hook=objects.append)
    assert {frozenset(each) for each in objects if "en" in each} == {frozenset(LANGUAGES)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_of_a_kind_share_a_name(language):
    for items in (SCENARIO.provinces, SCENARIO.teams, SCENARIO.armies, SCENARIO.unit_types, SCENARIO.boards):
        assert len({item.name[language] for item in items}) == len(items)


@pytest.mark.rule("S1", "S6")
def test_there_are_three_maps_with_the_rulebooks_speeds():
    assert {id: map.speed for id, map in MAPS.items()} == {"north": 12, "south": 8, "crimea": 8}
    assert all(map.art.land and map.art.rivers and map.art.labels for map in SCENARIO.maps)


def test_provinces_cover_the_passable_hexes_and_hold_their_seats():
    assert len(PROVINCES) >= 120
    assert LISTINGS.keys() == LAND
    assert all(province.seat in province.hexes for province in SCENARIO.provinces)
    assert {province.owner for province in SCENARIO.provinces} == {*TEAMS, None}


@pytest.mark.rule("S3")
def test_some_hexes_are_split_and_armies_start_alone_on_plain_ones():
    split = {hex for hex, count in LISTINGS.items() if count == 2}
    assert len(split) >= 10
    assert max(LISTINGS.values()) == 2
    assert len(POSTS) == len(ARMIES)
    assert POSTS.keys() <= LAND - split - TWINS.keys()


@pytest.mark.rule("S8")
def test_gate_provinces_consist_of_gate_hexes_that_open_onto_both_maps():
    gates = {id: set(map(parse_hex, province.hexes)) for id, province in PROVINCES.items()}
    gates = {id: hexes for id, hexes in gates.items() if hexes & TWINS.keys()}
    assert gates.keys() == {"bran", "braila", "kolozsvar", "munkacs", "nitra", "or"}
    for id, hexes in gates.items():
        assert hexes <= TWINS.keys()
        assert {hex.map for hex in hexes} == {"north", "crimea" if id == "or" else "south"}
        assert all(len(steps_from(hex, over=LAND - TWINS.keys(), gates=False)) > 100 for hex in hexes), id


@pytest.mark.rule("S9")
def test_the_caucasus_is_drawn_as_closed_on_both_its_maps():
    for art in (MAPS["north"].art, MAPS["south"].art):
        assert art.barriers
        assert any("Caucasus" in label.text["en"] for label in art.labels)


@pytest.mark.rule("S10")
def test_the_khanate_guards_crimea_at_or():
    assert PROVINCES["or"].owner == "crimean_khanate"
    assert [(gate.hexes, gate.guards) for gate in SCENARIO.gates if gate.guards] == [(PROVINCES["or"].hexes, "crimea")]


@pytest.mark.parametrize(
    ("europe", "asia"), [((28.7, 41.2), (29.6, 41.0)), ((26.6, 40.6), (26.6, 39.9))], ids=["Bosporus", "Dardanelles"]
)
def test_the_straits_can_be_walked_across(europe, asia):
    sheet = Sheet(MapRow.model_validate(read_toml("maps")["maps"][1]))
    assert steps_from(sheet.hex_at(europe))[sheet.hex_at(asia)] <= 2


def test_every_army_can_reach_every_other_by_land():
    assert POSTS.keys() <= steps_from(next(iter(POSTS))).keys()


@pytest.mark.rule("S7")
def test_bosnia_opens_the_game_six_undisturbed_steps_from_nitra():
    start, nitra = parse_hex(ARMIES["bosnia"].hex), parse_hex(PROVINCES["nitra"].seat)
    watched = {hex for enemy in enemies_of("bosnia") for hex in enemy.neighbours()}
    free = steps_from(start, over=LAND - POSTS.keys() - watched)
    assert SCENARIO.teams[0].id == ARMIES["bosnia"].team == "bosnia"
    assert steps_from(start)[nitra] == free[nitra] == 6
    assert {7, 8, 9} <= {steps for hex, steps in free.items() if hex.map == "north"}


@pytest.mark.rule("S16", "S22")
def test_the_first_round_has_battles_and_refuges():
    wars_in_reach = set()
    for hex, army in POSTS.items():
        steps = steps_from(hex, gates=False)
        home = {parse_hex(id) for it in SCENARIO.provinces if it.owner == army.team for id in it.hexes}
        assert hex in home, army.id
        assert any(steps.get(refuge, 99) <= 2 for refuge in home - POSTS.keys()), army.id
        near = [enemy for enemy in enemies_of(army.team) if steps.get(enemy, 99) <= MAPS[hex.map].speed]
        wars_in_reach |= {frozenset((army.team, POSTS[enemy].team)) for enemy in near}
    assert len(wars_in_reach) >= 8
    assert not set(map(frozenset, SCENARIO.wars)) & set(map(frozenset, SCENARIO.alliances))


@pytest.mark.rule("S2", "S11", "S19")
def test_teams_are_as_the_rulebook_has_them():
    assert len(TEAMS) >= 24
    assert {"bosnia", "pskov", "novgorod", "karaman", "theodoro"} <= TEAMS.keys()
    assert {id: it.turn_seconds for id, it in TEAMS.items() if it.turn_seconds} == {"moscow": 60, "ottomans": 60}
    assert {id: it.army_limit for id, it in TEAMS.items() if it.army_limit} == {"ottomans": 10}
    assert {id: it.abilities for id, it in TEAMS.items() if it.abilities} == {"wallachia": ("ambush",)}
    for team in SCENARIO.teams:
        sizes = [len(army.units) for army in SCENARIO.armies if army.team == team.id]
        assert 1 <= len(sizes) <= 3
        assert max(sizes) <= (team.army_limit or 8)


@pytest.mark.parametrize("language", LANGUAGES)
def test_codes_are_three_letters_and_unique(language):
    codes = {team.code[language] for team in SCENARIO.teams}
    assert len(codes) == len(TEAMS)
    assert {len(code) for code in codes} == {3}


def test_white_text_can_be_read_on_every_colour():
    for team in SCENARIO.teams:
        red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in bytes.fromhex(team.colour[1:]))
        assert 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05) >= 4.5, team.id


def test_neighbours_differ_in_colour():
    realms = {id: {parse_hex(h) for it in SCENARIO.provinces if it.owner == id for h in it.hexes} for id in TEAMS}
    borders = {id: {step for hex in realm for step in hex.neighbours()} for id, realm in realms.items()}
    alike = [
        (one, other)
        for one, other in combinations(TEAMS, 2)
        if borders[one] & realms[other]
        and math.dist(*(bytes.fromhex(TEAMS[id].colour[1:]) for id in (one, other))) < 50
    ]
    assert alike == []


@pytest.mark.rule("T5", "T16", "T20")
def test_units_are_of_all_kinds_and_all_in_use():
    assert len(UNITS) >= 50
    assert {unit.kind for unit in SCENARIO.unit_types} == set(get_args(Kind))
    assert {unit for army in SCENARIO.armies for unit in army.units} == UNITS.keys()
    for unit in SCENARIO.unit_types:
        assert bool(unit.ranged) == unit.kind.endswith("archers"), unit.id
        assert bool(unit.vs_cavalry) == (unit.kind == "spearmen"), unit.id


@pytest.mark.rule("T11", "T12")
@pytest.mark.parametrize(
    ("id", "figures"),
    {
        "mishars": (2, 2, 5),
        "khevsur_infantry": (3, 3, 5),
        "kasimov_cavalry": (5, 4, 3),
        "vogul_infantry": (2, 1, 5),
    }.items(),
)
def test_the_rulebooks_figures_stand(id, figures):
    assert (UNITS[id].attack, UNITS[id].defence, UNITS[id].health) == figures


@pytest.mark.rule("T2", "T19", "T21")
def test_the_units_that_the_rulebook_names_serve_their_teams():
    assert {"shestniki", "molodtsy"} <= units_of("novgorod")
    assert {"azaps", "timarli_sipahis", "yaya"} <= units_of("karaman")
    assert UNITS["shestniki"].kind == UNITS["timarli_sipahis"].kind == "cavalry"
    assert {trait for id in units_of("perm") for trait in UNITS[id].traits} == {"forest_shooter"}
    assert {trait for id in units_of("theodoro") for trait in UNITS[id].traits} == {"mountaineer"}


@pytest.mark.rule("T1", "T6")
def test_boards_have_room_to_deploy_and_no_cell_cut_off():
    assert len(SCENARIO.boards) >= 12
    for board in SCENARIO.boards:
        assert [len(row) for row in board.rows] == [10] * 10
        ground = {(x, y) for y, row in enumerate(board.rows) for x, cell in enumerate(row) if cell in ".hf"}
        reached = {min(ground)}
        for _ in ground:
            reached |= ground & {(x + a, y + b) for x, y in reached for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        assert reached == ground, board.id
        assert min(sum(y < 2 for _, y in ground), sum(y > 7 for _, y in ground)) >= 10, board.id
