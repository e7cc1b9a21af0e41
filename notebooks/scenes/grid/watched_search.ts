/** Runs the library's own search as far as a figure wants, and notes what it reports. */
import {
  cellOf,
  fillJumps,
  inGrid,
  isWall,
  type Opening,
  type PathOptions,
  searchGrid,
} from "@gameai/kit";
import { short } from "../../../lib/figures/engine.ts";
import type { SearchMoment } from "./draw_search.ts";
import type { GridQuery } from "./editor.ts";

/** A moment of the library's search, with how it stands. */
export interface WatchedSearch extends SearchMoment {
  readonly status: "searching" | "found" | "unreachable" | "blocked" | "out-of-bounds";
  readonly expansions: number;
  readonly cost?: number;
  /** The nodes that the last expansion opened, or found a cheaper way to. */
  readonly justOpened: readonly number[];
}

/** Why a search cannot even begin, if there is a reason. */
export function faultAtEnds(
  { grid, start, goal }: GridQuery,
): "blocked" | "out-of-bounds" | undefined {
  if (!inGrid(grid, start) || !inGrid(grid, goal)) return "out-of-bounds";
  return isWall(grid, start) || isWall(grid, goal) ? "blocked" : undefined;
}

/** The number by which a search orders its open list. Breadth-first search has none. */
function scoring({ algorithm, weight = 1 }: PathOptions): SearchMoment["score"] {
  if (algorithm === "breadth-first") return undefined;
  if (algorithm === "dijkstra") return { formula: "g", of: ({ g }) => g };
  if (algorithm === "greedy") return { formula: "h", of: ({ h }) => h };
  const formula = weight === 1 ? "g + h" : `g + ${short(weight)}·h`;
  return { formula, of: ({ g, h }) => g + weight * h };
}

/** The search after `steps` expansions, or at its end. */
export function watchSearch(
  { grid, start, goal }: GridQuery,
  options: PathOptions,
  steps = Infinity,
): WatchedSearch {
  const reached = new Map<number, Opening>();
  let justOpened: number[] = [];
  const fault = faultAtEnds({ grid, start, goal });
  if (fault) return { status: fault, expansions: 0, reached, open: [], justOpened };
  const search = searchGrid(grid, start, goal, {
    ...options,
    onOpen(opening) {
      reached.set(opening.node, opening);
      justOpened.push(opening.node);
    },
  });
  let current: number | undefined;
  while (search.expansions < steps && search.status === "searching") {
    justOpened = [];
    current = search.step() ?? current;
  }
  const route = search.run(0);
  const open = search.openList();
  const status = search.status === "searching" && open.length === 0 ? "unreachable" : search.status;
  return {
    status,
    expansions: search.expansions,
    cost: route?.cost,
    reached,
    open,
    current,
    path: route && fillJumps(route.nodes.map((node) => cellOf(grid, node)), options.moves),
    jumps: options.algorithm === "jps" ? options.moves ?? 8 : undefined,
    justOpened,
    score: scoring(options),
  };
}

const ENDINGS = {
  unreachable: "no path exists",
  blocked: "the start or the goal is in a wall",
  "out-of-bounds": "the start or the goal is off the map",
};

/** Says how much work a search has done, and how its path compares with the cheapest. */
export function summary(
  { status, expansions, cost }: Pick<WatchedSearch, "status" | "expansions" | "cost">,
  cheapest?: number,
): string {
  const work = `${expansions} ${expansions === 1 ? "expansion" : "expansions"}`;
  if (status === "searching") return `${work} so far.`;
  if (status !== "found") return `${work}; ${ENDINGS[status]}.`;
  const verdict = cost! > cheapest! * (1 + 1e-9)
    ? `but the cheapest is ${short(cheapest!)}`
    : "the cheapest possible";
  return `${work}; path cost ${short(cost!)}, ${verdict}.`;
}

/** The same in a few words, for a title. */
export function score({ status, expansions, cost }: WatchedSearch): string {
  if (status === "searching") return `${expansions} expanded`;
  return `${expansions} expanded, ${status === "found" ? `cost ${short(cost!)}` : "no path"}`;
}
