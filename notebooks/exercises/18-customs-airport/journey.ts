/** The finale: a pair of legs, and a whole journey that walks on them. */
// @ts-types="@types/d3-array"
import { max, sum } from "d3-array";
import {
  add,
  type Agent,
  crowdLocomotion,
  distance,
  length,
  type NavMesh,
  pedestrian,
  Random,
  vec,
  type Vec2,
  World,
} from "@gameai/kit";
import { checkAgent } from "@gameai/kit/exercises";
import { airportPanel, colours, replay } from "@gameai/kit/figures";
import { airportLayout, type AirportOptions, MindError, type Passenger } from "@gameai/kit/games";
import {
  type Day,
  goalOf,
  type Journey,
  JOURNEY_RULES,
  OUR_PASSENGER,
  replayDay,
  type Rule,
  RUN_SECONDS,
  seedsTo,
  shippedPlan,
  watchDay,
} from "../shared/airport_days.ts";

type Legs = (mesh: NavMesh, goal: Vec2) => (body: Agent) => Vec2;

const plan = shippedPlan("small");

/** Open floor, behind a belt or a wall, for six people to start from and to end on. */
const STARTS = [vec(30, 10), vec(30, 31.5), vec(22.5, 10.5)];
const ENDS = [vec(57, 15), vec(50, 25.5), vec(57.2, 30.4), vec(40, 31)];
const WALK_SECONDS = 90;

/** A walker has arrived within this many metres of their goal. */
const NEAR = 1;

/** After this many seconds one of them is put down here, as if an officer had led them away. */
const DETOUR = { after: 15, to: vec(47.4, 30.6) };

/** Six people who stand close together, and each set off for a goal of their own. */
function outing(legs: Legs, seed: number) {
  const { mesh, walls } = airportLayout(plan);
  const world = new World({ step: 0.2, walls, locomotion: crowdLocomotion() });
  const random = new Random(seed);
  const walkers = [0, 1, 2, 3, 4, 5].map((i) => {
    const [column, row] = [i % 3, Math.floor(i / 3)];
    const position = add(STARTS[seed % STARTS.length], vec(0.7 * column, 0.7 * row));
    const goal = add(ENDS[seed % ENDS.length], vec(1.5 * column, 1.5 * row));
    const body = world.add(pedestrian({ position, maxSpeed: random.between(1, 1.7) }));
    body.steering.on("legs", legs(mesh, goal));
    return { body, goal };
  });
  function tick(): void {
    if (Math.abs(world.time - DETOUR.after) < world.step / 2) walkers[0].body.position = DETOUR.to;
    world.tick();
  }
  return { mesh, world, walls, walkers, tick };
}

export const walkTo = checkAgent<Legs, { gap: number; speed: number; stale: number }>({
  title: "A pair of legs",
  seeds: seedsTo(12),
  play(legs, seed) {
    const { mesh, world, walkers, tick } = outing(legs, seed);
    while (world.time < WALK_SECONDS) tick();
    const gapOf = ({ body, goal }: typeof walkers[0]) => distance(body.position, goal);
    const [gap, speed] = [max(walkers, gapOf)!, max(walkers, ({ body }) => length(body.velocity))!];
    // If new legs free someone who is stuck, then the fault lay in what the old ones remembered.
    const stuck = walkers.filter((it) => gapOf(it) > NEAR && length(it.body.velocity) < 0.3);
    for (const { body, goal } of stuck) body.steering.on("legs", legs(mesh, goal));
    while (stuck.length > 0 && world.time < WALK_SECONDS + 40) tick();
    return { gap, speed, stale: stuck.filter((it) => gapOf(it) <= NEAR).length };
  },
  goals: [{
    name: "the number of walkers who are stuck until the check calls walkTo for them afresh",
    measure: (runs) => sum(runs, ({ stale }) => stale),
    atMost: 0,
    advice: "Their route was made for where they used to be, or they have given up a corner " +
      "that they still need. When do your legs search again?",
  }, {
    name: `the furthest that anyone ends from their goal (m)`,
    measure: (runs) => max(runs, ({ gap }) => gap)!,
    atMost: NEAR,
    advice: "A new route does not help them, so play the replay. Someone who presses on a wall " +
      "beside a corner has turned for the next point too soon. Someone who circles a corner is " +
      "trying to get too near it. And from just off the mesh, no path is found.",
  }, {
    name: "the highest speed at the end (m/s)",
    measure: (runs) => max(runs, ({ speed }) => speed)!,
    atMost: 0.1,
    advice: "They reach the goal, and do not stop on it. Which behaviour of lesson 11 slows down?",
  }],
  replay(legs, seed) {
    const { world, walls, walkers, tick } = outing(legs, seed);
    const view = airportPanel(plan, "customs").world;
    return replay({
      alt:
        "Six people walk through the baggage hall. Each ring is the goal of one of them. After 15 s, one is moved to the inspection room.",
      world: { ...view, x: 20, width: 43 },
      height: 360,
      seconds: WALK_SECONDS,
      step: world.step,
      update: tick,
      background(pen) {
        for (const { from, to } of walls.near(vec(42, 22), 30)) {
          pen.line([from, to], { stroke: colours.wall });
        }
        for (const { goal } of walkers) pen.circle(goal, 0.5, { stroke: colours.green });
      },
      draw(pen) {
        for (const { body: { id, position, heading } } of walkers) {
          pen.agent({ id, position, heading, radius: 0.25, colour: colours.blue });
        }
      },
    });
  },
});

