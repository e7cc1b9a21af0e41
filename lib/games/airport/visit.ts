/** What the hall knows of one passenger. A mind sees it through `Passenger`; an officer never does. */
import { type Agent, dot, inBox, pedestrian, subtract, type Vec2 } from "../../mod.ts";
import type { Hall } from "./hall.ts";
import { Legs } from "./legs.ts";
import type { Traveller } from "./manifest.ts";
import { type AirportActivity, Mover } from "./move.ts";
import type { RopedQueue } from "./queue.ts";
import type { CustomsSign } from "./signs.ts";
import { type ByActivity, Timesheet } from "./timesheet.ts";

/**
 * People who travel together. A lone traveller is a party of one.
 *
 * @internal
 */
export interface Party {
  readonly size: number;
  /** Those who have left the aircraft. */
  readonly members: Visit[];
  /** Where in each area they go. The first to need a choice makes it for them all. */
  readonly points: Map<string, Vec2>;
  queue?: RopedQueue;
}

/** The share of their speed that is left to someone who drags a heavy bag. */
const LADEN = 0.75;

/**
 * One passenger's time in the hall.
 *
 * @internal
 */
export class Visit {
  readonly body: Agent;
  readonly legs: Legs;
  readonly mover: Mover;
  readonly enteredAt: number;
  readonly timesheet: Timesheet = new Timesheet();
  /** The queues whose desks have called them. */
  readonly calledAt: Set<RopedQueue> = new Set();
  passport?: { readonly queue: string; readonly wait: number };
  hasBag = false;
  /** Metres a second, with nobody in the way. */
  pace: number;
  channel?: "green" | "red";
  /** How many times they have waited for their family. */
  meetings = 0;
  /** The sign that their present move acts out. */
  acting?: CustomsSign;
  isVeering = false;
  /** When they first shied away from an officer, on their present walk. */
  shySince?: number;
  /** While an officer has them, their own mind and their move are on hold. */
  custody?: "stopped" | "led away";
  wasStopped = false;
  wasSearched = false;
  /** Once this is set, they leave the run. */
  outcome?: "exited" | "detained";
  /** When and where their time was last booked. */
  #bookedAt: number;
  #bookedFrom: Vec2;
  #hasSignInView: boolean;

  /** Puts the body in the hall at `position`. */
  constructor(
    readonly traveller: Traveller,
    readonly party: Party,
    readonly hall: Hall,
    position: Vec2,
  ) {
    const { id, speed, dueAt } = traveller;
    this.body = hall.world.add(pedestrian({ id, position, maxSpeed: speed }));
    this.legs = new Legs(this.body, hall.layout.mesh);
    this.pace = speed;
    this.#hasSignInView = this.showing.length > 0;
    this.mover = new Mover(this.legs);
    this.enteredAt = this.#bookedAt = hall.world.time;
    this.#bookedFrom = position;
    this.timesheet.book("held on board", this.enteredAt - dueAt);
    party.members.push(this);
  }

  /** What messages call them. */
  get name(): string {
    return `Passenger ${this.traveller.id}`;
  }

  get activity(): AirportActivity {
    if (this.custody) return "stopped";
    // A mind may also move the body by steering forces of its own.
    const isSteered = this.mover.activity === "waiting" && this.body.steering.active.length > 0;
    return isSteered ? "walking" : this.mover.activity;
  }

  /** Lifts their bag off the belt. */
  takeBag(): void {
    this.hasBag = true;
    this.#hasSignInView = this.showing.length > 0;
    if (this.traveller.signs.includes("heavy bag")) this.pace *= LADEN;
  }

  /** Whether they are in the green channel and free to be stopped. Nobody is stopped twice. */
  get canBeStopped(): boolean {
    return this.channel === "green" && !this.wasStopped && this.#isInGreen;
  }

  get #isInGreen(): boolean {
    return inBox(this.hall.plan.customs.green, this.body.position);
  }

  /** A quick test. When it is false, `showing` is empty. */
  get mayShow(): boolean {
    return this.#hasSignInView || this.isVeering || this.acting !== undefined;
  }

  /** The signs that anyone who looked at them now would see. */
  get showing(): CustomsSign[] {
    const signs = this.traveller.signs.filter((sign) =>
      sign === "heavy bag" ? this.hasBag : this.hall.showsOf(sign) === "in view"
    );
    if (this.isVeering) signs.push("veers");
    if (this.acting && !signs.includes(this.acting)) signs.push(this.acting);
    return signs;
  }

  /** Their times up to now. Asking changes nothing, so a report cannot alter a run. */
  timesSoFar(): ByActivity {
    const times = this.timesheet.read();
    times[this.activity] += this.hall.world.time - this.#bookedAt;
    return times;
  }

  /** Books the time since it was last booked, and notes which way they have come. */
  keepBooks(): void {
    const { activity, body: { position }, hall: { world: { time } } } = this;
    const direction = position === this.#bookedFrom || this.custody
      ? undefined
      : this.legs.direction ?? (activity === "walking" ? this.body.heading : undefined);
    const metres = direction ? dot(subtract(position, this.#bookedFrom), direction) : 0;
    this.timesheet.book(activity, time - this.#bookedAt, metres && metres / this.pace);
    this.#bookedAt = time;
    this.#bookedFrom = position;
    if (!this.channel && this.#isInGreen) this.channel = "green";
  }
}
