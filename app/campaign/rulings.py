"""The moderator's word on a force, a settlement, a treasury, a loss or a battle."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from app.campaign import ruling_commands as commands
from app.campaign.answers import standing
from app.campaign.battle import Battle, Feature
from app.campaign.casualties import bury, expect
from app.campaign.figures import Figures, minus, plus
from app.campaign.muster import remuster, swapped
from app.campaign.play import Play
from app.campaign.settings import Settings
from app.campaign.sieges import end_siege
from app.campaign.state import Due, Force
from app.kernel.errors import Malformed, Refusal
from app.kernel.inputs import read
from app.kernel.rulings import Ruling, overruled
from app.kernel.text import _


def _facts(command: Ruling, kind: str, computed: Mapping[str, Any], **ruled: Any) -> dict[str, Any]:
    """What the command does not name stays as it was computed."""
    named = {name: value for name in computed if (value := getattr(command, name, None)) is not None}
    return overruled(None, kind, command.reason, computed, {**computed, **named, **ruled})


def _in_trains(play: Play, supply: int) -> list[int]:
    full, rest = divmod(supply, play.settings.train_load)
    return [rest, *[play.settings.train_load] * full]


def _known(play: Play, figures: Figures) -> Figures:
    return {play.world.unit_type(type).id: count for type, count in figures.items()}


def _land(play: Play, hex: str) -> str:
    if not play.world.is_land(play.world.hex(hex)):
        raise Refusal("C5", _("No force can stand on {hex}.", hex=play.world.label(hex)))
    return hex


def add_force(play: Play, command: commands.AddForce) -> None:
    if not (figures := plus(_known(play, command.figures))):
        raise Malformed(_("A force needs at least one figure."))
    force = play.form(play.team(command.team), _land(play, command.hex), command.name)
    facts = _facts(command, "new_force", {"figures": {}, "supply": 0}, figures=figures)
    play.book(force, "ruling", None, figures=figures, trains=_in_trains(play, command.supply), **facts)


def set_force(play: Play, command: commands.SetForce) -> None:
    force = play.force(command.force)
    figures = plus({**force.figures, **_known(play, command.figures)})
    engines = plus({**force.engines, **{str(engine): count for engine, count in command.engines.items()}})
    traits = {name: getattr(force, name) for name in ("hex", "name", "morale", "promoted", "leaving", "patrolling")}
    computed = {**traits, "figures": force.figures, "engines": force.engines, "supply": sum(force.trains)}
    facts = _facts(command, "force", computed, figures=figures, engines=engines)
    ruled, battle = facts["ruled"], next((each for each in play.open_battles() if each.has(force.id)), None)
    _check_force(play, force, ruled, battle)
    play.put(force, engines=engines, **{name: ruled[name] for name in traits if name in ruled})
    if "hex" in ruled:
        play.put(force, came_from=None, camp=None, outside=play.is_shut_out(ruled["hex"], force.team))
    trains = _in_trains(play, ruled["supply"]) if "supply" in ruled else None
    bury(play, play.book(force, "ruling", None, figures=minus(figures, force.figures), trains=trains, **facts))
    if battle:
        remuster(play, battle)
        _require_two_sides(play.battle(battle.id))


def _check_force(play: Play, force: Force, ruled: Mapping[str, Any], battle: Battle | None) -> None:
    if force.militia and ruled.keys() & {"hex", "supply", "leaving"}:
        raise Refusal("C34", _("Militia cannot leave its settlement."))
    if "hex" in ruled:
        _land(play, ruled["hex"])
    if ruled.get("patrolling") and not force.patrol:
        raise Refusal("C19", _("{force} has sent no patrols.", force=force.name))
    if battle and (battle.status == "pursuit" or "hex" in ruled or ruled.get("figures") == {}):
        raise Refusal(None, _("That would spoil a battle. Finish it or call it off first."))


def _require_two_sides(battle: Battle) -> None:
    if not all(any(each.figures and not each.spent for each in party) for party in (battle.attacker, battle.defender)):
        raise Refusal(None, _("That would spoil a battle. Finish it or call it off first."))


def set_settlement(play: Play, command: commands.SetSettlement) -> None:
    id, was = command.settlement, play.holding(command.settlement)
    owner = was.owner
    if "owner" in command.model_fields_set:
        owner = play.team(command.owner) if command.owner else None
    computed = {"owner": was.owner, "stores": was.stores, "supply": sum(was.trains), "walls": was.walls}
    computed |= {"plundered": play.is_plundered(id), "hungry_turns": was.siege.hungry_turns if was.siege else 0}
    facts = _facts(command, "settlement", computed, owner=owner)
    ruled = facts["ruled"]
    if "walls" in ruled:
        if not was.walls:
            raise Refusal("C42", _("A village has no walls."))
        play.put_holding(id, walls=ruled["walls"], rebuilt_turns=0)
    if "plundered" in ruled:
        play.put_holding(id, plundered_until=play.tax_turn_after(play.state.round) if ruled["plundered"] else 0)
    if "hungry_turns" in ruled:
        if not was.siege:
            raise Refusal("C38", _("Only a besieged settlement goes hungry."))
        play.put_holding(id, siege=replace(was.siege, hungry_turns=ruled["hungry_turns"]))
    trains = _in_trains(play, ruled["supply"]) if "supply" in ruled else was.trains
    play.book_stores(id, "ruling", None, stores=ruled.get("stores", was.stores), trains=trains, **facts)
    if "owner" in ruled:
        if any(map(play.is_busy, play.forces_at(play.world.settlements[id].hex))):
            raise Refusal(None, _("That would spoil a battle. Finish it or call it off first."))
        end_siege(play, id)
        play.put_holding(id, owner=owner)
        play.note("handed_over", None, None, team=owner, settlement=id, former=was.owner)


def set_money(play: Play, command: commands.SetMoney) -> None:
    team = play.team(command.team)
    facts = _facts(command, "money", {"money": play.state.money[team]})
    play.note("ruling", None, [team], team=team, money=command.money - play.state.money[team], **facts)


def set_due(play: Play, command: commands.SetDue) -> None:
    earlier = [due for due in play.state.due if due.force == command.force]
    home: Force | Due = earlier[0] if earlier else play.force(command.force)
    if isinstance(home, Force) and home.militia:
        raise Refusal("C34", _("Militia's losses never return."))
    was = plus(*(due.figures for due in earlier if due.round == command.round))
    figures = plus({**was, **_known(play, command.figures)})
    facts, change = _facts(command, "due", {"figures": was}, figures=figures), minus(figures, was)
    expect(
        play,
        Due(team=home.team, force=command.force, name=home.name, hex=home.hex, round=command.round, figures=change),
    )
    subject = {"team": home.team, "force": command.force, "name": home.name, "round": command.round}
    play.note("ruling", None, [home.team], away=change, **subject, **facts)


def set_loss(play: Play, command: commands.SetLoss) -> None:
    prompt = standing(play, command.prompt)
    if prompt.kind != "losses":
        raise Refusal("C16", _("That question is not about lost points."))
    facts = _facts(command, "loss", {"points": prompt.facts["points"]})
    tolls = (replace(toll, points=command.points) if toll.id == prompt.id else toll for toll in play.state.tolls)
    play.update(tolls=tuple(tolls))
    play.book(play.force(prompt.facts["force"]), "ruling", None, **facts)


def _undecided(play: Play, id: str) -> Battle:
    if (battle := play.battle(id)).status not in ("roles", "fighting"):
        raise Refusal("C26", _("That battle is over."))
    return battle


def _note_battle(play: Play, battle: Battle, facts: Mapping[str, Any]) -> None:
    play.note("ruling", None, battle.teams, battle=battle.id, hex=battle.hex, **facts)


def set_roles(play: Play, command: commands.SetRoles) -> None:
    battle = _undecided(play, command.battle)
    if battle.defended:
        raise Refusal("C23", _("In a storm or a battle with militia, the roles are fixed."))
    was = battle.attacker[0].team if battle.status == "fighting" else None
    _note_battle(
        play, battle, _facts(command, "roles", {"attacker": was}, attacker=battle.party(command.attacker)[0].team)
    )
    play.put_battle(battle if command.attacker == "attacker" else swapped(battle), status="fighting", marks=())


def set_square(play: Play, command: commands.SetSquare) -> None:
    battle = _undecided(play, command.battle)
    field = {feature.square: feature for feature in battle.terrain}
    was, houses = field.pop(command.square, None), command.houses if command.terrain == "houses" else 0
    computed = {"terrain": was and was.kind, "houses": was.houses if was else 0}
    facts = _facts(command, "square", computed, terrain=command.terrain, houses=houses)
    if command.terrain:
        barricaded = bool(houses and was and was.barricaded)
        field[command.square] = Feature(
            square=command.square, kind=command.terrain, houses=houses, barricaded=barricaded
        )
    play.put_battle(battle, terrain=tuple(field[square] for square in sorted(field)))
    _note_battle(play, battle, {**facts, "square": command.square})


def call_off_battle(play: Play, command: commands.CallOffBattle) -> None:
    """Both sides stay where they are, and do not meet again in this turn."""
    battle = _undecided(play, command.battle)
    _note_battle(play, battle, _facts(command, "battle", {"status": battle.status}, status="called_off"))
    play.put_battle(battle, status="called_off")


def set_relation(play: Play, command: commands.SetRelation) -> None:
    one, other = map(play.team, command.teams)
    if one == other:
        raise Malformed(_("Name two different teams."))
    if play.friendly(one, other) == (command.relation == "allied"):
        raise Refusal("C1", _("That is how things already stand."))
    kept = tuple(allies for allies in play.state.alliances if set(allies) != {one, other})
    play.update(alliances=(*kept, (one, other)) if command.relation == "allied" else kept)
    play.note("relation_set", "C1", None, teams=[one, other], relation=command.relation)


def change_settings(play: Play, command: commands.ChangeSettings) -> None:
    was = play.settings.model_dump(mode="json")
    settings = read(Settings, {**was, **command.settings})
    if settings.host and "host" in command.settings:
        play.team(settings.host)
    changes = overruled(None, "settings", command.reason or "", was, settings.model_dump(mode="json"))["ruled"]
    play.update(settings={**play.state.settings, **changes})
    play.world, play.settings = play.world.with_settings(settings), settings
    play.note("settings_changed", None, None, settings=changes, reason=command.reason)
