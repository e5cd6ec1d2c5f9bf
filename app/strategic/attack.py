"""An attack, from the first step into the enemy's hex to the setting of a battle (S3, S4, S16, S24)."""

from dataclasses import replace

from app.strategic import commands
from app.strategic.draft import Draft
from app.strategic.questions import question_for
from app.strategic.retreat import refuge_hexes
from app.strategic.state import Army, Engagement, Question
from app.strategic.stepping_off import step_off


def attack(draft: Draft, attacker: Army, defender: Army) -> None:
    draft.tell_of(attacker, "attacked", defender=defender.id, hex=defender.hex)
    if options := refuge_hexes(draft, defender):
        draft.ask(Question(kind="stand_or_retreat", army=defender.id, against=attacker.id, options=options))
    else:
        set_battle(draft, attacker, defender, cornered=True)


def stand(draft: Draft, command: commands.Stand) -> None:
    question = question_for(draft, command.army, "stand_or_retreat")
    draft.close(question)
    set_battle(draft, draft.army(question.against or ""), draft.army(question.army), cornered=False)


def review_attack(draft: Draft, question: Question) -> None:
    """S4: work an unanswered attack out afresh."""
    defender, attacker = draft.state.armies.get(question.army), draft.state.armies.get(question.against or "")
    met = attacker and defender and draft.together(attacker, defender)
    if not (attacker and defender and met and draft.at_war(attacker.team, defender.team)):
        draft.close(question)
        draft.tell("question_lapsed", army=question.army, kind=question.kind)
        if attacker and met:
            step_off(draft, attacker)
    elif options := refuge_hexes(draft, defender):
        draft.reword(question, options)
    else:
        draft.close(question)
        set_battle(draft, attacker, defender, cornered=True)


def fight_over_shared_hex(draft: Draft) -> None:
    """S3: of two enemies that share a hex outside a battle, the declarer attacks, or else the later arrival."""
    for army in draft.state.armies.values():
        enemies = (other for other in draft.others_at(army.hex, army.id) if draft.at_war(army.team, other.team))
        if (enemy := next(enemies, None)) and not draft.battle_at(army.hex):
            earlier, later = sorted((army, enemy), key=lambda each: each.arrival)
            attacker, defender = (earlier, later) if earlier.declared_on == later.id else (later, earlier)
            attack(draft, draft.put(replace(attacker, declared_on=None)), defender)
            return


def set_battle(draft: Draft, attacker: Army, defender: Army, *, cornered: bool) -> None:
    number = draft.state.battles_set + 1
    draft.state = replace(draft.state, battles_set=number)
    draft.put_engagement(
        Engagement(id=f"b{number}", hex=defender.hex, attacker=(attacker.id,), defender=(defender.id,))
    )
    draft.tell_of(
        defender, "battle_set", battle=f"b{number}", attacker=attacker.id, hex=defender.hex, cornered=cornered
    )
