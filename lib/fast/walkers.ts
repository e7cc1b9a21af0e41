/** Carries a world's agents into `CrowdStep`'s arrays, and their new velocities back. */
import type { Box, Circle } from "../math/geometry.ts";
import type { Random } from "../math/random.ts";
import { ZERO } from "../math/vec2.ts";
import type { WalkingModel } from "../movement/crowd/walker.ts";
import type { SteeredVehicle } from "../movement/locomotion.ts";
import type { Walls } from "../math/walls.ts";
import { CrowdStep } from "./crowd_step.ts";
import { FIELD, WALKER_SIZE, WalkerArrays } from "./walker_arrays.ts";

const { MAX_SPEED, VELOCITY_X, VELOCITY_Y, WISH_X, WISH_Y, GOAL_X, GOAL_Y } = FIELD;
const { GUESS_X, GUESS_Y } = FIELD;

/** A walker who moves slower than this many m/s is shifting its feet, and does not turn. */
const TURNING_SPEED = 0.1;

/**
 * The rows of more than a `FEW` walkers outgrow the processor's cache. So they are put in the order
 * of their cells after the first step, and again whenever this many more have passed.
 */
const FEW = 500, STEPS_PER_SORT = 25;

/** What is needed of an agent. */
interface Pedestrian extends SteeredVehicle {
  readonly random: Random;
  readonly steering: { readonly active: readonly string[] };
}

/** The walkers of one world. */
export class Walkers {
  #agents: readonly Pedestrian[] = [];
  /** For each agent, its row in the arrays. */
  #rows: number[] = [];
  /** The rows cell by cell, if these arrays have been through a step. */
  #order?: Int32Array;
  #steps = 0;
  #arrays = new WalkerArrays(0);
  #spare = new WalkerArrays(0);
  readonly #engine: CrowdStep;

  constructor(model: WalkingModel, wrap?: Box) {
    this.#engine = new CrowdStep(model, wrap);
  }

  /** Carries ranks and gaits over to a list of agents. It and the last are both in order of id. */
  #enrol(agents: readonly Pedestrian[]): void {
    const before = this.#agents, old = this.#arrays, { length } = agents;
    const arrays = this.#spare.capacity >= length
      ? this.#spare
      : new WalkerArrays(Math.ceil(1.25 * length));
    const owners = new Array<number>(old.count).fill(-1), newcomers: number[] = [];
    for (let i = 0, j = 0; i < length; i++) {
      const agent = agents[i];
      while (j < old.count && before[j] !== agent && before[j].id < agent.id) j++;
      if (before[j] === agent) owners[this.#rows[j]] = i;
      else newcomers.push(i);
    }
    const rows = new Array<number>(length), order = old.count > FEW ? this.#order : undefined;
    arrays.count = 0;
    for (let k = 0; k < old.count; k++) {
      const row = order ? order[k] : k;
      if (owners[row] >= 0) rows[owners[row]] = arrays.copy(old, row);
    }
    for (const i of newcomers) rows[i] = arrays.add(agents[i].id, 1 + agents[i].random.next());
    this.#agents = agents, this.#rows = rows, this.#arrays = arrays, this.#spare = old;
    this.#order = undefined;
  }

  /**
   * The wish is `wantedVelocity`. A behaviour does not say where it is taking an agent, so the
   * goal is found as a surveyor would find it: it is where the wishes from two places cross,
   * if the wish from a third place points there too.
   */
  #read(agent: Pedestrian, i: number): void {
    const { x: xs, y: ys, fields } = this.#arrays, me = i * WALKER_SIZE;
    const { position: { x, y }, velocity, force, maxSpeed } = agent;
    fields[me + VELOCITY_X] = velocity.x, fields[me + VELOCITY_Y] = velocity.y;
    fields[me + MAX_SPEED] = maxSpeed;
    if (force === ZERO && velocity === ZERO) {
      return this.#arrays.update(i, x, y, agent.radius, 0, 0);
    }
    const time = agent.responseTime / agent.mass;
    let wishX = velocity.x + force.x * time, wishY = velocity.y + force.y * time;
    const squared = wishX * wishX + wishY * wishY;
    // People do not coast: one with no behaviour switched on wants to stand.
    const isIdle = squared > 0 && force.x === 0 && force.y === 0 &&
      agent.steering.active.length === 0;
    const share = isIdle ? 0 : squared > maxSpeed * maxSpeed ? maxSpeed / Math.sqrt(squared) : 1;
    wishX *= share, wishY *= share;

    const lastX = fields[me + WISH_X], lastY = fields[me + WISH_Y];
    const turn = lastX * wishY - lastY * wishX, hasTurned = Math.abs(turn) > 1e-9;
    const toX = fields[me + GUESS_X] - x, toY = fields[me + GUESS_Y] - y;
    const fits = Math.abs(wishX * toY - wishY * toX) < 1e-6 && wishX * toX + wishY * toY > -1e-6;
    if (!fits || isIdle) {
      const seconds = hasTurned ? (lastX * (ys[i] - y) - lastY * (xs[i] - x)) / turn : 0;
      fields[me + GUESS_X] = seconds > 0 ? x + wishX * seconds : NaN;
      fields[me + GUESS_Y] = seconds > 0 ? y + wishY * seconds : NaN;
      fields[me + GOAL_X] = fields[me + GOAL_Y] = NaN;
    } else if (hasTurned) {
      fields[me + GOAL_X] = fields[me + GUESS_X], fields[me + GOAL_Y] = fields[me + GUESS_Y];
    }
    this.#arrays.update(i, x, y, agent.radius, wishX, wishY);
  }

  /** Sets every agent's velocity and heading for the coming step. Returns `CrowdStep.run`'s answer. */
  walk(agents: readonly Pedestrian[], walls: Walls, obstacles: readonly Circle[], step: number) {
    const isSortDue = this.#steps++ % STEPS_PER_SORT === 1 && agents.length > FEW;
    if (agents !== this.#agents || isSortDue) this.#enrol(agents);
    const rows = this.#rows;
    for (let i = 0; i < agents.length; i++) this.#read(agents[i], rows[i]);
    const areClear = this.#engine.run(this.#arrays, walls, obstacles, step);
    this.#order = this.#engine.order;
    const { fields } = this.#arrays;
    for (let i = 0; i < agents.length; i++) {
      const me = rows[i] * WALKER_SIZE, x = fields[me + VELOCITY_X], y = fields[me + VELOCITY_Y];
      if (x === 0 && y === 0 && agents[i].velocity === ZERO) continue;
      const speed = Math.sqrt(x * x + y * y);
      agents[i].velocity = speed === 0 ? ZERO : { x, y };
      // Someone who is jostled backward or sideways keeps facing the way that it wants to go.
      const isWilling = x * fields[me + WISH_X] + y * fields[me + WISH_Y] > 0;
      if (speed > TURNING_SPEED && isWilling) agents[i].heading = { x: x / speed, y: y / speed };
    }
    return areClear;
  }
}
