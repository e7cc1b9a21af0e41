/** Checks a whole agent by what it does over many seeds. */
// @ts-types="@types/d3-array"
import { maxIndex } from "d3-array";
import type { Figure } from "../figures/figure.ts";
import { progressBar } from "../figures/progress.ts";
import { OutOfTime } from "../host/mod.ts";
import { requireKnownKeys } from "../math/options.ts";
import { Random } from "../math/random.ts";
import { refuse, requireInteger, requirePositive } from "../math/require.ts";
import { attempt, describeError, withLittlePrinting } from "./attempt.ts";
import type { Check } from "./checker.ts";
import { showApart, showValue } from "./compare.ts";
import type { Twins } from "./exercise.ts";
import { holdsTodo, NotStarted } from "./todo.ts";
import { borrowing } from "./twins.ts";
import { type Finding, notStarted, Verdict } from "./verdict.ts";

/** A number that an agent's runs must reach, or stay under. */
export interface Goal<Run> {
  /** What is measured, with its unit, such as "the mean time to catch (s)". */
  readonly name: string;
  /** Measures some runs: all of them for the verdict, and each alone to find the worst. */
  measure(runs: readonly Run[]): number;
  /** The least that passes. */
  readonly atLeast?: number;
  /** The most that passes. */
  readonly atMost?: number;
  /** What to tell a student who misses this goal. */
  readonly advice?: string;
}

/** A stage of a project: games to play, and goals to meet in them. */
export interface Milestone<Agent, Run> {
  /** The heading of each verdict, after its outcome. */
  readonly title: string;
  /** One run is played for each. */
  readonly seeds: readonly number[];
  /** Plays one run to its end, and returns what the goals and the replay need. */
  play(agent: Agent, seed: number): Run;
  /** All must be met. The first that is missed is the one shown, so put the most basic first. */
  readonly goals: readonly Goal<Run>[];
  /** A figure of one run. `run` is undefined if the agent threw in it. */
  replay?(agent: Agent, seed: number, run: Run | undefined): Figure;
  /** The time allowed for one run, and for its replay. The default is 10. */
  readonly seconds?: number;
  /** An agent that uses one of these fails, however well it plays. */
  readonly twins?: Twins;
}

/** Runs `work` with `Math.random` seeded, so that an agent which calls it gets one verdict. */
function seeded<T>(seed: number, work: () => T): T {
  const [own, random] = [Math.random, new Random(seed).fork()];
  Reflect.set(Math, "random", () => random.next());
  try {
    return work();
  } finally {
    Reflect.set(Math, "random", own);
  }
}

/** How far `value` is on the wrong side of a goal: zero or less if it is met, and NaN for NaN. */
function shortfall<Run>({ atLeast, atMost }: Goal<Run>, value: number): number {
  const over = (a: number, b: number) => a === b ? 0 : a - b;
  return Math.max(over(atLeast ?? -Infinity, value), over(value, atMost ?? Infinity));
}

function describeMiss<Run>({ name, atLeast, atMost }: Goal<Run>, value: number): string {
  const isLow = atMost === undefined || value < (atLeast ?? -Infinity);
  const [got, wanted] = showApart(value, isLow ? atLeast : atMost, 2);
  return `${name} is ${got}, and the goal is ${isLow ? "at least" : "at most"} ${wanted}.`;
}

/** The numbers that could be bettered. A count of faults that must be 0, and is, tells nothing. */
function describePass<Run>(goals: readonly Goal<Run>[], runs: readonly Run[]): string {
  const measured = goals.map(({ name, atMost, measure }) => ({
    name,
    atMost,
    value: measure(runs),
  }))
    .filter(({ atMost, value }) => atMost !== 0 || value !== 0)
    .map(({ name, value }) => `${name} is ${showValue(value, 2)}`);
  const over = `Over ${runs.length} runs`;
  if (measured.length > 1) return [`${over}:`, ...measured].join("\n• ");
  return `${over}, ${measured[0] ?? "no rule is broken"}.`;
}

