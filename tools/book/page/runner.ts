/// <reference lib="dom" />
/** Runs cells in turn, each after those that it needs. */
import { VERDICT_TYPE } from "../../../lib/exercises/verdict.ts";
import { make } from "../../../lib/figures/page/dom.ts";
import { type Cell, textOf } from "../../notebook/format.ts";
import { cellsNeeded } from "../../notebook/syntax.ts";
import type { Failure } from "../kernel/protocol.ts";
import type { CodeView } from "./cells.ts";
import { Kernel } from "./kernel.ts";
import { amended, basisOf } from "./verdicts.ts";
import type { Work } from "./work.ts";

/** How long a cell may run without showing progress. The course's own may be slow on a small machine. */
const SECONDS = { own: 20, given: 180 };

interface Job {
  readonly id: string;
  readonly hasLimit?: boolean;
}

export interface RunnerOptions {
  readonly work: Work;
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly viewOf: (id: string) => CodeView | undefined;
  /** Told what is going on, and at which cell. */
  readonly report: (text: string, isRunning: boolean, id?: string) => void;
  /** Called when a cell's outputs have been stored. */
  readonly onOutputs: () => void;
}

export class Runner {
  #kernel?: Promise<Kernel>;
  #queue: Job[] = [];
  #isRunning = false;
  /** For each cell that this kernel has run to its end: its text then, and its turn. */
  readonly #done = new Map<string, { source: string; turn: number }>();
  #turns = 0;
  /** Settles when no cell is running. */
  idle: Promise<void> = Promise.resolve();

  constructor(readonly options: RunnerOptions) {}

  /** The kernel, started if there is none. */
  async kernel(): Promise<Kernel> {
    this.#kernel ??= Kernel.start();
    try {
      return await this.#kernel;
    } catch (error) {
      this.#kernel = undefined;
      throw error;
    }
  }

