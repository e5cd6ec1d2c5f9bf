// The table's screen: it joins the hand, the gestures that move it, and what is drawn for it.

import "./phone.js";
import { on, one, onUpdate } from "./dom.js";
import { isHotkey } from "./keys.js";
import { listChoices } from "./table/choices.js";
import { animate } from "./table/effects.js";
import { Field } from "./table/field.js";
import { listen } from "./table/gestures.js";
import { Hand } from "./table/hand.js";
import { handOver } from "./table/handover.js";
import { drawMarks } from "./table/marks.js";

const field = new Field(one("#field"));
const hand = new Hand();
let pointer = {};

function draw() {
  drawMarks(field, hand, pointer);
  listChoices(hand);
  offerRuling();
}

/** The ruling's form opens on the held unit. */
function offerRuling() {
  const button = one("#ruling");
  if (!button) return;
  const url = new URL(button.dataset.dialog, location.href);
  url.searchParams.set("unit", hand.held[0] ?? "");
  button.dataset.dialog = url.pathname + url.search;
}

hand.addEventListener("change", draw);
onUpdate(() => {
  hand.refresh();
  draw();
  animate(field);
  handOver(hand.scene);
});

listen(field, hand, (cell, from) => {
  if (cell === pointer.cell && from === pointer.from) return;
  pointer = { cell, from };
  drawMarks(field, hand, pointer);
});

on("click", "#select-all", () => hand.hold(hand.isGroup && hand.held.length === hand.movers().length ? [] : hand.movers()));
on("click", "#forward", () => hand.advanceTogether());

document.addEventListener("keydown", (event) => {
  if (!isHotkey(event)) return;
  if (event.code === "Escape") hand.hold([]);
  if (["Delete", "Backspace"].includes(event.code) && hand.unit?.undeploy) hand.takeBack(hand.held[0]);
});
