/** Makes small, mechanical changes to a piece of JavaScript: the slips that a student might make. */
import { childrenOf, type SyntaxNode } from "../notebook/tree.ts";

/** One change: `text` takes the place of the code from `start` to `end`. */
export interface Mutation {
  /** Says what changed, in words that outlast edits elsewhere in the file. */
  readonly label: string;
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const OPERATORS: Record<string, string[]> = {
  "<": ["<=", ">"],
  "<=": ["<", ">="],
  ">": [">=", "<"],
  ">=": [">", "<="],
  "===": ["!=="],
  "!==": ["==="],
  "+": ["-"],
  "-": ["+"],
  "*": ["/", "+"],
  "/": ["*"],
  "%": ["/"],
  "**": ["*"],
  "&&": ["||"],
  "||": ["&&"],
  "??": ["||"],
  "+=": ["=", "-="],
  "-=": ["=", "+="],
  "*=": ["=", "+="],
  "/=": ["*="],
};
const COMPARISONS = ["<", "<=", ">", ">=", "===", "!=="];

/** Names that are easily taken for each other. */
const LOOKALIKES = (
  "add subtract, dot cross, min max, floor round ceil, sin cos, every some, x y, from to, " +
  "left right, push unshift, shift pop, find findLast, indexOf lastIndexOf, limit withLength, " +
  "steerToward forceFor, position velocity, maxSpeed maxForce"
).split(", ").map((group) => group.split(" "));

/** Functions to which the order of the arguments makes no difference. */
const SYMMETRIC = "add dot dot3 distance manhattan equals Math.min Math.max".split(" ");

/** Whether the node is a value that is read: not a name being declared, set, called or looked up. */
function isRead(node: SyntaxNode, parent: SyntaxNode): boolean {
  const isSet = parent.type === "UpdateExpression" ||
    (parent.left === node && /^(Assignment|ForOf|ForIn)/.test(parent.type));
  const isName = !parent.computed && (parent.key === node || parent.property === node);
  return !isSet && !isName && parent.callee !== node;
}

/** What may stand in the place of `node`. Each is code, or [code, how to say it]. */
function* replacements(
  node: SyntaxNode,
  parent: SyntaxNode,
  source: (node: SyntaxNode) => string,
  words: readonly string[],
): Generator<string | [string, string]> {
  const { type, left, right, operator, argument, value, callee, arguments: args } = node;
  if (left && right && operator) {
    for (const other of OPERATORS[operator] ?? []) {
      const [a, b] = type === "AssignmentExpression" ? ["", ""] : ["(", ")"];
      yield [`(${a}${source(left)}${b} ${other} (${source(right)}))`, other];
    }
    const dropsTerms = type !== "AssignmentExpression" && !COMPARISONS.includes(operator);
    if (dropsTerms) yield* [left, right].map(source);
  }
  if (type === "UnaryExpression" && "!-".includes(operator)) yield source(argument);
  if (type === "UpdateExpression") yield source(argument) + (operator === "++" ? "--" : "++");
  if (type === "Literal" && parent.key !== node) {
    if (typeof value === "number") {
      const others = Number.isInteger(value) ? [value + 1, value - 1] : [2 * value, value / 2];
      yield* others.map(String);
    }
    if (typeof value === "boolean") yield String(!value);
    if (typeof value === "string") {
      yield JSON.stringify(words[(words.indexOf(value) + 1) % words.length]);
    }
  }
  if (type === "Identifier" && node.name === "Infinity") yield* ["0", "100"];
  if (type === "Identifier" && !parent.shorthand && parent.key !== node) {
    const isField = parent.property === node && !parent.computed;
    if (isField || parent.callee === node) {
      const group = LOOKALIKES.find((names) => names.includes(node.name)) ?? [];
      yield* group.filter((name) => name !== node.name);
    }
  }
  if (type === "CallExpression") {
    if (args.length > 0 && args[0].type !== "SpreadElement") yield source(args[0]);
    if (callee.object && callee.object.name !== "Math") yield source(callee.object);
    for (let i = 1; i < args.length && !SYMMETRIC.includes(source(callee)); i++) {
      if (source(args[i]) === source(args[i - 1])) continue;
      const swapped = args.with(i - 1, args[i]).with(i, args[i - 1]).map(source);
      yield [`${source(callee)}(${swapped.join(", ")})`, `arguments ${i} and ${i + 1} swapped`];
    }
  }
  if (parent.test === node && parent.type !== "SwitchCase") yield* ["true", "false"];
  if (/^(Expression|If|Break|Continue|Return)Statement$/.test(type)) yield [";", "dropped"];
  if (type === "ContinueStatement") yield "break;";
  const items: SyntaxNode[] = node.elements ?? node.properties ?? [];
  if (type.endsWith("Expression")) {
    const [open, close] = node.elements ? "[]" : "{}";
    const list = (kept: SyntaxNode[]) => `${open}${kept.map(source).join(", ")}${close}`;
    for (const [i, item] of items.entries()) {
      yield [list(items.toSpliced(i, 1)), `without ${item.key?.name ?? `item ${i + 1}`}`];
    }
    if (node.elements?.length > 1) yield [list(items.toReversed()), "reversed"];
  }
}

function brief(code: string): string {
  const line = code.replace(/\s+/g, " ");
  return line.length > 60 ? `${line.slice(0, 57)}...` : line;
}

/**
 * Every mutation of the code under `root`. To put a constant for a variable, whatever its type, a
 * mutant calls `$first(value)`, which must give back the first value that it was ever given.
 */
export function mutationsOf(
  code: string,
  root: SyntaxNode,
  constants: ReadonlySet<string>,
): Mutation[] {
  const source = (node: SyntaxNode) => code.slice(node.start, node.end);
  const places: [node: SyntaxNode, parent: SyntaxNode][] = [];
  (function collect(parent: SyntaxNode) {
    for (const node of childrenOf(parent)) {
      if (node === parent.id || parent.params?.includes(node) || /Pattern$/.test(node.type)) {
        continue;
      }
      places.push([node, parent]);
      collect(node);
    }
  })(root);
  const called = new Set(places.map(([node]) => node.callee));
  const strings = places.map(([node]) => node.value).filter((value) => typeof value === "string");
  const words = [...new Set([...strings, "other"])];

  const mutations: Mutation[] = [];
  const counts = new Map<string, number>();
  function add({ start, end }: SyntaxNode, text: string, said: string): void {
    const label = `${brief(code.slice(start, end))} -> ${brief(said)}`;
    const count = (counts.get(label) ?? 0) + 1;
    counts.set(label, count);
    mutations.push({ label: count > 1 ? `${label} #${count}` : label, start, end, text });
  }
  for (const [node, parent] of places) {
    for (const change of replacements(node, parent, source, words)) {
      if (typeof change !== "string") add(node, ...change);
      else if (change !== source(node)) {
        const isBare = node.type === "Identifier" && !/^\d/.test(change) || change.endsWith(";");
        add(node, isBare ? change : `(${change})`, change);
      }
    }
    const isVariable = /^(Identifier|MemberExpression)$/.test(node.type) &&
      isRead(node, parent) && !constants.has(source(node).match(/^[\w$]*/)![0]);
    // For `a.b`, it is enough that the whole is made constant. For `a.b()` it is `a` that is.
    const isPart = parent.object === node && !called.has(parent);
    if (isVariable && !isPart) {
      const key = parent.shorthand ? `${node.name}: ` : "";
      add(node, `${key}$first(${source(node)})`, "constant");
    }
  }
  return mutations;
}
