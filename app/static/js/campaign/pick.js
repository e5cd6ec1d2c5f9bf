// A ruling that waits for its hex to be clicked on the map.

import { send } from "../commands.js";
import { on, one } from "../dom.js";
import { claimKeys } from "../keys.js";

export function pickHexes(map) {
  let waiting = null;
  const waitFor = (request) => (one("#picking").hidden = !(waiting = request));

  document.addEventListener("voevoda:pick", ({ detail }) => waitFor(detail));
  on("click", "#picking [data-cancel]", () => waitFor(null));
  claimKeys((event) => waiting && event.code === "Escape" && waitFor(null));
  map.addEventListener("tap", async (event) => {
    if (!waiting) return;
    event.stopImmediatePropagation();
    if (event.hex && (await send({ ...waiting.command, [waiting.field]: event.hex }))) waitFor(null);
  });
}
