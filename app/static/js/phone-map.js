// The map on a phone. A finger cannot point, so a tap shows the route and a second tap, on a button, sends it.

import "./phone.js";
import { Atlas } from "./atlas.js";
import { element, on, one } from "./dom.js";
import { Orders } from "./orders.js";

const FINGER_PIXELS = 20;

const sheet = one("#order-sheet");
const atlas = await Atlas.open();
const orders = new Orders(atlas, 0.5);
let chosen = null;

function show() {
  const { mode } = orders.scene;
  orders.point(chosen);
  sheet.hidden = !chosen;
  if (!chosen) return;
  const note = orders.noteAt(chosen);
  const choices = mode === "look" ? [] : (note?.choices ?? []);
  const button = ({ label, fields }) =>
    element("button", { type: "button", className: "primary", onclick: () => go(fields) }, label ?? sheet.dataset[mode]);
  one("#tip").replaceChildren(...orders.describe(chosen));
  one("#choices").replaceChildren(...choices.map(button));
  one("[data-waypoint]").hidden = !note || !["plan", "move"].includes(mode) || ["attack", "join"].includes(note.action);
}

async function go(fields) {
  if (await orders.go(chosen, fields)) choose(null);
}

function choose(hex) {
  chosen = hex;
  show();
}

/** The sheet lies under the thumb, unless it would cover the hex that was tapped. */
function keepClearOf({ clientY }) {
  sheet.classList.remove("raised");
  sheet.classList.toggle("raised", clientY + FINGER_PIXELS > sheet.getBoundingClientRect().top);
}

atlas.addEventListener("tap", ({ hex, pointer }) => {
  if (hex && orders.picking) return orders.finishPicking(hex);
  const other = hex && !orders.noteAt(hex)?.choices.length && orders.otherArmyAt(hex);
  if (other) orders.choose(other);
  choose(other ? null : hex);
  keepClearOf(pointer);
});
atlas.addEventListener("frame", () => choose(null));
orders.addEventListener("change", show);

on("click", "[data-cancel]", () => choose(null));
on("click", "[data-waypoint]", async () => {
  await orders.addWaypoint(chosen);
  choose(null);
});
