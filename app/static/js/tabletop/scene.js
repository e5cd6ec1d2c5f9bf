// Loads the page afresh when a battle opens or ends.

import { one, onUpdate } from "../dom.js";

const scene = () => one("[data-scene]").dataset.scene;
const shown = scene();

onUpdate(() => scene() !== shown && location.reload());
