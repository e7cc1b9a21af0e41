/** A path to steer along: a line through points, with a radius that makes it a road. */
import { requireKnownKeys } from "../math/options.ts";
import { refuse, requireFinite, requireNonNegative, requirePoint } from "../math/require.ts";
import { clamp, modulo } from "../math/scalar.ts";
import { distance, dot, equals, lerp, subtract, type Vec2 } from "../math/vec2.ts";

/** Make one with {@link makePath}. A place on it is given in metres along it from the start. */
export interface Path {
  /** The corners. A looped path repeats its first at the end. */
  readonly points: readonly Vec2[];
  /** How many metres along the path each corner is. */
  readonly distances: readonly number[];
  /** Metres from end to end, or once round a loop. */
  readonly length: number;
  /** How far from the line a follower's centre may be before it steers back. */
  readonly radius: number;
  /** Whether the end joins the start, so that a follower goes round for ever. */
  readonly looped: boolean;
}

/** A path through the points. By default it is open, and has no width. Another path serves as options. */
export function makePath(
  corners: readonly Vec2[],
  options: { radius?: number; looped?: boolean } = {},
): Path {
  const ofPath = "distances" in Object(options) ? ["points", "distances", "length"] : [];
  requireKnownKeys("makePath", options, ["radius", "looped", ...ofPath]);
  const { radius = 0, looped = false } = options;
  if (!(corners?.length > 0)) refuse("corners", "an array of at least one point", corners);
  corners.forEach((corner, i) => requirePoint(`corners[${i}]`, corner));
  requireNonNegative("radius", radius);
  const points = (looped ? [...corners, corners[0]] : corners)
    .filter((point, i, all) => i === 0 || !equals(point, all[i - 1]));
  let length = 0;
  const distances = points.map((point, i) => length += distance(points[i - 1] ?? point, point));
  return { points, distances, length, radius, looped: looped && length > 0 };
}

/** The same path, run the other way. */
export function reversePath(path: Path): Path {
  return makePath(path.points.toReversed(), path);
}

/** The leg that holds a place on the path, by bisection. Leg i leaves corner i. */
function legAt({ distances }: Path, along: number): number {
  let low = 0;
  let high = distances.length - 1;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (distances[middle] <= along) low = middle;
    else high = middle;
  }
  return low;
}

/** The point `along` metres from the start. An open path stops at its ends; a loop goes round. */
export function pointOnPath(path: Path, along: number): Vec2 {
  requireFinite("along", along);
  const { points, distances, length } = path;
  if (length === 0) return points[0];
  const place = path.looped ? modulo(along, length) : clamp(along, 0, length);
  const i = legAt(path, place);
  return lerp(points[i], points[i + 1], (place - distances[i]) / (distances[i + 1] - distances[i]));
}

/**
 * How far along the path its nearest point to `point` is. Only the stretch from `from` to `to`
 * metres is searched, which on a loop may run past the end. Of equally near places, the first wins.
 */
export function projectOnPath(path: Path, point: Vec2, from = 0, to: number = path.length): number {
  requirePoint("point", point);
  requireFinite("from", from);
  requireFinite("to", to);
  const { points, distances, length, looped } = path;
  if (length === 0) return 0;
  let start = looped ? from : clamp(from, 0, length);
  const end = Math.min(to, looped ? from + length : length);
  let lapStart = looped ? Math.floor(start / length) * length : 0;
  let best = start;
  let nearest = Infinity;
  for (let leg = legAt(path, start - lapStart); start < end; leg++) {
    if (leg === points.length - 1) [leg, lapStart] = [0, lapStart + length];
    const corner = points[leg], next = points[leg + 1];
    const cornerAt = lapStart + distances[leg], metres = distances[leg + 1] - distances[leg];
    const stop = Math.min(end, lapStart + distances[leg + 1]);
    const ahead = dot(subtract(point, corner), subtract(next, corner)) / metres;
    const along = clamp(cornerAt + ahead, start, stop);
    const gap = distance(lerp(corner, next, (along - cornerAt) / metres), point);
    if (gap < nearest - 1e-9) {
      nearest = gap;
      best = along;
    }
    start = stop;
  }
  return best;
}
