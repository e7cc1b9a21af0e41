/** Runs a lesson's checks on mutants of its reference solutions. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import MagicString from "magic-string";
import { transform } from "sucrase";
import { exercises, firstFailure } from "../../lib/exercises/checker.ts";
import * as kit from "../../entry/kit.ts";
import { LESSONS } from "../notebook/notebook.ts";
import { declaredBy, namesIn, parseCode, unexported } from "../notebook/syntax.ts";
import { type Mutation, mutationsOf } from "./mutants.ts";
import { nodesIn } from "../notebook/tree.ts";

/** A reference solution with one change in it. */
export interface Mutant {
  /** The lesson and the check, as in "07-astar aStar". */
  readonly exercise: string;
  readonly label: string;
  /** Whether the check lets it pass. */
  survives(): boolean;
}

/** The record of the mutants that are right answers, each under its reason. */
export const SURVIVORS: string = join(LESSONS, "solutions", "survivors.txt");

/** A loop is stopped by counting, which is quick, and the same on a busy machine. */
const MOST_TURNS = 200_000;

/** The lessons that have both checks and solutions. */
export function solvedLessons(): string[] {
  const checks = readdirSync(join(LESSONS, "exercises"));
  return readdirSync(join(LESSONS, "solutions")).filter((file) => file.endsWith(".ts"))
    .filter((file) => checks.includes(file)).map((file) => file.slice(0, -3)).sort();
}

/** The labels of the known survivors, by exercise. */
export function knownSurvivors(): Map<string, Set<string>> {
  const known = new Map<string, Set<string>>();
  let exercise = "";
  for (const line of readFileSync(SURVIVORS, "utf8").split(/\r?\n/)) {
    if (line.startsWith(" ")) known.set(exercise, new Set(known.get(exercise)).add(line.trim()));
    else exercise = line.split(":")[0];
  }
  return known;
}

/** Splits a solutions file into what it imports, and plain JavaScript with no imports or exports. */
async function readSolutions(file: string) {
  const { code } = transform(readFileSync(file, "utf8"), {
    transforms: ["typescript"],
    disableESTransforms: true,
  });
  const imported: Record<string, unknown> = { ...kit }; // A mutant may call a lookalike.
  const kept: string[] = [];
  const exported: string[] = [];
  for (const statement of parseCode(code).body) {
    if (statement.type === "ImportDeclaration") {
      const from = statement.source.value;
      const module = await import(
        from.startsWith(".") ? new URL(from, pathToFileURL(file)).href : from
      );
      for (const { local, imported: name } of statement.specifiers) {
        imported[local.name] = name ? module[name.name] : module;
      }
      continue;
    }
    const { start, end } = unexported(statement);
    kept.push(code.slice(start, end));
    if (statement.type.startsWith("Export")) exported.push(...declaredBy(statement));
  }
  return { imported, code: kept.join("\n"), exported };
}

function withCountedLoops(code: string): string {
  const text = new MagicString(code);
  for (const { type, body } of nodesIn(parseCode(code))) {
    if (!/^(For|While|DoWhile)\w*Statement$/.test(type)) continue;
    text.appendRight(body.start, "{ $turn(); ").appendLeft(body.end, "}");
  }
  return text.toString();
}

function build(code: string, name: string, imported: Record<string, unknown>): () => unknown {
  let turns = 0;
  let first: { value: unknown } | undefined;
  const scope = {
    ...imported,
    $first: (value: unknown) => (first ??= { value }).value,
    $turn() {
      if (++turns > MOST_TURNS) throw new RangeError("a loop never ends");
    },
  };
  const used = Object.entries(scope).filter(([key]) => code.includes(key) || key === "$turn");
  const body = `"use strict"; { ${withCountedLoops(code)}\nreturn ${name}; }`;
  const make = new Function(...used.map(([key]) => key), body);
  return () => make(...used.map(([, value]) => value));
}

/** The mutants of all a lesson's solutions, but those of whole agents, where many answers are right. */
export async function mutantsOf(lesson: string): Promise<Mutant[]> {
  const { check } = await import(pathToFileURL(join(LESSONS, "exercises", `${lesson}.ts`)).href);
  const { imported, code, exported } = await readSolutions(
    join(LESSONS, "solutions", `${lesson}.ts`),
  );
  const statements = parseCode(code).body;
  const { declared, used } = namesIn(code);
  const constants = new Set([...declared, ...used]);

  return exported.filter((name) => exercises.has(check[name] ?? {})).flatMap((name) => {
    const exercise = exercises.get(check[name])!;
    function passes({ start, end, text }: Omit<Mutation, "label">): boolean {
      const make = build(code.slice(0, start) + text + code.slice(end), name, imported);
      let answer: unknown;
      try {
        answer = make();
      } catch {
        return false;
      }
      return firstFailure(exercise, answer) === undefined;
    }
    if (!passes({ start: 0, end: 0, text: "" })) {
      throw new Error(`${lesson}: the solution of ${name} fails its own check`);
    }
    const root = statements.find((it: never) => declaredBy(it).includes(name));
    return mutationsOf(code, root, constants).map((mutation) => ({
      exercise: `${lesson} ${name}`,
      label: mutation.label,
      survives: () => passes(mutation),
    }));
  });
}
