/** A saved notebook as a page of the book. It can be read as it is; `page/lesson.ts` makes it run. */
import { stripVTControlCharacters } from "node:util";
import { VERDICT_TYPE } from "../../lib/exercises/verdict.ts";
import { escapeMarkup } from "../../lib/figures/drawing/text.ts";
import { type Cell, hasTag, outputsOfType, type Text, textOf } from "../notebook/format.ts";
import { declaredBy, parseCode } from "../notebook/syntax.ts";
import { figureIn, type SavedFigure } from "../site/figures.ts";
import type { Lesson } from "../site/lesson.ts";
import { codeBlock } from "../site/markdown.ts";
import type { Files } from "../site/site.ts";
import { runFigures } from "../slides/run_figures.ts";
import type { Page } from "./layout.ts";
import { proseFor, type Section } from "./links.ts";
import type { LessonData } from "./page/lesson.ts";
import type { Reference } from "./reference.ts";
import { asTextScript } from "./scripts.ts";

/** On a screen where a still's text would shrink below 12 pixels, it is laid out for this room. */
const NARROW = "(max-width: 700px)";
const PHONE = { width: 328 };

const TOOLBAR = `<fieldset data-control="toolbar" aria-label="Lesson" disabled>
<button data-control="run-all">Run all</button><button data-control="stop">Stop</button>
<button data-control="add" class="wide">Add a cell</button>
<span data-control="status" role="status"></span>
<button data-control="download" aria-label="Download notebook">Download<span class="wide"> notebook</span></button>
<details data-control="more"><summary>More</summary><div class="menu">
<label>Upload a notebook<input data-control="upload" type="file" accept=".ipynb"></label>
<label>Add a file, such as a map<input data-control="file" type="file" multiple></label>
<button data-control="restart">Clear the variables</button>
<button data-control="start-again">Start the lesson again</button>
<a href="docs-browser-md.html">Help</a>
<p>Earlier versions</p><ul data-control="versions"></ul></div></details></fieldset>`;

/** All of a lesson's Markdown. */
export function proseOf({ notebook }: Lesson): string {
  return notebook.cells.filter((cell) => cell.cell_type === "markdown")
    .map((cell) => textOf(cell.source)).join("\n\n");
}

/** A lesson's title as plain text. */
export function chapterTitle(lesson: Lesson): string {
  return /^# (.*)/m.exec(proseOf(lesson))?.[1].replace(/\\(.)/g, "$1") ?? lesson.name;
}

export function chapterLink(lesson: Lesson): string {
  return `<a href="${lesson.name}.html">${escapeMarkup(chapterTitle(lesson))}</a>`;
}

/** The cells in which a lesson checks an answer. */
export function checkCells({ notebook }: Lesson): Cell[] {
  return notebook.cells.filter((cell) => outputsOfType(cell, VERDICT_TYPE).length > 0);
}

const aside = (text: string) => `<p class="aside">${text}</p>`;

/** A saved figure, perhaps with its still laid out again for a phone. */
type BookFigure = SavedFigure & { readonly narrow?: string };

const sizeOf = (svg: string) => / width="[\d.]+" height="[\d.]+"/.exec(svg)?.[0] ?? "";

/** Adds a figure's files, and returns its HTML. */
function figureHtml(figure: BookFigure, path: string, files: Files): string {
  if (figure.problem) return aside("Run this cell to see your answer at work.");
  const { svg, narrow, alt, ...record } = figure;
  files.set(`${path}.svg`, svg);
  if (narrow) files.set(`${path}-narrow.svg`, narrow);
  if (record.settings) files.set(`${path}.js`, asTextScript(JSON.stringify(record)));
  const source = narrow &&
    `<source media="${NARROW}" srcset="${path}-narrow.svg"${sizeOf(narrow)}>`;
  const note = record.scene && !record.settings ? aside("Run this cell to see it move.") : "";
  return `<div class="figure" tabindex="0"${record.settings ? ` data-live="${path}.js"` : ""}>` +
    `<picture>${source ?? ""}<img loading="lazy" src="${path}.svg"${sizeOf(svg)} ` +
    `alt="${escapeMarkup(alt)}"></picture>${note}</div>`;
}

/**
 * By cell, the figures that are made again by running them: each still, for a phone, and each named
 * figure whose settings are too big to be saved.
 */
