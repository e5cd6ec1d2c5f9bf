// Provinces: their hexes, seats and owners.

import { toast } from "../../toast.js";
import { covered, signAt } from "../brush.js";
import { chooseTool, chosenTool } from "../forms.js";
import { ChooserPanel } from "../panels.js";
import { palette, say } from "../words.js";
import { drawName } from "./drawing.js";
import { colourOf } from "../lookups.js";
import { facesOf, provincesAt, withoutHexes } from "./lookups.js";

export class ProvincesPanel extends ChooserPanel {
  constructor(workshop) {
    super(workshop, "provinces");
  }

  entry({ owner, hexes }) {
    return { colour: colourOf(this.scenario, owner), note: hexes.length };
  }

  hexOf({ seat, hexes }) {
    return seat ?? hexes[0];
  }

  add() {
    const owner = this.item?.owner;
    chooseTool("survey", "paint");
    this.append({ ...this.fresh("province"), ...(owner && { owner }), hexes: [] });
  }

  press(at) {
    const [tool, brush] = [chosenTool("survey"), chosenTool("province-brush")];
    if (!at.hex) return undefined;
    if (!this.item) return toast(say("province-first"));
    if (tool === "pick") return this.#pick(at.hex);
    if (tool === "seat") return this.#seat(at);
    const use = ({ hex, gesture }) => hex && this.#survey(tool, this.#covered(hex, brush), gesture);
    use(at);
    return brush === "fill" ? undefined : use;
  }

  mark(pen) {
    if (!this.item) return;
    pen.tint(this.item.hexes, "#ffd75e", 0.3);
    pen.outline(this.item.hexes, "#2b2118", 3.5);
    drawName(pen, this.item, { size: 15, bold: true });
  }

  /** On a split hex, a second click chooses the other province. */
  #pick(hex) {
    const here = provincesAt(this.scenario, hex);
    if (here.length) this.select(this.items.indexOf(here[(here.indexOf(this.item) + 1) % here.length]));
  }

  #seat({ hex, gesture }) {
    if (!provincesAt(this.scenario, hex).includes(this.item)) this.#survey("paint", [hex], gesture);
    this.setField("seat", hex, gesture);
  }

  /** A wide brush keeps to the land, and a fill also stops at borders. */
  #covered(hex, brush) {
    const { map } = this.workshop;
    const isBarred = (each) => Boolean(palette.terrain[signAt(map, each)]?.barred);
    const held = new Map(brush === "fill" ? this.items.flatMap(({ id, hexes }) => hexes.map((each) => [each, id])) : []);
    return covered(map, hex, brush, (each) => `${isBarred(each)} ${held.get(each)}`).filter((each) => each === hex || !isBarred(each));
  }

  #survey(tool, hexes, gesture) {
    const touched = new Set(hexes.flatMap((hex) => facesOf(this.scenario, hex)));
    const [isTouched, own] = [(hex) => touched.has(hex), new Set(this.item.hexes)];
    const added = hexes.filter((hex) => !facesOf(this.scenario, hex).some((face) => own.has(face)));
    const provinces = this.items.map((province) => {
      if (province !== this.item) return tool === "paint" ? withoutHexes(province, isTouched) : province;
      if (tool === "erase") return withoutHexes(province, isTouched);
      return added.length ? { ...province, hexes: [...province.hexes, ...added] } : province;
    });
    if (provinces.some((province, index) => province !== this.items[index])) this.draft.set(["provinces"], provinces, gesture);
  }
}
