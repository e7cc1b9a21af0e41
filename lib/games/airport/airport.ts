/**
 * The whole airport. Each step lets people in, moves every body, and lets half of the minds think.
 *
 * ```ts
 * const plan = parseAirportPlan(await Deno.readTextFile("data/airports/small.json"));
 * const flights = parseFlights("flight,time,gate,passengers\nGG1,14:00,A1,20", plan);
 * const airport = new Airport({ plan, flights, seed: 7, policy: thresholdPolicy(2) });
 * airport.update(60); // One minute.
 * airport.finish().passengers; // 20
 * ```
 */
// @ts-types="@types/d3-array"
import { group, least } from "d3-array";
import { requireOneOf } from "../../math/require.ts";
import {
  FixedClock,
  type MachineDefinition,
  Random,
  StateMachine,
  ThinkScheduler,
  type Vec2,
} from "../../mod.ts";
import { assumptionsWith } from "./assumptions.ts";
import { Customs, type CustomsOrder } from "./customs.ts";
import { Doors } from "./doors.ts";
import { AIRPORT_STEP, Hall } from "./hall.ts";
import { airportLayout } from "./layout.ts";
import { Logbook } from "./logbook.ts";
import { drawManifest, recast, type Traveller } from "./manifest.ts";
import { type MindError, stuck, type Thinker, threw } from "./mind_error.ts";
import { Officer } from "./officer.ts";
import { officerMachine } from "./officer_machine.ts";
import { Duty } from "./officer_moves.ts";
import { type AirportOptions, requireAirportOptions, withOpenDesks } from "./options.ts";
import { Passenger } from "./passenger.ts";
import { AIRPORT_STAGES, passengerMachine } from "./passenger_machine.ts";
import type { AirportPlan } from "./plan.ts";
import { type Dossier, thresholdPolicy } from "./policies.ts";
import { quickestQueue } from "./queue.ts";
import { type AirportReport, reportOn } from "./report.ts";
import { type Party, Visit } from "./visit.ts";

/** A mind thinks once in this many steps, and not all on the same one (lesson 5). */
const STEPS_PER_THOUGHT = 2;

/** When a run starts at "baggage", people come through and bags come out at about this pace. */
const LATE_START = { firstBagSeconds: 20, bagSeconds: 3, doorSeconds: 3 };

/** One run of an arrivals hall. */
export class Airport {
  /** The plan, with the desks open that are open in this run. */
  readonly plan: AirportPlan;
  /** The floor, the queues and the belts. */
  readonly hall: Hall;
  /** Everyone on the flights. */
  readonly manifest: readonly Traveller[];
  /** One for each patrol in the plan. */
  readonly officers: readonly Officer[];
  /** What has happened so far. */
  readonly logbook: Logbook;
  /** The time of day at which the run starts, in seconds after midnight. */
  readonly startsAt: number;
  readonly #seed: number;
  readonly #patience: number;
  readonly #inside = new Map<number, Visit>();
  readonly #passengers = new Map<number, Passenger>();
  readonly #duties: readonly Duty[];
  readonly #doors: Doors;
  readonly #customs: Customs;
  readonly #journey: MachineDefinition<Passenger, string>;
  /** The stages after the last one of this run. */
  readonly #laterStages: readonly string[];
  readonly #scheduler = new ThinkScheduler();
  readonly #clock = new FixedClock(AIRPORT_STEP);
  readonly #parties = new Map<number, Party>();
  #failure?: MindError;

