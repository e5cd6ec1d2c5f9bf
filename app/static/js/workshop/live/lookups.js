// What several of the live game's panels ask of the scenario.

import { labelOf, mapOf } from "../../hexes.js";
import { nameOf, palette } from "../words.js";

const NOBODY = "#8c8270";

export function colourOf({ teams }, id) {
  const index = teams.findIndex((team) => team.id === id);
  return index < 0 ? NOBODY : (teams[index].colour ?? palette.colours[index % palette.colours.length]);
}

/** A gate is one place on two maps. */
export const facesOf = ({ gates = [] }, hex) => gates.find(({ hexes }) => hexes.includes(hex))?.hexes ?? [hex];

export function provincesAt(scenario, hex) {
  const faces = facesOf(scenario, hex);
  return (scenario.provinces ?? []).filter(({ hexes }) => faces.some((face) => hexes.includes(face)));
}

export function placeName({ scenario, review }, hex) {
  const map = scenario.maps.find(({ id }) => id === mapOf(hex));
  return map ? `${nameOf(map)} ${labelOf(hex, review.axes[map.id])}` : hex;
}

/** The province without these hexes, and without its seat if that was one of them. */
export function withoutHexes(province, isGone) {
  const { seat, ...rest } = province;
  if (!province.hexes.some(isGone) && !(seat && isGone(seat))) return province;
  return { ...rest, ...(seat && !isGone(seat) && { seat }), hexes: province.hexes.filter((hex) => !isGone(hex)) };
}
