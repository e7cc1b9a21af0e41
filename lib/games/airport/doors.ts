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
 * How many may be on their way to some queues' desks: those who fit between the ropes. Where the
 * ropes are short that would leave desks idle, so it is never less than twice as many as the desks
 * serve while one person walks to them.
 */
function roomIn(queues: readonly RopedQueue[], corridor: Path): number {
  const servedMeanwhile = ({ lane, desks, seconds }: RopedQueue) =>
    desks + Math.min(desks / seconds, SINGLE_FILE) * (corridor.length + lane.length) / ADULT.speed;
  return Math.max(sum(queues, ({ capacity }) => capacity), 2 * sum(queues, servedMeanwhile));
}

/** The doors of one run. */
export class Doors {
  readonly #doors: Door[];
  /** How many may be on their way to any passport desk, to a staffed one, and in the hall. */
  readonly #most: { unchecked: number; needDesk: number; inside: number };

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
    const forAll = queues.filter(({ only }) => only === undefined);
    const unchecked = roomIn(forAll, corridor);
    this.#most = {
      unchecked,
      needDesk: roomIn(forAll.filter(({ kind }) => kind === "staffed"), corridor),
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

  #hasRoomFor({ mayUseEGate }: Traveller): boolean {
    if (this.inside.size >= this.#most.inside) return false;
    if (this.from === "baggage") return true;
    let unchecked = 0, needDesk = 0;
    for (const { passport, traveller } of this.inside.values()) {
      if (passport) continue;
      unchecked++;
      if (!traveller.mayUseEGate) needDesk++;
    }
    return unchecked < this.#most.unchecked && (mayUseEGate || needDesk < this.#most.needDesk);
  }
}
