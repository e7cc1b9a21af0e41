/**
 * A roped queue. Each person in the lane knows how many metres along it they are, and may walk on
 * to a pace behind the one in front. Nobody is told to shuffle: the wave comes from that one rule.
 */
import { distance, makePath, type Path, pointOnPath, projectOnPath, type Vec2 } from "../../mod.ts";
import type { Traveller } from "./manifest.ts";
import type { Mover } from "./move.ts";
import type { DeskPlan, QueuePlan } from "./plan.ts";

/** Metres from one person in a queue to the next. */
const SPACING = 0.65;

/** Metres of lane for each person in a full queue, down which gaps are always travelling. */
const SHARE = 0.8;

/**
 * The metres of room for which someone keeps walking, or sets off. The first few, `near` the desks,
 * set off at once. Those `far` back let a gap open, and close it in one go.
 */
const WORTH_A_STEP = { walking: 0.2, near: 0.3, far: 1 };
const FIRST_FEW = 3;

/** How many metres along the lane a person aims. More would cut across the ropes at a turn. */
const LEAD = 1.2;

/** Metres beyond their place at which they aim. `arrive` would creep over the last of the way. */
const OVERSHOOT = 0.2;

/** Further than this many metres from the middle of the lane is beyond the rope. */
const IN_LANE = 0.7;

/** A queue as someone sees it who is about to choose. */
export interface QueueView {
  /** As the plan gives it. */
  readonly name: string;
  /** How many stand in it or are on their way to it. */
  readonly people: number;
  /** How many of its desks are open: at least one. */
  readonly desks: number;
  /** The mean time for which one person holds a desk. */
  readonly seconds: number;
}

/** Picks a passport queue by its index, for the traveller `who` and any family of theirs. */
export type QueueChooser = (queues: readonly QueueView[], who: Traveller) => number;

/** Picks the queue that should clear soonest. */
export function quickestQueue(queues: readonly QueueView[]): number {
  const waits = queues.map(({ people, desks, seconds }) => (people + 1) * seconds / desks);
  return waits.indexOf(Math.min(...waits));
}

/**
 * One person's place in a queue, from choosing it until leaving its desk.
 *
 * @internal
 */
export interface Ticket {
  readonly mover: Mover;
  /** Metres along the lane. */
  along: number;
  /** Where they stood when that was measured. */
  measuredAt?: Vec2;
  /** The desk that has called them. */
  desk?: DeskPlan;
}

/**
 * One lane and its open desks.
 *
 * @internal
 */
export class RopedQueue implements QueueView {
  readonly name: string;
  readonly lane: Path;
  /** How many can stand between the ropes. */
  readonly places: number;
  /** How many it holds while it moves, which is fewer. */
  readonly capacity: number;
  readonly desks: number;
  /** The desks that have nobody, with the one that has been idle longest first. */
  readonly #idle: DeskPlan[];
  readonly #coming: Ticket[] = [];
  /** Head first. */
  readonly #inLane: Ticket[] = [];

  constructor(
    plan: QueuePlan,
    readonly seconds: number,
    readonly kind: "staffed" | "e-gate" | "red channel" | "own",
    readonly only?: string,
  ) {
    this.name = plan.name;
    this.lane = makePath(plan.line);
    this.places = Math.floor(this.lane.length / SPACING);
    this.capacity = Math.max(1, Math.floor(this.lane.length / SHARE));
    this.#idle = plan.desks.filter(({ open }) => open);
    this.desks = this.#idle.length;
  }

  get people(): number {
    return this.#coming.length + this.#inLane.length;
  }

  get isPassport(): boolean {
    return this.kind === "staffed" || this.kind === "e-gate";
  }

  /** How it looks now. */
  view(): QueueView {
    const { name, people, desks, seconds } = this;
    return { name, people, desks, seconds };
  }

  /** Whether a traveller may use it. */
  admits({ mayUseEGate, tags }: Traveller): boolean {
    return (mayUseEGate || this.kind !== "e-gate") && (!this.only || tags.includes(this.only));
  }

  /** Sends someone toward the entrance. */
  choose(mover: Mover): Ticket {
    const ticket = { mover, along: 0 };
    this.#coming.push(ticket);
    mover.legs.goTo(this.lane.points[0]);
    return ticket;
  }

