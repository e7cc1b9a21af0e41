/** Remembers what the cells have declared, and decides what to run for the next. */
import MagicString from "magic-string";
import type { SyntaxNode } from "../../notebook/tree.ts";
import { reword } from "./reword.ts";
import { type Keyword, keywordOf, mentionsIn, treeOf, variablesIn } from "./syntax.ts";

/** The code to run for a cell, or why it is not run. */
export type Prepared = { code: string } | { refusal: { name: string; message: string } };

/** Finds declarations in code that does not parse. */
const DECLARED = /^(?:export +)?(?:async +)?(?:function[ *]+|(?:const|let|var|class) +)([\w$]+)/gm;

export class Declarations {
  readonly #keywords = new Map<string, Keyword>();
  /** The names that each name's declaration mentions. */
  readonly #mentions = new Map<string, string[]>();
  /** The names that each cell declared when it last ran. */
  readonly #cells = new Map<string | null, string[]>();
  /** Names that have their old value, because their new code could not be run. */
  readonly #outdated = new Set<string>();

  /** `edit` may make changes of its own to the code. */
  prepare(
    code: string,
    cellId: string | null,
    edit?: (tree: SyntaxNode, source: MagicString) => void,
  ): Prepared {
    const tree = treeOf(code);
    const former = this.#cells.get(cellId) ?? [];
    if (!tree) {
      // The slip may be in the very line that names the function, so its former names count too.
      const named = [...code.matchAll(DECLARED)].map(([, name]) => name);
      for (const name of [...named, ...former]) {
        if (this.#keywords.has(name)) this.#outdated.add(name);
      }
      return { code }; // Deno says what is wrong.
    }
    const statements: SyntaxNode[] = tree.body.map((it: SyntaxNode) => it.declaration ?? it)
      .filter(({ type }: SyntaxNode) => /^(Variable|Function|Class|Import)Declaration$/.test(type));
    const declared = statements.flatMap(variablesIn);

    const constant = statements.filter(({ kind }) => kind === "let" || kind === "var")
      .flatMap(variablesIn).find((name) => this.#keywords.get(name) === "const");
    if (constant) {
      for (const name of declared) this.#outdated.add(name);
      const message = `${constant} was made with const, so it cannot become a variable. Give it ` +
        "another name, or choose Kernel > Restart Kernel and Run up to Selected Cell.";
      return { refusal: { name: "Not run", message } };
    }
    for (const name of [...declared, ...former]) this.#outdated.delete(name);
    const outdated = /\bcheck\.[\w$]+\(/.test(code) && this.#firstOutdated(mentionsIn(tree));
    if (outdated) {
      const message = `the cell that defines ${outdated} had an error, so the kernel does not ` +
        "have your new code. Mend that cell, run it, then run this one.";
      return { refusal: { name: "Not checked", message } };
    }

    if (cellId !== null) this.#cells.set(cellId, declared);
    const source = new MagicString(code);
    edit?.(tree, source);
    // In a cell, `export` does nothing.
    for (const { start, type, declaration } of tree.body) {
      if (type === "ExportNamedDeclaration" && declaration) source.remove(start, declaration.start);
    }
    for (const node of statements) {
      for (const name of variablesIn(node)) {
        if (!this.#keywords.has(name)) this.#keywords.set(name, keywordOf(node));
        this.#mentions.set(name, node.specifiers ? [] : mentionsIn(node));
      }
      reword(node, this.#keywords, source);
    }
    return { code: source.toString() };
  }

  /** Looks among these names, those that they mention, and so on. */
  #firstOutdated(names: string[]): string | undefined {
    const reached = new Set(names);
    for (const name of reached) {
      if (this.#outdated.has(name)) return name;
      for (const next of this.#mentions.get(name) ?? []) reached.add(next);
    }
  }
}
