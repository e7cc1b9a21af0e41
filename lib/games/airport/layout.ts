/** A plan made ready for walking: its navmesh, its solid walls, and what blocks the view. */
import {
  buildNavMesh,
  cornersOf,
  findMeshPath,
  type FloorPlan,
  type NavMesh,
  type Segment,
  sidesOf,
  type Vec2,
  Walls,
} from "../../mod.ts";
import { refuse } from "../../math/require.ts";
import { checkNames, checkPlaces, checkQueues } from "./check_plan.ts";
import { airportFurniture, middleOf, solidsOf } from "./furniture.ts";
import type { AirportPlan } from "./plan.ts";
import { makeAirportPlan } from "./plan_schema.ts";

/** Routes keep this many metres from walls: a body's radius, and some elbow room. */
const CLEARANCE = 0.3;

/** What agents need to know of a plan. */
export interface AirportLayout {
  /** A copy of the plan, with its defaults filled in. */
  readonly plan: AirportPlan;
  /** Whether a point is on the floor, and not shut off. */
  readonly canReach: (point: Vec2) => boolean;
  /** The walkable floor, on which routes are found. */
  readonly mesh: NavMesh;
  /** All that nobody can walk through: walls, furniture and ropes. */
  readonly walls: Walls;
  /** All that nobody can see through: the walls alone. */
  readonly occluders: readonly Segment[];
}

/** An experiment runs one plan many times, so the last layout is kept. */
let latest: { key: string; layout: AirportLayout } | undefined;

function build(plan: AirportPlan): AirportLayout {
  checkNames(plan);
  checkQueues(plan);
  const { ropes } = airportFurniture(plan);
  const solids = solidsOf(plan);
  const floor: FloorPlan = {
    outline: plan.outline,
    holes: [...solids, ...ropes.map(({ from, to }) => [from, to])],
  };
  const layout = {
    mesh: buildNavMesh(floor, { radius: CLEARANCE, corners: "sharp" }),
    walls: new Walls([...[plan.outline, ...solids].flatMap(sidesOf), ...ropes]),
    occluders: new Walls([plan.outline, ...plan.walls.map(cornersOf)].flatMap(sidesOf)),
  };
  checkPlaces(plan, layout.mesh);
  const canReach = (point: Vec2) =>
    findMeshPath(layout.mesh, middleOf(plan.customs.entrance), point).status === "found";
  return { ...layout, plan, canReach };
}

/** The layout of a plan. A plan on which a run could not finish is a `FormatError`. */
export function airportLayout(plan: AirportPlan): AirportLayout {
  if (typeof plan !== "object" || !plan) refuse("plan", "a result of parseAirportPlan", plan);
  const key = JSON.stringify(plan);
  if (latest?.key !== key) latest = { key, layout: build(makeAirportPlan(plan)) };
  return latest.layout;
}
