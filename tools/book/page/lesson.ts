/// <reference lib="dom" />
/** A lesson's page: turns its cells into editors, and keeps them in step with the student's work. */
import { make } from "../../../lib/figures/page/dom.ts";
import { type Notebook, textOf } from "../../notebook/format.ts";
import { type CellActions, CodeView, type Given, TextView } from "./cells.ts";
import { codeHelp } from "./code_help.ts";
import { openSavedFigures } from "./live.ts";
import { attempt } from "./notices.ts";
import { Runner } from "./runner.ts";
import { pageData, startPage } from "./start.ts";
import { filesOf } from "./storage.ts";
import { verdictOf } from "./stored_verdict.ts";
import { control, setUpToolbar } from "./toolbar.ts";
import { setAside } from "./transfer.ts";
import { reviewVerdicts } from "./verdicts.ts";
import { newCell, Work } from "./work.ts";

/** What a lesson's page is built with. */
export interface LessonData {
  readonly lesson: string;
  /** The course's notebook, with no outputs. */
  readonly course: Notebook;
  /** A few cell ids of each lesson, by which an upload is known. */
  readonly firstIds: Record<string, string[]>;
}

const { lesson, course, firstIds } = pageData<LessonData>();
const list = document.querySelector(".cells")!;
const views = new Map<string, CodeView | TextView>();
const given = new Map<string, Given>(course.cells.map(({ id, source }, i) => [id, {
  source: textOf(source),
  content: list.children[i].querySelector(".prose, .saved")!,
}]));
let current: string | undefined;

function codeView(id: string): CodeView | undefined {
  const view = views.get(id);
  return view instanceof CodeView ? view : undefined;
}

function report(text: string, isRunning: boolean, id?: string): void {
  const onclick = () => views.get(id!)?.element.scrollIntoView({ block: "center" });
  control("status").replaceChildren(id ? make("button", { onclick }, text) : text);
  control("status").dataset.running = String(isRunning);
}

function showOutdated(work: Work): void {
  reviewVerdicts(work);
  for (const cell of work.notebook.cells) {
    const view = codeView(cell.id);
    if (view) view.isOutdated = verdictOf(cell)?.isOutdated ?? false;
  }
}

/** Makes the page's cells those of the work. One that stays is not moved: its figure would restart. */
function render(work: Work, actions: CellActions): void {
  const { cells } = work.notebook;
  for (const [id, view] of views) {
    const isCode = work.cell(id)?.cell_type === "code";
    if (!work.cell(id) || isCode !== view instanceof CodeView) views.delete(id);
  }
  const elements = cells.map((cell) => {
    const View = cell.cell_type === "code" ? CodeView : TextView;
    if (views.has(cell.id)) views.get(cell.id)!.update(cell);
    else views.set(cell.id, new View(cell, actions, given.get(cell.id)));
    return views.get(cell.id)!.element;
  });
  for (const old of [...list.children]) if (!elements.includes(old as HTMLElement)) old.remove();
  elements.forEach((it, i) => list.children[i] === it || list.insertBefore(it, list.children[i]));
  showOutdated(work);
}

function actionsOn(work: Work, runner: Runner): CellActions {
  const code = () =>
    work.notebook.cells.filter((cell) => cell.cell_type === "code")
      .map(({ id, source }) => ({ id, source: textOf(source) }));
  return {
    edit(id, source) {
      work.setSource(id, source);
      showOutdated(work);
    },
    run: (id) => runner.run(id),
    add(id, type) {
      const cell = newCell(type);
      work.addAfter(id, cell);
      views.get(cell.id)!.focus();
    },
    reset: (id) =>
      attempt(async () => {
        if (work.isAsGiven(work.cell(id)!)) return;
        await setAside(lesson, "Before a cell was reset", work.notebook);
        work.setSource(id, given.get(id)!.source);
        work.onChange();
      }),
    remove: (id) =>
      attempt(async () => {
        const isEmpty = textOf(work.cell(id)!.source).trim() === "";
        if (!isEmpty) await setAside(lesson, "Before a cell was deleted", work.notebook);
        work.remove(id);
      }),
    codeHelp: (id) => codeHelp(id, code, () => runner.idle),
  };
}

function cellAt(target: EventTarget | null): string | undefined {
  return (target as Element).closest<HTMLElement>("[data-cell]")?.dataset.cell;
}

function select({ target }: Event): void {
  views.get(current!)?.element.classList.remove("current");
  current = cellAt(target) ?? current;
  views.get(current!)?.element.classList.add("current");
}

/** Ctrl-Enter runs a cell. Shift-Enter goes on to the next too, as in JupyterLab. */
function runOnKey(event: KeyboardEvent, runner: Runner): void {
  const id = cellAt(event.target);
  if (!id || event.key !== "Enter" || !(event.shiftKey || event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  const view = views.get(id)!;
  if (view instanceof TextView) view.finish();
  else runner.run(id);
  if (!event.shiftKey) return;
  const next = (view.element.nextElementSibling ?? view.element) as HTMLElement;
  next.focus({ preventScroll: true });
  if (view instanceof TextView) next.scrollIntoView({ block: "nearest" });
}

async function start(): Promise<void> {
  openSavedFigures();
  const [work, files] = await Promise.all([Work.open(lesson, course), filesOf(lesson)]);
  const onOutputs = () => showOutdated(work);
  const runner = new Runner({ work, files, viewOf: codeView, report, onOutputs });
  const actions = actionsOn(work, runner);
  work.onChange = () => render(work, actions);
  work.onChange();
  for (const type of ["focusin", "pointerdown"]) list.addEventListener(type, select);
  list.addEventListener("keydown", (event) => runOnKey(event as KeyboardEvent, runner));
  setUpToolbar({
    work,
    runner,
    files,
    firstIds,
    addCell: () => actions.add(current ?? work.notebook.cells.at(-1)!.id, "code"),
    beforeReplacing: () => views.clear(),
  });
  document.querySelector(":target")?.scrollIntoView();
  startPage(() => runner.kernel().then(() => runner.idle));
  runner.kernel().catch(() => {}); // The first cell to run tries again, and shows the error.
}

attempt(start);
