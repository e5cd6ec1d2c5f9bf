// The keyboard's pointer on the maps. It raises the atlas's own events, so Enter does whatever a click would.

import { centre, mapOf, parse } from "./hexes.js";
import { arrowOf, claimKeys } from "./keys.js";

export class HexCursor {
  hex = null;

  /** `start()` gives the hex to begin on, and `sights()` those that E goes round. */
  constructor(atlas, start, sights) {
    this.atlas = atlas;
    atlas.addEventListener("frame", () => (this.hex = null));
    atlas.addEventListener("point", ({ hex, pointer }) => hex && !pointer.byKey && (this.hex = null));
    claimKeys((event) => {
      const arrow = arrowOf(event);
      const from = () => this.hex ?? this.#inView(start());
      if (arrow) return this.#moveTo(this.#step(from(), arrow), event);
      if (event.code === "KeyV") return this.#moveTo(this.#across(from()), event);
      if (event.code === "KeyE") return this.#moveTo(after(this.hex, sights()), event);
      if (event.code === "KeyH") return this.#tell("inspect", from(), event);
      if (!this.hex) return false;
      if (event.key === "Enter" && event.target === document.body) return event.repeat || this.#tell("tap", this.hex, event);
      if (event.code === "Escape") this.#tell("point", (this.hex = null), event);
      return false;
    });
  }

  /** This hex if its map is shown, or else the middle of what is. */
  #inView(hex) {
    const [pane] = this.atlas.shown;
    const shown = hex && this.atlas.faces(hex).find((face) => !this.#paneOf(face).node.hidden);
    return shown || (pane.hexAt(pane.middle) ?? `${pane.map}:0,0`);
  }

  /** Up and down keep to the column, as its number does. */
  #step(hex, [right, down]) {
    const { map, column, row } = parse(hex);
    const { columns, rows } = this.#paneOf(hex);
    const within = (value, size) => Math.max(0, Math.min(size - 1, value));
    return `${map}:${within(column + right, columns)},${within(row + down, rows)}`;
  }

  /** The gate's other side. From any other hex, the nearest gate on this map. */
  #across(hex) {
    const distance = (gate) => Math.hypot(centre(gate).x - centre(hex).x, centre(gate).y - centre(hex).y);
    const gates = this.atlas.gates.filter((gate) => mapOf(gate) === mapOf(hex));
    return this.atlas.faces(hex)[1] ?? gates.sort((a, b) => distance(a) - distance(b))[0];
  }

  #moveTo(hex, event) {
    if (!hex) return false;
    document.activeElement.blur();
    if (this.#paneOf(hex).node.hidden) this.atlas.frame([hex], { margin: 6 });
    this.#paneOf(hex).reveal(hex);
    this.hex = hex;
    // Panzoom moves the sheet in the next frame, and only then is it known where the hex is.
    requestAnimationFrame(() => this.hex === hex && this.#tell("point", hex, event));
    return true;
  }

  #tell(type, hex, { shiftKey, timeStamp }) {
    const pointer = { ...(hex && this.#paneOf(hex).spot(hex)), shiftKey, timeStamp, byKey: true };
    this.atlas.dispatchEvent(Object.assign(new Event(type), { hex, pointer }));
    return true;
  }

  #paneOf(hex) {
    return this.atlas.panes.get(mapOf(hex));
  }
}

const after = (hex, hexes) => hexes[(hexes.indexOf(hex) + 1) % hexes.length];
