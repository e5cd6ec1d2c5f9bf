// The list of faults. A click on one leads to its panel, its item, its field and its hex.

import { all, element, one } from "../dom.js";
import { stepsOf } from "./paths.js";
import { say } from "./words.js";

const MOST_SHOWN = 100;

export function renderFaults(workshop) {
  const { faults } = workshop.draft.review;
  const lines = faults.slice(0, MOST_SHOWN).map((fault) => line(workshop, fault));
  if (faults.length > MOST_SHOWN) lines.push(element("li", {}, say("more", { count: faults.length - MOST_SHOWN })));
  one("#faults ul").replaceChildren(...lines);
  Object.assign(one("#faults .count"), { textContent: faults.length, hidden: !faults.length });
  one("#faults p").hidden = faults.length > 0;
  const faulty = new Set(faults.map(({ where }) => workshop.panelOf(stepsOf(where)[0]).name));
  for (const tab of all("[data-tab]")) tab.classList.toggle("faulty", faulty.has(tab.dataset.tab));
}

function line(workshop, { where, message, hex }) {
  const [{ draft, ruleset }, steps] = [workshop, stepsOf(where)];
  const panel = workshop.panelOf(steps[0]);
  const lead = element("button", { type: "button", className: "fault" }, element("b", {}, panel.placeOf(steps)), message);
  lead.addEventListener("click", () => {
    workshop.open(panel);
    panel.reveal(steps);
    if (hex) workshop.lookAt(hex);
  });
  const debris = ruleset.debris(steps);
  if (!debris) return element("li", {}, lead);
  const remove = element("button", { type: "button", className: "small" }, say("remove"));
  // The path is that of the scenario as it was reviewed.
  remove.addEventListener("click", () => draft.status === "saved" && draft.set(debris, undefined));
  return element("li", {}, lead, remove);
}