  /** Walks on to the entrance or, while the lane is full, hangs back: the later, the further. Says which. */
  approach(ticket: Ticket): boolean {
    const { legs } = ticket.mover;
    const [entrance] = this.lane.points;
    const excess = this.#coming.indexOf(ticket) - this.#vacancies();
    const gap = distance(legs.body.position, entrance);
    if (excess >= 0 && gap < 1.5 + 0.7 * Math.sqrt(excess)) legs.stop();
    else if (!legs.isWalking) legs.goTo(entrance);
    if (!legs.isWalking && excess > 0) ticket.mover.restsUntil = Infinity;
    return legs.isWalking;
  }

  /** Moves someone who has reached the entrance into the lane. */
  enter(ticket: Ticket): void {
    this.#coming.splice(this.#coming.indexOf(ticket), 1);
    this.#inLane.push(ticket);
    ticket.mover.legs.stop();
  }

  /** Closes the gap to the one in front. At the head of the queue, returns a desk if one is idle. */
  shuffle(ticket: Ticket): DeskPlan | undefined {
    const { lane } = this;
    const { legs } = ticket.mover;
    if (!this.#measure(ticket)) {
      if (legs.route.length <= 1) legs.goTo(pointOnPath(lane, ticket.along));
      return undefined;
    }
    const { along } = ticket;
    const place = this.#reorder(ticket);
    if (place === 0 && along > lane.length - SPACING && this.#idle.length > 0) {
      this.#inLane.shift();
      this.#alert(0);
      return ticket.desk = this.#idle.shift();
    }
    if (this.#isWorthAStep(place)) {
      legs.stepTo(pointOnPath(lane, along + Math.min(this.#roomAt(place) + OVERSHOOT, LEAD)));
    } else {
      legs.stop();
      ticket.mover.restsUntil = Infinity;
    }
    if (place + 1 < this.#inLane.length && this.#isWorthAStep(place + 1)) this.#alert(place + 1);
    return undefined;
  }

  /** Frees the place or the desk of someone who has been served, or has given up. */
  leave(ticket: Ticket): void {
    if (ticket.desk) this.#idle.push(ticket.desk);
    for (const line of [this.#coming, this.#inLane]) {
      if (line.includes(ticket)) line.splice(line.indexOf(ticket), 1);
    }
    this.#alert(0);
  }

  /** How many metres whoever has this place in the lane could walk on. */
  #roomAt(place: number): number {
    const line = this.#inLane;
    return (place > 0 ? line[place - 1].along - SPACING : this.lane.length) - line[place].along;
  }

  #isWorthAStep(place: number): boolean {
    const room = this.#roomAt(place);
    if (this.#inLane[place].mover.legs.isWalking) return room > WORTH_A_STEP.walking;
    return room > (place < FIRST_FEW ? WORTH_A_STEP.near : WORTH_A_STEP.far);
  }

  /** How many more will fit, once those who are walking have closed up to the last who stands. */
  #vacancies(): number {
    const line = this.#inLane;
    const last = line.findLastIndex(({ mover }) => !mover.legs.isWalking);
    const room = last < 0 ? this.capacity : Math.floor(line[last].along / SHARE);
    return room - (line.length - 1 - last);
  }

  /** Finds how far along the lane someone is. Returns false if they have been pushed out of it. */
  #measure(ticket: Ticket): boolean {
    const { position } = ticket.mover.legs.body;
    if (ticket.measuredAt && distance(position, ticket.measuredAt) < 0.02) return true;
    const along = projectOnPath(this.lane, position, ticket.along - LEAD, ticket.along + LEAD);
    if (distance(position, pointOnPath(this.lane, along)) > IN_LANE) return false;
    ticket.along = along;
    ticket.measuredAt = position;
    return true;
  }

  /** Ends the rest of whoever has this place in the lane, for they can now go on. */
  #alert(place: number): void {
    if (place < this.#inLane.length) this.#inLane[place].mover.restsUntil = 0;
  }

  /** Someone's place in the lane. Jostling can swap two people, and then the floor decides. */
  #reorder(ticket: Ticket): number {
    const line = this.#inLane;
    let i = line.indexOf(ticket);
    for (; i > 0 && line[i - 1].along < ticket.along; i--) {
      [line[i - 1], line[i]] = [ticket, line[i - 1]];
    }
    return i;
  }
}
