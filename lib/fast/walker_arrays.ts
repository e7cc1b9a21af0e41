/** A crowd of `Walker`s, as rows of numbers. */
import { MANNERS } from "../movement/crowd/walker.ts";

/** Where each field is in a walker's row. A goal that is not known is NaN. */
export const FIELD = {
  RADIUS: 0,
  MAX_SPEED: 1,
  GOAL_X: 2,
  GOAL_Y: 3,
  ID: 4,
  RANK: 5,
  VELOCITY_X: 6,
  VELOCITY_Y: 7,
  WISH_X: 8,
  WISH_Y: 9,
  /** The circle in which the walker's list of walls was gathered. */
  WALLS_X: 10,
  WALLS_Y: 11,
  WALLS_REACH: 12,
  /** 1 if nobody touched it when it last looked, and it has not moved or wished to since. */
  CALM: 13,
  /** Where its last two wishes crossed. */
  GUESS_X: 14,
  GUESS_Y: 15,
  /** How many places of its list of walls are in use. */
  WALL_COUNT: 16,
} as const;
/** How many numbers a walker's row takes. */
export const WALKER_SIZE = 17;

/** Where each field is in the row of a `Gait`. */
export const GAIT = {
  AIM_X: 0,
  AIM_Y: 1,
  CLAIM: 2,
  STAYED: 3,
  COURSE_X: 4,
  COURSE_Y: 5,
  WAITED: 6,
  DETOUR: 7,
  HOPS: 8,
  HAND: 9,
} as const;
/** How many numbers a gait's row takes. */
export const GAIT_SIZE = 10;

/** Room for `capacity` walkers, of which the first `count` are in use. */
export class WalkerArrays {
  count = 0;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly fields: Float64Array;
  gaits: Float64Array;
  /** The gaits are written here while the old ones are still being read. */
  nextGaits: Float64Array;
  /** The walls that were near each walker when it last looked, as a `WallTable` gives them. */
  readonly walls: number[][] = [];

  constructor(readonly capacity: number) {
    const rows = (size: number) => new Float64Array(size * capacity);
    this.x = rows(1), this.y = rows(1), this.fields = rows(WALKER_SIZE);
    this.gaits = rows(GAIT_SIZE), this.nextGaits = rows(GAIT_SIZE);
  }

  /** Appends a walker who stands at the origin with no goal, and returns its row. */
  add(id: number, rank: number): number {
    const i = this.count++, me = i * WALKER_SIZE;
    this.fields.fill(0, me, me + WALKER_SIZE).fill(NaN, me + FIELD.GOAL_X, me + FIELD.GOAL_Y + 1);
    this.fields[me + FIELD.ID] = id, this.fields[me + FIELD.RANK] = rank;
    this.gaits.fill(0, i * GAIT_SIZE, (i + 1) * GAIT_SIZE);
    this.x[i] = this.y[i] = 0, this.walls[i] = [];
    return i;
  }

  /** Says where walker `i` is and what it wants, before a step. */
  update(i: number, x: number, y: number, radius: number, wishX: number, wishY: number): void {
    const { fields } = this, me = i * WALKER_SIZE;
    const staysPut = wishX * wishX + wishY * wishY < MANNERS.still * MANNERS.still &&
      x === this.x[i] && y === this.y[i] && radius === fields[me + FIELD.RADIUS];
    if (!staysPut) fields[me + FIELD.CALM] = 0;
    this.x[i] = x, this.y[i] = y, fields[me + FIELD.RADIUS] = radius;
    fields[me + FIELD.WISH_X] = wishX, fields[me + FIELD.WISH_Y] = wishY;
  }

  /** Appends walker `j` of another crowd, and returns its new row. */
  copy(from: WalkerArrays, j: number): number {
    const i = this.count++, { fields, gaits } = this;
    for (let k = 0; k < WALKER_SIZE; k++) {
      fields[i * WALKER_SIZE + k] = from.fields[j * WALKER_SIZE + k];
    }
    for (let k = 0; k < GAIT_SIZE; k++) gaits[i * GAIT_SIZE + k] = from.gaits[j * GAIT_SIZE + k];
    this.x[i] = from.x[j], this.y[i] = from.y[j], this.walls[i] = from.walls[j];
    return i;
  }
}
