// What the hand could do, drawn on the board: cells in reach, range and cover, routes, and the cost of each blow.

import { all, element, one } from "../dom.js";

// Which units are lit is the script's business, and a push must not make them blink.
htmx.config.morphIgnore.push("data-able", "data-held");

/** Where the pointer is: `cell`, and `from` while dragging. */
export function drawMarks(field, hand, pointer) {
  const pointed = pointer.cell && !hand.isGroup ? hand.choicesAt(pointer.cell) : [];
  const by = pointer.cell && hand.isGroup && hand.shift(pointer.cell, pointer.from);
  const goals = by ? hand.goals(by) : [...pointed, ...hand.dilemma].map((each) => each.cell).filter(Boolean);
  lightUnits(hand);
  one("#marks").replaceChildren(...reach(field, hand), ...goals.map((cell) => field.mark(cell, "goal")));
  one("#tags").replaceChildren(...costs(field, hand, pointed));
  one("#traces").replaceChildren(
    ...hand.scene.plans.filter(({ cells }) => cells.every(Boolean)).map(({ kind, cells }) => field.line(cells, `${kind} planned`)),
    ...(hand.dilemma.length && !pointed.length ? hand.dilemma : pointed).flatMap((choice) => lines(field, hand, choice)),
  );
}

function lightUnits({ scene, held }) {
  for (const node of all("[data-unit], [data-ghost], [data-card]")) {
    const id = node.dataset.unit ?? node.dataset.ghost ?? node.dataset.card;
    node.toggleAttribute("data-able", id in scene.units);
    node.toggleAttribute("data-held", held.includes(id));
  }
  document.body.classList.toggle("responding", scene.step === "response" && !scene.queues && Object.keys(scene.units).length > 0);
}

function reach(field, { unit }) {
  if (!unit) return [];
  const kinds = new Map(unit.choices.filter((each) => each.cell).map((each) => [each.cell, each.target ? "assault" : "reach"]));
  return [
    ...Object.entries(unit.fire).map(([cell, covered]) => field.mark(cell, covered ? "covered" : "in-range")),
    ...[...kinds].map(([cell, kind]) => field.mark(cell, kind)),
  ];
}

/** On each enemy, what tapping it would cost it and the held unit. */
function costs(field, hand, pointed) {
  const offered = hand.dilemma.length ? hand.dilemma : (hand.unit?.choices.filter((each) => each.best) ?? []);
  const firsts = new Map([...pointed, ...offered].filter((each) => each.target).reverse().map((each) => [each.target, each]));
  return [...firsts].flatMap(([target, { deals, takes }]) => {
    const cell = field.piece(target)?.dataset.cell;
    const figures = [element("b", { className: "deals" }, loss(deals))];
    if (takes !== undefined) figures.push(element("b", { className: "takes" }, loss(takes)));
    return cell ? [field.mark(cell, "target", element("span", {}, ...figures))] : [];
  });
}

function lines(field, { unit }, { order, route, cell, target }) {
  if (!unit?.cell) return [];
  const enemy = target && field.piece(target)?.dataset.cell;
  return [
    ...(route?.length ? [field.line([unit.cell, ...route], "route")] : []),
    ...(enemy ? [field.line([cell ?? unit.cell, enemy], order.type === "shoot" ? "shot" : "blow")] : []),
  ];
}

export const loss = (health) => (health ? `−${health}` : "0");
