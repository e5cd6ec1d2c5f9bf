"""The live game as a `Ruleset`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast

from app.kernel.dice import Dice
from app.kernel.errors import Forbidden, Refusal
from app.kernel.inputs import Command, Faulty, by_type, read
from app.kernel.roles import Role, RoleKind
from app.kernel.ruleset import MAIN_PART, Outcome, Part, Parts, Status, battle_part
from app.kernel.text import Name, _
from app.live import (
    announcements,
    battle_rulings,
    battles,
    corrections,
    economy,
    ledger,
    matchboxes,
    orders,
    phones,
    restoring,
    rulings,
    seating,
    stand_ins,
    teams,
)
from app.live import commands as c
from app.live import ruling_commands as r
from app.live.authority import may_command
from app.live.catch_up import catch_up
from app.live.editions import Editions
from app.live.formats import FORMATS
from app.live.play import Play
from app.live.scenario import Scenario
from app.live.size import excesses
from app.live.state import LiveState
from app.live.view import Hall, View
from app.strategic import commands as on_map
from app.strategic import decide as map_rules
from app.strategic.faults import faults as map_faults
from app.strategic.position import Position
from app.strategic.rounds import setup
from app.strategic.state import MapState
from app.tactical import commands as at_table
from app.tactical.scenario import faults as table_faults


def _on_the_map(play: Play, command: on_map.MapCommand) -> None:
    going_back = isinstance(command, on_map.MoveLater | on_map.ExtraTime)
    if going_back and any(table.is_open for table in play.state.tables.values()):
        raise Refusal("S20", _("A battle has begun, so the moves are over."))
    map_rules.decide(play.map, command)


_RULES: Mapping[type[Command], Callable[[Play, Any], None]] = {
    **dict.fromkeys(map_rules.COMMANDS, _on_the_map),
    **dict.fromkeys(at_table.COMMANDS.values(), battles.at_table),
    c.RollAmbush: battles.ambush,
    c.OpenBattle: battles.open_battle,
    c.RecordResult: battles.record_result,
    c.QueueOrder: orders.queue_order,
    c.CancelOrders: orders.cancel_orders,
    c.SendOrders: orders.send_orders,
    c.SetAnswers: orders.set_answers,
    c.AssignTable: seating.assign_table,
    c.ChooseBoard: seating.choose_board,
    c.Here: seating.here,
    c.ShowTables: seating.show_tables,
    c.SetBot: stand_ins.set_bot,
    c.SettleBattle: stand_ins.settle_battle,
    c.NextTurn: matchboxes.next_turn,
    c.RestartClock: matchboxes.restart_clock,
    c.NoteHealth: matchboxes.note_health,
    c.ChangeSettings: rulings.change_settings,
    r.SetMovement: rulings.set_movement,
    r.ChangeUnit: rulings.change_unit,
    at_table.SetUnit: battle_rulings.set_unit,
    r.BreakOff: battle_rulings.break_off,
    r.AmendClash: battle_rulings.amend_clash,
    r.RuleClash: battle_rulings.rule_clash,
    r.EndBattle: battle_rulings.end_battle,
    r.CorrectUnitType: corrections.correct_unit_type,
    r.CorrectHex: corrections.correct_hex,
    r.CorrectBorder: corrections.correct_border,
    r.AddTeam: teams.add_team,
    r.SuspendTeam: teams.leave,
    r.RetireTeam: teams.leave,
    r.RestoreTeam: teams.restore_team,
    r.CatchUp: catch_up,
    c.DrawPlan: phones.draw_plan,
    c.DropPlan: phones.drop_plan,
    c.PlayPlans: phones.play_plans,
    c.SetPassing: phones.set_passing,
    c.Acknowledge: phones.acknowledge,
    c.Announce: announcements.announce,
    c.TakeDown: announcements.take_down,
    c.RequestRecruits: economy.request_recruits,
    c.RequestHealing: economy.request_healing,
    c.RequestDisbanding: economy.request_disbanding,
    c.CancelRequest: economy.cancel_request,
    c.ApplyRequests: economy.apply_requests,
    c.PayFine: ledger.pay_fine,
    c.AwardPoints: ledger.award_points,
}
_EXPIRIES: Mapping[type[Command], Callable[[Play, Any], None]] = {
    on_map.TimeUp: _on_the_map,
    at_table.StepExpired: battles.at_table,
}
_ASIDES = (c.DrawPlan, c.DropPlan, c.SetPassing, c.Acknowledge, c.Announce, c.TakeDown, c.EconomyCommand, c.ShowTables)
_STAFF: tuple[RoleKind, ...] = ("moderator", "projector", "corridor", "economy", "assistant")
_AFTER_THE_END = (on_map.FinishGame, c.AwardPoints, c.Announce, c.TakeDown, c.PayFine)


class LiveGame:
    commands = by_type(*_RULES)

    def __init__(self, scenario: Mapping[str, Any]) -> None:
        self.scenario = read(Scenario, scenario)
        editions = Editions(self.scenario)
        self._world, self._rulebook = editions.original.world, editions.rulebook
        self._shown: tuple[Parts, LiveState] | None = None
        self._hall: tuple[Mapping[str, Status], Hall] | None = None

    def check(self) -> None:
        if faults := list(excesses(self.scenario)):
            raise Faulty(faults)
        if faults := [*map_faults(self._world), *table_faults(self.scenario.unit_types, self.scenario.boards)]:
            raise Faulty(faults)

    @property
    def name(self) -> Name:
        return self.scenario.name

    def roles(self, parts: Parts) -> Sequence[Role]:
        world = self._rulebook(LiveState.of(parts)).world
        return [*map(Role, _STAFF), *(Role("team", id) for id in world.teams)]

    def setup(self, present: Sequence[str] | None) -> Parts:
        return LiveState(map=setup(self._world, list(self._world.teams) if present is None else present)).parts()

    def part_of(self, command: Command) -> str | None:
        if isinstance(command, at_table.TableCommand | c.Staging | r.BattleRuling):
            return battle_part(command.battle)
        return None if isinstance(command, (*_ASIDES, c.Forethought)) else MAIN_PART

    def authorise(self, parts: Parts, command: Command, role: Role) -> None:
        state = LiveState.of(parts)
        if not may_command(Position(self._rulebook(state).world, state.map), state, command, role):
            raise Forbidden(_("That is not this key's to do. Ask a moderator."))

    def decide(self, parts: Parts, command: Command, now: float, dice: Dice) -> Outcome:
        state = LiveState.of(parts)
        if state.map.finished and not isinstance(command, _AFTER_THE_END):
            raise Refusal(None, _("The game is finished."))
        play = Play(self._rulebook, state, now, dice)
        (_RULES.get(type(command)) or _EXPIRIES[type(command)])(play, command)
        battles.hand_over(play, state.map)
        phones.forget_overtaken_plans(play)
        ledger.keep_the_books(play, state.map)
        # S20: a battle opens only in its phase, however it comes to open.
        opened = any(event.type == "battle_opened" for event in play.events)
        return Outcome(play.state.parts(), play.events, on_map=opened)

    scope_of = staticmethod(restoring.scope_of)
    restore = staticmethod(restoring.restore)
    wipe = staticmethod(restoring.wipe)

    def is_finished(self, parts: Parts) -> bool:
        return cast(MapState, parts[MAIN_PART]).finished

    def expiry(self, part: str) -> Command:
        if part == MAIN_PART:
            return on_map.TimeUp()
        return at_table.StepExpired(battle=part.removeprefix(battle_part("")))

    def view(self, parts: Parts, statuses: Mapping[str, Status], role: Role) -> View:
        # All the screens of one moment are given the same parts.
        if not (shown := self._shown) or shown[0] is not parts:
            shown = self._shown = parts, LiveState.of(parts)
        state, rulebook = shown[1], self._rulebook(shown[1])
        # The statuses are new after every change, but not after a mere tick of the clocks.
        if not self._hall or self._hall[0] is not statuses:
            self._hall = statuses, Hall(Position(rulebook.world, state.map), state)
        return View(rulebook, state, statuses, role, self._hall[1])

    def dump_part(self, part: Part) -> dict[str, Any]:
        return FORMATS.dump(part)

    def load_part(self, data: Mapping[str, Any]) -> Part:
        return FORMATS.load(data)
