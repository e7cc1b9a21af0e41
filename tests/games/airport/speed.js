// Times the small airport: deno run -A tests/games/airport/speed.js [FOLDER_OF_ANOTHER_RELEASE]
import { resolve } from "node:path";
import { cpuUsage } from "node:process";
import { pathToFileURL } from "node:url";
import { median } from "d3-array";
import * as ours from "@gameai/kit/games";
import { shipped, TEXTS } from "./airports.js";

/** The seconds of one run. The CPU's include the threads that compile, and collect garbage. */
function timeRun({ runAirport }, options, seed) {
  const [start, used] = [performance.now(), cpuUsage()];
  runAirport({ ...options, seed });
  const { user, system } = cpuUsage(used);
  return { clock: (performance.now() - start) / 1000, CPU: (user + system) / 1e6 };
}

/** Prints the ratio of the medians of two lists of runs. */
function compare(what, runs, others) {
  const ratios = ["clock", "CPU"].map((key) => {
    const [a, b] = [runs, others].map((list) => median(list, (it) => it[key]));
    return `${key} ${a.toFixed(2)} s over ${b.toFixed(2)} s is ${(a / b).toFixed(1)}`;
  });
  console.log(`${what}: ${ratios.join("; ")}`);
}

const SEEDS = [1, 2, 3, 4, 5];
const small = shipped("small");
const first = timeRun(ours, small, 0);

if (Deno.args.length > 0) {
  const config = pathToFileURL(resolve(Deno.args[0], "deno.json"));
  const { exports } = JSON.parse(await Deno.readTextFile(config));
  const theirs = await import(new URL(exports["./games"], config));
  const plan = theirs.parseAirportPlan(TEXTS.small[0]);
  const same = { plan, flights: theirs.parseFlights(TEXTS.small[1], plan) };
  compare("First run, theirs over ours", [timeRun(theirs, same, 0)], [first]);
  const turns = SEEDS.map((seed) => [timeRun(theirs, same, seed), timeRun(ours, small, seed)]);
  compare("Later runs, theirs over ours", ...[0, 1].map((i) => turns.map((it) => it[i])));
}

const usual = SEEDS.map((seed) => timeRun(ours, small, seed));
compare(
  "Ten times the passengers, over the usual",
  [timeRun(ours, shipped("small", 10), 1)],
  usual,
);
