// The campaign's projector shows the whole map, always.

import "../page.js";
import { Atlas } from "../atlas.js";

const atlas = await Atlas.open();
new ResizeObserver(() => atlas.frame([], { closest: 4 })).observe(atlas.node);
