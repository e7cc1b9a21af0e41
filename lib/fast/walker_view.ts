/** What one walker of a crowd notices: `look_round.ts` in typed arrays that are used again. */
import { oncePer } from "../math/fixed.ts";
import type { Box, Circle } from "../math/geometry.ts";
import type { Walls } from "../math/walls.ts";
import { MANNERS } from "../movement/crowd/walker.ts";
import { partingDirection } from "../movement/vehicle.ts";
import { NeighbourIndex } from "./neighbour_index.ts";
import { FIELD, GAIT, GAIT_SIZE, WALKER_SIZE, type WalkerArrays } from "./walker_arrays.ts";
import { WallTable } from "./wall_table.ts";

// The compiler folds a module's own constants into the code, but not those that it imports.
const { ID, RADIUS, MAX_SPEED, WALLS_X, WALLS_Y, WALLS_REACH, WALL_COUNT, CALM } = FIELD;
const { AIM_X, AIM_Y, CLAIM } = GAIT;
const [ROW, GAIT_ROW] = [WALKER_SIZE, GAIT_SIZE];
const { lead: LEAD, earshot, partingSpeed, rooted, skin, hair } = MANNERS;

/** A walker's list of walls reaches this many metres further than it needs, and so lasts a while. */
const SPARE = 1;

const tableOf = oncePer((walls: Walls) => new WallTable(walls));

/** Some of what is near one walker, with an array for each field. */
export class NearList {
  count = 0;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly gap: Float64Array;
  /** The two radii together. It is 0 for a wall. */
  readonly width: Float64Array;
  /** For people only: which walker it is. */
  readonly who: Int32Array;

  constructor(readonly capacity: number) {
    const column = () => new Float64Array(capacity);
    this.x = column(), this.y = column(), this.gap = column(), this.width = column();
    this.who = new Int32Array(capacity);
  }
}

/** Working space, which holds the view of whoever looked last. */
export class WalkerView {
  /** Everyone noticed. Here x and y are the offset to them, and the gap is not filled in. */
  people: NearList = new NearList(0);
  /** Those of them who are close enough to push, claim or touch. Here x and y are a unit vector. */
  close: NearList = new NearList(0);
  /** Walls, pillars and rooted people, with unit vectors too. */
  barriers: NearList = new NearList(0);
  /** Whether any of the barriers is round. */
  seesRound = false;
  /** Whether anyone who has looked in this step is inside a wall or a pillar. */
  isAnyoneInWall = false;
  readonly #index: NeighbourIndex;
  /** A search with a greater radius than this would meet itself round a wrapping world. */
  readonly #halfWrap: number;
  readonly #pushReach: number;
  #table = new WallTable([]);
  /** The offsets to both ends of each wall that may hide someone. */
  #screens = new Float64Array(0);
  #obstacles: readonly Circle[] = [];
  #step = 0.1;
  #widest = 0.5;

  /** People push each other across gaps of up to `pushReach` metres. */
  constructor(pushReach: number, wrap?: Box) {
    this.#index = new NeighbourIndex(1, wrap);
    this.#halfWrap = wrap ? Math.min(wrap.width, wrap.height) / 2 : Infinity;
    this.#pushReach = pushReach;
  }

  /** Starts a step. In the order that it returns, one walker's neighbours are the next one's too. */
  begin(crowd: WalkerArrays, walls: Walls, obstacles: readonly Circle[], step: number): Int32Array {
    const { count, x, y, fields } = crowd,
      table = tableOf(walls),
      areWallsNew = table !== this.#table;
    let widest = 0;
    for (let me = 0; me < count * ROW; me += ROW) {
      if (fields[me + RADIUS] > widest) widest = fields[me + RADIUS];
      if (areWallsNew) fields[me + WALLS_REACH] = fields[me + CALM] = 0;
    }
    const most = count + walls.length + obstacles.length;
    if (this.people.capacity < most) {
      this.people = new NearList(2 * most), this.close = new NearList(2 * most);
      this.barriers = new NearList(2 * most), this.#screens = new Float64Array(8 * most);
    }
    this.#table = table, this.#obstacles = obstacles, this.#step = step, this.#widest = widest;
    this.isAnyoneInWall = false;
    return this.#index.buildFromArrays(x, y, count).order;
  }