  /** Checks the plan and the flights, draws the passengers, and posts the officers. */
  constructor(options: AirportOptions) {
    requireAirportOptions(options);
    const { flights, seed = 1, openDesks, from = "arriving", until = "leaving" } = options;
    const { policy = thresholdPolicy(2), chooseQueue = quickestQueue, signs = {} } = options;
    const { passenger = passengerMachine(), officer = officerMachine(), patience = 3600 } = options;
    const layout = airportLayout(options.plan);
    const plan = openDesks === undefined ? layout.plan : withOpenDesks(layout.plan, openDesks);
    const assume = assumptionsWith({ ...from === "baggage" && LATE_START, ...options.assume });
    const random = new Random(seed);
    const drawn = drawManifest(plan, flights, assume, random.fork());
    this.hall = new Hall({ ...layout, plan }, assume, signs, chooseQueue, random.fork());
    this.manifest = recast(drawn, signs, random.fork(), options.cast);
    [this.plan, this.#seed, this.#patience] = [plan, seed, patience];
    this.startsAt = flights.reduce((first, { time }) => Math.min(first, time), Infinity);
    const skipsAhead = from === "baggage" && passenger.states.has(from);
    this.#journey = skipsAhead ? { ...passenger, initial: from } : passenger;
    this.#laterStages = AIRPORT_STAGES.slice(AIRPORT_STAGES.indexOf(until) + 1);

    this.#doors = new Doors(this.hall, this.manifest, this.#inside, from);
    for (const [id, { length: size }] of group(this.manifest, ({ party }) => party)) {
      this.#parties.set(id, { size, members: [], points: new Map() });
    }
    const hasBags = !this.#laterStages.includes("baggage");
    if (hasBags) this.manifest.forEach((owner) => this.hall.beltOf(owner).owners.add(owner));
    this.logbook = new Logbook(this.hall, this.manifest, this.#inside, hasBags);

    this.#customs = new Customs(this.hall, this.#inside, policy);
    const onDuty = this.#laterStages.includes("customs") ? [] : plan.customs.officers;
    this.#duties = onDuty.map(({ name, patrol }, i) =>
      new Duty(this.manifest.length + i, name, patrol, this.#customs)
    );
    const teamMemory = {};
    this.officers = this.#duties.map((duty) => this.#post(duty, officer, teamMemory));
  }

  /** Seconds since the first door opened. */
  get time(): number {
    return this.hall.world.time;
  }

  /** The passengers who are in the hall now. */
  get passengers(): Passenger[] {
    return [...this.#passengers.values()];
  }

  /** Whether everyone has exited or been detained. */
  get isOver(): boolean {
    return this.logbook.records.length === this.manifest.length;
  }

  /** All that the officers know about a passenger. */
  dossier(id: number): Dossier {
    return this.hall.dossiers.about(id);
  }

  /** The orders that a player has given, by passenger. */
  get orders(): ReadonlyMap<number, CustomsOrder> {
    return this.#customs.orders;
  }

  /** Tells the officers to question or search a passenger in the green channel, or withdraws that. */
  order(id: number, order: CustomsOrder | undefined): void {
    requireOneOf("order", order, ["question", "search", undefined]);
    if (order && this.#inside.has(id)) this.#customs.orders.set(id, order);
    else this.#customs.orders.delete(id);
  }

  /** Lets `seconds` pass, or as many of them as the run has left. */
  update(seconds: number): void {
    this.#clock.advance(seconds, () => this.isOver || this.tick());
  }

  /** Takes one step of `AIRPORT_STEP` seconds. If a mind throws or is stuck, that is a `MindError`. */
  tick(): void {
    if (this.#failure) throw this.#failure;
    this.#doors.admit((traveller, at) => this.#admit(traveller, at));
    this.hall.world.tick();
    this.#scheduler.update(AIRPORT_STEP);
    this.logbook.sample();
    const isStuck = this.#inside.size > 0 && this.time > this.hall.progressAt + this.#patience;
    if (isStuck) throw this.#failure = this.#blame();
  }

  /** Runs to the end, and reports. */
  finish(): AirportReport {
    while (!this.isOver) this.tick();
    return this.report();
  }

  /** Sums up the run so far. */
  report(): AirportReport {
    return reportOn(this.logbook);
  }

  /** Gives a body its machine, and `think` a place in the schedule. Returns how to end that. */
  #animate<C>(
    thinker: Thinker,
    mind: MachineDefinition<C, string>,
    me: C,
    think: (seconds: number) => void,
  ): () => void {
    const { body, mover } = thinker;
    try {
      body.machine = new StateMachine(mind, me, { logLimit: 100 });
    } catch (error) {
      this.#fail(thinker, mind.initial, error);
    }
    return this.#scheduler.add((elapsed) => {
      const seconds = mover.thinkingTime(elapsed, this.time);
      if (seconds === 0) return;
      try {
        think(seconds);
      } catch (error) {
        this.#fail(thinker, body.machine.path.join(" > "), error);
      }
    }, STEPS_PER_THOUGHT);
  }

  #fail(thinker: Thinker, state: string, error: unknown): never {
    // An exercise's `todo()` is no fault of the mind, and its check must still know it.
    if (error instanceof Error && error.name === "NotStarted") throw error;
    throw this.#failure ??= threw(thinker, state, error, this.#seed);
  }

  #post(duty: Duty, mind: MachineDefinition<Officer, string>, teamMemory: object): Officer {
    const officer = new Officer(duty, teamMemory);
    this.#animate(duty, mind, officer, (seconds) => {
      duty.legs.update(seconds);
      duty.mover.advance();
      duty.inReach = this.#customs.watch(duty.body);
      duty.body.decide(seconds);
    });
    return officer;
  }

  #admit(traveller: Traveller, at: Vec2): void {
    const visit = new Visit(traveller, this.#parties.get(traveller.party) as Party, this.hall, at);
    const passenger = new Passenger(visit);
    this.#inside.set(traveller.id, visit);
    this.#passengers.set(traveller.id, passenger);
    this.hall.expectProgress(this.time);
    const retire = this.#animate(visit, this.#journey, passenger, (seconds) => {
      this.#think(visit, seconds);
      this.#customs.track(visit);
      if (!visit.outcome) return;
      retire();
      this.#signOut(visit);
    });
  }

  #think(visit: Visit, seconds: number): void {
    const { body, legs, mover } = visit;
    visit.keepBooks();
    body.maxSpeed = visit.pace;
    legs.update(seconds);
    if (visit.custody === "led away" && legs.isWithin(1)) visit.outcome = "detained";
    if (visit.custody) return;
    mover.advance();
    if (!visit.outcome) body.decide(seconds);
    const isPastTheEnd = this.#laterStages.length > 0 &&
      this.#laterStages.includes(body.machine.path[0]);
    if (isPastTheEnd) visit.outcome = "exited";
  }

  #signOut(visit: Visit): void {
    const { id } = visit.traveller;
    this.hall.world.remove(visit.body);
    visit.mover.cancel();
    this.logbook.signOut(visit);
    this.hall.expectProgress(this.time);
    for (const table of [this.#inside, this.#passengers, this.#customs.orders]) table.delete(id);
  }

  /** Finds who is holding the run up. Those who queue or wait for family are only waiting for them. */
  #blame(): MindError {
    const holders = this.#duties.filter(({ stop }) => stop !== undefined);
    const officer = holders.find(({ mover }) => mover.activity !== "queueing") ?? holders[0];
    if (officer) return stuck(officer, "It has yet to release or detain its suspect.", this.#seed);
    const isWaitingOnOthers = ({ activity }: Visit) =>
      activity === "queueing" || activity === "waiting for family" || activity === "at the belt";
    const visit = least(this.#inside.values(), (it) => Number(isWaitingOnOthers(it))) as Visit;
    return stuck(visit, "A journey ends with the move leave().", this.#seed);
  }
}

/** Runs an airport from the first door to the last passenger, and reports. */
export function runAirport(options: AirportOptions): AirportReport {
  return new Airport(options).finish();
}
