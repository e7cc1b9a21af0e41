/**
 * Where one passenger's time went. Ground that they gain counts as walking, for as long as it would
 * take them alone. The rest of a walk's time is "held up", so a jam is counted wherever it is.
 */
import { clamp } from "../../mod.ts";
import { AIRPORT_ACTIVITIES, type AirportActivity } from "./move.ts";

/** A number for each of the `AIRPORT_ACTIVITIES`. */
export type ByActivity = Record<AirportActivity, number>;

/** The number that `valueOf` gives for each activity. */
export function byActivity(valueOf: (activity: AirportActivity) => number): ByActivity {
  return Object.fromEntries(AIRPORT_ACTIVITIES.map((it) => [it, valueOf(it)])) as ByActivity;
}

const placeOf = (activity: AirportActivity) => AIRPORT_ACTIVITIES.indexOf(activity);
const [WALKING, HELD_UP] = [placeOf("walking"), placeOf("held up")];

/**
 * One passenger's seconds so far.
 *
 * @internal
 */
export class Timesheet {
  readonly #seconds = AIRPORT_ACTIVITIES.map(() => 0);

  /** The seconds that other passengers cost them. */
  get lost(): number {
    const times = this.read();
    return times["held on board"] + times["held up"] + times.queueing;
  }

  /** Books `seconds` of an activity, in which they gained `gained` seconds' worth of ground. */
  book(activity: AirportActivity, seconds: number, gained = 0): void {
    const walked = clamp(gained, -this.#seconds[WALKING], seconds); // Being pushed back loses ground.
    this.#seconds[WALKING] += walked;
    this.#seconds[activity === "walking" ? HELD_UP : placeOf(activity)] += seconds - walked;
  }

  /** A copy of the sheet. */
  read(): ByActivity {
    return byActivity((activity) => this.#seconds[placeOf(activity)]);
  }
}
