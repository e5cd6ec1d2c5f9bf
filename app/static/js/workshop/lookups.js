// What the panels of several games ask of the scenario.

import { labelOf, mapOf } from "../hexes.js";
import { nameOf, palette } from "./words.js";

const NOBODY = "#8c8270";

export function colourOf({ teams }, id) {
  const index = teams.findIndex((team) => team.id === id);
  return index < 0 ? NOBODY : (teams[index].colour ?? palette.colours[index % palette.colours.length]);
}

export function freeColour(scenario) {
  const used = scenario.teams.map(({ id }) => colourOf(scenario, id));
  return palette.colours.find((each) => !used.includes(each)) ?? palette.colours[used.length % palette.colours.length];
}

export function placeName({ scenario, review }, hex) {
  const map = scenario.maps.find(({ id }) => id === mapOf(hex));
  return map ? `${nameOf(map)} ${labelOf(hex, review.axes[map.id])}` : hex;
}
