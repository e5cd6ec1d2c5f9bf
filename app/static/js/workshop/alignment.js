// Where a scan must lie for three points on it to fall on three hexes.

const MOST_SKEW = 0.1;
const LENGTHS = { least: 0.1, most: 2000 };

const minus = (a, b) => ({ x: a.x - b.x, y: a.y - b.y });
const cross = (a, b) => a.x * b.y - a.y * b.x;
const mean = (points) => ({ x: points.reduce((sum, { x }) => sum + x, 0) / 3, y: points.reduce((sum, { y }) => sum + y, 0) / 3 });
const turned = ({ x, y }, angle) => ({ x: x * Math.cos(angle) - y * Math.sin(angle), y: x * Math.sin(angle) + y * Math.cos(angle) });

/** Its new middle, size and angle; or null if that would need a mirror or a skew, which means a wrong click. */
export function aligned(scan, marks, targets) {
  // From the picture's middle, as shares of its width and height.
  const spots = marks.map((mark) => {
    const { x, y } = turned(minus(mark, scan), (-(scan.angle ?? 0) * Math.PI) / 180);
    return { x: x / scan.width, y: y / scan.height };
  });
  const [a, b, toA, toB] = [spots, targets].flatMap(([first, ...others]) => others.map((point) => minus(point, first)));
  const image = (side) => {
    const [ofA, ofB] = [cross(side, b) / cross(a, b), cross(a, side) / cross(a, b)];
    return { x: ofA * toA.x + ofB * toB.x, y: ofA * toA.y + ofB * toB.y };
  };
  const [across, down] = [image({ x: 1, y: 0 }), image({ x: 0, y: 1 })];
  const [width, height] = [across, down].map(({ x, y }) => Math.hypot(x, y));
  const isSquare = cross(across, down) / (width * height) > Math.cos(MOST_SKEW);
  if (!isSquare || Math.min(width, height) < LENGTHS.least || Math.max(width, height) > LENGTHS.most) return null;
  const angle = Math.atan2(across.y / width - down.x / height, across.x / width + down.y / height);
  const spot = mean(spots);
  const middle = minus(mean(targets), turned({ x: spot.x * width, y: spot.y * height }, angle));
  return { ...middle, width, height, angle: (angle * 180) / Math.PI };
}
