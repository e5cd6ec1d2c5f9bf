// A team's phone rings and shakes when it is called (S13), and when there is an announcement.

import "./page.js";
import { onUpdate, one } from "./dom.js";
import { play } from "./sound.js";

const GENTLE = ["second", "near"];
let heard = null;

function ring(tune, pattern) {
  play(tune);
  navigator.vibrate?.(pattern);
}

onUpdate(() => {
  const call = one("[data-ring]")?.dataset.ring;
  const announcement = Number(one("[data-announcement]")?.dataset.announcement ?? 0);
  if (heard && call && call !== heard.call) {
    if (GENTLE.includes(call)) ring("chime", [200]);
    else ring("alarm", [300, 100, 300, 100, 300]);
  } else if (heard && announcement > heard.announcement) {
    ring("chime", [200]);
  }
  heard = { call, announcement: Math.max(announcement, heard?.announcement ?? 0) };
});
