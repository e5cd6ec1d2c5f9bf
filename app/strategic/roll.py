"""Teams come and go in mid-game, and their armies and land stay, vanish or pass to another (S2, S11, S25)."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from app.kernel.errors import Refusal
from app.kernel.text import _
from app.strategic import commands, rounds
from app.strategic.armies import new_army
from app.strategic.draft import Draft
from app.strategic.silence import answer_by_default
from app.strategic.state import Absence, Army
from app.strategic.stepping_off import step_off
from app.strategic.turns import close_turn

Fate = Literal["stay", "vanish", "pass"]


def set_order(draft: Draft, command: commands.SetOrder) -> None:
    """A team that is left out is suspended, and one that is put back is restored."""
    rounds.set_order(draft, command)
    for team in command.teams:
        require_not_retired(draft, team)
        if team in draft.state.absences:
            bring_back(draft, team)


def require_not_retired(draft: Draft, team: str) -> None:
    if draft.standing(team) == "retired":
        raise Refusal("S11", _("{team} has retired from the game.", team=draft.team_name(team)))


def seat(draft: Draft, team: str) -> None:
    """At its old place in the order, or else last. If it has not moved in this round, it does so last."""
    state, absence = draft.state, draft.state.absences.get(team, Absence())
    place = next((state.order.index(each) for each in absence.followers if each in state.order), len(state.order))
    due = state.phase == "moves" and absence.moved_in != state.round
    order = (*state.order[:place], team, *state.order[place:])
    draft.state = replace(state, order=order, queue=(*state.queue, team) if due else state.queue)


def unseat(draft: Draft, team: str) -> None:
    state = draft.state
    if team not in state.order:
        return
    if state.order == (team,):
        raise Refusal("S11", _("At least one team must stay in play."))
    moving = state.turn is not None and state.turn.team == team
    waiting = team in state.queue or team in state.skipped or (moving and state.turn and not state.turn.acted)
    followers = state.order[state.order.index(team) + 1 :]
    _note(draft, team, Absence(followers=followers, moved_in=None if waiting else state.round))
    if moving:
        _call_off_the_move(draft, team)
    state = draft.state
    draft.state = replace(
        state,
        order=_without(state.order, team),
        queue=_without(state.queue, team),
        skipped=_without(state.skipped, team),
        last_turn=None if state.last_turn and state.last_turn.team == team else state.last_turn,
    )


def retire(draft: Draft, team: str) -> None:
    draft.state = replace(draft.state, retired=(*draft.state.retired, team))
    _note(draft, team, Absence())


def let_all_pass(draft: Draft, team: str) -> None:
    """S18: only a team in play intercepts. Whether it stands or retreats is still the moderator's to say."""
    for question in draft.state.questions:
        army = draft.state.armies.get(question.army)
        if army and army.team == team and question.kind == "interception":
            answer_by_default(draft, question)


def stow_armies(draft: Draft, team: str) -> None:
    armies, absence = draft.armies_of(team), draft.state.absences.get(team, Absence())
    for army in armies:
        draft.remove(army)
    _note(draft, team, replace(absence, armies=(*absence.armies, *armies), stowed_in=draft.state.round))


def stow_land(draft: Draft, team: str) -> None:
    provinces, absence = draft.provinces_of(team), draft.state.absences.get(team, Absence())
    hand_over_land(draft, provinces, None)
    _note(draft, team, replace(absence, provinces=(*absence.provinces, *provinces)))


def pass_armies(draft: Draft, team: str, heir: str) -> None:
    for army in draft.armies_of(team):
        army = draft.put(replace(army, team=heir, declared_on=None))
        while len(army.units) > draft.world.army_limit(heir):
            army = _shed(draft, army)


def hand_over_land(draft: Draft, provinces: Iterable[str], owner: str | None) -> None:
    """S10: permissions lapse when a province changes hands."""
    owners = dict.fromkeys(provinces, owner)
    passage = tuple(permit for permit in draft.state.passage if permit[0] not in owners)
    draft.state = replace(draft.state, owners={**draft.state.owners, **owners}, passage=passage)


def bring_back(draft: Draft, team: str) -> None:
    unstow_land(draft, team)
    unstow_armies(draft, team)
    _note(draft, team, Absence())


def unstow_land(draft: Draft, team: str) -> None:
    """What nobody has taken since."""
    absence = draft.state.absences.get(team, Absence())
    _note(draft, team, replace(absence, provinces=()))
    hand_over_land(draft, [id for id in absence.provinces if draft.state.owners[id] is None], team)
    if taken := [id for id in absence.provinces if draft.state.owners[id] != team]:
        draft.tell("land_not_returned", team=team, provinces=taken)


def unstow_armies(draft: Draft, team: str) -> None:
    """Each at its hex, or else at the nearest with room."""
    absence = draft.state.absences.get(team, Absence())
    _note(draft, team, replace(absence, armies=()))
    full = draft.world.full_health
    for army in absence.armies:
        units = {id: replace(unit, health=min(unit.health, full[unit.type])) for id, unit in army.units.items()}
        army = replace(army, units=units)
        if absence.stowed_in != draft.state.round:
            army = rounds.rested(draft.world, army)
        if not _find_room(draft, army):
            draft.tell_of(army, "army_left_out")


def _call_off_the_move(draft: Draft, team: str) -> None:
    """Its halted route is dropped and its unanswered attack lapses. Any other question gets the answer of silence."""
    draft.state = replace(draft.state, march=None)
    for question in draft.state.questions:
        mover = draft.state.armies.get(question.against or "")
        if mover and mover.team == team:
            draft.close(question)
            draft.tell("question_lapsed", army=question.army, kind=question.kind)
            if question.kind == "stand_or_retreat":
                step_off(draft, mover)
        else:
            answer_by_default(draft, question)
    close_turn(draft, ran_out=False)


def _shed(draft: Draft, army: Army) -> Army:
    """S2: units over the heir's limit form an army of their own nearby."""
    limit, name = draft.world.army_limit(army.team), draft.army_name(army.id)
    surplus = {id: army.units[id] for id in list(army.units)[limit:][-limit:]}
    detached = replace(
        new_army(draft, army.team, army.hex, None), units=surplus, speed=army.speed, movement=army.movement
    )
    army = draft.put(replace(army, units={id: unit for id, unit in army.units.items() if id not in surplus}))
    if draft.battle_of(army.id) or not _find_room(draft, detached):
        text = _(
            "{army} is over its new team’s limit of {limit} units, and cannot be split now.", army=name, limit=limit
        )
        raise Refusal("S2", text)
    draft.tell_of(army, "split", new_army=detached.id)
    return army


def _find_room(draft: Draft, army: Army) -> bool:
    fits = draft.world.is_land(army.hex) and draft.has_room(army.hex, army.team)
    army = draft.put_at(army, army.hex)
    if not fits:
        step_off(draft, army)
        if draft.army(army.id).hex == army.hex:
            draft.remove(army)
    return army.id in draft.state.armies


def _note(draft: Draft, team: str, absence: Absence) -> None:
    absences = {**draft.state.absences, team: absence}
    draft.state = replace(draft.state, absences={id: each for id, each in absences.items() if each != Absence()})


def _without(teams: tuple[str, ...], team: str) -> tuple[str, ...]:
    return tuple(each for each in teams if each != team)
