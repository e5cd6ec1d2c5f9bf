"""A tabletop battle's pages, its previews and its words."""

import re
from pathlib import Path

import pytest
from markupsafe import Markup

import app.tabletop
from app.tabletop.chance import pass_chance
from app.web.templating import environment
from tests.tabletop.kit import area, hero, scenario, unit
from tests.web.test_pages import next_push, socket_of

FOX = {**hero("renard", skills={"stealth": 9, "locks": 5, "traps": 5}, traps=["pit", "pit"]), "name": "Sly Reynard"}


def fight(hall, red, blue, *, at=None, miniatures=False, **fields):
    game = hall.game(scenario(red, blue, **fields))
    game.do("open_battle", miniatures=miniatures)
    for id, to in (at or {}).items():
        game.do("set_unit", unit=id, to=to, reason="Placed")
    game.do("start_round", dice={"initiative/1/red": 9, "initiative/1/blue": 2})
    return game


def words(html):
    return Markup(html).striptags().replace("\xa0", " ")


def order(game, role="moderator", **draft):
    answer = game.page(role, "/order", **draft).raise_for_status().json()
    return answer | {"words": words(answer["fragments"])}


def give(game, which="whole", **draft):
    """Undoes it again, and returns the log's words for it."""
    answer = order(game, **draft)
    assert which in answer["commands"], answer["words"]
    game.do(**answer["commands"][which])
    said = words(re.search(r'<section class="latest".*?</section>', game.page("red").text, re.DOTALL)[0])
    game.do("undo")
    return said


@pytest.mark.rule("M20")
def test_a_hidden_hero_is_absent_from_the_enemys_pages_sockets_and_previews(hall):
    at = {"renard": [33.25, 19.75], "foot": [33, 22], "bows": [30, 8]}
    game = fight(hall, [FOX, unit("foot")], [unit("bows", weapon="bow")], at=at)
    volley = {"unit": "bows", "do": "shoot", "target": "foot", "radius": "6"}

    def all_that_reaches(role):
        with socket_of(hall, game, role, "/") as socket:
            seen = [next_push(socket), game.page(role).text]
        drafts = (volley, {"unit": "renard"}, {"unit": "bows", "target": "renard"}) if role != "projector" else ()
        return "".join(seen + [game.page(role, "/order", **draft).text for draft in drafts])

    def traces(role):
        seen = all_that_reaches(role)
        return [trace for trace in ("renard", "Reynard", "33.25") if trace in seen]

    assert len(traces("blue")) == len(traces("projector")) == 3
    game.do("move", unit="renard", half=True, facing=90)
    with socket_of(hall, game, "blue", "/") as socket:
        next_push(socket)
        game.do("hide", unit="renard", cover="large_object", dice={"stealth/renard": 2})
        assert "Reynard" not in next_push(socket)
    assert traces("blue") == traces("projector") == []
    assert len(traces("red")) == len(traces("moderator")) == 3
    assert order(game, "blue", unit="renard") == order(game, "blue", unit="nobody")
    assert "A hidden hero: a half move" in words(game.page("blue").text)

    while game.state()["round"] < 3 or "renard" not in game.state()["actors"]:
        game.do("hold", unit=game.state()["actors"][0])
    assert order(game, "red", unit="renard", points="50,20")["commands"] == {}
    game.do(**order(game, "red", unit="renard", points="40,20")["commands"]["whole"], by="red")
    assert "Sly Reynard: a half move" in words(game.page("blue").text)


def test_every_event_of_the_rules_has_its_words():
    source = "".join(file.read_text(encoding="utf-8") for file in Path(app.tabletop.__file__).parent.glob("*.py"))
    told = set(re.findall(r'\.tell\(\s*"(\w+)"', source))
    logs = ("tabletop/log.html", "tabletop/camp/log.html", "shared/log.html")
    modules = [environment("en").get_template(name).module for name in logs]
    assert len(told) > 35
    assert [type for type in told if not any(hasattr(module, type) for module in modules)] == []