  get #cells(): Cell[] {
    return this.options.work.notebook.cells.filter((cell) => cell.cell_type === "code");
  }

  /** The cells that `id` needs and that are out of date: not run, edited, or older than one they need. */
  #staleBefore(id: string): string[] {
    const cells = this.#cells;
    const sources = cells.map(({ source }) => textOf(source));
    const turnOf = (i: number) => this.#done.get(cells[i].id)?.turn ?? 0;
    const needed = cellsNeeded(sources, cells.findIndex((cell) => cell.id === id));
    const stale: number[] = [];
    const isEdited = (i: number) => this.#done.get(cells[i].id)?.source !== sources[i];
    for (const [n, i] of needed.entries()) {
      const isAhead = (j: number) => stale.includes(j) || turnOf(j) > turnOf(i);
      const isBehind = () =>
        needed.slice(0, n).some(isAhead) && cellsNeeded(sources, i).some(isAhead);
      if (isEdited(i) || isBehind()) stale.push(i);
    }
    return stale.map((i) => cells[i].id);
  }

  run(id: string, hasLimit = true): void {
    const isWaiting = (other: string) => this.#queue.some((job) => job.id === other);
    const before = this.#staleBefore(id).filter((it) => !isWaiting(it)).map((id) => ({ id }));
    this.#enqueue([...before, { id, hasLimit }]);
  }

  runAll(): void {
    if (!this.#isRunning) this.#enqueue(this.#cells.map(({ id }) => ({ id })));
  }

  async stop(): Promise<void> {
    this.#dropWaiting();
    (await this.#kernel)?.stop();
  }

  /** Forgets every variable. */
  async restart(): Promise<void> {
    this.#dropWaiting();
    const kernel = this.#kernel;
    this.#kernel = undefined;
    this.#done.clear();
    (await kernel)?.end({ message: "You restarted the kernel." });
  }

  #setState(id: string, state: CodeView["state"]): void {
    const view = this.options.viewOf(id);
    if (view) view.state = state;
  }

  #dropWaiting(): void {
    for (const { id } of this.#queue.splice(0)) this.#setState(id, "");
  }

  #enqueue(jobs: Job[]): void {
    for (const { id } of jobs) this.#setState(id, "waiting");
    this.#queue.push(...jobs);
    if (!this.#isRunning) this.idle = this.#drain();
  }

  async #drain(): Promise<void> {
    const { report, viewOf } = this.options;
    this.#isRunning = true;
    let [count, failed, last] = [0, "", ""];
    while (this.#queue.length > 0 && !failed) {
      const job = this.#queue[0];
      last = job.id;
      const text = `Running cell ${++count} of ${count + this.#queue.length - 1}`;
      const start = performance.now();
      const seconds = () => Math.round((performance.now() - start) / 1000);
      const clock = setInterval(() => report(`${text}: ${seconds()} s`, true, job.id), 1000);
      report(text, true, job.id);
      if (!await this.#runCell(job)) failed = job.id;
      clearInterval(clock);
      if (this.#queue[0] === job) this.#queue.shift();
    }
    const passedOver = this.#queue.length > 0;
    const blocked = this.#queue.filter(({ id }) => this.#staleBefore(id).includes(failed));
    this.#dropWaiting();
    for (const { id } of blocked) this.#setState(id, "blocked");
    this.#isRunning = false;
    if (failed) report("A cell did not finish", false, failed);
    else report(count === 1 ? "Ran 1 cell" : `Ran ${count} cells`, false);
    if (passedOver) viewOf(failed)?.outputs.element.scrollIntoView({ block: "center" });
    else viewOf(last)?.revealOutputs();
  }

  /** Says whether the cell ran to its end. */
  async #runCell(job: Job): Promise<boolean> {
    const { work, files, viewOf } = this.options;
    const { id, hasLimit = true } = job;
    const [cell, view] = [work.cell(id), viewOf(id)];
    if (!cell || !view) return true; // It was deleted while it waited.
    const [source, isAsGiven] = [textOf(cell.source), work.isAsGiven(cell)];
    const seconds = !hasLimit ? Infinity : isAsGiven ? SECONDS.given : SECONDS.own;
    // A cell that it needs may have been edited while this one waited.
    const basis = this.#staleBefore(id).length === 0 ? basisOf(work, id) : "";
    const width = view.element.clientWidth;
    view.state = "running";
    view.editor.mark(0);
    view.outputs.clear();
    this.#done.delete(id);
    const failure = await this.kernel().then(async (kernel) => {
      if (this.#queue[0] !== job) return { message: "You stopped this cell before it began." };
      const failure = await kernel.run(
        { id, source, seconds, width, files },
        (it) => view.outputs.add(it),
      );
      if (kernel.hasEnded) {
        this.#kernel = undefined;
        this.#done.clear();
      }
      return failure;
    }, (error): Failure => ({ message: error.message }));
    if (failure) this.#showFailure(id, view, failure);
    else this.#done.set(id, { source, turn: ++this.#turns });
    view.state = failure ? "failed" : "done";
    view.outputs.settle();
    const { lean } = view.outputs;
    const isVerdict = lean.some(({ data }) => {
      const verdict = data![VERDICT_TYPE] as { status: string } | undefined;
      return verdict && verdict.status !== "not started";
    });
    work.setOutputs(id, isVerdict || !isAsGiven ? amended(lean, { basis }) : []);
    this.options.onOutputs();
    return !failure;
  }

  #showFailure(id: string, view: CodeView, { message, place, isSlow }: Failure): void {
    const buttons: HTMLElement[] = [];
    const at = place && this.options.viewOf(place.id);
    if (at) {
      at.editor.mark(place.line);
      const line = at.editor.text.split("\n")[place.line - 1]?.trim() ?? "";
      const where = `Line ${place.line} of ${at === view ? "this" : "another"} cell: `;
      const onclick = () => at.editor.goTo(place.line);
      buttons.push(make("button", { className: "place", onclick }, where, make("code", {}, line)));
    }
    if (isSlow) {
      buttons.push(
        make("button", { onclick: () => this.run(id, false) }, "Run with no time limit"),
      );
    }
    view.outputs.addError(String(message), ...buttons);
  }
}
