"""Random play, in search of dead ends, leaks, and options or previews that disagree with the rules."""

import json
import random

import pytest

from app.bots.simulation import simulate
from app.kernel.errors import Malformed, Refusal
from app.kernel.roles import PROJECTOR, Role
from app.scenarios.library import bundled
from app.tabletop import commands as c
from tests.tabletop.kit import Game, area, hero, scenario, unit

FIELD = {
    "width": 36,
    "depth": 24,
    "areas": [area("hill", "hill", 4, 9, 14, 15), area("hut", "building", 22, 11, 25, 13)],
    "locks": [{"id": "door", "at": [23, 13], "area": "hut"}],
    "traps": [{"id": "t", "kind": "pit", "at": [18, 12]}],
}


def army(team):
    return [
        unit(f"{team}-pikes", hits=12, weapon="pike", leader=f"{team}-lord", command=0),
        unit(f"{team}-bows", hits=4, weapon="bow", proficiency=9),
        unit(f"{team}-horse", hits=6, mount="horse", formation="wedge"),
        unit(f"{team}-crew", hits=4, engine="onager"),
        hero(f"{team}-lord", command=6),
        hero(f"{team}-mage", magic=6, command=4, spell_lists=["lore"]),
        hero(f"{team}-fox", skills={"stealth": 10, "locks": 5, "traps": 6}, traps=["pit"]),
    ]


def answer(game, prompt, chance):
    if prompt["kind"] == "name_struck":
        return c.NameStruck(struck=[each.id for each in game.view().position.on_table() if chance.random() < 0.2])
    men = chance.sample([id for id, most in prompt["most"].items() for _man in range(most)], prompt["dead"])
    return c.ShareLosses(losses={id: men.count(id) for id in men})


def choose(game, team, chance):
    view = game.view(Role("team", team))
    options = view.options(chance.choice(view.actors))
    kind = chance.choice(sorted({each.type for each in options}))
    command = chance.choice([each for each in options if each.type == kind])
    at = view.position.unit(command.unit).at
    if kind == "move" and at:
        to = tuple(max(0.0, each + chance.uniform(-4, 4)) for each in at)
        command = command.model_copy(update={"to": to})
    elif kind == "shoot":
        command = command.model_copy(update={"radius": 12.0, "struck": (command.unit,)})
    refusal = view.preview(command)["refusal"] if kind in ("move", "shoot", "charge", "hide") else None
    return command, refusal


def meddle(game, chance):
    """A ruling may be refused, but must never wreck the game."""
    fields = chance.choice(
        [{"hits": 0}, {"hits": 2}, {"fleeing": True}, {"acted": False}, {"to": [18, 12]}]
        + [{"status": status} for status in ("hidden", "fled", "reserve", "on_table")]
    )
    try:
        game.rule(chance.choice(list(game.view().state.units)), **fields)
    except (Refusal, Malformed):
        game.events = []


def play(seed, steps=70):
    chance, game = random.Random(seed), Game(scenario(army("red"), army("blue"), field=FIELD), seed)
    for step in range(steps):
        state = game.view().state
        if state.phase != "fighting":
            if not all(any(each.hits for each in state.units.values() if each.team == team) for team in state.teams):
                return
            game.do("open_battle", miniatures=seed % 3 == 0)
            game.do("start_round")
        elif question := state.battle.question:
            game.give(answer(game, game.state()["prompts"][0], chance), Role("team", question.team))
        elif chance.random() < 0.1:
            meddle(game, chance)
        else:
            command, foreseen = choose(game, state.battle.turn.team, chance)
            try:
                game.give(command, Role("team", state.battle.turn.team))
                refused = None
            except Refusal as refusal:
                refused = refusal.text
            assert refused == (foreseen and foreseen.text)
        for each in game.view().state.units.values():
            assert (each.hits == 0) == (each.status == "destroyed")
            if each.status == "hidden":
                for role in (PROJECTOR, Role("team", game.view().state.battle.enemy_of(each.team))):
                    told = [event for event in game.events if role.may_know(event.get("secret_to"))]
                    assert each.id not in json.dumps([told, step % 5 or game.state(role)])
        if step % 10 == 0:
            saved = json.loads(json.dumps({name: game.rules.dump_part(part) for name, part in game.parts.items()}))
            assert {name: game.rules.load_part(part) for name, part in saved.items()} == game.parts
        assert json.loads(json.dumps(game.events)) == game.events


@pytest.mark.rule("M7", "M20")
@pytest.mark.parametrize("seed", range(6))
def test_random_play_always_goes_on_and_gives_no_hero_away(seed):
    play(seed)


def test_bots_finish_the_demonstration_with_nothing_refused():
    result = simulate(bundled("tabletop-demo"), 60, 1)
    assert (result.battles, result.refused, result.ending) == (1, 0, "rout")


def test_the_demonstration_has_some_of_everything():
    cards = [each["card"] for each in Game(bundled("tabletop-demo")).state()["units"].values()]
    assert {card["formation"] for card in cards} == {"rectangle", "scattered", "wedge", "circle"}
    assert all(any(card[field] for card in cards) for field in ("mount", "engine", "spell_lists", "leader", "traps"))
    assert any("stealth" in card["skills"] for card in cards)
