// The list of faults, or of advice when there are none. A click on one leads to its panel, its item, its field and its hex.

import { all, element, one } from "../dom.js";
import { stepsOf } from "./paths.js";
import { say } from "./words.js";

const MOST_SHOWN = 100;

export function renderFaults(workshop) {
  const { faults, advice } = workshop.draft.review;
  const [listed, kind] = faults.length ? [faults, "fault"] : [advice, "advice"];
  const lines = listed.slice(0, MOST_SHOWN).map((each) => line(workshop, each, kind));
  if (listed.length > MOST_SHOWN) lines.push(element("li", {}, say("more", { count: listed.length - MOST_SHOWN })));
  one("#faults ul").replaceChildren(...lines);
  one("#faults h3").hidden = !advice.length;
  Object.assign(one("#faults .count"), { textContent: faults.length, hidden: !faults.length });
  one("#faults p").hidden = faults.length > 0;
  const faulty = new Set(faults.map(({ where }) => workshop.panelOf(stepsOf(where)[0]).name));
  for (const tab of all("[data-tab]")) tab.classList.toggle("faulty", faulty.has(tab.dataset.tab));
}

function line(workshop, { where, message, hex }, className) {
  const [{ draft, ruleset }, steps] = [workshop, stepsOf(where)];
  const panel = workshop.panelOf(steps[0]);
  const lead = element("button", { type: "button", className }, element("b", {}, panel.placeOf(steps)), message);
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
