// Runs the lessons in the book with the reference answers. LESSON=07 keeps to one.
import assert from "node:assert/strict";
import { parse } from "devalue";
import * as library from "../../entry/library.ts";
import { usesIn } from "../../lib/packing/free_names.ts";
import { checkCells } from "../../tools/book/chapter.ts";
import { SHORT_TRACK } from "../../tools/book/contents.ts";
import { project } from "../../tools/book/scripts.ts";
import { languageService } from "../../tools/book/language/service.ts";
import { textOf } from "../../tools/notebook/format.ts";
import { lessonNames, readLesson } from "../../tools/site/lesson.ts";
import { hostBook, IDLE, READY, solvedLesson } from "./support/book.ts";
import { ENGINES, openTab } from "./support/browsers.ts";
import { until } from "./support/until.ts";

const LESSONS = lessonNames().filter((name) => name.match(`^(${Deno.env.get("LESSON") ?? ""})`));

/** Runs in the page. */
function upload(text) {
  const chosen = new DataTransfer();
  chosen.items.add(new File([text], "solved.ipynb"));
  const input = document.querySelector("[data-control=upload]");
  input.files = chosen.files;
  input.dispatchEvent(new Event("change"));
}

/** Runs in the page. A figure that shows a message has none of the parts of a picture. */
function findings() {
  const outputs = [...document.querySelectorAll(".outputs")];
  const isMessage = /^(Your (code|function)|\w*Error)\b|cannot be (copied|sent)|is not defined/;
  return {
    errors: [...document.querySelectorAll(".error, .notices .problem")].map((it) => it.textContent),
    notRun: document.querySelectorAll(".cell.code:not([data-state=done])").length,
    passed:
      outputs.filter((it) => it.querySelector("strong")?.textContent.startsWith("Passed")).length,
    broken: [
      ...[...document.querySelectorAll(".outputs img")].map((it) => it.alt).filter((it) =>
        isMessage.test(it)
      ),
      ...outputs.map((it) => it.textContent).filter((it) => /Only the still|^Not right/.test(it)),
    ],
  };
}

/** Runs in the page, which takes each live figure's record from a mark, and removes the mark. */
function keepRecords() {
  const { remove } = Element.prototype;
  globalThis.records = [];
  Element.prototype.remove = function () {
    if (this.dataset?.record) globalThis.records.push(JSON.parse(this.dataset.record));
    remove.call(this);
  };
}

/**
 * The names that a live figure's functions use and will not find. The book can read the variables
 * of a cell's functions only, so a function of ours must be public, or use no outside name.
 */
function namesLeftBehind({ scene, settings }) {
  const lost = [];
  const Code = ({ source, isKit, variables = {} }) => {
    const isThere = (name) => [variables, library, globalThis].some((it) => name in it);
    if (!isKit) lost.push(...usesIn(source).filter(({ name }) => !isThere(name)));
  };
  parse(settings, { Code, Program: Object, Recipe: Object, Instance: Object });
  return lost.map(({ name }) => `${scene}: ${name}`);
}

async function runLesson(tab, url, name) {
  await tab.goto(`${url}${name}.html`);
  // A figure that is in view plays, and would take a core from the cells.
  await tab.evaluate(
    `void document.styleSheets[0].insertRule(".figure:not(#last) { display: none }")`,
  );
  await until("the editors", () => tab.evaluate(READY));
  await tab.evaluate(`(${upload})(${JSON.stringify(await solvedLesson(name))})`);
  await until("the upload", () => tab.evaluate(`!!document.querySelector(".notices p")`));
  await tab.evaluate(`(${keepRecords})()`);
  await tab.click("[data-control=run-all]");
  await until("Run all", () => tab.evaluate(IDLE), 600);
  const passed = checkCells(await readLesson(name)).length;
  assert.deepEqual(await tab.evaluate(`(${findings})()`), {
    errors: [],
    notRun: 0,
    passed,
    broken: [],
  });

  const records = await tab.evaluate("records");
  assert.ok(records.length > 0);
  assert.deepEqual(records.flatMap(namesLeftBehind), []);

  // The last live figure is the likeliest to run the student's own code.
  const last = `[...document.querySelectorAll(".can-live")].at(-1)`;
  await tab.evaluate(`${last}.id = "last", ${last}.scrollIntoView({ block: "center" })`);
  await until("a live figure", () => tab.evaluate(`${last}.matches(".live")`));
  const problem = `document.querySelector(".problem")?.textContent ?? ""`;
  assert.equal(await tab.evaluate(problem, "#last iframe"), "");
}

Deno.test("the lessons run in the book, and the reference answers pass", async (t) => {
  await using book = await hostBook();
  const quiet = { sanitizeOps: false, sanitizeResources: false, sanitizeExit: false };
  const engines = ENGINES.filter((it) => it.match(Deno.env.get("ENGINE") ?? ""));
  // A lesson keeps one core busy, so Chromium has one and the other two share the other.
  await Promise.all([engines.slice(0, 1), engines.slice(1)].map(async (turn) => {
    for (const engine of turn) {
      await using tab = await openTab(engine);
      for (const name of LESSONS.filter((it) => engine === "chromium" || SHORT_TRACK.test(it))) {
        await t.step({
          name: `${name} in ${engine}`,
          fn: () => runLesson(tab, book.url, name),
          ...quiet,
        });
      }
    }
  }));
});

Deno.test("the editor finds no type error in any lesson", async () => {
  const ask = languageService(project());
  for (const name of LESSONS) {
    const cells = JSON.parse(await solvedLesson(name)).cells
      .filter((cell) => cell.cell_type === "code")
      .map(({ id, source }) => ({ id, source: textOf(source) }));
    const problems = cells.flatMap(({ id }) => ask({ kind: "problems", cells, id, at: 0 }));
    assert.deepEqual(problems.map(({ message }) => `${name}: ${message}`), []);
  }
});
