"""The economy room asks for recruits, healing and disbandings, and the desk applies them between rounds (S2, S5)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.kernel.errors import Malformed, Refusal, VoevodaError
from app.kernel.text import _
from app.live import commands
from app.live.play import Play
from app.live.state import Economy, Request
from app.strategic.armies import unit_of
from app.strategic.commands import DisbandArmy, EditArmy, MapCommand, RaiseArmy
from app.strategic.decide import decide
from app.strategic.draft import Draft
from app.strategic.position import Position
from app.strategic.rounds import between_rounds

# Disbandings come first, so that they make room for recruits whichever was asked for first.
_KINDS = ("disband", "heal", "recruit")


@dataclass(frozen=True, slots=True)
class CheckedRequest:
    request: Request
    flag: VoevodaError | None
    """Why it cannot be applied as things stand."""


def request_recruits(play: Play, command: commands.RequestRecruits) -> None:
    team = play.map.world.team(command.team or "").id if command.army is None else play.map.army(command.army).team
    _submit(play, Request(number=0, kind="recruit", team=team, army=command.army, hex=command.hex, units=command.units))


def request_healing(play: Play, command: commands.RequestHealing) -> None:
    army = play.map.army(command.army)
    _submit(play, Request(number=0, kind="heal", team=army.team, army=army.id, units=command.units))


def request_disbanding(play: Play, command: commands.RequestDisbanding) -> None:
    army = play.map.army(command.army)
    _submit(play, Request(number=0, kind="disband", team=army.team, army=army.id, units=command.units))


def cancel_request(play: Play, command: commands.CancelRequest) -> None:
    economy = play.state.economy
    kept = tuple(request for request in economy.requests if request.number != command.request)
    if kept == economy.requests:
        raise Malformed(_("There is no request number {number}.", number=command.request))
    play.state = replace(play.state, economy=replace(economy, requests=kept))
    play.tell("request_cancelled", request=command.request)


def apply_requests(play: Play, command: commands.ApplyRequests) -> None:
    """Those that cannot be applied stay on the list, flagged."""
    economy = play.state.economy
    if not between_rounds(play.map.state):
        raise Refusal("S5", _("The economy room's requests are applied between rounds."))
    checked = _carry_out(play.map, economy.requests)
    flagged = tuple(each.request for each in checked if each.flag)
    if len(flagged) == len(checked):
        raise Refusal("S5", _("There is no request that can be applied."))
    play.state = replace(play.state, economy=replace(economy, requests=flagged))
    play.tell("requests_applied", applied=len(checked) - len(flagged), left=len(flagged))


def check(position: Position, requests: Sequence[Request]) -> list[CheckedRequest]:
    return _carry_out(Draft(position.world, position.state), requests)


def _submit(play: Play, request: Request) -> None:
    economy = play.state.economy
    request = replace(request, number=economy.made + 1)
    requests = (*economy.requests, request)
    if flag := next(each.flag for each in check(play.map, requests) if each.request is request):
        raise flag
    play.state = replace(play.state, economy=Economy(requests=requests, made=request.number))
    play.tell("request_made", request=request.number, kind=request.kind, team=request.team)


def _carry_out(draft: Draft, requests: Sequence[Request]) -> list[CheckedRequest]:
    checked = []
    for request in sorted(requests, key=lambda request: (_KINDS.index(request.kind), request.number)):
        trial = Draft(draft.world, draft.state)
        try:
            decide(trial, _as_command(trial, request))
        except (Refusal, Malformed) as flag:
            checked.append(CheckedRequest(request, flag))
        else:
            checked.append(CheckedRequest(request, None))
            draft.state = trial.state
            draft.events.extend(trial.events)
    return checked


def _as_command(position: Position, request: Request) -> MapCommand:
    if request.army is None:
        return RaiseArmy(team=request.team, hex=request.hex, units=request.units)
    if request.army not in position.state.armies:
        raise Refusal("S26", _("{army} is gone.", army=position.army_name(request.army)))
    army = position.army(request.army)
    match request.kind:
        case "recruit":
            return EditArmy(army=army.id, add=request.units)
        case "heal":
            types = {id: unit_of(position, army, id).type for id in request.units or army.units}
            return EditArmy(army=army.id, health={id: position.world.full_health[type] for id, type in types.items()})
        case "disband":
            return EditArmy(army=army.id, remove=request.units) if request.units else DisbandArmy(army=army.id)
