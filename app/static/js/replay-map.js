// The map of a replay. It follows the action until the reader pans or zooms, and from then on stays where it is put.

import { Atlas } from "./atlas.js";
import { on, one } from "./dom.js";

export async function openMap(onTap) {
  const atlas = await Atlas.open();
  const follow = one("#follow");
  const look = () => atlas.frame(atlas.scene.focus, { margin: 6, closest: 1.1 });
  const keepUp = () => follow.checked && atlas.scene.focus.length && look();
  const letGo = () => (follow.checked = false);

  document.addEventListener("voevoda:frame", keepUp);
  document.addEventListener("voevoda:frame", () => atlas.followTheSurvey());
  atlas.followTheSurvey(); // A frame may have come while the map was opening.
  follow.addEventListener("change", keepUp);
  on("click", "[data-refocus]", look);
  on("click", "[data-zoom], [data-show]", letGo);
  on("wheel", ".pane", letGo);
  atlas.node.addEventListener("pointerdown", (event) => event.target.closest(".pane") && letGo(), { capture: true });
  atlas.addEventListener("tap", ({ hex }) => onTap(hex));
  look();
}
