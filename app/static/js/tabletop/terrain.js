// Drawing the field. The form holds the thing in hand, so all that the pointer does can be typed too.

import "../page.js";
import { send } from "../commands.js";
import { on, one, onUpdate } from "../dom.js";
import { dragged, handles, withCorner } from "./outline.js";
import { FieldPane, formatPoints, parsePoints } from "./pane.js";

const form = one("#pen");
const fields = form.elements;
const pane = new FieldPane(one("#field"));
const marks = one("svg.marks");
/** What is being changed, as the server has it. Null for something new. */
let held = null;

const kind = () => (["lock", "trap"].includes(fields.brush.value) ? fields.brush.value : "area");
const points = () => parsePoints(fields.points.value).filter((point) => point.length === 2 && point.every(Number.isFinite));

function show() {
  const corners = points();
  form.dataset.kind = kind();
  fields.points.setCustomValidity(kind() === "area" && corners.length < 3 ? fields.points.dataset.tooFew : "");
  marks.setAttribute("viewBox", one("svg.ground").getAttribute("viewBox"));
  marks.replaceChildren(...handles(corners));
}

function put(corners) {
  fields.points.value = formatPoints(corners.map((point) => pane.snapped(point)));
  show();
}

function clear() {
  held = null;
  fields.name.value = "";
  put([]);
}

pane.onTap = (point, event) => {
  if (!event.target.matches(".handle")) put(kind() === "area" ? withCorner(points(), point, held) : [point]);
  form.focus({ preventScroll: true });
};
pane.onGrab = ({ dataset: { handle } }, grabbed) => {
  const corners = points();
  return handle && { move: (point) => put(dragged(corners, handle, grabbed, point)) };
};

on("click", "[data-thing]", ({ dataset }) => {
  const thing = JSON.parse(dataset.thing);
  held = { ...dataset, thing };
  fields.brush.value = thing.terrain ?? dataset.kind;
  fields.name.value = dataset.name;
  for (const name of ["area", "status", "kind", "team"]) if (name in thing) fields[name].value = thing[name] ?? "";
  fields.points.value = formatPoints(thing.points ?? (thing.at ? [thing.at] : []));
  show();
  form.focus({ preventScroll: true });
});
on("click", "[data-pen]", ({ dataset }) => (dataset.pen === "clear" ? clear() : put(points().slice(0, -1))));
on("input", "#pen", () => (kind() === form.dataset.kind ? show() : clear()));

on("submit", "#pen", async (_form, event) => {
  event.preventDefault();
  const value = (name) => fields[name].value.trim() || null;
  const id = held?.thing.id ?? JSON.parse(one("[data-free]").dataset.free)[kind()];
  // A name that was left alone keeps its other languages.
  const name = held && held.name === fields.name.value ? held.thing.name : value("name");
  const at = points().at(-1) ?? null;
  const thing = {
    area: { id, name, terrain: fields.brush.value, points: points() },
    lock: { id, name, at, area: value("area"), status: value("status") },
    trap: { id, at, kind: value("kind"), team: value("team"), by: held?.thing.by },
  }[kind()];
  if (await send({ type: "draw", [kind()]: thing })) clear();
});

onUpdate(show);
