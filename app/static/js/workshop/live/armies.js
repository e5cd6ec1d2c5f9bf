// Armies: where they start, and their units.

import { element, one } from "../../dom.js";
import { toast } from "../../toast.js";
import { repeat } from "../forms.js";
import { PiecesPanel } from "../pieces.js";
import { nameOf, say } from "../words.js";
import { colourOf } from "../lookups.js";
import { facesOf } from "./lookups.js";

export class ArmiesPanel extends PiecesPanel {
  constructor(workshop) {
    super(workshop, "armies");
    one("#recruit").addEventListener("change", ({ target }) => {
      const { value } = target;
      target.value = "";
      if (value) this.setField("units", [...this.item.units, value]);
    });
  }

  entry(army) {
    return { ...super.entry(army), colour: colourOf(this.scenario, army.team) };
  }

  facesOf({ hex }) {
    return facesOf(this.scenario, hex);
  }

  render() {
    const { maps, unit_types } = this.scenario;
    repeat(one("#army-speeds"), maps.length).forEach(({ firstChild: label, lastChild: field }, index) => {
      label.textContent = nameOf(maps[index]);
      Object.assign(field, { name: `speed.${maps[index].id}`, placeholder: maps[index].speed, ariaLabel: label.textContent });
    });
    const units = this.item?.units ?? [];
    repeat(one(".chips", this.node), units.length, () => element("button", { type: "button", className: "chip" })).forEach((chip, index) => {
      const name = nameOf(unit_types.find(({ id }) => id === units[index]) ?? { id: units[index] });
      Object.assign(chip, { textContent: name, ariaLabel: say("take-out", { name }) });
      Object.assign(chip.dataset, { index, do: "dismiss" });
    });
    one("[data-do=again]", this.node).disabled = !units.length;
    super.render();
  }

  add() {
    const { teams } = this.scenario;
    if (!teams.length) return toast(say("teams-first"));
    const team = teams.find(({ id }) => !this.items.some((army) => army.team === id))?.id ?? this.item.team;
    this.askForHex((hex) => this.append({ ...this.fresh("army"), team, hex, units: [] }));
  }

  again() {
    this.setField("units", [...this.item.units, this.item.units.at(-1)]);
  }

  dismiss(index) {
    this.setField("units", this.item.units.toSpliced(index, 1));
  }
}
