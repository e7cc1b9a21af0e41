/**
 * V8 lets a cell declare a name again only with the same keyword. A declaration that changes it,
 * as from `function f` to `const f`, is reworded to use the first.
 */
import type MagicString from "magic-string";
import type { SyntaxNode } from "../../notebook/tree.ts";
import { type Keyword, keywordOf, variablesIn } from "./syntax.ts";

/** `first` has the keyword with which each of the declaration's names was first declared. */
export function reword(
  node: SyntaxNode,
  first: ReadonlyMap<string, Keyword>,
  source: MagicString,
): void {
  const changed = variablesIn(node).filter((name) => first.get(name) !== keywordOf(node));
  if (changed.length === 0) return;
  const declare = (name: string) => `;${first.get(name)} ${name} = `;
  // If the cell throws before it reaches the declaration, the old value must not live on.
  for (const name of changed) {
    if (first.get(name) === "var") source.prepend(`var ${name} = undefined;`);
  }
  if (node.type === "ImportDeclaration") {
    for (const { local, imported, start, end } of node.specifiers as SyntaxNode[]) {
      if (!changed.includes(local.name)) continue;
      const alias = `$imported_${local.name}`;
      if (imported) source.update(start, end, `${imported.name} as ${alias}`);
      else source.update(local.start, local.end, alias);
      source.appendLeft(node.end, `${declare(local.name)}${alias};`);
    }
  } else if (node.type === "VariableDeclaration") {
    let from = node.start;
    for (const part of node.declarations as SyntaxNode[]) {
      const [names, isPattern] = [variablesIn(part), part.id.type !== "Identifier"];
      source.update(from, part.start, isPattern ? ";{const " : `;${first.get(names[0])} `);
      if (isPattern) {
        const handOut = names.map((name) => `${declare(name)}$parts.${name}`).join("");
        source.appendLeft(part.end, `;var $parts = {${names}}}${handOut};`);
      }
      from = part.end;
    }
  } else {
    source.prependRight(node.start, declare(changed[0])).appendLeft(node.end, ";");
    // A function can be called from above its declaration.
    if (node.type === "FunctionDeclaration" && node.start > 0) source.move(node.start, node.end, 0);
  }
}
