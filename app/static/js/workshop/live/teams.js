// Teams, in the order of their turns.

import { one } from "../../dom.js";
import { TablePanel } from "../panels.js";
import { withValue } from "../paths.js";
import { colourOf, freeColour } from "../lookups.js";

export class TeamsPanel extends TablePanel {
  constructor(workshop) {
    super(workshop, "teams");
  }

  renderRow(row, team, index) {
    one(".place", row).textContent = index + 1;
    one("[name=colour]", row).dataset.default = colourOf(this.scenario, team.id);
    for (const name of ["turn_seconds", "army_limit"]) {
      const field = one(`[name=${name}]`, row);
      field.dataset.usual ??= field.placeholder;
      field.placeholder = this.scenario.settings?.[name] ?? field.dataset.usual;
    }
  }

  add() {
    this.append({ ...this.fresh("team"), colour: freeColour(this.scenario) });
  }

  forget(scenario, id) {
    const { provinces = [], wars = [], alliances = [], armies } = scenario;
    return {
      ...scenario,
      provinces: provinces.map((province) => (province.owner === id ? withValue(province, ["owner"], undefined) : province)),
      wars: wars.filter((pair) => !pair.includes(id)),
      alliances: alliances.filter((pair) => !pair.includes(id)),
      armies: armies.filter(({ team }) => team !== id),
    };
  }
}
