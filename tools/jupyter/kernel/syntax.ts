/** What the kernel needs to know about a cell's code. */
import { parse } from "@babel/parser";
import { namesInPattern, nodesIn, type SyntaxNode } from "../../notebook/tree.ts";

/** How V8 holds a name: a function as a `var`, a class as a `let` and an import as a `const`. */
export type Keyword = "var" | "let" | "const";

/** A cell's tree, or nothing if it has a syntax error. Unlike `parseCode`, it forgives none. */
export function treeOf(code: string): SyntaxNode | undefined {
  try {
    return parse(code, {
      strictMode: true,
      allowAwaitOutsideFunction: true,
      allowImportExportEverywhere: true,
      attachComment: false,
      plugins: ["typescript"],
    }).program as SyntaxNode;
  } catch {
    return undefined;
  }
}

/** The names that some code mentions, other than those of properties. */
export function mentionsIn(node: SyntaxNode): string[] {
  const nodes = nodesIn(node);
  const keys = new Set(nodes.map((it) => it.computed || it.shorthand || (it.property ?? it.key)));
  return nodes.filter((it) => it.type === "Identifier" && !keys.has(it)).map(({ name }) => name);
}

/** The variables that a declaration, or a pattern such as `{ a, b: [c] }`, makes. Types make none. */
export function variablesIn(node: SyntaxNode | null): string[] {
  if (!node || node.declare || node.importKind === "type") return [];
  const parts: SyntaxNode[] | undefined = node.declarations ?? node.specifiers;
  if (parts) return parts.flatMap(variablesIn);
  const isNamed = /^(Function|Class)Declaration$|^VariableDeclarator$/.test(node.type);
  if (isNamed || node.local) return namesInPattern(node.id ?? node.local);
  return /^Identifier$|Pattern$|^RestElement$/.test(node.type) ? namesInPattern(node) : [];
}

export function keywordOf({ type, kind }: SyntaxNode): Keyword {
  if (type === "FunctionDeclaration" || kind === "var") return "var";
  return type === "ClassDeclaration" || kind === "let" ? "let" : "const";
}
