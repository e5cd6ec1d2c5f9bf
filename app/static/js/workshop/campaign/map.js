// The campaign's one map: its size and its terrain.

import { signAt } from "../brush.js";
import { Panel } from "../panels.js";
import { Terrain } from "../terrain.js";
import { withoutRiversOn, withoutRoadsOn } from "./lines.js";

/** Roads and rivers are cut to the new edge. A settlement or a force beyond it is kept, and shows as a fault. */
function trimmed(scenario, map) {
  const isCutOff = (hex) => !signAt(map, hex);
  return withoutRiversOn(withoutRoadsOn(scenario, isCutOff), (edge) => edge.some(isCutOff));
}

export class MapPanel extends Panel {
  #terrain = new Terrain(this.workshop, trimmed);

  constructor(workshop) {
    super(workshop, "maps");
  }

  render() {
    super.render();
    this.#terrain.render();
  }

  strip() {
    this.#terrain.strip();
  }

  press(at) {
    return this.#terrain.press(at);
  }
}
