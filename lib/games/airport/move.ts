/**
 * A move is something that takes time, such as walking to a place or queueing. A state starts one,
 * and a transition waits until it is done.
 *
 * Each is written as a generator, which runs up to its next `yield` on every thought. So it keeps
 * what it needs in its own variables, and a `finally` gives back what it held if it is cut short.
 */
import { refuse } from "../../math/require.ts";
import type { Vec2, World } from "../../mod.ts";
import type { Legs } from "./legs.ts";

/** Where a passenger's time can go. Every second from being due off the aircraft is in just one. */
export const AIRPORT_ACTIVITIES = [
  "held on board",
  "walking",
  "held up",
  "queueing",
  "at a desk",
  "at the belt",
  "waiting for family",
  "waiting",
  "stopped",
] as const;

/** One of the {@link AIRPORT_ACTIVITIES}. */
export type AirportActivity = typeof AIRPORT_ACTIVITIES[number];

/** Yields what the person is doing, once on every thought, and returns when it is done. */
export type Move = Generator<AirportActivity, void, void>;

/** One who stands and waits their turn may skip thoughts for this many seconds. */
const LONGEST_REST = 1.9;

/** Runs one person's moves, one at a time. */
export class Mover {
  /** What the person is doing. Between moves it is "waiting". */
  activity: AirportActivity = "waiting";
  /** The name of the latest move, for messages. */
  latest?: string;
  /** A move sets this when nothing can happen before that time, and they may think less often. */
  restsUntil = 0;
  #unthought = 0;
  #move?: Move;

  constructor(readonly legs: Legs) {}

  get isDone(): boolean {
    return this.#move === undefined;
  }

  /** Lets `elapsed` seconds pass. Returns the seconds since their last thought, or 0 if they rest on. */
  thinkingTime(elapsed: number, now: number): number {
    const seconds = this.#unthought += elapsed;
    if (seconds < LONGEST_REST && now < this.restsUntil) return 0;
    this.#unthought = 0;
    return seconds;
  }

  /** Cuts the present move short, and begins another. */
  start(name: string, move: Move): void {
    this.cancel();
    [this.latest, this.#move] = [name, move];
    this.advance();
  }

  /** Carries the present move on, by one thought. */
  advance(): void {
    if (!this.#move) return;
    this.restsUntil = 0;
    const step = this.#move.next();
    if (step.done) this.cancel();
    else this.activity = step.value;
  }

  /** Ends the present move, and stands still. */
  cancel(): void {
    this.#move?.return();
    [this.#move, this.activity, this.restsUntil] = [undefined, "waiting", 0];
    this.legs.stop();
  }
}

/** Walks to within `reach` metres of `goal`. */
export function* walk(legs: Legs, goal: Vec2, reach?: number): Move {
  legs.goTo(goal);
  while (!legs.isWithin(reach)) yield "walking";
}

/** Lets `seconds` pass. */
export function* pause(world: World, seconds: number, activity: AirportActivity = "waiting"): Move {
  const end = world.time + seconds - 1e-9;
  while (world.time < end) yield activity;
}

/** Refuses to go on, with a message that says what a mind should have done first. */
export function forbid(move: string, reason: string): never {
  throw new Error(`${move}() is not possible now: ${reason}`);
}

/** Refuses all but the name of a sign. */
export function requireSign(name: string, sign: unknown): void {
  if (typeof sign !== "string" || sign === "") refuse(name, "the name of a sign", sign);
}
