/** Reads the TypeScript of cells and source files with a real parser. It runs in a browser too. */
import { parse } from "@babel/parser";
import { analyze } from "eslint-scope";
import { namesInPattern, type SyntaxNode } from "./tree.ts";

export type { SyntaxNode };

/** The names in a piece of code. */
export interface Names {
  /** What it declares or imports at the top level, types included. */
  readonly declared: string[];
  /** Those of `declared` that it imports. */
  readonly imported: string[];
  /** The values that it uses and does not declare, the platform's own included. */
  readonly used: string[];
  /** Those of `used` that its top level changes, as in `x = 1`, `x.y++` and `x.push(1);`. */
  readonly changed: string[];
}

/** The syntax tree of a cell or a module. Throws a `SyntaxError`, whose `loc` is the place. */
export function parseCode(code: string): SyntaxNode {
  return parse(code, {
    sourceType: "module",
    plugins: ["typescript", ["estree", { classFeatures: true }]],
    ranges: true,
    allowUndeclaredExports: true,
    errorRecovery: true, // Cells joined together may declare one name twice.
  }).program as unknown as SyntaxNode;
}

/** The declaration inside an `export`, or else the statement itself. */
export function unexported(statement: SyntaxNode): SyntaxNode {
  return statement.type.startsWith("Export") && statement.declaration || statement;
}

/** The names that one statement declares or imports. */
export function declaredBy(statement: SyntaxNode): string[] {
  const { type, specifiers, declarations = [], id } = unexported(statement);
  if (type === "ImportDeclaration") return specifiers.map((it: SyntaxNode) => it.local.name);
  return [id, ...declarations.map((it: SyntaxNode) => it.id)].flatMap(namesInPattern);
}

/** The parts of TypeScript's own nodes that hold values. The rest are types. */
const VALUE_PARTS = ["expression", "parameter", "body", "members", "initializer"];

function usedIn(program: SyntaxNode): string[] {
  const { globalScope } = analyze(program as never, {
    ecmaVersion: 2026,
    sourceType: "module",
    fallback: (node) => VALUE_PARTS.filter((part) => part in node),
  });
  return globalScope!.through.map(({ identifier }) => identifier.name);
}

function rootOf(node: SyntaxNode): string[] {
  const inner = node.object ?? node.expression;
  return inner ? rootOf(inner) : namesInPattern(node);
}

function changedBy(node: SyntaxNode): string[] {
  if (node.type === "ExpressionStatement") {
    const { type, left, argument, callee } = node.expression;
    if (type === "AssignmentExpression") return rootOf(left);
    if (type === "UpdateExpression") return rootOf(argument);
    return callee?.object ? rootOf(callee) : [];
  }
  if (node.type.endsWith("Declaration")) return [];
  return [node.body, node.consequent, node.alternate, node.block].flat().filter(Boolean)
    .flatMap(changedBy);
}

/** The names that `code` declares, uses and changes. Throws as `parseCode` does. */
export function namesIn(code: string): Names {
  const program = parseCode(code);
  const declared = new Set<string>(program.body.flatMap(declaredBy));
  const foreign = (names: string[]) => [...new Set(names)].filter((name) => !declared.has(name));
  return {
    declared: [...declared],
    imported: program.body.filter(({ type }: SyntaxNode) => type === "ImportDeclaration")
      .flatMap(declaredBy),
    used: foreign(usedIn(program)),
    changed: foreign(changedBy(program)),
  };
}

/**
 * A cell that does not parse may declare any word in it, so that its error is not passed over. The
 * platform's names are left out, or it would hold up every cell that uses `Math`.
 */
function namesInCell(code: string): Names & { isBroken?: boolean } {
  try {
    return namesIn(code);
  } catch {
    const declared = (code.match(/[\w$]+/g) ?? []).filter((word) => !(word in globalThis));
    return { declared, imported: [], used: [], changed: [], isBroken: true };
  }
}

/** The names of the cells that were last asked about, so that each is parsed only once. */
let recent = new Map<string, ReturnType<typeof namesInCell>>();

/**
 * The cells that must run before cell `index`, in order: those above it that declare or change a
 * name that it uses, and so on back. Give "" for a cell that is not code. What is imported is taken
 * never to change, so `check.second(...)` does not need `check.first(...)`.
 */
export function cellsNeeded(sources: readonly string[], index: number): number[] {
  recent = new Map(sources.map((code) => [code, recent.get(code) ?? namesInCell(code)]));
  const cells = sources.map((code) => recent.get(code)!);
  const declarer = (name: string, before: number) => {
    const last = (isBroken?: boolean) =>
      cells.findLastIndex((it, i) =>
        i < before && it.isBroken === isBroken && it.declared.includes(name)
      );
    return last() >= 0 ? last() : last(true);
  };
  const needed = new Set([index]);
  for (const user of needed) {
    for (const name of cells[user].used) {
      // A function sees the name as it is when it is called, which may be as late as cell `index`.
      const declarers = [declarer(name, user), declarer(name, index)].filter((i) => i >= 0);
      const canChange = declarers.some((i) => !cells[i].imported.includes(name));
      for (let i = Math.min(...declarers); i < index; i++) {
        if (declarers.includes(i) || canChange && cells[i].changed.includes(name)) needed.add(i);
      }
    }
  }
  return [...needed].filter((i) => i !== index).sort((a, b) => a - b);
}
