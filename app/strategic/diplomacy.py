"""Wars and alliances, permission at a guarded gate, and who owns a province (S3, S4, S10, S25)."""

from dataclasses import dataclass, replace

from app.kernel.errors import Malformed, Refusal
from app.kernel.text import _
from app.strategic import commands
from app.strategic.draft import Draft
from app.strategic.position import Position
from app.strategic.scenario import Province, Relation
from app.strategic.state import Army, pair


@dataclass(frozen=True, slots=True)
class CaptureOffer:
    province: Province
    army: Army


def set_relation(draft: Draft, command: commands.SetRelation) -> None:
    declarer, other = (draft.world.team(id).id for id in command.teams)
    if declarer == other:
        raise Malformed(_("A relation is between two different teams."))
    relate(draft, declarer, other, command.relation)


def relate(draft: Draft, declarer: str, other: str, relation: Relation) -> None:
    if relation == "war" and not draft.at_war(declarer, other):
        _mark_declarers(draft, declarer, other)
    relations = {**draft.state.relations, pair(declarer, other): relation}
    draft.state = replace(draft.state, relations={key: each for key, each in relations.items() if each != "neutral"})
    draft.tell("relation_set", teams=[declarer, other], relation=relation)


def set_passage(draft: Draft, command: commands.SetPassage) -> None:
    province, team = draft.world.province(command.province), draft.world.team(command.team)
    if province not in draft.world.guarded_provinces():
        raise Refusal("S10", _("{province} guards no gate, so nobody needs permission there.", province=province.name))
    permit = (province.id, team.id)
    others = tuple(each for each in draft.state.passage if each != permit)
    draft.state = replace(draft.state, passage=(*others, permit) if command.allowed else others)
    draft.tell("passage_set", province=province.id, team=team.id, allowed=command.allowed)


def capture(draft: Draft, command: commands.Capture) -> None:
    state, province, team = draft.state, draft.world.province(command.province), draft.world.team(command.team)
    loser = state.owners[province.id]
    if loser != team.id:
        # S10: permissions lapse when the province changes hands.
        passage = tuple(permit for permit in state.passage if permit[0] != province.id)
        draft.state = replace(state, owners={**state.owners, province.id: team.id}, passage=passage)
        draft.tell("captured", province=province.id, team=team.id, loser=loser)


def capture_offers(position: Position) -> list[CaptureOffer]:
    """S25: an army that is in no battle stands on the seat of a province whose owner it is at war with."""
    contesting = {id for question in position.state.questions for id in (question.army, question.against)}
    return [
        CaptureOffer(province, army)
        for army in position.state.armies.values()
        for province in position.world.provinces_at(army.hex)
        if province.seat in position.world.faces(army.hex)
        and (owner := position.state.owners[province.id])
        and position.at_war(army.team, owner)
        and not position.battle_of(army.id)
        and army.id not in contesting
    ]


def _mark_declarers(draft: Draft, declarer: str, other: str) -> None:
    """S3: where the two teams share a hex, it is the declarer's army that will attack."""
    for army in draft.armies_of(declarer):
        for neighbour in draft.others_at(army.hex):
            if neighbour.team == other:
                draft.put(replace(army, declared_on=neighbour.id))
                draft.put(replace(neighbour, declared_on=None))
