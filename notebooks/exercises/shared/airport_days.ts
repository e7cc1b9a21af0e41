/** Watches a day at the airport, to judge a student's passenger or officer by what it does. */
// @ts-types="@types/d3-array"
import { sum } from "d3-array";
import { inBox, type MachineDefinition, type Vec2 } from "@gameai/kit";
import type { Goal } from "@gameai/kit/exercises";
import { type AirportLook, airportPlayground, readCourseFile } from "@gameai/kit/figures";
import {
  Airport,
  type AirportActivity,
  type AirportOptions,
  type AirportPlan,
  MindError,
  parseAirportPlan,
  type Passenger,
  passengerMachine,
  type PassengerRecord,
  runAirport,
  type Traveller,
} from "@gameai/kit/games";

/** A passenger's state machine. */
export type Journey = MachineDefinition<Passenger, string>;

/** One passenger at one moment. */
export interface Glimpse {
  readonly time: number;
  readonly position: Vec2;
  readonly activity: AirportActivity;
  readonly hasPassport: boolean;
  readonly hasBag: boolean;
  readonly showing: readonly string[];
}

/** All that one passenger did, with a glimpse for each second. */
export interface Trip extends PassengerRecord {
  readonly traveller: Traveller;
  readonly glimpses: readonly Glimpse[];
}

/** One run. */
export interface Day {
  readonly plan: AirportPlan;
  readonly trips: readonly Trip[];
}

/** Something that must happen to no passenger. */
export interface Rule {
  /** Completes "the number of passengers who". */
  readonly who: string;
  readonly advice: string;
  /** The moment at which this passenger broke it, if they did. */
  brokenAt(trip: Trip, day: Day): number | undefined;
}

/** The seconds allowed for one run. A sound one takes under one. */
export const RUN_SECONDS = 30;

export const seedsTo = (last: number) => Array.from({ length: last }, (_, i) => i + 1);

export function shippedPlan(name: "small" | "large"): AirportPlan {
  return parseAirportPlan(readCourseFile(`data/airports/${name}.json`));
}

/** One second of a run. A check shows its own replay, so an error need not say how to make one. */
function advance(airport: Airport): void {
  try {
    airport.update(1);
  } catch (error) {
    if (error instanceof MindError) error.message = error.summary;
    throw error;
  }
}

export function watchDay(options: AirportOptions): Day {
  const airport = new Airport(options);
  const seen = airport.manifest.map((): Glimpse[] => []);
  for (; !airport.isOver; advance(airport)) {
    for (
      const { traveller, time, position, activity, passport, hasBag, showing } of airport.passengers
    ) {
      seen[traveller.id].push({
        time,
        position,
        activity,
        hasPassport: !!passport,
        hasBag,
        showing,
      });
    }
  }
  const trips = airport.report().records
    .map((it) => ({ ...it, traveller: airport.manifest[it.id], glimpses: seen[it.id] }));
  return { plan: airport.plan, trips };
}

export function goalOf({ who, advice, brokenAt }: Rule): Goal<Day> {
  const breakers = (day: Day) => day.trips.filter((it) => brokenAt(it, day) !== undefined);
  const measure = (days: readonly Day[]) => sum(days, (day) => breakers(day).length);
  return { name: `the number of passengers who ${who}`, measure, atMost: 0, advice };
}

/** Where a run fails, if a mind throws or gets stuck in it. */
function failureIn(options: AirportOptions): AirportLook | undefined {
  try {
    runAirport(options);
  } catch (error) {
    if (error instanceof MindError) return error.replay;
    throw error;
  }
}

/** The run, opened shortly before a mind fails or a rule is broken, or else as `look` says. */
export function replayDay(
  options: AirportOptions,
  day: Day | undefined,
  rules: readonly Rule[],
  look: AirportLook = {},
) {
  const [breach] = rules.flatMap(({ brokenAt }) =>
    day?.trips.flatMap((trip) => {
      const time = brokenAt(trip, day);
      if (time === undefined) return [];
      return { startAt: Math.ceil(Math.max(trip.enteredAt + 0.2, time - 10)), selected: trip.id };
    }) ?? []
  );
  const moment = day ? breach : failureIn(options);
  return airportPlayground({ ...options, chart: false, ...look, ...moment });
}

/**
 * The twin that stands for one of our machines. A machine does not hold the function that made it,
 * but changes to it never take a transition away, so every copy holds its guard `isDone`.
 */
export function markOf<C>({ transitions }: MachineDefinition<C, string>): object {
  return transitions.find(({ when }) => when?.name && when.name !== "when")!.when!;
}

export const OUR_PASSENGER = { passengerMachine: markOf(passengerMachine()) };

/** The first glimpse of someone in either channel. */
export function atCustoms({ glimpses }: Trip, { plan: { customs } }: Day): Glimpse | undefined {
  return glimpses.find(({ position }) =>
    inBox(customs.green, position) || inBox(customs.red, position)
  );
}

/** What every journey must hold. */
export const JOURNEY_RULES: readonly Rule[] = [{
  who: "skip passport control, or take their bag before it",
  advice:
    "A move must be done before the next one starts, for starting a move ends the one before.",
  brokenAt: ({ glimpses, queue, leftAt }) =>
    glimpses.find((it) => it.hasBag && !it.hasPassport)?.time ?? (queue ? undefined : leftAt),
}, {
  who: "come to customs with no bag",
  advice: "The bag comes before customs, and collecting it takes time.",
  brokenAt(trip, day) {
    const { hasBag, time } = atCustoms(trip, day) ?? { hasBag: trip.hasBag, time: trip.leftAt };
    return hasBag ? undefined : time;
  },
}, {
  who: "miss their channel",
  advice: "Those who declare must be served at the red desk, and the rest must take the green " +
    "channel. The shortest way to the exit does neither for them.",
  brokenAt: (trip, day) =>
    trip.channel === (trip.traveller.declares ? "red" : "green")
      ? undefined
      : atCustoms(trip, day)?.time ?? trip.leftAt,
}];
