// The keyboard's pointer on the board: arrows move it, and Enter does whatever a tap would.

import { one, onUpdate } from "../dom.js";
import { arrowOf, claimKeys } from "../keys.js";

/** `point(cell)` is told where it is, and `tap` of each press. */
export function listenToKeys(field, hand, point, tap) {
  let cursor = null;
  let moment = null;

  function moveTo(cell) {
    cursor = cell;
    const piece = field.piece(hand.unitOn(cell));
    one("#cursor").replaceChildren(...(cell ? [field.mark(cell, "cursor")] : []));
    one("#cursor-words").textContent = (cell && piece?.ariaLabel) || cell;
    if (cell) document.activeElement.blur();
    point(cell);
    return true;
  }

  /** A unit in the roster starts on the first cell that it may take. */
  function cellOf(id) {
    const unit = hand.scene.units[id];
    return unit?.cell ?? unit?.choices.find((each) => each.cell)?.cell;
  }

  function holdNext(by) {
    const able = Object.keys(hand.scene.units);
    const at = able.indexOf(hand.held.at(-1));
    const id = able.at((Math.max(at, by < 0 ? 0 : -1) + by) % able.length);
    if (!id) return false;
    hand.hold([id]);
    return moveTo(cellOf(id) ?? null);
  }

  claimKeys((event) => {
    const arrow = arrowOf(event);
    const from = cursor ?? cellOf(hand.held[0]) ?? cellOf(Object.keys(hand.scene.units)[0]) ?? "e5";
    if (arrow) return moveTo(field.beside(from, arrow) ?? from);
    if (event.code === "KeyN") return holdNext(event.shiftKey ? -1 : 1);
    if (event.code === "Escape") moveTo(null);
    if (event.key !== "Enter" || !cursor || event.target !== document.body) return false;
    if (!event.repeat) tap({ cell: cursor, unit: hand.unitOn(cursor), adding: event.shiftKey });
    return true;
  });

  // At a new step, Enter is the page's again, and sends the queued orders.
  onUpdate(() => {
    if (cursor && moment !== hand.scene.moment) moveTo(null);
    moment = hand.scene.moment;
  });
  document.addEventListener("pointerdown", () => cursor && moveTo(null));
}
