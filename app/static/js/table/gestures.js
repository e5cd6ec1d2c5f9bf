// Taps and drags on the board and the rosters, by mouse, finger or key.

import { all, element, on, one } from "../dom.js";
import { listenToKeys } from "./cursor.js";
import { coordinates } from "./field.js";

const TAP_PIXELS = 8;

/** `point(cell, from)` is told of the cell under the pointer, and of the one where a drag began. */
export function listen(field, hand, point) {
  let press = null;

  const isHolding = () => press && (press.cell || press.unit in hand.scene.units);

  function tap({ cell, unit, adding }) {
    const mover = hand.movers([unit]).length > 0;
    if (mover && (adding || hand.isGroup)) hand.toggle(unit);
    else if (cell && hand.isGroup) hand.advanceTogether(hand.shift(cell));
    else if (cell && hand.putOn(cell)) return;
    else if (unit) hand.hold(hand.held[0] === unit && cell ? [] : [unit]);
    else if (hand.unit && !hand.dilemma.length) hand.insist(cell);
    else hand.hold([]);
  }

  function beginDrag() {
    if (press.unit in hand.scene.units) {
      if (!hand.held.includes(press.unit) || hand.dilemma.length) hand.hold([press.unit]);
      const face = all("[data-card]").find((card) => card.dataset.card === press.unit).querySelector(".face");
      press.shown = element("div", { className: "carried" }, face.cloneNode(true));
      press.shown.style.fontSize = `${field.node.clientWidth / 10}px`;
    } else {
      press.shown = element("div", { className: "lasso", hidden: !press.cell || !hand.givesOrders });
    }
    document.body.append(press.shown);
  }

  function drop({ unit, cell: from }, cell) {
    if (!hand.held.includes(unit) || (cell && cell === from)) return;
    if (!cell) hand.unit?.undeploy && hand.takeBack(unit);
    else if (hand.isGroup) hand.advanceTogether(hand.shift(cell, from));
    else if (!hand.putOn(cell) && hand.unit) hand.insist(cell);
  }

  function lasso(from, to) {
    const isInside = (id) =>
      coordinates(hand.scene.units[id].cell).every((at, axis) => (at - coordinates(from)[axis]) * (at - coordinates(to)[axis]) <= 0);
    hand.hold(hand.movers().filter(isInside));
  }

  function release() {
    const released = press;
    press?.shown?.remove();
    press = null;
    point(null);
    return released;
  }

  listenToKeys(field, hand, point, tap);

  on("pointerdown", "#field, [data-card]", (node, event) => {
    if (event.button || !event.isPrimary) return;
    release();
    const cell = node.dataset.card ? null : field.cellUnder(event);
    const unit = node.dataset.card ?? hand.unitOn(cell);
    if (cell || unit) press = { cell, last: cell, unit, x: event.clientX, y: event.clientY, adding: event.shiftKey || event.ctrlKey };
  });

  document.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    const { clientX: x, clientY: y } = event;
    const cell = one("dialog[open]") ? null : field.cellUnder(event);
    if (press && !press.shown && Math.hypot(x - press.x, y - press.y) > TAP_PIXELS) beginDrag();
    if (press?.shown) {
      press.last = cell ?? press.last;
      for (const [name, at] of Object.entries({ x, y, x0: press.x, y0: press.y })) press.shown.style.setProperty(`--${name}`, `${at}px`);
    }
    point(cell, press?.shown && press.cell);
  });

  document.addEventListener("pointerup", (event) => {
    if (!press || !event.isPrimary) return;
    const released = release();
    const cell = field.cellUnder(event);
    // A thumb that slips within its cell has still tapped.
    if (!released.shown || (cell && cell === released.cell && released.shown.matches(".lasso"))) tap(released);
    else if (released.shown.matches(".carried")) drop(released, cell);
    else if (!released.shown.hidden) lasso(released.cell, released.last);
  });

  document.addEventListener("pointercancel", release);
  // Chromium takes a quick drag for a fling, even where nothing scrolls, and swallows the next tap to stop it.
  document.addEventListener("touchmove", (event) => isHolding() && event.preventDefault(), { passive: false });
  // A dragged card must not keep the focus, or Enter would press it again.
  on("mousedown", "[data-card]", (_card, event) => event.preventDefault());
  on("click", "[data-card]", (card, event) => event.detail || tap({ unit: card.dataset.card }));
  on("contextmenu", "#field", (_node, event) => {
    event.preventDefault();
    if (event.pointerType !== "touch") hand.hold([]);
  });
}
