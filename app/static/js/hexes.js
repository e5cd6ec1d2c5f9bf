// Where hexes lie on a sheet: the same arithmetic as app/web/atlas/geometry.py.

export const RADIUS = 20;
export const WIDTH = Math.sqrt(3) * RADIUS;

export function parse(hex) {
  const [, map, column, row] = hex.match(/^(.+):(\d+),(\d+)$/);
  return { map, column: Number(column), row: Number(row) };
}

export const mapOf = (hex) => parse(hex).map;

/** As people say it, by the names that the server gives to its map's columns and rows. */
export function labelOf(hex, axes) {
  const { column, row } = parse(hex);
  const [across, down] = [axes?.columns[column], axes?.rows[row]];
  return across && down ? axes.pattern.replace("{column}", across).replace("{row}", down) : "";
}

export function centre(hex) {
  const { column, row } = parse(hex);
  return at(column, row);
}

export function at(column, row) {
  return { x: WIDTH * (column + 0.5 + 0.5 * (row & 1)), y: RADIUS * (1 + 1.5 * row) };
}

/** A point lies in the hex whose centre is nearest, which is in one of two rows. */
export function under({ x, y }) {
  const above = Math.floor((y / RADIUS - 1) / 1.5);
  const [first, second] = [above, above + 1].map((row) => {
    const column = Math.floor(x / WIDTH - 0.5 * (row & 1));
    const middle = at(column, row);
    return { column, row, distance: Math.hypot(middle.x - x, middle.y - y) };
  });
  return first.distance <= second.distance ? first : second;
}

function corners(hex) {
  const { column, row } = parse(hex);
  const [x, y] = [2 * column + 1 + (row & 1), 2 + 3 * row];
  const offsets = [[1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1], [0, -2]];
  return offsets.map(([right, down]) => `${(((x + right) * WIDTH) / 2).toFixed(1)} ${((y + down) * RADIUS) / 2}`);
}

/** An SVG path of each hex. */
export const tiles = (hexes) => hexes.map((hex) => `M${corners(hex).join("L")}Z`).join("");

/** An SVG path of the edges that only one of the hexes has. */
export function rim(hexes) {
  const edges = new Set();
  for (const points of hexes.map(corners)) {
    points.forEach((from, index) => {
      const to = points[(index + 1) % 6];
      if (!edges.delete(`M${to}L${from}`)) edges.add(`M${from}L${to}`);
    });
  }
  return [...edges].join("");
}
