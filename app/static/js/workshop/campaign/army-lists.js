// The types of figure, and whose army lists have them.

import { element, one } from "../../dom.js";
import { repeat } from "../forms.js";
import { colourOf } from "../lookups.js";
import { TablePanel } from "../panels.js";
import { withValue } from "../paths.js";
import { nameOf, say } from "../words.js";

export const withoutType = (scenario, id) => ({
  ...scenario,
  forces: (scenario.forces ?? []).map((force) => withValue(force, ["figures", id], undefined)),
});

const tick = () => element("label", { className: "check" }, element("input", { type: "checkbox", name: "teams" }), element("i", { className: "dot" }), element("span"));

export class ArmyListsPanel extends TablePanel {
  constructor(workshop) {
    super(workshop, "unit_types");
  }

  /** A player who is not in the scenario has a tick too, so that it can be taken off. */
  renderRow(row, { teams: listed = [] }) {
    const { teams } = this.scenario;
    const strangers = listed.filter((id) => !teams.some((team) => team.id === id)).map((id) => ({ id }));
    const players = [...teams, ...strangers];
    one("summary", row).textContent = players.filter(({ id }) => listed.includes(id)).map(nameOf).join(", ") || say("everyone");
    repeat(one("[data-players]", row), players.length, tick).forEach(({ children: [box, dot, name] }, index) => {
      box.value = players[index].id;
      dot.style.setProperty("--team", colourOf(this.scenario, box.value));
      name.textContent = nameOf(players[index]);
    });
  }

  add() {
    this.append({ ...this.fresh("type"), kind: "infantry", speed: 4, cost: 10 });
  }

  forget(scenario, id) {
    return withoutType(scenario, id);
  }
}
