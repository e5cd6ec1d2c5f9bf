// Roads and highways, drawn by dragging from hex to hex.

import { centre, labelOf, WIDTH } from "../../hexes.js";
import { chosenTool } from "../forms.js";
import { ChooserPanel } from "../panels.js";
import { inWords, say } from "../words.js";
import { apart, wayBetween, withoutRoadsOn } from "./lines.js";

const HEART = WIDTH * 0.42;

const kindOf = (road) => road.kind ?? "road";

export class RoadsPanel extends ChooserPanel {
  constructor(workshop) {
    super(workshop, "roads");
  }

  label(road) {
    return inWords(road.name) || say(kindOf(road));
  }

  entry({ hexes }) {
    const axes = this.draft.review.axes[this.workshop.map.id];
    return { note: [hexes[0], hexes.at(-1)].map((hex) => labelOf(hex, axes)).join(" – ") };
  }

  hexOf({ hexes }) {
    return hexes[0];
  }

  press(at) {
    if (!at.hex) return undefined;
    const tool = chosenTool("road-tool");
    if (tool !== "erase") return this.#lay(at.hex, tool);
    const erase = ({ hex, gesture }) => this.draft.change(withoutRoadsOn(this.scenario, (each) => each === hex), gesture);
    erase(at);
    return erase;
  }

  get chosenLines() {
    return this.item && [this.item.hexes.map(centre)];
  }

  /** A stroke from the end of a road of its kind goes on with that road. Going back over the last step takes it up. */
  #lay(start, kind) {
    const roads = this.items;
    const under = roads.findIndex(({ hexes }) => hexes.includes(start));
    if (under >= 0) this.select(under);
    const joined = roads.findIndex((road) => kindOf(road) === kind && [road.hexes[0], road.hexes.at(-1)].includes(start));
    const [index, road] = joined < 0 ? [roads.length, { kind, hexes: [start] }] : [joined, roads[joined]];
    const stem = road.hexes.at(-1) === start ? road.hexes : road.hexes.toReversed();
    let laid = [start];
    return ({ hex, point, gesture }) => {
      // A hand that only clips a hex's corner does not mean that hex.
      if (!hex || hex === laid.at(-1) || apart(point, centre(hex)) > HEART) return;
      laid = hex === laid.at(-2) ? laid.slice(0, -1) : [...laid, ...wayBetween(this.workshop.map, laid.at(-1), hex)];
      this.chosen = index;
      this.draft.set(["roads"], laid.length > 1 ? roads.toSpliced(index, 1, { ...road, hexes: [...stem, ...laid.slice(1)] }) : roads, gesture);
    };
  }
}
