"""The turn's last phase: taxes, supply, hunger, rest and the rebuilding of walls (C6, C16, C17, C37 to C39, C42)."""

from dataclasses import replace
from typing import Any

from app.campaign.play import Play
from app.campaign.position import Position
from app.campaign.rations import Provisions, Ration
from app.campaign.sieges import disband
from app.campaign.state import Toll
from app.campaign.tolls import levy


def reckon(play: Play) -> None:
    if play.state.round == play.next_tax_turn:
        for team in play.state.order:
            play.note("taxes", "C17", [team], team=team, **tax_roll(play, team))
    provisions = Provisions(play)
    for id, larder in provisions.larders.items():
        holding, trains = play.holding(id), tuple(filter(None, larder.trains))
        if larder.given or larder.stored or (larder.stores, trains) != (holding.stores, holding.trains):
            facts = {"given": larder.given, "stored": larder.stored, "left": larder.stores}
            play.book_stores(id, "stores_kept", "C36", stores=larder.stores, trains=trains, **facts)
        if holding.siege:
            _gather_scraps(play, id, [provisions.rations[force.id] for force in play.garrison(id) if not force.hidden])
        elif holding.walls == "breached":
            _rebuild(play, id)
    for id, ration in provisions.rations.items():
        _feed(play, id, ration, provisions.trains[id])
    for id in provisions.larders:
        garrison = play.garrison(id) if play.holding(id).siege else []
        if any(provisions.rations[force.id].short for force in garrison if not force.hidden):
            _starve(play, id)


def tax_roll(position: Position, team: str) -> dict[str, int]:
    """C17."""
    owned = (id for id, holding in position.state.settlements.items() if holding.owner == team)
    kinds, settings = [position.world.settlements[id].kind for id in owned], position.settings
    towns, villages = kinds.count("town"), kinds.count("village")
    return {"towns": towns, "villages": villages, "money": towns * settings.town_tax + villages * settings.village_tax}


def ration_json(ration: Ration) -> dict[str, Any]:
    drawn = {
        "forage": ration.forage,
        "settlements": ration.settlements,
        "stores": ration.stores,
        "trains": ration.trains,
    }
    return {"need": ration.need, **drawn, "scraps": ration.scraps, "short": ration.short, "besieged": ration.besieged}


def _feed(play: Play, id: str, ration: Ration, trains: list[int]) -> None:
    settings = play.settings
    force = play.book(play.force(id), "fed", "C15", trains=trains, ration=ration_json(ration))
    if ration.short and not ration.besieged:
        points = play.roll(settings.shortage_loss, "shortage", "C16", id)
        play.book(force, "shortage", "C16", points=points)
        levy(play, Toll(id=f"losses/shortage/{id}", forces=(id,), points=points, cause="shortage"))
    if force.resting and force.morale < settings.morale:
        morale = min(settings.morale, force.morale + settings.rest_morale)
        play.book(play.put(force, morale=morale), "rested", "C6", morale=morale)


def _gather_scraps(play: Play, id: str, rations: list[Ration]) -> None:
    """C37. What is not eaten at once goes into the stores."""
    holding, short = play.holding(id), sum(ration.short for ration in rations)
    if not short or not holding.siege or holding.siege.scraps_gathered:
        return
    dice = play.settings.town_scraps if play.world.settlements[id].kind == "town" else play.settings.village_scraps
    left = gathered = play.roll(dice, "scraps", "C37", id, needs=short)
    for ration in rations:
        ration.scraps = min(ration.short, left)
        left -= ration.scraps
    play.put_holding(id, siege=replace(holding.siege, scraps_gathered=True))
    play.book_stores(id, "scraps", "C37", stores=holding.stores + left, trains=holding.trains, gathered=gathered)


def _starve(play: Play, id: str) -> None:
    settings, holding, garrison = play.settings, play.holding(id), play.garrison(id)
    assert holding.siege
    assert holding.owner
    told, subject = [holding.owner, *(force.team for force in garrison)], {"team": holding.owner, "settlement": id}
    bonus, points = holding.siege.hungry_turns, play.roll(settings.hunger_loss, "hunger", "C38", id)
    play.note("hunger", "C38", told, **subject, points=points, hungry_turns=bonus + 1)
    levy(
        play,
        Toll(id=f"losses/hunger/{id}", forces=tuple(force.id for force in garrison), points=points, cause="hunger"),
    )
    needs = settings.mutiny_roll - bonus
    rises = play.roll("d6", "mutiny", "C39", id, needs=needs) >= needs
    loss = play.roll(settings.mutiny_loss, "mutiny_loss", "C39", id) if rises else None
    play.note("unrest", "C39", told, **subject, bonus=bonus, mutiny=rises, points=loss)
    play.put_holding(id, siege=replace(holding.siege, hungry_turns=bonus + 1, mutiny=loss))


def open_gates(play: Play, id: str) -> None:
    """C39, once the losses from hunger are picked."""
    holding, garrison = play.holding(id), play.garrison(id)
    if not holding.siege or (points := holding.siege.mutiny) is None or any(map(play.is_busy, garrison)):
        return
    play.put_holding(id, siege=replace(holding.siege, mutiny=None))
    told = [*filter(None, [holding.owner]), *(force.team for force in (*garrison, *play.besiegers(id)))]
    play.note("mutiny", "C39", told, team=holding.owner, settlement=id)
    for force in garrison:
        if force.militia:
            disband(play, force, "C39")
        else:
            play.book(play.put(force, leaving=True), "must_leave", "C39")
    regulars = tuple(force.id for force in garrison if not force.militia)
    levy(play, Toll(id=f"losses/mutiny/{id}", forces=regulars, points=points, cause="mutiny"))


def _rebuild(play: Play, id: str) -> None:
    """C42. It costs nothing, so nobody is asked."""
    holding = play.holding(id)
    turns, told = holding.rebuilt_turns + 1, filter(None, [holding.owner])
    done = turns >= play.settings.rebuild_turns
    play.put_holding(id, walls="wooden" if done else "breached", rebuilt_turns=0 if done else turns)
    play.note("walls_rebuilt" if done else "walls_rising", "C42", told, team=holding.owner, settlement=id, turns=turns)
