// The projector follows the moving team by itself, and puts the battles on over the map.

import "./page.js";
import "./table/show.js";
import { Atlas } from "./atlas.js";
import { one, onUpdate } from "./dom.js";

if (one("#atlas")) {
  const atlas = await Atlas.open();
  let framed = null;

  onUpdate(() => {
    const { shot, focus } = atlas.scene;
    if (shot !== framed) atlas.frame(focus, { margin: 7, closest: innerHeight / 600 });
    framed = shot;
  });
}
