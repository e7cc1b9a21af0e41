/**
 * `stepWalker` for a whole crowd, in typed arrays. Each method is the function of the same name in
 * `movement/crowd/`, which explains it; a test holds the two to the same results. Numbers pass
 * between the methods in the arrays, because a number that is passed to a call is put on the heap.
 */
import type { Box, Circle } from "../math/geometry.ts";
import type { Walls } from "../math/walls.ts";
import { goRound } from "../movement/crowd/go_round.ts";
import { ADULT, MANNERS, type WalkingModel } from "../movement/crowd/walker.ts";
import { FIELD, GAIT, GAIT_SIZE, WALKER_SIZE, type WalkerArrays } from "./walker_arrays.ts";
import { WalkerView } from "./walker_view.ts";

// The compiler folds a module's own constants into the code, but not those that it imports.
const { RADIUS, MAX_SPEED, RANK, VELOCITY_X, VELOCITY_Y, WISH_X, WISH_Y, GOAL_X, GOAL_Y, CALM } =
  FIELD;
const { AIM_X, AIM_Y, COURSE_X, COURSE_Y, WAITED, CLAIM, HOPS, DETOUR, HAND, STAYED } = GAIT;
const [ROW, GAIT_ROW, PACE] = [WALKER_SIZE, GAIT_SIZE, ADULT.speed];
const { earshot, rooted, trust, berth, wariness, keepRight, leaning, caution, shuffle } = MANNERS;
const { haste, heldUp, grudge, retreat, swerve, fade, hops, feeler, dwell, sameSpot } = MANNERS;
const { slowing, still, pushReach, eagerness, skin, partingTime, partingSpeed, hair } = MANNERS;
const { swathe, nudge } = MANNERS;
const { sqrt, min, max, abs, exp } = Math;

/** Moves a crowd. It keeps only working space between steps. */
export class CrowdStep {
  /** The walkers of the last step, cell by cell. */
  order: Int32Array = new Int32Array(0);
  readonly #model: WalkingModel;
  readonly #view: WalkerView;
  #resting = new Int32Array(0);
  /** The places in a list that passed a test. Listing them first spares a mispredicted `if`. */
  #picked = new Int32Array(0);
  #step = 0.1;
  /** The share of the way that a course turns in one step. */
  #turn = 0.5;
  /** The most that the present walker dares to go, in m/s. */
  #dares = 0.5;

  constructor(model: WalkingModel, wrap?: Box) {
    this.#model = model;
    this.#view = new WalkerView(pushReach * model.pushRange, wrap);
  }

  /**
   * Gives every walker its new velocity and gait, and leaves the positions for the caller to move.
   * Returns whether all are clear of the walls and obstacles, in which case they will stay so.
   */
  run(crowd: WalkerArrays, walls: Walls, obstacles: readonly Circle[], step: number): boolean {
    const { count, fields } = crowd;
    const order = this.order = this.#view.begin(crowd, walls, obstacles, step);
    this.#step = step, this.#turn = 1 - exp(-step / this.#model.turnTime);
    // Those who stand calm come last, for whoever disturbs one has found that out by then.
    if (this.#resting.length < count) {
      this.#resting = new Int32Array(2 * count), this.#picked = new Int32Array(2 * count);
    }
    let resting = 0;
    for (let slot = 0; slot < count; slot++) {
      const i = order[slot];
      if (fields[i * ROW + CALM] === 1) this.#resting[resting++] = i;
      else this.#walk(crowd, i);
    }
    for (let k = 0; k < resting; k++) {
      const i = this.#resting[k];
      if (fields[i * ROW + CALM] === 1) this.#rest(crowd, i);
      else this.#walk(crowd, i);
    }
    const { gaits } = crowd;
    crowd.gaits = crowd.nextGaits, crowd.nextGaits = gaits;
    return !this.#view.isAnyoneInWall;
  }

