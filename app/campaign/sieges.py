"""Laying siege, the militia, and taking a settlement (C18, C33, C34)."""

from dataclasses import replace

from app.campaign.figures import negated
from app.campaign.play import Play
from app.campaign.state import Force, Prompt, Siege


def keep_sieges(play: Play) -> None:
    """A siege lasts exactly as long as an enemy holds the hex."""
    contested = {battle.hex for battle in play.open_battles() if battle.kind in ("field", "storm", "sally")}
    manned = {force.hex for force in play.state.forces.values()}
    for id, settlement in play.world.settlements.items():
        if settlement.hex in contested or not (settlement.hex in manned or play.holding(id).siege):
            continue
        holding, besiegers = play.holding(id), play.besiegers(id)
        told = [*filter(None, [holding.owner]), *(force.team for force in play.forces_at(settlement.hex))]
        if besiegers and not holding.siege:
            play.put_holding(id, siege=Siege())
            play.note("siege_laid", "C33", told, team=besiegers[0].team, settlement=id)
        elif holding.siege and not besiegers:
            end_siege(play, id)
            play.note("siege_lifted", "C33", told, settlement=id)
        for force in play.garrison(id) if besiegers else ():
            if force.patrolling:
                play.put(force, patrolling=False)


def end_siege(play: Play, settlement: str) -> None:
    play.put_holding(settlement, siege=None)
    for force in play.forces_at(play.world.settlements[settlement].hex):
        if force.militia:
            disband(play, force, "C34")
        elif force.outside:
            play.put(force, outside=False)


def disband(play: Play, militia: Force, rule: str) -> None:
    play.book(militia, "militia_disbanded", rule, figures=negated(militia.figures), trains=())
    play.remove(militia)


def call_militia(play: Play, id: str) -> bool:
    """Whether the matter is settled for this turn. An owner who declines is asked again in the next."""
    settlement, holding, settings = play.world.settlements[id], play.holding(id), play.settings
    assert holding.siege
    if holding.siege.militia_raised or not holding.owner or not (type := play.world.militia_type(holding.owner)):
        return True
    dice = settings.town_militia if settlement.kind == "town" else settings.village_militia
    prompt = Prompt(
        id=f"militia/{id}",
        kind="militia",
        rule="C34",
        team=holding.owner,
        hex=settlement.hex,
        options=("raise", "decline"),
        proposed="raise",
        facts={"settlement": id, "roll": dice, "unit_type": type.id},
    )
    if (choice := play.choice(prompt)) == "raise":
        play.put_holding(id, siege=replace(holding.siege, militia_raised=True))
        points, militia = (
            play.roll(dice, "militia", "C34", id),
            play.form(holding.owner, settlement.hex, settlement.name, militia=True),
        )
        figures = {type.id: points // type.cost}
        if not play.book(militia, "militia_raised", "C34", figures=figures, settlement=id, points=points).figures:
            play.remove(militia)
    return choice is not None


def take(play: Play, id: str) -> None:
    """C18, C33: it has no defenders."""
    settlement, settings, team = play.world.settlements[id], play.settings, play.besiegers(id)[0].team
    dice = settings.town_plunder if settlement.kind == "town" else settings.village_plunder
    if play.state.answers.get(f"taking/{id}/{team}") == "plunder" and play.is_plundered(id):
        return
    prompt = Prompt(
        id=f"taking/{id}/{team}",
        kind="taking",
        rule="C18",
        team=team,
        hex=settlement.hex,
        options=("occupy", "leave" if play.is_plundered(id) else "plunder"),
        proposed="occupy",
        facts={"settlement": id, "roll": dice},
    )
    choice, owner = play.choice(prompt), play.holding(id).owner
    if choice == "occupy":
        end_siege(play, id)
        play.put_holding(id, owner=team)
        play.note("occupied", "C33", None, team=team, settlement=id, former=owner)
    elif choice == "plunder":
        until = play.tax_turn_after(play.state.round)
        play.put_holding(id, plundered_until=until)
        play.note("plundered", "C18", filter(None, [team, owner]), team=team, settlement=id, until=until)
        play.note("loot", "C18", [team], team=team, settlement=id, money=play.roll(dice, "plunder", "C18", id))
