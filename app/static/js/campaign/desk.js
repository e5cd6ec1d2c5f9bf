// The campaign's desk: a click on the map leads to a force, and a right click to the rulings on a hex.

import "../page.js";
import { openDialog } from "../dialog.js";
import { address, base, on } from "../dom.js";
import { CampaignMap } from "./map.js";
import { giveOrders } from "./orders.js";

const map = await CampaignMap.open();
const open = (dialog, parameters) => openDialog(address(`${base}/dialogs/${dialog}`, Object.entries(parameters)));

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