  #walk(crowd: WalkerArrays, i: number): void {
    this.#view.look(crowd, i);
    this.#chooseAim(crowd, i);
    this.#takeTurns(crowd, i);
    this.#chooseCourse(crowd, i);
    this.#chooseVelocity(crowd, i);
    this.#safeMove(crowd, i);
  }

  /** What `#walk` comes to for someone who wishes to stand, and is neither touched nor asked. */
  #rest({ fields, gaits, nextGaits: next }: WalkerArrays, i: number): void {
    const me = i * ROW, gait = i * GAIT_ROW;
    fields[me + VELOCITY_X] = fields[me + VELOCITY_Y] = 0;
    next[gait + AIM_X] = next[gait + AIM_Y] = 0;
    next[gait + CLAIM] = next[gait + HOPS] = next[gait + DETOUR] = 0;
    next[gait + HAND] = gaits[gait + HAND];
    // Numbers that fade for ever become denormal, and those are very slow.
    const isFaded = abs(gaits[gait + COURSE_X]) + abs(gaits[gait + COURSE_Y]) < 1e-12;
    const kept = isFaded ? 0 : 1 - this.#turn;
    next[gait + COURSE_X] = gaits[gait + COURSE_X] * kept;
    next[gait + COURSE_Y] = gaits[gait + COURSE_Y] * kept;
    next[gait + WAITED] = max(0, gaits[gait + WAITED] - this.#step);
    next[gait + STAYED] = Number.isNaN(fields[me + GOAL_X]) ? 0 : gaits[gait + STAYED] + this.#step;
  }

  #isSettled({ fields, gaits, x, y }: WalkerArrays, i: number, meansToStop: boolean): boolean {
    const { close, barriers } = this.#view;
    const goalX = fields[i * ROW + GOAL_X], goalY = fields[i * ROW + GOAL_Y];
    for (let k = 0; k < close.count; k++) {
      const j = close.who[k];
      if (gaits[j * GAIT_ROW + STAYED] <= dwell || close.gap[k] >= earshot) continue;
      const theirX = fields[j * ROW + GOAL_X], theirY = fields[j * ROW + GOAL_Y];
      const apart = sqrt((theirX - goalX) ** 2 + (theirY - goalY) ** 2);
      const isNearer =
        (theirX - x[j]) ** 2 + (theirY - y[j]) ** 2 < (goalX - x[i]) ** 2 + (goalY - y[i]) ** 2;
      if (isNearer && apart < (meansToStop ? close.width[k] + skin : sameSpot)) return true;
    }
    for (let k = 0; meansToStop && k < barriers.count; k++) {
      const width = barriers.width[k], away = barriers.gap[k] + width;
      const dx = x[i] + barriers.x[k] * away - goalX, dy = y[i] + barriers.y[k] * away - goalY;
      if (barriers.gap[k] < feeler && dx * dx + dy * dy < width * width) return true;
    }
    return false;
  }

  /** Few are ever stuck at a round barrier, so they can use the plain `goRound`. */
  #goRound({ fields, gaits, nextGaits: next }: WalkerArrays, i: number): void {
    const { count, x, y, gap, width } = this.#view.barriers, me = i * ROW, gait = i * GAIT_ROW;
    const { detour, hand } = goRound(
      {
        wish: { x: fields[me + WISH_X], y: fields[me + WISH_Y] },
        rank: fields[me + RANK],
        detour: gaits[gait + DETOUR],
        hand: gaits[gait + HAND],
      },
      Array.from(
        { length: count },
        (_, k) => ({ toward: { x: x[k], y: y[k] }, gap: gap[k], width: width[k] }),
      ),
    );
    next[gait + DETOUR] = detour, next[gait + HAND] = hand;
  }

  /** All of `chooseAim` but its last step. It leaves the walker's own rank as its claim. */
  #chooseAim(crowd: WalkerArrays, i: number): void {
    const { fields, gaits, nextGaits: next } = crowd, { patience } = this.#model, step = this.#step;
    const me = i * ROW, gait = i * GAIT_ROW, maxSpeed = fields[me + MAX_SPEED];
    let wishX = fields[me + WISH_X], wishY = fields[me + WISH_Y];
    let wish = sqrt(wishX * wishX + wishY * wishY);

    const toX = fields[me + GOAL_X] - crowd.x[i], toY = fields[me + GOAL_Y] - crowd.y[i];
    const hasGoal = !Number.isNaN(toX), radius = fields[me + RADIUS];
    const isSettled = hasGoal && this.#isSettled(crowd, i, wish < slowing * maxSpeed);
    const isThere = hasGoal &&
      (toX * toX + toY * toY < radius * radius || wish <= shuffle * maxSpeed);
    next[gait + STAYED] = hasGoal ? gaits[gait + STAYED] + (isSettled || isThere ? step : 0) : 0;
    if (isSettled || wish < still) wishX = wishY = wish = 0;
    const isWalking = wish > shuffle * maxSpeed;

    next[gait + DETOUR] = 0, next[gait + HAND] = gaits[gait + HAND];
    const isStuck = gaits[gait + DETOUR] !== 0 ||
      this.#view.seesRound && gaits[gait + WAITED] > patience / 2;
    if (isStuck && isWalking) {
      this.#goRound(crowd, i);
      const angle = next[gait + HAND] * next[gait + DETOUR];
      const cos = Math.cos(angle), sin = Math.sin(angle), x = wishX * cos - wishY * sin;
      wishY = wishX * sin + wishY * cos, wishX = x;
    }

    const progress = (fields[me + VELOCITY_X] * wishX + fields[me + VELOCITY_Y] * wishY) /
      (heldUp * wish * min(wish, PACE));
    const delay = !isWalking || progress >= 1
      ? -1
      : gaits[gait + HOPS] > 0
      ? 1
      : 1 + max(0, -progress);
    const waited = gaits[gait + WAITED] + step * delay;
    next[gait + WAITED] = max(0, min(grudge * patience + step, waited));
    next[gait + AIM_X] = wishX, next[gait + AIM_Y] = wishY;
    const hurry = gaits[gait + STAYED] > dwell ? 0 : haste * wish / maxSpeed;
    next[gait + CLAIM] = isWalking ? fields[me + RANK] + hurry : 0;
  }

  #takeTurns({ fields, gaits, nextGaits: next }: WalkerArrays, i: number): void {
    const { count, x, y, gap, width, who } = this.#view.close, me = i * ROW, gait = i * GAIT_ROW;
    const rank = next[gait + CLAIM];
    let claim = rank, claimant = -1;
    for (let k = 0; k < count; k++) {
      const other = who[k] * GAIT_ROW, theirs = gaits[other + CLAIM];
      if (theirs < claim || gap[k] >= earshot || gaits[other + HOPS] >= hops) continue;
      if (theirs === claim && !(claimant >= 0 && gap[k] < gap[claimant])) continue;
      const aimX = gaits[other + AIM_X], aimY = gaits[other + AIM_Y];
      if (aimX * x[k] + aimY * y[k] >= 0) continue;
      const aside = abs(aimX * y[k] - aimY * x[k]) * (gap[k] + width[k]);
      if (aside <= (width[k] + swathe) * sqrt(aimX * aimX + aimY * aimY)) {
        claim = theirs, claimant = k;
      }
    }
    if (claimant < 0) {
      next[gait + CLAIM] = next[gait + WAITED] > this.#model.patience ? rank : 0;
      next[gait + HOPS] = 0;
      return;
    }
    const other = who[claimant] * GAIT_ROW, toX = x[claimant], toY = y[claimant];
    next[gait + CLAIM] = claim - fade * (3 - fields[me + RANK]);
    next[gait + HOPS] = gaits[other + HOPS] + 1;
    if (rank > 0 && next[gait + AIM_X] * toX + next[gait + AIM_Y] * toY <= 0) return;
    const aimX = gaits[other + AIM_X], aimY = gaits[other + AIM_Y];
    const side = (aimX * toY - aimY * toX < 0 ? swerve : -swerve) / sqrt(aimX * aimX + aimY * aimY);
    const awayX = -aimY * side - toX, awayY = aimX * side - toY;
    const isMerging = rank > 0 && next[gait + AIM_X] * aimX + next[gait + AIM_Y] * aimY > 0;
    const share = isMerging ? max(0.02, 1 - gap[claimant] / nudge) : 1;
    const speed = share * retreat * min(fields[me + MAX_SPEED], PACE) /
      sqrt(awayX * awayX + awayY * awayY);
    next[gait + AIM_X] = awayX * speed, next[gait + AIM_Y] = awayY * speed;
  }

  /** With `anticipate` and `timeToCollision`. */
  #chooseCourse({ fields, gaits, nextGaits: next }: WalkerArrays, i: number): void {
    const { push, pushRange, wallRange, sidestep, horizon } = this.#model;
    const { people, close, barriers } = this.#view, me = i * ROW, gait = i * GAIT_ROW;
    const aimX = next[gait + AIM_X], aimY = next[gait + AIM_Y];
    const speed = sqrt(aimX * aimX + aimY * aimY), pace = max(speed, PACE);
    const perSpeed = speed > 0 ? 1 / speed : 0, perPace = perSpeed / pace;

    const looksAhead = next[gait + DETOUR] === 0 && speed > shuffle * fields[me + MAX_SPEED];
    const { x: peopleX, y: peopleY, width, who } = people, count = looksAhead ? people.count : 0;
    const picked = this.#picked;
    let right = 0, alarm = 0, ahead = 0, pushers = 0;
    for (let k = 0; k < count; k++) {
      picked[ahead] = k, ahead += +(aimX * peopleX[k] + aimY * peopleY[k] > 0);
    }
    for (let n = 0; n < ahead; n++) {
      const k = picked[n];
      const dx = peopleX[k], dy = peopleY[k], other = who[k] * GAIT_ROW;
      const otherX = gaits[other + AIM_X], otherY = gaits[other + AIM_Y];
      const closingX = aimX - trust * otherX, closingY = aimY - trust * otherY;
      const squared = closingX * closingX + closingY * closingY;
      const along = closingX * dx + closingY * dy, across = closingX * dy - closingY * dx;
      const against = -(otherX * aimX + otherY * aimY) * perPace;
      const oncoming = (against + abs(against)) / 2; // The greater of it and 0, with no branch.
      const room = width[k] + berth + wariness * oncoming;
      const overlap = room * room * squared - across * across;
      // One test that seldom passes is quicker than three that the processor cannot predict.
      if (!(+(along > 0) & +(overlap >= 0))) continue;
      const early = along - sqrt(overlap),
        urgency = 1 - (early + abs(early)) / (2 * squared * horizon);
      if (!(urgency > 0)) continue;
      const closing = sqrt(squared);
      const divide = keepRight * oncoming + leaning * (fields[me + RANK] - 1.5);
      right += (1 - 2 * +(across > divide * closing)) * urgency * (closing - abs(across) / room);
      if (oncoming > 0) alarm = max(alarm, min(1, oncoming) * urgency);
    }
    this.#dares = min(speed, pace * (1 - caution * alarm));

    right *= sidestep * perSpeed;
    let x = aimX - aimY * right, y = aimY + aimX * right;
    for (let k = 0; k < close.count; k++) {
      const approach = aimX * close.x[k] + aimY * close.y[k];
      picked[pushers] = k, pushers += +(approach > 0) & +(close.gap[k] < pushReach * pushRange);
    }
    for (let n = 0; n < pushers; n++) {
      const k = picked[n], approach = aimX * close.x[k] + aimY * close.y[k], gap = close.gap[k];
      if (fields[close.who[k] * ROW + MAX_SPEED] < rooted) continue;
      const size = approach * push * (gap > 0 ? exp(-gap / pushRange) : 1);
      x -= close.x[k] * size, y -= close.y[k] * size;
    }
    const size = sqrt(x * x + y * y), within = size > speed ? speed / size : 1;
    const bentX = x *= within, bentY = y *= within;
    for (let k = 0; k < barriers.count; k++) {
      if (barriers.gap[k] >= pushReach * wallRange) continue;
      const approach = max(0, bentX * barriers.x[k] + bentY * barriers.y[k]);
      const size = approach * min(1, push * exp(-barriers.gap[k] / wallRange));
      x -= barriers.x[k] * size, y -= barriers.y[k] * size;
    }
    next[gait + COURSE_X] = gaits[gait + COURSE_X] + (x - gaits[gait + COURSE_X]) * this.#turn;
    next[gait + COURSE_Y] = gaits[gait + COURSE_Y] + (y - gaits[gait + COURSE_Y]) * this.#turn;
  }

  /** `gapAhead` and `parting`. */
  #chooseVelocity({ fields, nextGaits: next }: WalkerArrays, i: number): void {
    const { people, close } = this.#view, { timeGap } = this.#model;
    const me = i * ROW, maxSpeed = fields[me + MAX_SPEED];
    const courseX = next[i * GAIT_ROW + COURSE_X], courseY = next[i * GAIT_ROW + COURSE_Y];
    const size = sqrt(courseX * courseX + courseY * courseY), perSize = size > 0 ? 1 / size : 0;
    const x = courseX * perSize, y = courseY * perSize;
    const { count, x: peopleX, y: peopleY, width, who } = people;
    let room = min(this.#dares, eagerness * size) * timeGap;
    for (let k = 0; k < count; k++) {
      const dx = peopleX[k], dy = peopleY[k], squared = dx * dx + dy * dy, reach = width[k] + room;
      const isInLane = +(x * dx + y * dy > 0) & +(abs(x * dy - y * dx) < width[k]);
      if (!(isInLane & +(squared < reach * reach)) || squared < hair * hair) continue;
      if (fields[who[k] * ROW + MAX_SPEED] >= rooted) room = max(0, sqrt(squared) - width[k]);
    }

    const least = maxSpeed < rooted ? -hair : skin;
    let partX = 0, partY = 0;
    for (let k = 0; k < close.count; k++) {
      if (close.gap[k] >= least) continue;
      const speed = (least - close.gap[k]) / max(partingTime, 4 * this.#step);
      partX -= close.x[k] * speed, partY -= close.y[k] * speed;
    }
    let velocityX = x * room / timeGap, velocityY = y * room / timeGap;
    if (partX !== 0 || partY !== 0) {
      const part = min(1, partingSpeed / sqrt(partX * partX + partY * partY));
      velocityX += partX * part, velocityY += partY * part;
    }
    const most = max(maxSpeed, partingSpeed),
      squared = velocityX * velocityX + velocityY * velocityY;
    const share = squared > most * most ? most / sqrt(squared) : 1;
    fields[me + VELOCITY_X] = velocityX * share, fields[me + VELOCITY_Y] = velocityY * share;
  }

  /** `shorten`, on the walker's velocity. Returns whether it had to. */
  #shorten(fields: Float64Array, me: number): boolean {
    const { close, barriers } = this.#view;
    const x = fields[me + VELOCITY_X] * this.#step, y = fields[me + VELOCITY_Y] * this.#step;
    let share = 1;
    for (let k = 0; k < barriers.count; k++) {
      const closing = x * barriers.x[k] + y * barriers.y[k];
      if (closing - barriers.gap[k] > hair * hair) share = min(share, barriers.gap[k] / closing);
    }
    const byBarriers = share;
    for (let k = 0; k < close.count; k++) {
      const gap = close.gap[k];
      if (gap < -skin) {
        share = byBarriers; // It may shove.
        break;
      }
      const closing = x * close.x[k] + y * close.y[k], half = gap > 0 ? gap / 2 : 0;
      if (closing - half > hair * hair && gap > -hair) share = min(share, half / closing);
    }
    fields[me + VELOCITY_X] *= share, fields[me + VELOCITY_Y] *= share;
    return share < 1;
  }

  #safeMove({ fields }: WalkerArrays, i: number): void {
    const { count, x: towardX, y: towardY, gap } = this.#view.barriers;
    const step = this.#step, me = i * ROW;
    const moveX = fields[me + VELOCITY_X] * step, moveY = fields[me + VELOCITY_Y] * step;
    if (!this.#shorten(fields, me)) return;
    let worst = 0, nearest = 0, most = 0;
    for (let k = 0; k < count; k++) {
      const excess = moveX * towardX[k] + moveY * towardY[k] - gap[k];
      if (excess > most) worst = k, most = excess;
      if (gap[k] < gap[nearest]) nearest = k;
    }
    if (most === 0) return;
    const straightX = fields[me + VELOCITY_X], straightY = fields[me + VELOCITY_Y];
    const x = moveX - towardX[worst] * most, y = moveY - towardY[worst] * most;
    const excess = max(0, x * towardX[nearest] + y * towardY[nearest] - gap[nearest]);
    fields[me + VELOCITY_X] = (x - towardX[nearest] * excess) / step;
    fields[me + VELOCITY_Y] = (y - towardY[nearest] * excess) / step;
    this.#shorten(fields, me);
    const gain = (fields[me + VELOCITY_X] - straightX) * moveX +
      (fields[me + VELOCITY_Y] - straightY) * moveY;
    if (gain <= 0) fields[me + VELOCITY_X] = straightX, fields[me + VELOCITY_Y] = straightY;
  }
}
