"""What follows when enemies share a hex (C4, C6, C33)."""

from itertools import combinations

from app.campaign.muster import open_battle
from app.campaign.play import Play
from app.campaign.sieges import call_militia, take
from app.campaign.state import Force, Prompt, PromptKind

Pairing = tuple[list[Force], list[Force]]


def settle_hex(play: Play, hex: str) -> None:
    """One matter at a time: first those in the field, then the siege."""
    if any(map(play.is_busy, play.forces_at(hex))):
        return
    if pairings := _pairings(play, hex):
        ids = tuple(pairings)
        sides = {id: [[force.id for force in side] for side in pairing] for id, pairing in pairings.items()}
        prompt = Prompt(
            id=f"pairing/{hex}",
            kind="pairing",
            rule="C4",
            team=None,
            hex=hex,
            options=ids,
            proposed=ids[0],
            facts={"sides": sides},
        )
        if chosen := play.choice(prompt):
            _meet(play, hex, *pairings[chosen])
    elif (settlement := play.siege_at(hex)) and play.besiegers(settlement) and call_militia(play, settlement):
        if play.garrison(settlement):
            _besiege(play, settlement, hex)
        else:
            take(play, settlement)


def _pairings(play: Play, hex: str) -> dict[str, Pairing]:
    """An ally of both sides stays out of it."""
    field = play.strongest_first(force for force in play.holders_of(hex) if not play.is_besieged(force))

    def side(lead: Force, enemy: Force) -> list[Force]:
        return [
            each for each in field if play.friendly(each.team, lead.team) and not play.friendly(each.team, enemy.team)
        ]

    hostile = ((one, other) for one, other in combinations(field, 2) if not play.friendly(one.team, other.team))
    pairings = ((side(one, other), side(other, one)) for one, other in hostile if not play.have_met(one, other))
    # The order of the sides must not tell which is the stronger.
    by_id = (sorted(pairing, key=lambda side: side[0].id) for pairing in pairings)
    return {f"{one[0].id}+{other[0].id}": (one, other) for one, other in by_id if not play.have_met(one[0], other[0])}


def _meet(play: Play, hex: str, one: list[Force], other: list[Force]) -> None:
    """They fight unless both agree not to and at least one withdraws."""
    prompts = [_meeting(hex, one, other), _meeting(hex, other, one)]
    if "fight" not in (play.state.answers.get(prompt.id) for prompt in prompts):
        choices = [play.choice(prompt) for prompt in prompts]
        if None in choices:
            return
        if "withdraw" in choices:
            for side, choice in zip((one, other), choices, strict=True):
                for force in side if choice == "withdraw" else ():
                    play.put(force, leaving=True, patrolling=False)
                    told = (each.team for each in (*one, *other))
                    play.note("withdrew", "C4", told, team=force.team, force=force.id, name=force.name, hex=hex)
            return
    open_battle(play, "field", hex, one, other)


def _meeting(hex: str, side: list[Force], enemy: list[Force]) -> Prompt:
    """C6: a side that cannot fight can only offer to withdraw."""
    lead = side[0]
    options = ("withdraw",) if lead.spent else ("fight", "stay", "withdraw")
    return Prompt(
        id=f"meeting/{lead.id}/{min(force.id for force in enemy)}",
        kind="meeting",
        rule="C4",
        team=lead.team,
        hex=hex,
        options=options,
        proposed=options[0],
        facts={"force": lead.id, "name": lead.name, "enemies": sorted(force.id for force in enemy)},
    )


def _besiege(play: Play, settlement: str, hex: str) -> None:
    """A besieger and a garrison fight only if one storms or the other sallies. A sally forestalls a storm."""
    garrison, outside = play.garrison(settlement), play.besiegers(settlement)
    besiegers = [force for force in outside if play.friendly(force.team, outside[0].team)]
    if any(play.have_met(one, other) for one in besiegers for other in garrison):
        return
    sally = play.choice(_assault("sally", settlement, garrison[0]))
    if sally == "sally":
        open_battle(play, "sally", hex, besiegers, garrison)
    elif play.choice(_assault("storm", settlement, besiegers[0])) == "storm" and sally:
        open_battle(play, "storm", hex, besiegers, garrison)


def _assault(kind: PromptKind, settlement: str, lead: Force) -> Prompt:
    return Prompt(
        id=f"{kind}/{settlement}/{lead.team}",
        kind=kind,
        rule="C4",
        team=lead.team,
        hex=lead.hex,
        options=("wait",) if lead.spent else ("wait", kind),
        proposed="wait",
        facts={"settlement": settlement, "force": lead.id, "name": lead.name},
    )
