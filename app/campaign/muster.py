"""Preparing a battle for the table: rosters, roles, reserves, camps and generals (C22 to C25, C32)."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from app.campaign.aftermath import declare_winner
from app.campaign.battle import SIDES, Battle, BattleKind, Camp, Contingent, Party, Side, other
from app.campaign.field import lay_out
from app.campaign.play import Play
from app.campaign.position import Position
from app.campaign.sight import learn
from app.campaign.state import Force, Prompt

_RULES = {"field": "C4", "storm": "C40", "sally": "C4", "patrol": "C20", "ambush": "C21"}


def open_battle(play: Play, kind: BattleKind, hex: str, attackers: Sequence[Force], defenders: Sequence[Force]) -> None:
    """Where C23 leaves the roles open, the two sides may be given either way round. Ambushed patrols come second."""
    id = f"{play.state.round}-{kind}-{attackers[0].id}-{defenders[0].id}"
    defended = play.settlement_at(hex) if kind == "storm" or any(force.militia for force in defenders) else None
    battle = Battle(id=id, kind=kind, hex=hex, attacker=(), defender=(), status="fighting", defended=defended)
    attacker = _party(play, battle, "attacker", attackers, patrols_only=kind == "patrol")
    defender = _party(play, battle, "defender", defenders, patrols_only=kind in ("patrol", "ambush"))
    walls = play.holding(defended).walls if defended and kind == "storm" else None
    battle = replace(battle, attacker=attacker, defender=defender, walls=walls)
    for side, forces in zip(SIDES, (attackers, defenders), strict=True):
        for force, contingent in zip(forces, battle.party(side), strict=True):
            play.put(force, resting=False)
            if not contingent.patrol:
                learn(play, {each.team for each in battle.party(other(side))}, [force], "battle")
    helpless = next((side for side in SIDES if all(each.spent for each in battle.party(side))), None)
    if not helpless:
        battle = replace(battle, terrain=lay_out(play, id, hex))
        if not defended:
            battle = _weaker_first(play, battle)
    play.put_battle(battle)
    play.note("battle_set", _RULES[kind], battle.teams, battle=id, kind=kind, hex=hex, teams=list(battle.teams))
    if helpless:
        declare_winner(play, battle, other(helpless))


def remuster(play: Play, battle: Battle) -> None:
    """After a ruling on one of its forces."""

    def afresh(side: Side) -> Party:
        party = battle.party(side)
        return _party(play, battle, side, [play.force(each.force) for each in party], patrols_only=party[0].patrol)

    play.put_battle(battle, attacker=afresh("attacker"), defender=afresh("defender"))


def _party(position: Position, battle: Battle, side: Side, forces: Collection[Force], *, patrols_only: bool) -> Party:
    behind_walls = side == "defender" and battle.defended is not None
    in_the_field = battle.kind == "field" and not position.settlement_at(battle.hex)
    return tuple(
        Contingent(force=force.id, team=force.team, name=force.name, figures=force.patrol, patrol=True)
        if patrols_only
        else Contingent(
            force=force.id,
            team=force.team,
            name=force.name,
            figures=force.figures,
            reserves=force.patrol if in_the_field else {},
            militia=force.militia,
            spent=force.spent,
            general_killed=not behind_walls and not position.has_general(force),
            camp=None if behind_walls else force.camp or _hasty_camp(position, force),
            engines=force.engines,
        )
        for force in forces
    )


def _hasty_camp(position: Position, force: Force) -> Camp | None:
    inches = position.settings.hasty_barricade_inches * position.world.count(force.figures, "infantry")
    return Camp(kind="barricade", inches=inches) if inches else None


def strength(position: Position, party: Party) -> int:
    return sum(position.world.points(each.figures) for each in party if not each.spent)


def _weaker_first(play: Play, battle: Battle) -> Battle:
    lead = strength(play, battle.attacker) - strength(play, battle.defender)
    swap = lead > 0 if lead else play.roll("d6", "weaker", "C23", battle.id) > 3
    return replace(swapped(battle) if swap else battle, status="roles")


def swapped(battle: Battle) -> Battle:
    return replace(battle, attacker=battle.defender, defender=battle.attacker)


def settle_roles(play: Play, battle: Battle) -> None:
    """C23: the owner of the weaker army chooses."""
    team, options = battle.attacker[0].team, ("defend", "attack")
    facts = {"battle": battle.id}
    prompt = Prompt(
        id=f"roles/{battle.id}",
        kind="roles",
        rule="C23",
        team=team,
        hex=battle.hex,
        options=options,
        proposed="defend",
        facts=facts,
    )
    if choice := play.choice(prompt):
        battle = play.put_battle(battle if choice == "attack" else swapped(battle), status="fighting")
        play.note("roles_chosen", "C23", battle.teams, team=team, battle=battle.id, hex=battle.hex, choice=choice)
