// Maps: their sizes and their terrain.

import { one } from "../../dom.js";
import { mapOf } from "../../hexes.js";
import { columnsOf, resized, signAt } from "../brush.js";
import { ChooserPanel } from "../panels.js";
import { withValue } from "../paths.js";
import { PLAIN, Terrain } from "../terrain.js";
import { withoutHexes } from "./lookups.js";

/** Provinces are cut to the new edge. An army or a gate beyond it is kept, and shows as a fault. */
function trimmed(scenario, map) {
  const isCutOff = (hex) => mapOf(hex) === map.id && !signAt(map, hex);
  return { ...scenario, provinces: (scenario.provinces ?? []).map((province) => withoutHexes(province, isCutOff)) };
}

export class MapsPanel extends ChooserPanel {
  #terrain = new Terrain(this.workshop, trimmed);

  constructor(workshop) {
    super(workshop, "maps");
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
    this.#terrain.render();
    one("[data-do=remove]", this.node).disabled = this.items.length === 1;
  }

  add() {
    const { speed, rows } = this.item;
    this.append({ ...this.fresh("map"), speed, rows: resized([], columnsOf(this.item) || 1, rows.length, PLAIN) });
  }

  strip() {
    this.#terrain.strip();
  }

  press(at) {
    return this.#terrain.press(at);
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
}
