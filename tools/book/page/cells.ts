/// <reference lib="dom" />
/** A cell on the page: its editor or its prose, its outputs and its buttons. */
import type { Extension } from "@codemirror/state";
import { make } from "../../../lib/figures/page/dom.ts";
import { type Cell, hasTag, textOf } from "../../notebook/format.ts";
import { Editor } from "./editor.ts";
import { Outputs } from "./outputs.ts";
import { renderProse } from "./prose.ts";
import { verdictOf } from "./stored_verdict.ts";

/** What a cell's buttons and editor call. */
export interface CellActions {
  edit(id: string, source: string): void;
  run(id: string): void;
  add(id: string, type: "code" | "markdown"): void;
  reset(id: string): void;
  remove(id: string): void;
  codeHelp(id: string): Extension;
}

/** A cell of the course: its text, and its prose or saved outputs as the page came with them. */
export interface Given {
  readonly source: string;
  readonly content: Element;
}

const button = (text: string, onclick: () => void) => make("button", { onclick }, text);

function tools({ id }: Cell, actions: CellActions, first: HTMLElement[], given?: Given) {
  return make(
    "div",
    { className: "cell-tools" },
    ...first,
    button("Add code", () => actions.add(id, "code")),
    button("Add text", () => actions.add(id, "markdown")),
    given ? button("Reset", () => actions.reset(id)) : button("Delete", () => actions.remove(id)),
  );
}

function section({ id }: Cell, className: string, ...children: Node[]): HTMLElement {
  const element = make("div", { className: `cell ${className}`, tabIndex: -1 }, ...children);
  element.dataset.cell = id;
  return element;
}

const OUTDATED = "Out of date: your code has changed since this check. Run it again.";

export class CodeView {
  readonly element: HTMLElement;
  readonly editor: Editor;
  readonly outputs: Outputs = new Outputs();
  readonly #outdated = make("p", { className: "outdated" }, OUTDATED);

  constructor(cell: Cell, actions: CellActions, given?: Given) {
    const { id, outputs = [] } = cell;
    const text = textOf(cell.source);
    this.editor = new Editor({
      text,
      label: hasTag(cell, "exercise") ? "Exercise" : "Code",
      onEdit: (source) => actions.edit(id, source),
      codeHelp: actions.codeHelp(id),
    });
    const run = make("button", { className: "run", ariaLabel: "Run", title: "Run (Shift-Enter)" });
    run.onclick = () => actions.run(id);
    const source = make("div", { className: "source" }, run, this.editor.view.dom);
    source.append(tools(cell, actions, [], given));
    const kind = hasTag(cell, "exercise") ? "code exercise" : "code";
    this.element = section(cell, kind, source, this.outputs.element);
    // An upload's figures are only text, so a cell that is as given shows the page's own.
    if (!verdictOf(cell) && given?.source === text) this.outputs.element.append(given.content);
    else this.outputs.showStored(outputs);
  }

  update(cell: Cell): void {
    this.editor.replace(textOf(cell.source), { echo: true });
  }

  focus(): void {
    this.editor.view.focus();
  }

  /** Scrolls just enough to show the error or the first output, unless the reader has gone elsewhere. */
  revealOutputs(): void {
    const { element } = this.outputs;
    const { top, height } = (element.querySelector(".error") ?? element).getBoundingClientRect();
    const hidden = top + Math.min(height, innerHeight / 2) + 16 - innerHeight;
    const isInView = this.element.getBoundingClientRect().top < innerHeight;
    if (isInView && hidden > 0) scrollBy(0, hidden);
  }

  /** Whether the verdict under it is about code that has changed since. */
  set isOutdated(isOutdated: boolean) {
    if (isOutdated) this.outputs.element.before(this.#outdated);
    else this.#outdated.remove();
  }

  /** Shown on its Run button. A blocked cell hides its outputs, which are those of older code. */
  set state(state: "" | "waiting" | "running" | "done" | "failed" | "blocked") {
    this.element.dataset.state = state;
    this.element.ariaBusy = String(state === "running");
  }
}

export class TextView {
  readonly element: HTMLElement;
  readonly #body = make("div");
  #text: string | undefined;
  #editor?: Editor;

  constructor(readonly cell: Cell, readonly actions: CellActions, readonly given?: Given) {
    const edit = button("Edit", () => this.#editor ? this.finish() : this.focus());
    this.element = section(cell, "text", this.#body, tools(cell, actions, [edit], given));
    this.update(cell);
  }

  update(cell: Cell): void {
    if (this.#text === textOf(cell.source)) return;
    this.#text = textOf(cell.source);
    if (this.#editor) this.#editor.replace(this.#text, { echo: true });
    else this.finish();
  }

  /** Shows the text as prose. */
  finish(): void {
    this.#editor?.view.destroy();
    this.#editor = undefined;
    const isAsGiven = this.given !== undefined && this.given.source === this.#text;
    this.element.classList.toggle("own", !isAsGiven);
    this.element.querySelector(".cell-tools button")!.textContent = "Edit";
    this.#body.replaceChildren(
      isAsGiven ? this.given.content : renderProse(this.#text!.trim() || "*An empty text cell.*"),
    );
  }

  /** Opens the text for editing. */
  focus(): void {
    const onEdit = (text: string) => this.actions.edit(this.cell.id, this.#text = text);
    this.#editor ??= new Editor({ text: this.#text!, label: "Text, in Markdown", onEdit });
    this.element.querySelector(".cell-tools button")!.textContent = "Done";
    this.#body.replaceChildren(this.#editor.view.dom);
    this.#editor.view.focus();
  }
}
