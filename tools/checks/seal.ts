/**
 * The checks as students get them. An exercise's `expected` and its mistakes' wrong `answer`s often
 * come close to spelling out the solution. So they are cut out, with all that only they use, and
 * their results are recorded in their place.
 */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { recordChecks } from "../../lib/exercises/lesson.ts";
import { LESSONS } from "../notebook/notebook.ts";
import { declaredBy, parseCode } from "../notebook/syntax.ts";
import { messageOf } from "../shared/cli.ts";
import { nodesIn, type SyntaxNode } from "../notebook/tree.ts";

const EXERCISES = join(LESSONS, "exercises");

/** A field is cut from an object that has one of these beside it. An example's `expected` stays. */
const SECRET_BESIDE: Record<string, string[]> = {
  answer: ["advice"],
  expected: ["title", "cases", "describe", "run", "judge", "panel"],
};

/** `code` without these nodes, or the comments before them and the commas after. */
function without(code: string, nodes: SyntaxNode[]): string {
  let [kept, at] = ["", 0];
  for (const { start, end, leadingComments } of nodes.toSorted((a, b) => a.start - b.start)) {
    if (start < at) continue; // It lies inside the one before.
    const from = Math.max(at, leadingComments?.[0].start ?? start);
    kept += code.slice(at, from).trimEnd();
    at = end + /^,?/.exec(code.slice(end))![0].length;
  }
  return kept + code.slice(at);
}

function secretsIn(program: SyntaxNode): SyntaxNode[] {
  return nodesIn(program).filter(({ type }) => type === "ObjectExpression").flatMap((object) => {
    const names = object.properties.map((field: SyntaxNode) => field.key?.name);
    const isSecret = (name: string) =>
      Object.hasOwn(SECRET_BESIDE, name) && SECRET_BESIDE[name].some((it) => names.includes(it));
    return object.properties.filter((_: unknown, i: number) => isSecret(names[i]));
  });
}

/** The top-level declarations and imported names that nothing else in the file mentions. */
function unusedIn(program: SyntaxNode): SyntaxNode[] {
  const statements: SyntaxNode[] = program.body;
  const mentions = statements.map((statement) => {
    const nodes = statement.type === "ImportDeclaration" ? [] : nodesIn(statement);
    const fields = new Set(
      nodes.filter((node) => !node.computed).flatMap((node) => [node.key, node.property]),
    );
    return new Set(nodes.filter((node) => !fields.has(node)).map((node) => node.name));
  });
  return statements.flatMap((statement, i) => {
    const isUnused = (name: string) => !mentions.some((names, k) => k !== i && names.has(name));
    const names = statement.type.startsWith("Export") ? [] : declaredBy(statement);
    if (names.length > 0 && names.every(isUnused)) {
      // The comment above the first statement is the file's own.
      return i === 0 ? { ...statement, leadingComments: undefined } : statement;
    }
    const imported = statement.type === "ImportDeclaration" ? statement.specifiers : [];
    return imported.filter(({ local }: SyntaxNode) => isUnused(local.name));
  });
}

/** The text of a file of checks, without what would spell out their answers. */
export function withoutAnswers(source: string): string {
  let code = without(source, secretsIn(parseCode(source)));
  for (let unused; (unused = unusedIn(parseCode(code))).length > 0;) code = without(code, unused);
  return code;
}

async function withRecords(code: string, file: string): Promise<string> {
  const call = nodesIn(parseCode(code)).find(({ callee }) => callee?.name === "nameChecks");
  if (!call) throw new Error("it must end with `export const check = nameChecks({ ... })`");
  const { check } = await import(pathToFileURL(join(EXERCISES, file)).href);
  const { end } = call.arguments[0];
  return `${code.slice(0, end)}, "${recordChecks(check)}"${code.slice(end)}`;
}

async function formatted(files: Map<string, string>): Promise<Map<string, string>> {
  const folder = await Deno.makeTempDir();
  const paths = [...files.keys()].map((_, i) => join(folder, `${i}.ts`));
  try {
    [...files.values()].forEach((text, i) => writeFileSync(paths[i], text));
    const args = ["fmt", "--quiet", "--no-config", "--line-width=100", folder];
    const { success, stderr } = await new Deno.Command(Deno.execPath(), { args }).output();
    if (!success) throw new Error(`deno fmt failed: ${new TextDecoder().decode(stderr)}`);
    return new Map([...files.keys()].map((file, i) => [file, readFileSync(paths[i], "utf8")]));
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

/**
 * The students' copies of the files in notebooks/exercises, by their paths in that folder: those
 * of these lessons and projects, such as "07-astar", and those that lessons share.
 */
export async function sealedChecks(lessons: readonly string[]): Promise<Map<string, string>> {
  const sealed = new Map<string, string>();
  for (const name of readdirSync(EXERCISES, { recursive: true, encoding: "utf8" }).sort()) {
    const file = name.replaceAll("\\", "/");
    const owner = file.split("/")[0].replace(/\.ts$/, "");
    if (!file.endsWith(".ts") || (owner !== "shared" && !lessons.includes(owner))) continue;
    try {
      const code = withoutAnswers(readFileSync(join(EXERCISES, file), "utf8"));
      sealed.set(file, file === `${owner}.ts` ? await withRecords(code, file) : code);
    } catch (error) {
      throw new Error(`notebooks/exercises/${file} cannot be sealed: ${messageOf(error)}`);
    }
  }
  return await formatted(sealed);
}
