"""After a battle: wounds, the losers' retreat, and the winners' stepping off (S17, S21, S22, S24, S26)."""

from collections.abc import Mapping
from dataclasses import replace

from app.strategic.draft import Draft
from app.strategic.retreat import refuge_hexes
from app.strategic.state import Army, Engagement, Question, Side, other_side
from app.strategic.stepping_off import step_off


def conclude(draft: Draft, battle: str, winner: Side, health: Mapping[str, int]) -> None:
    """Take a battle's result. `health` is what is left of the units that fought."""
    engagement = replace(draft.engagement(battle), winner=winner)
    teams = {
        "winners": _teams(draft, engagement.side(winner)),
        "losers": _teams(draft, engagement.side(other_side(winner))),
    }
    draft.put_engagement(engagement)
    draft.tell("battle_decided", battle=battle, hex=engagement.hex, winner=winner, **teams)
    for id in engagement.armies:
        wound(draft, draft.army(id), health)
    if draft.state.phase == "battles":
        victors = (*draft.state.victors, *draft.engagement(battle).side(winner))
        draft.state = replace(draft.state, victors=victors, last_turn=None, skipped=())


def call_off(draft: Draft, battle: str, health: Mapping[str, int]) -> None:
    """T28: nobody wins. The defending lead keeps the hex, and all the others step off as in S17."""
    for id in draft.engagement(battle).armies:
        wound(draft, draft.army(id), health)
    engagement = draft.engagement(battle)
    draft.drop_engagement(battle)
    draft.tell("battle_called_off", battle=battle, hex=engagement.hex)
    if draft.state.phase == "battles":
        draft.state = replace(draft.state, last_turn=None, skipped=())
    for id in (*engagement.attacker, *engagement.defender[1:]):
        step_off(draft, draft.army(id))


def review_retreat(draft: Draft, question: Question) -> None:
    """S4: a beaten army's refuges change as others take them. With none left, it is asked no more."""
    army = draft.state.armies.get(question.army)
    if army and (options := refuge_hexes(draft, army)):
        draft.reword(question, options)
    else:
        draft.close(question)


def clear_the_field(draft: Draft, battle: Engagement, winner: Side) -> None:
    """Do the next thing that a decided battle waits for."""
    if any(question.battle == battle.id for question in draft.state.questions):
        return
    if beaten := battle.side(other_side(winner)):
        army = draft.army(beaten[0])
        if options := refuge_hexes(draft, army):
            draft.ask(Question(kind="retreat", army=army.id, battle=battle.id, options=options))
        else:
            _lose(draft, army, list(army.units), rule="S24")
        return
    draft.put_engagement(replace(battle, cleared=True))
    for id in battle.side(winner)[1:]:
        step_off(draft, draft.army(id))


def wound(draft: Draft, army: Army, health: Mapping[str, int]) -> None:
    units = {id: replace(unit, health=health.get(id, unit.health)) for id, unit in army.units.items()}
    army = draft.put(replace(army, units=units))
    if fallen := [id for id, unit in units.items() if unit.health <= 0]:
        _lose(draft, army, fallen, rule="S26")


def _lose(draft: Draft, army: Army, fallen: list[str], *, rule: str) -> None:
    draft.tell_of(army, "units_lost", units={id: army.units[id].type for id in fallen})
    if survivors := {id: unit for id, unit in army.units.items() if id not in fallen}:
        draft.put(replace(army, units=survivors))
    else:
        draft.remove(army)
        draft.tell_of(army, "army_destroyed", rule=rule, hex=army.hex)


def _teams(draft: Draft, armies: tuple[str, ...]) -> list[str]:
    return list(dict.fromkeys(draft.army(id).team for id in armies))
