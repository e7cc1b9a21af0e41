/** Cuts a notebook's code into its top-level statements, so that each can be run or left out. */
import { nodesIn } from "../notebook/tree.ts";
import { describeCell, type Notebook, textOf } from "../notebook/notebook.ts";
import { type Names, namesIn, parseCode, type SyntaxNode, unexported } from "../notebook/syntax.ts";

/** A statement, one name of an import, or the whole of a cell that does not parse. */
export interface Piece extends Omit<Names, "imported"> {
  /** As it was written. */
  readonly text: string;
  /** As it is run. */
  readonly code: string;
  readonly kind: "import" | "function" | "value" | "assignment" | "action" | "broken";
  /** The index of its cell. */
  readonly cell: number;
  /** Names its cell for a person. */
  readonly place: string;
  /** Each `check.NAME(ANSWER)` in it. */
  readonly checks: readonly { name: string; answer: string }[];
}

type Statement = Omit<Piece, "cell" | "place">;

/** Finds declarations in code that does not parse. */
const DECLARED =
  /^\s*(?:export +)?(?:async +)?(?:function[ *]+|(?:const|let|var|class) +)([\w$]+)/gm;

function checksIn(statement: SyntaxNode, source: string): Piece["checks"] {
  return nodesIn(statement).flatMap(({ callee, arguments: given }) =>
    callee?.object?.name === "check" && !callee.computed && given.length > 0 &&
      given[0].type !== "SpreadElement"
      ? [{ name: callee.property.name, answer: source.slice(given[0].start, given[0].end) }]
      : []
  );
}

/** Each name is imported alone, so that a module which no answer uses is never loaded. */
function importsIn(statement: SyntaxNode, source: string): Statement[] {
  const { specifiers, attributes = [], importKind } = statement;
  const options = attributes.map(({ start, end }: SyntaxNode) => source.slice(start, end));
  const module = `(await import(${JSON.stringify(statement.source.value)}` +
    `${options.length > 0 ? `, { with: { ${options} } }` : ""}))`;
  return (specifiers as SyntaxNode[])
    .filter((it) => importKind !== "type" && it.importKind !== "type")
    .map(({ type, local, imported }) => {
      const key = JSON.stringify(imported?.name ?? imported?.value ?? "default");
      const part = type === "ImportNamespaceSpecifier" ? "" : `[${key}]`;
      const code = `let ${local.name} = ${module}${part};`;
      const names = { declared: [local.name], used: [], changed: [] };
      return { ...names, text: code, code, kind: "import", checks: [] };
    });
}

function kindOf({ type, declarations, expression }: SyntaxNode): Piece["kind"] {
  const isFunction = ({ init }: SyntaxNode) => init?.type.endsWith("FunctionExpression");
  if (type === "FunctionDeclaration" || declarations?.every(isFunction)) return "function";
  if (type.endsWith("Declaration")) return "value";
  return expression?.type === "AssignmentExpression" ? "assignment" : "action";
}

function statementsIn(source: string): Statement[] {
  try {
    return parseCode(source).body.map(unexported).flatMap((node: SyntaxNode) => {
      if (node.type === "ImportDeclaration") return importsIn(node, source);
      const isType = /^TS(TypeAlias|Interface|Declare)/.test(node.type) || node.declare;
      if (isType || node.type === "EmptyStatement") return [];
      const text = source.slice(node.start, node.end);
      // Two tries at one answer may share a process, and a `const` could not become a `let`.
      const code = node.kind === "const" ? text.replace("const", "let") : text;
      return { ...namesIn(text), text, code, kind: kindOf(node), checks: checksIn(node, source) };
    });
  } catch {
    const declared = [...source.matchAll(DECLARED)].map(([, name]) => name);
    const names = { declared, used: [], changed: [] };
    return [{ ...names, text: source, code: source, kind: "broken", checks: [] }];
  }
}

/** Most cells are the same in all of a class's notebooks, so each is parsed once. */
const parsed = new Map<string, Statement[]>();

/** The pieces of a notebook's code cells, from top to bottom. */
export function piecesOf(notebook: Notebook): Piece[] {
  return notebook.cells.flatMap(({ cell_type, source }, cell) => {
    if (cell_type !== "code") return [];
    const code = textOf(source).replaceAll("\r\n", "\n");
    if (!parsed.has(code)) parsed.set(code, statementsIn(code));
    const place = describeCell(notebook, cell).replace("\r", "");
    return parsed.get(code)!.map((statement) => ({ ...statement, cell, place }));
  });
}
