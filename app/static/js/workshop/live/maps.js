// Maps: their sizes and their terrain.

import { all, one } from "../../dom.js";
import { mapOf, parse } from "../../hexes.js";
import { columnsOf, covered, painted, resized, signAt } from "../brush.js";
import { chosenTool, refuse } from "../forms.js";
import { ChooserPanel } from "../panels.js";
import { withValue } from "../paths.js";
import { drawTile } from "../pen.js";
import { palette } from "../words.js";
import { withoutHexes } from "./lookups.js";

const PLAIN = ".";

export class MapsPanel extends ChooserPanel {
  #size = [one("#columns"), one("#rows")];

  constructor(workshop) {
    super(workshop, "maps");
    for (const swatch of all("[data-swatch]")) drawTile(swatch.getContext("2d"), palette.terrain[swatch.dataset.swatch], 1.95);
    // Not as it is typed: on the way to 24, a size of 2 would cut the map.
    for (const field of this.#size) field.addEventListener("change", () => (refuse(field) ? this.#showSize() : this.#resize()));
  }

  /** The chosen map is the one on the easel. */
  get chosen() {
    return this.items.indexOf(this.workshop.map);
  }

  set chosen(index) {
    if (this.items[index]) this.workshop.showMap(this.items[index].id);
  }

  entry(map) {
    return { note: `${columnsOf(map)} × ${map.rows.length}` };
  }

  render() {
    super.render();
    if (!this.#size.includes(document.activeElement)) this.#showSize();
    one("[data-do=remove]", this.node).disabled = this.items.length === 1;
    one("#map-art").hidden = !this.item.art;
  }

  add() {
    const { speed, rows } = this.item;
    this.append({ ...this.fresh("map"), speed, rows: resized([], columnsOf(this.item) || 1, rows.length, PLAIN) });
  }

  strip() {
    this.setField("art", undefined);
  }

  press(at) {
    const brush = chosenTool("brush");
    const paint = ({ hex, gesture }) => {
      if (!hex) return;
      const hexes = covered(this.item, hex, brush, (each) => signAt(this.item, each));
      this.setField("rows", painted(this.item.rows, hexes.map(parse), chosenTool("terrain")), gesture);
    };
    paint(at);
    return at.hex && brush !== "fill" ? paint : undefined;
  }

  forget(scenario, id) {
    const isOnIt = (hex) => mapOf(hex) === id;
    const { provinces = [], gates = [], scans = [], armies } = scenario;
    return {
      ...scenario,
      provinces: provinces.filter(({ hexes }) => !hexes.length || !hexes.every(isOnIt)).map((each) => withoutHexes(each, isOnIt)),
      gates: gates.filter(({ hexes }) => !hexes.some(isOnIt)),
      scans: scans.filter(({ map }) => map !== id),
      armies: armies.filter(({ hex }) => !isOnIt(hex)).map((army) => withValue(army, ["speed", id], undefined)),
    };
  }

  #showSize() {
    [this.#size[0].value, this.#size[1].value] = [columnsOf(this.item), this.item.rows.length];
  }

  /** Provinces are cut to the new edge. An army or a gate beyond it is kept, and shows as a fault. */
  #resize() {
    const [columns, rows] = this.#size.map((field) => Math.max(1, field.valueAsNumber));
    const map = { ...this.item, rows: resized(this.item.rows, columns, rows, PLAIN) };
    const isCutOff = (hex) => mapOf(hex) === map.id && !signAt(map, hex);
    const provinces = (this.scenario.provinces ?? []).map((province) => withoutHexes(province, isCutOff));
    this.draft.change({ ...this.scenario, maps: this.items.with(this.chosen, map), provinces });
  }
}