def test_each_action_is_previewed_given_and_worded(hall):
    field = {
        "areas": [area("bog", "mud", 0, 27, 20, 29)],
        "locks": [{"id": "door", "name": "Door", "at": [51, 30]}],
        "traps": [{"id": "snare", "kind": "pit", "at": [48, 30]}],
    }
    red = [unit("foot"), unit("crew", hits=4, engine="onager"), hero("mage", magic=5, spell_lists=["lore"]), FOX]
    at = {"foot": [10, 30], "crew": [25, 30], "mage": [30, 30], "renard": [50, 30], "guard": [30, 20]}
    game = fight(hall, red, [unit("guard")], at=at, field=field)
    fox = {"unit": "renard"}
    for draft, dice, said in (
        ({"unit": "foot", "points": "10,26"}, {}, "foot: a full move, at a cost of 6″."),
        ({"unit": "foot", "do": "reform", "formation": "rectangle", "ranks": "4"}, {}, "Rectangle, 4 ranks."),
        ({"unit": "crew", "target": "guard"}, {"aim/crew": "2", "attack/crew": "3"}, "40 engine + 3 d10 = 43."),
        ({"unit": "mage", "do": "cast:bless", "target": "foot"}, {"magic/mage": "1 4"}, "d10 1 − 4 = −3 ≤ 5 Magic"),
        ({"unit": "mage", "do": "cast:damage", "target": "guard"}, {"magic/mage": "9"}, "Struck: mage."),
        ({**fox, "do": "hide"}, {"stealth/renard": "5"}, "d10 5 > 9 Stealth − 5 in the open = 4"),
        ({**fox, "do": "pick_lock:door"}, {"locks/renard": "9", "jam/renard": "10"}, "Door: jammed."),
        ({**fox, "do": "set_trap:pit"}, {"traps/renard": "2"}, "a trap is set (Pit)."),
        ({**fox, "do": "disarm_trap:snare"}, {"traps/renard": "9"}, "a trap goes off (Pit)."),
        ({**fox, "do": "hold"}, {}, "Sly Reynard: stands fast."),
    ):
        assert said in give(game, **draft, **{f"dice:{key}": faces for key, faces in dice.items()})
    assert "a half move, at a cost of 3″" in give(game, "half", unit="foot", points="10,28")


def test_on_a_real_table_a_hero_rallies_a_trap_is_trodden_on_and_a_unit_runs_off(hall):
    red, field = [unit("foot"), hero("herald", command=6)], {"traps": [{"id": "snare", "kind": "pit"}]}
    game = fight(hall, red, [unit("guard")], miniatures=True, field=field)
    game.do("set_unit", unit="foot", fleeing=True, reason="Panic")
    assert "foot: rallied." in give(game, unit="herald", do="rally", distance="6", **{"dice:rally/herald": "6"})
    assert "out of the battle" in give(game, unit="foot", distance="2", **{"dice:rally/foot": "9"})
    assert "10 trap + 4 d10 = 14." in give(game, unit="guard", do="spring_trap:snare", **{"dice:trap/snare": "4"})


@pytest.mark.rule("M4")
@pytest.mark.parametrize(
    ("stat", "faces", "tenths"),
    [(5, [5], 10), (5, [6], 0), (13, [10], 3), (13, [10, 3], 10), (13, [10, 10], 0), (-3, [1], 7), (-3, [1, 3], 0)],
)
def test_the_chance_of_a_test_follows_the_dice_that_have_fallen(stat, faces, tenths):
    assert pass_chance(stat, faces) * 10 == tenths


