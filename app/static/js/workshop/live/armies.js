// Armies: where they start, and their units.

import { element, one } from "../../dom.js";
import { toast } from "../../toast.js";
import { repeat } from "../forms.js";
import { ChooserPanel } from "../panels.js";
import { nameOf, say } from "../words.js";
import { colourOf, facesOf, placeName } from "./lookups.js";

export class ArmiesPanel extends ChooserPanel {
  /** What the next click on the map does with its hex. */
  #placing = null;

  constructor(workshop) {
    super(workshop, "armies");
    one("#recruit").addEventListener("change", ({ target }) => {
      const { value } = target;
      target.value = "";
      if (value) this.setField("units", [...this.item.units, value]);
    });
  }

  get hint() {
    return this.#placing ? say("place-army") : super.hint;
  }

  entry({ team, hex }) {
    return { colour: colourOf(this.scenario, team), note: placeName(this.draft, hex) };
  }

  hexOf({ hex }) {
    return hex;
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
    this.#askForHex((hex) => this.append({ ...this.fresh("army"), team, hex, units: [] }));
  }

  move() {
    this.#askForHex((hex) => this.setField("hex", hex));
  }

  again() {
    this.setField("units", [...this.item.units, this.item.units.at(-1)]);
  }

  dismiss(index) {
    this.setField("units", this.item.units.toSpliced(index, 1));
  }

  cancel() {
    this.#placing = null;
  }

  press({ hex }) {
    if (!hex) return undefined;
    const place = this.#placing;
    if (place) {
      this.cancel();
      place(hex);
      this.workshop.render();
    }
    const isHere = (army) => facesOf(this.scenario, army.hex).includes(hex);
    const index = this.item && isHere(this.item) ? this.chosen : this.items.findIndex(isHere);
    if (index < 0) return undefined;
    if (!place) this.select(index);
    return ({ hex: onto, gesture }) => onto && this.setField("hex", onto, gesture);
  }

  mark(pen) {
    if (this.item) pen.outline(facesOf(this.scenario, this.item.hex), "#ffc400", 5);
  }

  #askForHex(place) {
    this.#placing = place;
    this.workshop.render();
  }
}
