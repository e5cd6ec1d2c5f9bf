// Unit types.

import { all } from "../../dom.js";
import { TablePanel } from "../panels.js";
import { withValue } from "../paths.js";
import { palette } from "../words.js";

const FIRST_FIGURES = { kind: "infantry", weight: "light", attack: 2, defence: 2, health: 4, speed: 2 };
const FIRST_VOLLEY = { light: 2, heavy: 1 };

const shoots = ({ kind }) => palette.archers.includes(kind);

export class UnitTypesPanel extends TablePanel {
  constructor(workshop) {
    super(workshop, "unit_types");
  }

  renderRow(row, type) {
    for (const field of all("[name^=ranged]", row)) field.disabled = !shoots(type);
  }

  add() {
    this.append({ ...this.fresh("unit"), ...FIRST_FIGURES });
  }

  /** A type gains its volley as it becomes archers, and loses it as it ceases to be. */
  edit([, index, ...field], value, gesture) {
    const type = withValue(this.items[index], field, value);
    this.draft.set([this.name, index], withValue(type, ["ranged"], shoots(type) ? { ...FIRST_VOLLEY, ...type.ranged } : undefined), gesture);
  }

  forget(scenario, id) {
    return { ...scenario, armies: scenario.armies.map((army) => ({ ...army, units: army.units.filter((type) => type !== id) })) };
  }
}