def test_real_dice_narrow_the_throws_and_one_that_cannot_come_is_not_sent(hall):
    game = fight(hall, [unit("foot", proficiency=9)], [unit("guard")], at={"foot": [30, 23], "guard": [30, 20]})
    draft = {"unit": "foot", "target": "guard", "dice:morale/guard/half": "3"}
    high, low = (order(game, **draft, **{"dice:attack/foot": face}) for face in ("10", "9"))
    assert set(high["commands"]["whole"]["dice"]) == {"attack/foot", "morale/guard/half"}
    assert set(low["commands"]["whole"]["dice"]) == {"attack/foot"}
    game.do(**low["commands"]["whole"])
    last = order(game, unit="guard", do="hold", **{"dice:initiative/2/red": "4 1", "dice:initiative/2/blue": "4 8"})
    assert game.do(**last["commands"]["whole"])[-1]["rolls"] == [{"red": 4, "blue": 4}, {"red": 1, "blue": 8}]


def test_a_moderator_overrules_an_attack_and_a_player_cannot(hall):
    game = fight(hall, [unit("foot")], [unit("guard"), unit("rear")], at={"foot": [30, 23], "guard": [30, 20]})
    draft = {"unit": "foot", "target": "guard", "ruled:guard": "12", "test:morale": "failed", "dice:attack/foot": "1"}
    assert order(game, **draft)["commands"] == {}
    said = give(game, **draft, reason="Cliff")
    assert "Losses, guard: 4 → 12." in said
    assert "guard: put to flight!" in said
    own = order(game, "red", **draft, reason="Cliff")["commands"]["whole"]
    assert (own["ruling"], own["dice"]) == (None, {})
    assert order(game, "blue", **draft)["commands"] == {}


def test_a_bad_draft_is_told_its_fault_and_gives_no_command(hall):
    game = fight(hall, [unit("bows", weapon="bow")], [unit("guard")], at={"bows": [30, 30], "guard": [30, 20]})
    for draft, fault in (
        ({"points": "x,y"}, "path[0][0]"),
        ({"points": "1"}, "path[0]"),
        ({"points": "nan,3"}, "path[0][0]"),
        ({"points": "30,29", "facing": "inf"}, "facing"),
        ({"target": "guard", "men": "1.5"}, "men"),
        ({"target": "guard", "men": "21"}, "has only 20 men"),
        ({"target": "guard", "radius": "1"}, "at least 2 inches"),
        ({"target": "guard", "dice:attack/bows": "11"}, "cannot show 11"),
        ({"target": "guard", "dice:attack/bows": "six"}, "must be the dice as they fell"),
        ({"do": "reform", "formation": "square"}, "formation"),
    ):
        answer = order(game, unit="bows", **draft)
        assert answer["commands"] == {}
        assert fault in words(re.search(r'<p class="caution">.*?</p>', answer["fragments"])[0])
    assert order(game, unit="bows", do="end_battle")["do"] == "move"


@pytest.mark.parametrize("miniatures", [False, True])
def test_the_paper_page_and_the_replay_show_the_battle(hall, miniatures):
    game = fight(hall, [unit("foot")], [unit("guard")], miniatures=miniatures)
    game.do("set_unit", unit="guard", hits=13, reason="Fever")
    paper = game.page("moderator", "/paper").text
    assert "13/20" in words(paper)
    assert ('id="piece-guard"' in paper) is not miniatures
    stage, _, aside = game.page("moderator", "/replay").text.partition("</main>")
    assert ('id="roster-guard"' in stage, 'id="roster-guard"' in aside) == (miniatures, not miniatures)
    assert "guard 13" in words(stage + aside)
    assert "guard 20" in words(game.page("moderator", "/replay", seq=game.journal()[-2]["seq"]).text)


def test_a_table_that_would_be_too_small_names_what_is_in_the_way(hall):
    field = {"areas": [area("bog", "mud", 40, 0, 50, 9), area("wood", "forest", 0, 0, 9, 9)]}
    game = hall.game(scenario([unit("foot")], [unit("guard")], field=field))
    assert game.send("set_field", width=48, depth=40).json()["message"].endswith("off the table: bog.")
