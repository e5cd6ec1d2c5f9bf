"""Patrol fights and raids (C20, C21)."""

from itertools import combinations

from app.campaign.muster import open_battle
from app.campaign.play import Play
from app.campaign.sight import learn
from app.campaign.state import Force, Prompt, Toll
from app.campaign.tolls import levy
from app.campaign.world import distance

_BEFORE_BATTLE = ("pairing", "meeting", "militia", "storm", "sally")
NO_RAID = "(none)"
"""No force can have this id."""


def send_out_patrols(play: Play) -> None:
    """A force's patrols fight one enemy at a time, and raid only when their fights are over."""
    free = [force for force in play.state.forces.values() if _is_unengaged(play, force)]
    waiting = {force.id for force in free if play.is_busy(force) or _awaits_a_choice(play, force)}
    for one, other in combinations((force for force in free if force.patrolling), 2):
        near = 1 <= distance(one.hex, other.hex) <= play.settings.patrol_fight_distance
        if near and not play.friendly(one.team, other.team) and not play.have_met(one, other):
            if not waiting & {one.id, other.id}:
                open_battle(play, "patrol", _ground_between(play, one, other), [one], [other])
            waiting |= {one.id, other.id}
    for raider in free:
        if raider.patrolling and raider.id not in waiting and raider.id not in play.state.raided:
            near_by = (force for force in free if force.hex in play.world.neighbours(raider.hex))
            targets = [
                force for force in near_by if not force.patrolling and not play.friendly(force.team, raider.team)
            ]
            if targets and not waiting & {force.id for force in targets} and (target := _target(play, raider, targets)):
                _raid(play, raider, target)
                waiting |= {raider.id, target.id}


def _is_unengaged(play: Play, force: Force) -> bool:
    """In no battle of its own in this turn, and neither behind walls nor withdrawing."""
    battles = (battle for battle in play.state.battles.values() if battle.status != "called_off")
    in_battle = any(each.force == force.id and not each.patrol for battle in battles for each in battle.contingents)
    return not (in_battle or force.leaving or play.is_besieged(force))


def _awaits_a_choice(play: Play, force: Force) -> bool:
    """It may yet be in a battle."""
    return any(prompt.hex == force.hex and prompt.kind in _BEFORE_BATTLE for prompt in play.state.prompts.values())


def _ground_between(play: Play, one: Force, other: Force) -> str:
    shared = (hex for hex in play.world.neighbours(one.hex) if hex in play.world.neighbours(other.hex))
    return next(filter(play.world.is_land, shared), one.hex)


def _target(play: Play, raider: Force, targets: list[Force]) -> Force | None:
    points, results = play.world.points(raider.patrol), list(play.settings.raid_results)
    prompt = Prompt(
        id=f"raid/{raider.id}",
        kind="raid",
        rule="C21",
        team=raider.team,
        hex=raider.hex,
        options=(NO_RAID, *(force.id for force in targets)),
        proposed=NO_RAID,
        facts={"force": raider.id, "name": raider.name, "points": points, "results": results},
    )
    return play.state.forces.get(play.choice(prompt) or NO_RAID)


def _raid(play: Play, raider: Force, target: Force) -> None:
    play.update(raided=(*play.state.raided, raider.id))
    result = play.settings.raid_results[play.roll("d6", "raid", "C21", raider.id) - 1]
    subject = {"team": raider.team, "force": raider.id, "name": raider.name, "hex": target.hex, "enemy": target.team}
    play.note("raided", "C21", [raider.team, target.team], **subject, target=target.name, result=result)
    if result == "loss":
        points = play.world.points(raider.patrol)
        levy(play, Toll(id=f"losses/raid/{raider.id}", forces=(target.id,), points=points, cause="raid"))
    elif result == "report":
        learn(play, [raider.team], play.forces_of(target.team), "raid")
    elif not target.spent:
        open_battle(play, "ambush", target.hex, [target], [raider])