async function judge<Agent, Run>(
  { play, goals, replay, seconds = 10, twins }: Milestone<Agent, Run>,
  stages: readonly (readonly number[])[],
  agent: Agent,
): Promise<Finding> {
  if (holdsTodo(agent)) return notStarted("each TODO");
  const borrowed = borrowing(agent, twins);
  if (borrowed) return borrowed;

  const quietly = withLittlePrinting();
  const attemptOn = <T>(seed: number, work: () => T) =>
    quietly(() => seeded(seed, () => attempt(seconds, work)));
  const replayOf = (seed: number, run?: Run) => {
    const made = replay && attemptOn(seed, () => replay(agent, seed, run));
    return made && "result" in made ? made.result : undefined; // The agent may throw again.
  };
  const seeds = stages.flat();
  const showProgress = progressBar(seeds.length, "runs");
  const runs: Run[] = [];

  // Hidden seeds come as a later stage, and are judged together with the runs before them.
  for (const [stage, batch] of stages.entries()) {
    const failed = { status: "failed", isHidden: stage > 0 } as const;
    for (const seed of batch) {
      const got = attemptOn(seed, () => play(agent, seed));
      if ("error" in got) {
        if (got.error instanceof NotStarted && stage === 0) return notStarted("todo()");
        const message = `With seed ${seed}: ${describeError(got.error, seconds)}`;
        const picture = got.error instanceof OutOfTime ? undefined : replayOf(seed);
        return { ...failed, message, picture };
      }
      await showProgress(runs.push(got.result));
    }
    const missed = goals.find((goal) => !(shortfall(goal, goal.measure(runs)) <= 0));
    if (!missed) continue;
    const worst = Math.max(0, maxIndex(runs, (run) => shortfall(missed, missed.measure([run]))));
    return {
      ...failed,
      message: `Over ${runs.length} runs, ${describeMiss(missed, missed.measure(runs))} ` +
        `The worst run has seed ${seeds[worst]}.`,
      advice: missed.advice,
      picture: replayOf(seeds[worst], runs[worst]),
    };
  }
  return { status: "passed", message: describePass(goals, runs) };
}

function requireSeeds(seeds: readonly unknown[]): readonly number[] {
  if (!Array.isArray(seeds) || seeds.length === 0) refuse("seeds", "a list of numbers", seeds);
  for (const seed of seeds) requireInteger("a seed", seed, 0, 2 ** 32 - 1);
  return seeds;
}

function makeCheck<Agent, Run>(
  milestone: Milestone<Agent, Run>,
  stages: readonly (readonly number[])[],
  name: string,
): Check<Agent, Promise<Verdict>> {
  const check: Check<Agent, Promise<Verdict>> = Object.assign(
    async (agent: Agent) =>
      new Verdict(check.name, milestone.title, await judge(milestone, stages, agent)),
    {
      mistakes: [],
      withCases: (hidden: () => readonly unknown[]) =>
        makeCheck(milestone, [...stages, requireSeeds(hidden())], check.name),
    },
  );
  return Object.defineProperty(check, "name", { value: name });
}

/** Makes the check for a milestone. It shows its progress, so a cell calls it with `await`. */
export function checkAgent<Agent, Run>(
  milestone: Milestone<Agent, Run>,
): Check<Agent, Promise<Verdict>> {
  const { title, seeds, goals, seconds } = milestone;
  requireKnownKeys("a milestone", milestone, [
    "title",
    "seeds",
    "play",
    "goals",
    "replay",
    "seconds",
    "twins",
  ]);
  if (seconds !== undefined) requirePositive("seconds", seconds);
  if (!(goals?.length > 0)) refuse("goals", "a list of one or more", goals);
  for (const goal of goals) {
    requireKnownKeys("a goal", goal, ["name", "measure", "atLeast", "atMost", "advice"]);
    if ((goal.atLeast ?? goal.atMost) === undefined) {
      refuse("a goal", "given atLeast or atMost", goal);
    }
  }
  return makeCheck(milestone, [requireSeeds(seeds)], title);
}
