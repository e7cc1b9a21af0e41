/**
 * Turns a cell into a function, with every line where it was, so that an error names the right one.
 *
 * Cells share one scope, may declare a name again and may `await`. So a declaration at the top of a
 * cell becomes an assignment to a global. The function is called twice: first for the imports and
 * the function declarations, which JavaScript hoists, and then for the rest.
 */
import { type AnyNode, type ImportDeclaration, parse } from "acorn";
import { simple } from "acorn-walk";
import MagicString from "magic-string";
import { transform } from "sucrase";
import { namesInPattern } from "../../notebook/tree.ts";
import { instrument } from "./instrument.ts";

/** What a compiled cell calls on. */
export interface CellScope {
  /** Makes these names writable globals. */
  declare(names: string[]): void;
  /** Makes these names constants. */
  seal(names: string[]): void;
  /** Each binding is a name in the cell, and the module's name for it: `*` for the whole module. */
  bind(module: string, bindings: [string, string][]): Promise<void>;
  /** The value of the cell's last expression. */
  result: unknown;
}

export type CompiledCell = (scope: CellScope, isHoisting: boolean) => Promise<void>;

/** A fault in a cell's syntax. Lines count from 1. */
export class CellSyntaxError extends SyntaxError {
  constructor(message: string, readonly line: number) {
    super(message.replace(/ \(\d+:\d+\)$/, ""));
  }
}

function importCall({ source, specifiers }: ImportDeclaration): string {
  const bindings = specifiers.map((it) => [
    it.local.name,
    it.type === "ImportSpecifier"
      ? ("name" in it.imported ? it.imported.name : it.imported.value)
      : (it.type === "ImportNamespaceSpecifier" ? "*" : "default"),
  ]);
  return `await $scope$.bind(${JSON.stringify(source.value)}, ${JSON.stringify(bindings)})`;
}

function rewrite(node: AnyNode, code: MagicString, isLast: boolean): void {
  const replace = (start: number, end: number, text: string) =>
    code.update(start, end, text + code.original.slice(start, end).replace(/[^\n]/g, ""));
  const wrap = (part: AnyNode, before: string, after: string) =>
    code.prependRight(part.start, before).appendLeft(part.end, after);
  if (node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration") {
    replace(node.start, node.declaration?.start ?? node.end, " ");
    if (node.declaration) rewrite(node.declaration as AnyNode, code, isLast);
    return;
  }
  if (node.type === "ImportDeclaration") replace(node.start, node.end, importCall(node));
  if ((node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") && node.id) {
    wrap(node, `$scope$.declare(["${node.id.name}"]); ${node.id.name} = `, "");
  }
  if (node.type === "VariableDeclaration") {
    const names = JSON.stringify(node.declarations.flatMap(({ id }) => namesInPattern(id)));
    replace(node.start, node.declarations[0].start, `$scope$.declare(${names}); `);
    for (const it of node.declarations) wrap(it, "(", it.init ? ")" : " = undefined)");
    if (node.kind === "const") code.appendLeft(node.end, `; $scope$.seal(${names})`);
  }
  if (node.type === "ExpressionStatement" && isLast) {
    wrap(node.expression, "(0, $scope$.result = (", "))");
  }
  const isHoisted = node.type === "ImportDeclaration" || node.type === "FunctionDeclaration";
  wrap(node, `if (${isHoisted ? "" : "!"}$isHoisting$) {`, "}");
}

/** The source of a {@link CompiledCell}, and the names that the cell uses, outside its imports. */
export function compileCell(source: string): { code: string; names: string[] } {
  try {
    const plain = transform(source, {
      transforms: ["typescript"],
      disableESTransforms: true,
      keepUnusedImports: true,
    }).code;
    const program = parse(plain, { ecmaVersion: "latest", sourceType: "module", ranges: true });
    const code = new MagicString(plain);
    instrument(program, code);
    const last = program.body.findLast(({ type }) => type !== "EmptyStatement");
    for (const statement of program.body) rewrite(statement, code, statement === last);
    const names: string[] = [];
    simple(program, { Identifier: ({ name }) => names.push(name) });
    return { code: `async ($scope$, $isHoisting$) => {${code}\n}`, names };
  } catch (error) {
    const { message, loc, pos } = error as Error & { loc?: { line: number }; pos: number };
    if (!loc) throw error;
    const isAtEnd = pos >= source.trimEnd().length;
    const unfinished = "This cell ends too soon. Check that each {, ( and [ in it is closed.";
    throw new CellSyntaxError(isAtEnd ? unfinished : message, loc.line);
  }
}

/** Plain JavaScript, with the guard's tests put in. */
export function compileScript(source: string): string {
  const code = new MagicString(source);
  instrument(parse(source, { ecmaVersion: "latest", ranges: true }), code);
  return code.toString();
}
