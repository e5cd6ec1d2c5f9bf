"""The order being composed, worked out by the rules: what it needs yet, what it would do, and the command for it."""

from dataclasses import dataclass, field
from typing import Any, Literal

from app.kernel.errors import Malformed, VoevodaError
from app.tabletop import commands as c
from app.tabletop.state import Unit
from app.web.tabletop.choices import Choice, choices, likeliest
from app.web.tabletop.draft import Draft
from app.web.tabletop.page import TabletopPage

Need = Literal["action", "route", "place", "target", "mark", "distance", "formation"]


@dataclass(slots=True)
class Order:
    draft: Draft
    unit: Unit | None = None
    offered: dict[str, Choice] = field(default_factory=dict)
    targets: list[str] = field(default_factory=list)
    """Those that a tap would aim at, legal or not."""
    at_a_point: bool = False
    """Whether it may be aimed at the ground."""
    need: Need | None = None
    preview: dict[str, Any] = field(default_factory=dict)
    fault: VoevodaError | None = None
    in_turn: bool = True
    commands: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Ready to send: `whole`, and for a move that is short enough `half`."""


def order_of(page: TabletopPage) -> Order:
    """An open question comes before all else, and then a unit that is half way through its turn (M9)."""
    view, draft = page.view, Draft(page.params)
    if not page.in_battle:
        return Order(Draft({}))
    battle = view.position.battle
    if battle.question and page.role.may_know([battle.question.team]):
        return _foreseen(page, Order(draft.having(do=battle.question.kind)))
    halfway = battle.turn.unit if battle.turn and battle.turn.unit in view.actors else None
    unit = view.state.units.get(draft.get("unit")) or view.state.units.get(halfway or "")
    if not unit or unit.team not in battle.teams:
        return Order(Draft({}))
    offered = page.stage.once(("choices", page.role, view.status.version, unit.id), lambda: choices(page, unit))
    foes = [enemy.id for enemy in view.position.enemies(unit)] if "hold" in offered else []
    meant = likeliest(offered, draft.get("target") if draft.get("target") in foes else "")
    do = draft.get("do") if draft.get("do") in offered else meant
    order = Order(draft.having(unit=unit.id, do=do), unit, offered, foes)
    order.in_turn = unit.id in view.actors or order.draft.type in ("deploy", "spring_trap")
    _aim(page, order)
    order.need = _need(page, order, unit)
    return order if order.need else _foreseen(page, order)


def _aim(page: TabletopPage, order: Order) -> None:
    view, draft = page.view, order.draft
    choice = order.offered.get(draft.get("do"))
    is_area = draft.type == "fire" or (draft.type == "cast" and view.tables.spell[draft.subject].kind == "area")
    order.at_a_point = is_area
    if draft.type == "cast":
        order.targets = [each.id for each in view.position.on_table()]
    elif choice and draft.type == "rally":
        order.targets = choice.targets
    target = draft.get("target") if draft.get("target") in order.targets else ""
    if not target and not is_area and choice and len(choice.targets) == 1:
        target = choice.targets[0]
    order.draft = draft.having(target=target, points="" if target and is_area else draft.get("points"))


def _need(page: TabletopPage, order: Order, unit: Unit) -> Need | None:
    draft, on_screen = order.draft, not page.view.position.battle.miniatures
    match draft.type:
        case "":
            return "action"
        case "move" if on_screen and not draft.points and not draft.get("facing"):
            return "route"
        case "deploy" if on_screen and not draft.points and not unit.at:
            return "place"
        case "reform" if not draft.get("formation"):
            return "formation"
        case "fire" | "cast" if order.at_a_point:
            return "mark" if on_screen and not draft.points and not draft.get("target") else None
        case "melee" | "charge" | "shoot" | "cast" | "rally" if order.targets and not draft.get("target"):
            return "target"
    return None


def _foreseen(page: TabletopPage, order: Order) -> Order:
    view, draft = page.view, order.draft
    choice = order.offered.get(draft.get("do"))
    paces = [option.half for option in choice.options if isinstance(option, c.Move)] if choice else []
    half_only = paces == [True]
    try:
        command = draft.command(half=half_only)
    except Malformed as error:
        order.fault = error
        return order
    try:
        order.preview = view.preview(command)
    except Malformed as error:
        if view.position.battle.miniatures and hasattr(command, "distance") and not draft.get("distance"):
            order.need = "distance"
        else:
            order.fault = error
        return order
    order.fault = order.preview["refusal"]
    if not order.fault:
        try:
            _complete(page, order, half_only)
        except Malformed as error:
            order.fault = error
    return order


def _complete(page: TabletopPage, order: Order, half_only: bool) -> None:
    """Real dice narrow the preview down to the throws that can still come, and only those are sent."""
    draft = order.draft
    word: dict[str, Any] = {}
    if page.role.moderates:
        if draft.dice():
            order.preview = page.view.preview(draft.command(half=half_only, dice=draft.dice()))
        word = {"dice": draft.dice([throw["key"] for throw in order.preview["throws"]]), "ruling": draft.ruling()}
    paces = {"whole": not half_only, "half": order.preview.get("fits_half", False)}
    commands = {
        name: draft.command(half=name == "half", moment=page.status.moment, **word).model_dump(mode="json")
        for name, allowed in paces.items()
        if allowed
    }
    order.commands = commands if order.in_turn else {}
