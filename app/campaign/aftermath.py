"""From a table's result to the map: losses, pursuit, retreat and generals (C27 to C32, C42)."""

from collections.abc import Mapping
from dataclasses import replace

from app.campaign import commands
from app.campaign.battle import SIDES, Battle, Contingent, Party, Side, other
from app.campaign.casualties import suffer
from app.campaign.counters import on_the_table
from app.campaign.figures import Fate, Figures, Lot, minus, plus
from app.campaign.play import Play
from app.campaign.position import Position
from app.campaign.sieges import disband
from app.campaign.state import Prompt
from app.kernel.errors import Malformed, Refusal
from app.kernel.text import Text, _


def record_result(play: Play, command: commands.RecordResult) -> None:
    battle = on_the_table(play, command.battle)
    present = [each for each in battle.contingents if not each.spent]
    figures = {f"{each.force}/{type}": count for each in present for type, count in each.figures.items()}
    engines = {f"{each.force}/{kind}": count for each in present for kind, count in each.engines.items()}
    names = {
        f"{each.force}/{type}": Text("{force}, {type}", {"force": each.name, "type": play.world.unit_types[type].name})
        for each in present
        for type in each.figures
    }
    require_among(plus(command.destroyed, command.fled), figures, names)
    require_among(plus(command.engines_lost), engines)
    require_among(dict.fromkeys(command.commanders_lost, 1), {each.force: 1 for each in present})

    def with_losses(party: Party) -> Party:
        return tuple(
            replace(each, destroyed=_share(command.destroyed, each), fled=_share(command.fled, each)) for each in party
        )

    battle = replace(battle, attacker=with_losses(battle.attacker), defender=with_losses(battle.defender))
    if not any(_left(each) for each in battle.party(command.winner) if not each.spent):
        raise Refusal("C26", _("The winner must have at least one figure left."))
    if command.walls_destroyed:
        _breach(play, battle)
    for each in present:
        force = play.force(each.force)
        # C32: a battle makes a general of an acting commander, though not of one who took over in the middle of it.
        led = play.world.has_general(each.figures)
        promoted = force.promoted if each.patrol else not led and force.id not in command.commanders_lost
        play.put(force, promoted=promoted, engines=minus(force.engines, _share(command.engines_lost, each)))
    declare_winner(play, battle, command.winner)


def require_among(picked: Figures, limits: Figures, names: Mapping[str, Text] | None = None) -> None:
    for key, count in picked.items():
        if key not in limits:
            raise Malformed(_("“{key}” is not on the list. It has: {keys}.", key=key[:140], keys=tuple(limits)))
        if count > limits[key]:
            name = names[key] if names else key
            raise Malformed(
                _("“{key}”: {count} is more than the {limit} there are.", key=name, count=count, limit=limits[key])
            )


def _share(picked: Figures, contingent: Contingent) -> dict[str, int]:
    prefix = f"{contingent.force}/"
    return {key.removeprefix(prefix): count for key, count in plus(picked).items() if key.startswith(prefix)}


def _left(contingent: Contingent) -> dict[str, int]:
    return minus(contingent.figures, plus(contingent.destroyed, contingent.fled))


def _breach(play: Play, battle: Battle) -> None:
    if not battle.defended or not battle.walls:
        raise Refusal("C42", _("Walls are destroyed only in the storm of a town."))
    play.put_holding(battle.defended, walls="breached", rebuilt_turns=0)
    play.note("walls_breached", "C42", battle.teams, settlement=battle.defended)


def declare_winner(play: Play, battle: Battle, winner: Side) -> None:
    """C6: a beaten force that could not fight has fled to the last figure."""
    beaten = tuple(replace(each, fled=each.figures) if each.spent else each for each in battle.party(other(winner)))
    battle = replace(battle, defender=beaten) if winner == "attacker" else replace(battle, attacker=beaten)
    play.put_battle(battle, status="pursuit", winner=winner)
    sides: dict[str, str] = {side: battle.party(side)[0].team for side in SIDES}
    facts = {"battle": battle.id, "kind": battle.kind, "hex": battle.hex, "winner": winner, **sides}
    play.note("battle_decided", "C26", battle.teams, team=sides[winner], **facts)


def riders_left(position: Position, party: Party) -> int:
    return sum(position.world.count(_left(each), "cavalry") for each in party if not each.spent)


def pursue(play: Play, battle: Battle) -> None:
    """C29: the loser picks before the dice are rolled."""
    assert battle.winner
    victors, beaten, types = battle.party(battle.winner), battle.party(other(battle.winner)), play.world.unit_types
    lots = [
        Lot(force=each.force, unit_type=type, count=count, cost=types[type].cost, fate=fate)
        for each in beaten
        for fate, lost in _losses(each).items()
        for type, count in lost.items()
        if types[type].kind == "infantry"
    ]
    riders, foot = riders_left(play, victors) - riders_left(play, beaten), sum(lot.count for lot in lots)
    number = max(0, min(riders, foot))
    proposed = _least_missed(lots, number, {each.force for each in beaten if each.militia})
    prompt = Prompt(
        id=f"pursuit/{battle.id}",
        kind="pursuit",
        rule="C29",
        team=beaten[0].team,
        hex=battle.hex,
        lots=tuple(lots),
        proposed=proposed,
        facts={"battle": battle.id, "number": number},
    )
    no_choice = number in (0, foot) or len(lots) == 1
    if (picked := proposed if no_choice else play.pick(prompt)) is None:
        return
    if picked:
        play.note("pursued", "C29", battle.teams, battle=battle.id, hex=battle.hex, riders=riders, picked=dict(picked))
    _conclude(play, play.put_battle(battle, status="over", pursued=picked), victors, beaten)


def _losses(contingent: Contingent) -> dict[Fate, Figures]:
    return {"destroyed": contingent.destroyed, "fled": contingent.fled}


def _least_missed(lots: list[Lot], number: int, militia: set[str]) -> dict[str, int]:
    """Whoever had least to come back for: militia, then the cheapest, and the destroyed before the fled."""
    picked = {}
    for lot in sorted(lots, key=lambda lot: (lot.force not in militia, lot.cost, lot.fate != "destroyed")):
        picked[lot.key] = min(lot.count, number)
        number -= picked[lot.key]
    return plus(picked)


def _conclude(play: Play, battle: Battle, victors: Party, beaten: Party) -> None:
    standing = (play.force(each.force) for each in victors if _left(each))
    victor = min(standing, key=lambda force: force.militia, default=None)
    for each in (*victors, *beaten):
        if each.patrol:
            play.put(play.force(each.force), patrol=_left(each))
        suffer(play, play.force(each.force), _losses(each), battle.pursued, victor, battle.id)
    for each in beaten:
        if not (force := play.state.forces.get(each.force)):
            continue
        if each.patrol:
            play.book(play.put(force, patrolling=False), "patrols_beaten", "C20")
        elif each.militia:
            disband(play, force, "C30")
        else:
            play.book(play.put(force, leaving=True, patrolling=False), "must_leave", "C30")