/** The flight on which a journey is tried. Many have something to declare, and the bags come early. */
export const journeyFlight: AirportOptions = {
  plan,
  flights: [{ name: "GG101", time: 14 * 3600, gate: "A1", passengers: 24 }],
  assume: { declareShare: 0.2, carrierRate: 0.1, firstBagSeconds: 90 },
  patience: 400,
};

/** A move that a passenger started. */
interface Call {
  readonly id: number;
  readonly move: string;
  readonly time: number;
  readonly position: Vec2;
}

/** The same journey, whose passengers note in `calls` each time that they start one of `moves`. */
function noting(journey: Journey, moves: (keyof Passenger)[], calls: Call[]): Journey {
  if (!(journey?.states instanceof Map)) return journey; // The airport says what is wrong with it.
  function listenTo(me: Passenger): void {
    for (const move of moves.filter((it) => !Object.hasOwn(me, it))) {
      const start = (me[move] as (...given: unknown[]) => void).bind(me);
      const value = (...given: unknown[]) => {
        calls.push({ id: me.traveller.id, move, time: me.time, position: me.position });
        start(...given);
      };
      Object.defineProperty(me, move, { value });
    }
  }
  const states: Journey["states"] = new Map([...journey.states].map(([name, state]) => [name, {
    ...state,
    enter(me, machine) {
      listenTo(me);
      state.enter?.(me, machine);
    },
  }]));
  return { ...journey, states };
}

type NotedDay = Day & { readonly calls: readonly Call[] };

const callsBy = (id: number, day: Day) => (day as NotedDay).calls.filter((it) => it.id === id);

const RULES: readonly Rule[] = [{
  who: "walk by the library's goTo or followCorridor",
  advice: "Those two moves do the walking that this exercise asks of you. Steer me.body yourself.",
  brokenAt: ({ id }, day) => callsBy(id, day).find(({ move }) => move !== "queue")?.time,
}, {
  who: "choose a queue more than 4 m from the corridor's end",
  advice: "Nobody can see the queues from further back. A walk of your own is not a move, so " +
    "me.isDone does not tell when it is over.",
  brokenAt({ id }, day) {
    const [first] = callsBy(id, day);
    return first && distance(first.position, plan.corridor.line.at(-1)!) > 4
      ? first.time
      : undefined;
  },
}, ...JOURNEY_RULES];

const ON_OWN_LEGS = " If the replay shows them held up at a corner, mend walkTo: this crowd is " +
  "thicker than that of its own check.";

export const myJourney = checkAgent<Journey, NotedDay>({
  title: "A whole journey",
  seeds: seedsTo(6),
  seconds: RUN_SECONDS,
  twins: OUR_PASSENGER,
  play(journey, seed) {
    const calls: Call[] = [];
    const passenger = noting(journey, ["goTo", "followCorridor", "queue"], calls);
    try {
      return { ...watchDay({ ...journeyFlight, passenger, seed }), calls };
    } catch (error) {
      if (error instanceof MindError && error.summary.includes("steering behaviour")) {
        error.message += ON_OWN_LEGS;
      }
      throw error;
    }
  },
  goals: RULES.map(goalOf),
  replay: (passenger, seed, day) => replayDay({ ...journeyFlight, passenger, seed }, day, RULES),
});
