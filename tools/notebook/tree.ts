/** Walks a syntax tree. It loads no parser, so it serves Babel's trees and Acorn's alike. */

/** A node of the syntax tree, in the ESTree form. `start` and `end` are places in the code. */
export interface SyntaxNode {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  // deno-lint-ignore no-explicit-any -- Each type of node has its own fields.
  readonly [field: string]: any;
}

/** The nodes directly inside `node`, in the order of the code. Of `{ x }`, that is the value alone. */
export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  if (node.shorthand) return [node.value];
  return Object.entries(node).filter(([field]) => !/comments$/i.test(field))
    .flatMap(([, part]) => part).filter((part) => typeof part?.type === "string")
    .sort((a, b) => a.start - b.start);
}

/** `node` and the nodes inside it, but not those inside a node that `isClosed` picks. */
export function nodesIn(node: SyntaxNode, isClosed = (_: SyntaxNode) => false): SyntaxNode[] {
  return [node, ...isClosed(node) ? [] : childrenOf(node).flatMap((it) => nodesIn(it, isClosed))];
}

/** The names that a pattern such as `{ a, b: [c = 1, ...d] }` binds. */
export function namesInPattern(node: SyntaxNode | null): string[] {
  if (!node) return [];
  if (node.type === "Identifier") return [node.name];
  const parts = node.properties ?? node.elements ?? [node.value ?? node.left ?? node.argument];
  return parts.flatMap(namesInPattern);
}
