// The campaign's desk: a click on the map leads to a force, and a right click to all that is on a hex.

import "../page.js";
import "./throws.js";
import { openDialog } from "../dialog.js";
import { address, all, base, on, onUpdate } from "../dom.js";
import { CampaignMap } from "./map.js";
import { giveOrders } from "./orders.js";
import { pickHexes } from "./pick.js";

const map = await CampaignMap.open();
const open = (dialog, parameters) => openDialog(address(`${base}/dialogs/${dialog}`, Object.entries(parameters)));

// First, so that the click which a ruling waits for gives no order.
pickHexes(map);
giveOrders(map);

map.addEventListener("inspect", ({ hex }) => hex && open("hex", { hex }));
map.addEventListener("tap", ({ hex }) => {
  if (!hex || map.scene.phase === "movement") return;
  const forces = map.forcesAt(hex);
  if (forces.length === 1) open("force", { force: forces[0].id });
  else if (forces.length || hex in map.scene.settlements) open("hex", { hex });
});

on("click", "[data-choose]", ({ dataset }) => {
  map.pane.reveal(dataset.at);
  if (map.scene.phase === "movement") map.choose(dataset.choose);
  else open("force", { force: dataset.choose });
});

function markTheChosen() {
  for (const button of all("[data-choose]")) button.setAttribute("aria-current", button.dataset.choose === map.chosen);
}
map.addEventListener("choose", markTheChosen);
onUpdate(markTheChosen);
