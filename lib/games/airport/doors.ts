/**
 * Lets people into the hall, one door at a time and in their order. When the passport queues or
 * the whole building are full they are held on board, which keeps the hall from filling solid
 * however many have landed.
 */
// @ts-types="@types/d3-array"
import { group, sum } from "d3-array";
import { ADULT, distanceSquared, type Path, type Vec2 } from "../../mod.ts";
import type { Hall } from "./hall.ts";
import type { Traveller } from "./manifest.ts";
import type { RopedQueue } from "./queue.ts";
import { findNamed } from "./timetable.ts";
import type { Visit } from "./visit.ts";

/** About how many people a second one lane can bring to its desks, however quick they are. */
const SINGLE_FILE = 0.5;

/** One who is held blocks the aisle, even for those whose own queue is empty. So let this many in. */
const FEWEST = 40;

/** How many deep people may stand at the belts. */
const DEEPEST = 3;

/** Metres that must be clear round a door before the next person steps through. */
const CLEAR = 0.6;

/** Seconds between two counts of a hall that was found full. */
const RECOUNT = 2;

interface Door {
  readonly at: Vec2;
  /** Those still to come, with the next one last. */
  readonly waiting: Traveller[];
  shutUntil: number;
}

const nextAt = ({ waiting }: Door) => waiting.at(-1)?.dueAt ?? Infinity;

/**
 * How many may be on their way to the desks of queues that all admit the same people: those who fit
 * between the ropes. Where the ropes are short that would leave desks idle, so it is never less
 * than `FEWEST`, or than twice as many as the desks serve while one person walks to them.
 */
function roomIn(queues: readonly RopedQueue[], corridor: Path): number {
  const servedMeanwhile = ({ lane, desks, seconds }: RopedQueue) =>
    desks + Math.min(desks / seconds, SINGLE_FILE) * (corridor.length + lane.length) / ADULT.speed;
  const fit = sum(queues, ({ capacity }) => capacity);
  return Math.max(fit, FEWEST, 2 * sum(queues, servedMeanwhile));
}

/** The doors of one run. */
export class Doors {
  readonly #doors: Door[];
  /** One of each set of passport queues that admit the same people, with the room in the set. */
  readonly #kinds: { queue: RopedQueue; room: number }[];
  /** How many may be on their way to a passport desk, and how many in the hall. */
  readonly #most: { unchecked: number; inside: number };

  /** With `from` "baggage", the doors are the passport desks and not the gates. */
  constructor(
    readonly hall: Hall,
    manifest: readonly Traveller[],
    readonly inside: ReadonlyMap<number, Visit>,
    readonly from: "arriving" | "baggage",
  ) {
    const { plan, queues, belts, corridor } = hall;
    const desks = plan.passport.queues.flatMap(({ desks }) => desks).filter(({ open }) => open);
    const doorOf = ({ gate, party, flight }: Traveller) =>
      from === "baggage"
        ? desks[party % desks.length]
        : findNamed(plan.gates, "gate", gate, flight);
    this.#doors = [...group(manifest, doorOf)]
      .map(([{ at }, all]) => ({ at, waiting: all.reverse(), shutUntil: 0 }));
    this.#kinds = [...group(queues, ({ kind, only }) => `${kind} ${only ?? ""}`).values()]
      .map((alike) => ({ queue: alike[0], room: roomIn(alike, corridor) }));
    const unchecked = sum(this.#kinds, ({ room }) => room);
    this.#most = {
      unchecked,
      inside: unchecked + DEEPEST * sum(belts.values(), ({ places }) => places),
    };
  }

  /** Calls `enter` for each person who steps in now. */
  admit(enter: (traveller: Traveller, at: Vec2) => void): void {
    const { world } = this.hall;
    const ready = this.#doors.filter((door) =>
      Math.max(nextAt(door), door.shutUntil) <= world.time
    );
    for (const door of ready.sort((a, b) => nextAt(a) - nextAt(b))) {
      const { at, waiting } = door, next = waiting[waiting.length - 1];
      const followsFamily = next.party !== next.id;
      if (!followsFamily && !this.#hasRoomFor(next)) {
        door.shutUntil = RECOUNT * (Math.floor(world.time / RECOUNT) + 1);
      } else if (world.agents.every((it) => distanceSquared(it.position, at) >= CLEAR ** 2)) {
        waiting.pop();
        enter(next, at);
      }
    }
  }

  /** Their rivals are those on the way to a desk who may use no queue that they may not. */
  #hasRoomFor(next: Traveller): boolean {
    if (this.inside.size >= this.#most.inside) return false;
    if (this.from === "baggage") return true;
    const closed = this.#kinds.filter(({ queue }) => !queue.admits(next));
    let unchecked = 0, rivals = 0;
    for (const { passport, traveller } of this.inside.values()) {
      if (passport) continue;
      unchecked++;
      if (!closed.some(({ queue }) => queue.admits(traveller))) rivals++;
    }
    const most = this.#most.unchecked;
    return unchecked < most && rivals < most - sum(closed, ({ room }) => room);
  }
}
