"""The turn and its four phases (C2), and all that follows from a command without anybody's word."""

from collections.abc import Sequence

from app.campaign import commands
from app.campaign.aftermath import pursue
from app.campaign.casualties import welcome_back
from app.campaign.march import play_orders
from app.campaign.meetings import settle_hex
from app.campaign.muster import settle_roles
from app.campaign.patrols import send_out_patrols
from app.campaign.play import Play
from app.campaign.position import Position
from app.campaign.sieges import keep_sieges, take
from app.campaign.sight import forget
from app.campaign.state import CampaignState, Force, Holding, Phase
from app.campaign.supply import open_gates, reckon
from app.campaign.tolls import collect_tolls
from app.campaign.world import World
from app.kernel.cup import Cup
from app.kernel.errors import Malformed, Refusal
from app.kernel.text import _


def setup(world: World, teams: Sequence[str]) -> Play:
    """An absent team's forces stay in the box, and its settlements have no owner. Turn 0's ledger opens the books."""
    scenario, load = world.scenario, world.settings.train_load
    if not teams or len(set(teams)) < len(teams):
        raise Malformed(_("Name at least one team, and each only once."))
    state = CampaignState(
        order=tuple(world.team(id).id for id in teams),
        alliances=tuple(allies for allies in scenario.alliances if set(allies) <= set(teams)),
        money=dict.fromkeys(teams, 0),
        settlements={
            each.id: Holding(
                owner=each.owner if each.owner in teams else None, walls="stone" if each.kind == "town" else None
            )
            for each in scenario.settlements
        },
    )
    play = Play(world, state, Cup(None))
    for team in teams:
        play.note("opening", "C3", [team], team=team, money=world.teams[team].money)
    for place in scenario.settlements:
        if place.stores or place.trains:
            play.book_stores(place.id, "opening", "C3", stores=place.stores, trains=[load] * place.trains)
    for each in scenario.forces:
        if each.team in teams:
            force = Force(
                id=each.id, team=each.team, name=each.name or each.id, hex=each.hex, morale=world.settings.morale
            )
            play.book(play.put(force), "opening", "C3", figures=each.figures, trains=[load] * each.trains)
    return play


def start_round(play: Play, command: commands.StartRound) -> None:
    if play.state.phase != "setup":
        raise Refusal("C2", _("The campaign has begun. Each turn now follows from the last."))
    _begin_turn(play)


def finish_game(play: Play, command: commands.FinishGame) -> None:
    play.update(finished=True)
    play.tell("game_finished", None, round=play.state.round)


def ready(play: Play, command: commands.Ready) -> None:
    team = play.team(command.team)
    if play.state.phase not in ("preparation", "movement"):
        raise Refusal("C2", _("That is done before the turn's moves are played."))
    others = tuple(each for each in play.state.ready if each != team)
    play.update(ready=(*others, team) if command.ready else others)
    play.tell("ready", None, team=team, ready=command.ready)


def awaited(position: Position) -> list[str]:
    """Those who are still to act. All may know who, though not why."""
    state = position.state
    teams = {prompt.team for prompt in state.prompts.values()}
    teams.update(team for battle in position.open_battles() if battle.status == "fighting" for team in battle.teams)
    if state.phase in ("preparation", "movement"):
        in_play = {force.team for force in state.forces.values()} | {each.owner for each in state.settlements.values()}
        teams.update(in_play - set(state.ready))
    return [team for team in state.order if team in teams and not state.finished]


def hindrance(position: Position) -> Refusal | None:
    """Why the phase cannot be ended. A player who has not said that he is ready is no reason."""
    if position.state.phase == "setup":
        return Refusal("C2", _("The campaign has not begun."))
    if position.state.prompts or position.open_battles():
        return Refusal("C2", _("The phase cannot end while a question is unanswered or a battle has no result."))
    return None


def end_phase(play: Play, command: commands.EndPhase) -> None:
    if refusal := hindrance(play):
        raise refusal
    close_phase(play)


def close_phase(play: Play) -> None:
    match play.state.phase:
        case "preparation":
            _begin(play, "movement")
        case "movement":
            play_orders(play)
            _begin(play, "battle")
        case "battle":
            _begin(play, "supply")
        case "supply" if not play.state.reckoned:
            reckon(play)
            play.update(reckoned=True)


def _begin(play: Play, phase: Phase) -> None:
    play.update(phase=phase, ready=())
    play.tell("phase_began", None, round=play.state.round, phase=phase)


def _begin_turn(play: Play) -> None:
    round = play.state.round + 1
    play.update(round=round, reckoned=False, battles={}, answers={}, raided=())
    forget(play)
    play.tell("round_began", None, round=round)
    _begin(play, "preparation")


def settle(play: Play) -> None:
    """Carry out whatever needs no further word, and leave a prompt for whatever does.

    Prompts are worked out afresh from the state each time, so one that a ruling has overtaken simply lapses.
    """
    while play.state.phase != "setup" and not play.state.finished:
        before = len(play.events)
        play.update(prompts={})
        _carry_on(play)
        if len(play.events) > before:
            continue
        if not play.state.reckoned or play.state.prompts:
            return
        _begin_turn(play)


def _carry_on(play: Play) -> None:
    """It stops at the first stage in which anything happens, since that may change all the later ones."""
    before = len(play.events)
    for stage in (collect_tolls, _battles, keep_sieges, welcome_back, _hexes, _patrols):
        stage(play)
        if len(play.events) > before:
            return


def _battles(play: Play) -> None:
    for battle in play.open_battles():
        if battle.status == "roles":
            settle_roles(play, battle)
        elif battle.status == "pursuit":
            pursue(play, battle)


def _hexes(play: Play) -> None:
    if play.state.phase == "battle":
        for hex in sorted({force.hex for force in play.state.forces.values()}):
            settle_hex(play, hex)
    elif play.state.reckoned:
        for id in [id for id, holding in play.state.settlements.items() if holding.siege]:
            open_gates(play, id)
            if not play.garrison(id) and play.besiegers(id):
                take(play, id)


def _patrols(play: Play) -> None:
    if play.state.phase == "battle":
        send_out_patrols(play)