async function rebuiltFigures(lesson: Lesson): Promise<Map<number, BookFigure>> {
  const wanted = lesson.figures.filter(({ cell, alt, name, scene, settings, problem }) => {
    const result = lesson.notebook.cells[cell].outputs!.find((it) =>
      it.output_type === "execute_result"
    );
    return figureIn(result?.data)?.alt === alt && !problem && (!scene || name && !settings);
  });
  const made = await runFigures(lesson, wanted.map(({ cell }) => ({ cell, room: PHONE })));
  return new Map(wanted.map(({ cell, name, ...saved }, i) => {
    if (made[i].problem) throw new Error(`${lesson.name}: figure ${name} says: ${made[i].problem}`);
    // A figure of timings, or of the reference answers, is not the one that was saved.
    if (made[i].alt !== saved.alt) return [cell, saved];
    return [cell, { ...made[i], svg: saved.svg, narrow: made[i].svg }];
  }));
}

function savedOutputs(cell: Cell, folder: string, files: Files, rebuilt?: BookFigure): string {
  if (outputsOfType(cell, VERDICT_TYPE).length > 0) {
    return aside("Run this cell to check your answer.");
  }
  // Other figures come to life by themselves. These wait, since Vega is a large download.
  const isChart = /\bvegaLite\(/.test(textOf(cell.source));
  const note = isChart ? aside("Run this cell to point, click or drag in the chart.") : "";
  return (cell.outputs ?? []).map(({ data, text, output_type }) => {
    const figure = (output_type === "execute_result" && rebuilt) || figureIn(data);
    if (figure) return figureHtml(figure, `${folder}/figure-${files.size + 1}`, files) + note;
    if (data?.["text/html"]) return textOf(data["text/html"] as Text);
    const printed = stripVTControlCharacters(textOf(text ?? data?.["text/plain"] as Text));
    return printed && `<pre class="output" tabindex="0">${escapeMarkup(printed)}</pre>`;
  }).join("");
}

/** A word such as `length` is the library's only in a lesson that imports it. */
function libraryNames(
  { notebook }: Lesson,
  reference: Reference,
): (name: string) => string | undefined {
  const [imported, own] = [new Set<string>(), new Set<string>()];
  for (const { source } of notebook.cells.filter((cell) => cell.cell_type === "code")) {
    for (const statement of parseCode(textOf(source)).body) {
      const names = statement.type === "ImportDeclaration" ? imported : own;
      for (const name of declaredBy(statement)) names.add(name);
    }
  }
  return (name) =>
    imported.has(name) || /[a-z][A-Z]/.test(name) && !own.has(name)
      ? reference.addressOf(name)
      : undefined;
}

export interface Setting {
  readonly previous?: Lesson;
  readonly next?: Lesson;
  readonly hasDeck: boolean;
  readonly reference: Reference;
  readonly firstIds: Record<string, string[]>;
}

/** A lesson's page, and the files of its figures. */
export async function chapter(lesson: Lesson, setting: Setting): Promise<[Page, Files]> {
  const { name, notebook } = lesson;
  const { previous, next, hasDeck, reference, firstIds } = setting;
  const files: Files = new Map();
  const sections: Section[] = [];
  const prose = proseFor(`notebooks/${name}.ipynb`, sections, libraryNames(lesson, reference));
  const rebuilt = await rebuiltFigures(lesson);
  const cells = notebook.cells.map((cell, i) => {
    const source = textOf(cell.source);
    if (cell.cell_type !== "code") {
      return `<div class="cell text"><div class="prose">${prose.parse(source)}</div></div>`;
    }
    return `<div class="cell code${hasTag(cell, "exercise") ? " exercise" : ""}">` +
      `<div class="source">${codeBlock(source)}</div><div class="outputs"><div class="saved">` +
      `${savedOutputs(cell, name, files, rebuilt.get(i))}</div></div></div>`;
  });
  const turn = (word: string, to?: Lesson) => `<p>${to ? `${word}<br>${chapterLink(to)}` : ""}</p>`;
  const bare = notebook.cells.map((cell): Cell => ({
    ...cell,
    source: textOf(cell.source),
    ...cell.outputs && { outputs: [], execution_count: null },
  }));
  return [{
    title: chapterTitle(lesson),
    content:
      `<div class="cells">${cells.join("\n")}</div>\n<nav class="turn" aria-label="Lessons">` +
      `${turn("Previous", previous)}${turn("Next", next)}</nav>`,
    sections,
    links: hasDeck ? `<a href="slides/${name}.html">Slides</a>` : "",
    tools: TOOLBAR,
    script: "lesson",
    data: { lesson: name, course: { ...notebook, cells: bare }, firstIds } satisfies LessonData,
  }, files];
}
