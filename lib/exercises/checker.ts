/** Tries a student's answer on an exercise's cases. */
import { adviceFor } from "./advice.ts";
import { type Attempt, attempt, describeError, withLittlePrinting } from "./attempt.ts";
import { isClose, mismatch } from "./compare.ts";
import {
  type Example,
  type Exercise,
  type FullExercise,
  isExample,
  withDefaults,
} from "./exercise.ts";
import { failurePicture } from "./feedback.ts";
import { holdsTodo, NotStarted } from "./todo.ts";
import { borrowing } from "./twins.ts";
import { type Finding, notStarted, Verdict } from "./verdict.ts";

/** Call it with an answer. A check of a whole agent gives a promise, so `await` any check. */
export interface Check<Answer, Outcome = Verdict> {
  (answer: Answer): Outcome;
  /** Wrong answers, each with the advice that it must draw. */
  readonly mistakes: readonly { advice: string; answer?: Answer }[];
  /**
   * A new check that also tries these cases, once an answer has passed the usual ones. Each is an
   * {@link Example}, or is like the exercise's own. For a whole agent, each is a seed.
   */
  withCases(hidden: () => readonly unknown[]): Check<Answer, Outcome>;
}

/** The first case that an answer gets wrong. */
export interface Failure<Result> {
  readonly index: number;
  readonly got: Attempt<Result>;
  readonly fault: string;
}

/** The exercise behind each check, for the tools that prove checks and seal them. */
export const exercises: WeakMap<object, FullExercise<unknown, unknown, unknown>> = new WeakMap();

function faultOf<A, C, R>(
  exercise: FullExercise<A, C, R>,
  got: Attempt<R>,
  test: C,
): string | undefined {
  if ("error" in got) return describeError(got.error, exercise.seconds);
  const expected = exercise.expected(test);
  try {
    if (exercise.judge) return exercise.judge(got.result, expected, test);
    if (isClose(got.result, expected, exercise.tolerance)) return undefined;
  } catch { /* The result has the wrong shape to be judged at all. */ }
  return mismatch(got.result, expected);
}

/** Tries the cases in order. It draws nothing, and gives no advice. */
export function firstFailure<A, C, R>(
  exercise: FullExercise<A, C, R>,
  answer: A,
): Failure<R> | undefined {
  // The answer gets its own copy of the cases, so that changing one cannot sway the judge.
  const [cases, theirCases] = [exercise.cases(), exercise.cases()];
  for (const [index, test] of cases.entries()) {
    const got = attempt(exercise.seconds, () => exercise.run(answer, theirCases[index]));
    const fault = faultOf(exercise, got, test);
    if (fault !== undefined) return { index, got, fault };
  }
}

function tryCases<A, C, R>(exercise: FullExercise<A, C, R>, answer: A): Finding | undefined {
  const failure = firstFailure(exercise, answer);
  if (!failure) return undefined;
  const { index, got, fault } = failure;
  if ("error" in got && got.error instanceof NotStarted) return notStarted("todo()");
  const test = exercise.cases()[index];
  const returned = "result" in got ? got : undefined;
  return {
    status: "failed",
    message: `${exercise.describe(test)}: ${fault}`,
    advice: returned && adviceFor(exercise, answer, returned.result, index),
    picture: failurePicture(exercise, test, exercise.expected(test), returned),
  };
}

/** What an answer that is a function is given first. */
function firstArguments<A, C, R>(exercise: FullExercise<A, C, R>): unknown[] | undefined {
  let first: unknown[] | undefined;
  const listener = (...given: unknown[]) => void (first ??= given);
  attempt(exercise.seconds, () => exercise.run(listener as A, exercise.cases()[0]));
  return first;
}

/** A teacher's cases, as exercises of their own: one for each of the two kinds of case. */
function hiddenParts<A, C, R>(exercise: FullExercise<A, C, R>, hidden: () => readonly unknown[]) {
  const { title, tolerance, seconds } = exercise;
  const takesExamples = isExample(exercise.cases()[0]);
  const isOwn = (test: unknown) => takesExamples || !isExample(test);
  const examples = () => hidden().filter((test) => !isOwn(test)) as Example[];
  const parts = [
    { ...exercise, mistakes: [], cases: () => hidden().filter(isOwn) as C[] },
    withDefaults({ title, tolerance, seconds, cases: examples }),
  ] as FullExercise<A, unknown, unknown>[];
  // A case of the wrong shape is the teacher's slip, and must not cost a student a mark.
  hidden().forEach((test, i) => {
    const part = parts[isOwn(test) ? 0 : 1];
    try {
      part.describe(test);
      failurePicture(part, test, part.expected(test));
    } catch (error) {
      throw new TypeError(`hidden case ${i + 1} of "${title}" is not like its own cases: ${error}`);
    }
  });
  return parts;
}

function makeCheck<A, C, R>(
  exercise: FullExercise<A, C, R>,
  hidden: readonly FullExercise<A, unknown, unknown>[],
  name: string,
): Check<A> {
  function judge(answer: A): Finding {
    if (holdsTodo(answer)) return notStarted("each TODO");
    const isKnownMistake = exercise.mistakes.some((mistake) => mistake.answer === answer);
    const twins = isKnownMistake ? {} : exercise.twins;
    const trouble = borrowing(answer, twins, () => firstArguments(exercise)) ??
      tryCases(exercise, answer);
    if (trouble) return trouble;
    for (const part of hidden) {
      const found = tryCases(part, answer);
      if (found) return { ...found, status: "failed", isHidden: true };
    }
    const count = [exercise, ...hidden].reduce((sum, part) => sum + part.cases().length, 0);
    if (count === 0) throw new RangeError(`"${exercise.title}" has no cases, so it cannot fail`);
    const message = count === 1
      ? "That is right."
      : `${count === 2 ? "Both" : `All ${count}`} cases are right.`;
    return { status: "passed", message };
  }

  const check: Check<A> = Object.assign(
    (answer: A) =>
      new Verdict(check.name, exercise.title, withLittlePrinting()(() => judge(answer))),
    {
      mistakes: exercise.mistakes,
      withCases: (more: () => readonly unknown[]) =>
        makeCheck(exercise, [...hidden, ...hiddenParts(exercise, more)], check.name),
    },
  );
  return Object.defineProperty(check, "name", { value: name });
}

/** Makes the check for an exercise. */
export function checkFor<Answer = unknown, Case = Example, Result = unknown>(
  exercise: Exercise<Answer, Case, Result>,
): Check<Answer> {
  const full = withDefaults(exercise);
  const check = makeCheck(full, [], full.title);
  exercises.set(check, full as FullExercise<unknown, unknown, unknown>);
  return check;
}
