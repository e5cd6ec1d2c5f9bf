// The projector follows the moving team by itself.

import "./page.js";
import { Atlas } from "./atlas.js";
import { onUpdate } from "./dom.js";

const atlas = await Atlas.open();
let framed = null;

onUpdate(() => {
  const { shot, focus } = atlas.scene;
  if (shot !== framed) atlas.frame(focus, { margin: 7, closest: innerHeight / 600 });
  framed = shot;
});
