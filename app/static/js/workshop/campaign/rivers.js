// Rivers, which run along the edges of hexes, and the bridges over them.

import { centre } from "../../hexes.js";
import { toast } from "../../toast.js";
import { neighbours } from "../brush.js";
import { chosenTool } from "../forms.js";
import { ChooserPanel } from "../panels.js";
import { inWords, say } from "../words.js";
import { apart, cornerAt, endsOf, hasEdge, isEdge, riverEdges, touches, withoutRiversOn } from "./lines.js";

export class RiversPanel extends ChooserPanel {
  constructor(workshop) {
    super(workshop, "rivers", ["rivers", "bridges"]);
  }

  label(river) {
    return inWords(river.name) || say("rivers", { number: this.items.indexOf(river) + 1 });
  }

  placeOf(steps) {
    return steps[0] === "bridges" ? this.title : super.placeOf(steps);
  }

  reveal(steps) {
    if (steps[0] === "rivers") super.reveal(steps);
  }

  hexOf({ edges }) {
    return edges[0][0];
  }

  withItems(rivers) {
    const flowing = riverEdges({ rivers });
    return { ...this.scenario, rivers, bridges: (this.scenario.bridges ?? []).filter((edge) => hasEdge(flowing, edge)) };
  }

  press(at) {
    if (!at.hex) return undefined;
    const [tool, edge] = [chosenTool("river-tool"), this.#edgeAt(at)];
    if (tool === "river") return this.#dig(at, edge);
    if (tool === "bridge") return void this.#bridge(edge);
    const erase = (over) => {
      const gone = over.hex && this.#edgeAt(over);
      if (gone) this.draft.change(withoutRiversOn(this.scenario, (each) => isEdge(each, gone)), over.gesture);
    };
    erase(at);
    return erase;
  }

  get chosenLines() {
    return this.item?.edges.map((edge) => endsOf(edge));
  }

  /** The keyboard presses the very middle of a hex, so it says which side it means. */
  #edgeAt({ hex, point, across }) {
    const other = apart(point, centre(hex)) ? across : neighbours(this.workshop.map, hex)[chosenTool("river-side")];
    return other && [hex, other];
  }

  #bridge(edge) {
    if (!edge || !hasEdge(riverEdges(this.scenario), edge)) return toast(say("river-first"));
    const { bridges = [] } = this.scenario;
    this.draft.set(["bridges"], hasEdge(bridges, edge) ? bridges.filter((each) => !isEdge(each, edge)) : [...bridges, edge]);
  }

  /** A click takes the nearest edge. A drag goes from corner to corner instead, so that it leaves no spurs. */
  #dig(start, nearest) {
    const [rivers, { map }] = [this.items, this.workshop];
    let [corner, dug] = [cornerAt(map, start.hex, start.point), []];
    const show = () => this.#flow(rivers, dug.length ? dug : [nearest].filter(Boolean), start.gesture);
    show();
    return ({ hex, point }) => {
      if (!hex) return;
      const next = cornerAt(map, hex, point);
      const edge = next.filter((each) => corner.includes(each));
      const isSame = edge.length === Math.max(corner.length, next.length);
      corner = next;
      if (isSame || edge.length !== 2) return;
      dug = dug.length && isEdge(dug.at(-1), edge) ? dug.slice(0, -1) : [...dug, edge];
      show();
    };
  }

  /** New edges join a river that they touch, or else make one. */
  #flow(rivers, edges, gesture) {
    const flowing = riverEdges({ rivers });
    const fresh = edges.filter((edge, index) => !hasEdge([...flowing, ...edges.slice(0, index)], edge));
    const joined = rivers.findIndex((river) => river.edges.some((edge) => edges.some((each) => touches(edge, each))));
    const [index, river] = joined < 0 ? [rivers.length, { edges: [] }] : [joined, rivers[joined]];
    this.draft.set(["rivers"], fresh.length ? rivers.toSpliced(index, 1, { ...river, edges: [...river.edges, ...fresh] }) : rivers, gesture);
    if (edges.length) this.select(index);
  }
}
