// The size and the terrain of the map on the easel, for whichever panel holds those fields and tools.

import { all, one } from "../dom.js";
import { parse } from "../hexes.js";
import { columnsOf, covered, painted, resized, signAt } from "./brush.js";
import { chosenTool, refuse } from "./forms.js";
import { drawTile } from "./pen.js";
import { palette } from "./words.js";

export const PLAIN = ".";

export class Terrain {
  #size = [one("#columns"), one("#rows")];

  /** `trimmed(scenario, map)` gives the scenario less what a resized map has no room for. */
  constructor(workshop, trimmed) {
    Object.assign(this, { workshop, trimmed, draft: workshop.draft });
    for (const swatch of all("[data-swatch]")) drawTile(swatch.getContext("2d"), palette.terrain[swatch.dataset.swatch], 1.95);
    // Not as it is typed: on the way to 24, a size of 2 would cut the map.
    for (const field of this.#size) field.addEventListener("change", () => (refuse(field) ? this.#showSize() : this.#resize()));
  }

  get #index() {
    return this.workshop.maps.indexOf(this.workshop.map);
  }

  render() {
    if (!this.#size.includes(document.activeElement)) this.#showSize();
    one("#map-art").hidden = !this.workshop.map.art;
  }

  strip() {
    this.draft.set(["maps", this.#index, "art"], undefined);
  }

  press(at) {
    const brush = chosenTool("brush");
    const paint = ({ hex, gesture }) => {
      if (!hex) return;
      const { map } = this.workshop;
      const hexes = covered(map, hex, brush, (each) => signAt(map, each));
      this.draft.set(["maps", this.#index, "rows"], painted(map.rows, hexes.map(parse), chosenTool("terrain")), gesture);
    };
    paint(at);
    return at.hex && brush !== "fill" ? paint : undefined;
  }

  #showSize() {
    const { map } = this.workshop;
    [this.#size[0].value, this.#size[1].value] = [columnsOf(map), map.rows.length];
  }

  #resize() {
    const [columns, rows] = this.#size.map((field) => Math.max(1, field.valueAsNumber));
    const [{ map: old, maps }, { scenario }] = [this.workshop, this.draft];
    const map = { ...old, rows: resized(old.rows, columns, rows, PLAIN) };
    this.draft.change(this.trimmed({ ...scenario, maps: maps.with(this.#index, map) }, map));
  }
}
