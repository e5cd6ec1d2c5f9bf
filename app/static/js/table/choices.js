// The panel beside the board: the held unit's card and its blows as buttons. In a response, every unit's.

import { all, element, one } from "../dom.js";
import { loss } from "./marks.js";

const panel = one("#choices");
const words = panel.dataset;
let listed = "";

export function listChoices(hand) {
  const responders = document.body.classList.contains("responding") ? Object.keys(hand.scene.units) : [];
  const shown = hand.held.length ? hand.held : responders;
  const parts = hand.isGroup ? [note(words.group)] : shown.map((id) => unitPanel(hand, id));
  // A push that changes nothing here must not take a button from under a thumb.
  const markup = parts.map((part) => part.outerHTML).join();
  if (markup === listed) return;
  listed = markup;
  panel.replaceChildren(...parts);
  panel.parentElement.scrollTop = 0;
}

function unitPanel(hand, id) {
  const unit = hand.scene.units[id];
  const card = all("[data-card]").find((each) => each.dataset.card === id);
  const blows = hand.dilemma.length ? hand.dilemma : (unit?.choices.filter((each) => each.best) ?? []);
  const parts = [
    element("div", { className: "unit-card" }, ...(card?.cloneNode(true).children ?? [])),
    hand.dilemma.length > 0 && note(words.whom),
    ...blows.flatMap((choice) => [blowButton(choice, () => hand.choose(id, choice)), working(choice)]),
    unit?.choices.some((each) => each.order.type === "evade") && button("evade", () => hand.hold([id]), words.evade),
    unit?.undeploy && button("take-back", () => hand.takeBack(id), words.takeBack),
    id in hand.scene.queued && button("cancel", () => hand.cancelOrders(id), words.cancel),
  ];
  return element("section", {}, ...parts.filter(Boolean));
}

function blowButton({ words: name, deals, takes }, action) {
  const figure = (className, health) => element("b", { className }, element("small", {}, words[className]), loss(health));
  return button(
    "blow",
    action,
    element("span", {}, name),
    figure("deals", deals),
    takes === undefined ? "" : figure("takes", takes),
  );
}

/** The server's markup, in which each term leads to its rule. So it stands under the button, not in it. */
function working({ sum }) {
  return sum && element("p", { className: "working", innerHTML: sum });
}

function button(className, onclick, ...children) {
  return element("button", { type: "button", className, onclick }, ...children);
}

function note(text) {
  return element("p", { className: "hint" }, text);
}
