// The chronicle holds still while it is read. It says when play has gone on, and reloads after its own going back.

import "./page.js";
import "./keep-place.js";
import { on, one, onUpdate } from "./dom.js";

let goingBack = false;

on("change", "#selection", (form) => form.submit());
on("click", "#reload", () => location.reload());
on("click", "#dialog [data-command]", () => (goingBack = true));

onUpdate(() => {
  const behind = Number(one("#news data")?.value) > Number(one("main").dataset.seq);
  if (behind && goingBack) location.reload();
  else one("#newer").hidden = !behind;
});