  /** Fills the lists for walker `i`, and takes the calm from anyone whom it disturbs. */
  look(crowd: WalkerArrays, i: number): void {
    const { fields, gaits } = crowd, me = i * ROW, gait = i * GAIT_ROW;
    const x = crowd.x[i], y = crowd.y[i], radius = fields[me + RADIUS];
    const leadX = gaits[gait + AIM_X] * LEAD, leadY = gaits[gait + AIM_Y] * LEAD;
    const lead = Math.sqrt(leadX * leadX + leadY * leadY);
    const elbow = Math.max(
      earshot,
      2 * this.#step * Math.max(fields[me + MAX_SPEED], partingSpeed),
    );
    const range = radius + elbow + lead, most = range + this.#widest;

    // All that can matter, people and walls, lies in one circle round the place that it aims for.
    const shift = most < this.#halfWrap ? 1 : 0, shiftX = shift * leadX, shiftY = shift * leadY;
    const centreX = x + shiftX, centreY = y + shiftY, reach = most + (1 - shift) * lead;
    const spare = fields[me + WALLS_REACH] - reach;
    const movedX = centreX - fields[me + WALLS_X], movedY = centreY - fields[me + WALLS_Y];
    if (spare < 0 || spare > 2 * SPARE || spare * spare < movedX * movedX + movedY * movedY) {
      fields[me + WALLS_X] = centreX, fields[me + WALLS_Y] = centreY;
      fields[me + WALLS_REACH] = reach + SPARE;
      fields[me + WALL_COUNT] = this.#table.gather(centreX, centreY, reach + SPARE, crowd.walls[i]);
    }
    const count = this.#index.search(centreX, centreY, reach);

    const walls = crowd.walls[i], obstacles = this.#obstacles, { people, close, barriers } = this;
    // Someone who has found only itself needs only the walls that it may touch.
    const screens = this.#screens, sight = hair + (count > 1 ? most + lead : radius + elbow);
    const { x: towardX, y: towardY, width: widths } = barriers;
    let touched = 0, screened = 0;
    let clear = sight * sight; // No wall is nearer than its root, so nobody nearer is behind one.
    // These loops write everything and keep only some of it, for an `if` would be mispredicted.
    for (let k = 0, { ends } = this.#table, last = fields[me + WALL_COUNT] | 0; k < last; k++) {
      const at = walls[k];
      const fromX = ends[at], fromY = ends[at + 1], toX = ends[at + 2], toY = ends[at + 3];
      const alongX = toX - fromX, alongY = toY - fromY;
      const share = ((x - fromX) * alongX + (y - fromY) * alongY) /
        (alongX * alongX + alongY * alongY || 1);
      const t = share * (+(share > 0) & +(share < 1)) + +(share >= 1);
      const dx = fromX + alongX * t - x, dy = fromY + alongY * t - y, squared = dx * dx + dy * dy;
      clear = (clear + squared - Math.abs(clear - squared)) / 2; // The lesser of the two.
      screens[screened] = fromX - x, screens[screened + 1] = fromY - y;
      screens[screened + 2] = toX - x, screens[screened + 3] = toY - y;
      screened += +(squared <= sight * sight) << 2;
      towardX[touched] = dx, towardY[touched] = dy, widths[touched] = 0;
      touched += +(squared <= (radius + elbow) * (radius + elbow));
    }
    for (let k = 0; k < obstacles.length; k++) {
      const { centre, radius: size } = obstacles[k];
      const dx = centre.x - x, dy = centre.y - y, width = radius + size;
      towardX[touched] = dx, towardY[touched] = dy, widths[touched] = width;
      touched += +(dx * dx + dy * dy <= (width + elbow) * (width + elbow));
    }

    let solid = 0, isInWall = radius < 1e-3;
    for (let k = 0; k < touched; k++) {
      const dx = towardX[k], dy = towardY[k], width = widths[k];
      const distance = Math.sqrt(dx * dx + dy * dy), clearance = width > 0 ? width : radius;
      if (distance < clearance - 1e-9) isInWall = true;
      if (distance === 0) continue;
      towardX[solid] = dx / distance, towardY[solid] = dy / distance;
      barriers.gap[solid] = Math.max(0, distance - clearance), widths[solid++] = width;
    }

    const { found, offsetX, offsetY } = this.#index;
    const { x: peopleX, y: peopleY, width: peopleWidth, who } = people;
    const closeGap = Math.max(elbow, this.#pushReach);
    let noticed = 0, near = 0;
    for (let k = 0; k < count; k++) {
      const j = found[k], dx = offsetX[k] + shiftX, dy = offsetY[k] + shiftY;
      const size = fields[j * ROW + RADIUS], width = radius + size;
      const offX = dx - leadX, offY = dy - leadY, squared = dx * dx + dy * dy;
      if (squared >= clear && isWalledOff(screens, screened, dx, dy)) continue;
      const isNoticed = +(j !== i) &
        +(offX * offX + offY * offY <= (range + size) * (range + size));
      peopleX[noticed] = dx, peopleY[noticed] = dy, peopleWidth[noticed] = width, who[noticed] = j;
      found[near] = noticed, noticed += isNoticed;
      near += isNoticed & +(squared <= (width + closeGap) * (width + closeGap));
    }

    const disturbs = gaits[gait + CLAIM] > 0 ? earshot : skin;
    let calm = isInWall ? 0 : 1;
    for (let k = 0; k < near; k++) {
      const place = found[k], j = who[place], other = j * ROW;
      const dx = peopleX[place], dy = peopleY[place], width = peopleWidth[place];
      const distance = Math.sqrt(dx * dx + dy * dy), gap = distance - width;
      if (distance >= hair) close.x[k] = dx / distance, close.y[k] = dy / distance;
      else {
        ({ x: close.x[k], y: close.y[k] } = partingDirection(
          fields[other + ID],
          fields[me + ID],
        ));
      }
      if (fields[other + MAX_SPEED] < rooted && gap <= elbow) {
        barriers.x[solid] = close.x[k], barriers.y[solid] = close.y[k];
        barriers.gap[solid] = Math.max(0, gap), barriers.width[solid++] = width;
      }
      close.gap[k] = gap, close.width[k] = width, close.who[k] = j;
      if (gap < disturbs) calm = fields[other + CALM] = 0;
    }
    people.count = noticed, close.count = near, barriers.count = solid;
    this.seesRound = solid > 0 && barriers.width[solid - 1] > 0;
    if (isInWall) this.isAnyoneInWall = true;
    fields[me + CALM] = calm;
  }
}

/** Whether the line from a walker to the offset (dx, dy) meets a wall in `screens` before `end`. */
function isWalledOff(screens: Float64Array, end: number, dx: number, dy: number): boolean {
  let hits = 0;
  for (let k = 0; k < end; k += 4) {
    const ax = screens[k], ay = screens[k + 1], bx = screens[k + 2], by = screens[k + 3];
    hits |= +((dx * ay - dy * ax) * (dx * by - dy * bx) <= 0) &
      +((ax * by - ay * bx) * ((ax - dx) * (by - dy) - (ay - dy) * (bx - dx)) < 0);
  }
  return hits !== 0;
}
