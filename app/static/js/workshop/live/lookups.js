// What several of the live game's panels ask of the scenario.

/** A gate is one place on two maps. */
export const facesOf = ({ gates = [] }, hex) => gates.find(({ hexes }) => hexes.includes(hex))?.hexes ?? [hex];

export function provincesAt(scenario, hex) {
  const faces = facesOf(scenario, hex);
  return (scenario.provinces ?? []).filter(({ hexes }) => faces.some((face) => hexes.includes(face)));
}

/** The province without these hexes, and without its seat if that was one of them. */
export function withoutHexes(province, isGone) {
  const { seat, ...rest } = province;
  if (!province.hexes.some(isGone) && !(seat && isGone(seat))) return province;
  return { ...rest, ...(seat && !isGone(seat) && { seat }), hexes: province.hexes.filter((hex) => !isGone(hex)) };
}
