"""Each round's record: provinces, captures, losses, victories, fines and points."""

from dataclasses import replace

from app.kernel.errors import Malformed
from app.kernel.events import Event
from app.kernel.text import _
from app.live import commands
from app.live.play import Play
from app.live.state import Award, Capture, Fine, Loss, RoundRecord
from app.strategic.state import MapState


def pay_fine(play: Play, command: commands.PayFine) -> None:
    record = play.state.ledger.get(command.round)
    if not record or command.fine >= len(record.fines):
        raise Malformed(_("There is no such fine."))
    fines = list(record.fines)
    fine = fines[command.fine] = replace(fines[command.fine], paid=command.paid)
    _put(play, command.round, replace(record, fines=tuple(fines)))
    play.tell("fine_paid", team=fine.team, amount=fine.amount, paid=command.paid)


def award_points(play: Play, command: commands.AwardPoints) -> None:
    team = play.map.world.team(command.team).id
    play.tell("points_awarded", team=team, points=command.points, reason=command.reason)


def keep_the_books(play: Play, map_before: MapState) -> None:
    state = play.map.state
    record = before = play.state.ledger.get(state.round) or RoundRecord()
    for event in play.events:
        record = _entered(record, event, play.now)
    # Land also changes hands with no capture, as when a team retires.
    if record is not before or state.owners is not map_before.owners:
        provinces = play.map.world.provinces
        owners = {id: owner for id, owner in state.owners.items() if owner != provinces[id].owner}
        _put(play, state.round, replace(record, owners=owners))


def _entered(record: RoundRecord, event: Event, now: float) -> RoundRecord:
    facts = event.facts
    match event.type:
        case "round_began":
            return replace(record, began_at=now)
        case "phase_began" if facts["phase"] == "round_end":
            return replace(record, ended_at=now)
        case "turn_began" if record.ended_at is not None:
            # S12: a latecomer's turn has opened the round again.
            return replace(record, ended_at=None)
        case "captured":
            return replace(record, captures=(*record.captures, Capture(**facts)))
        case "units_lost":
            losses = (Loss(team=facts["team"], army=facts["army"], type=type) for type in facts["units"].values())
            return replace(record, losses=(*record.losses, *losses))
        case "battle_decided":
            return replace(record, victories=(*record.victories, *facts["winners"]))
        case "fined" if facts["amount"]:
            fine = Fine(team=facts["team"], reason=facts["reason"], amount=facts["amount"])
            return replace(record, fines=(*record.fines, fine))
        case "points_awarded":
            return replace(record, awards=(*record.awards, Award(**facts)))
    return record


def _put(play: Play, round: int, record: RoundRecord) -> None:
    play.state = replace(play.state, ledger={**play.state.ledger, round: record})
