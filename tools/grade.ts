/** `deno task grade`: marks a class's notebooks, fills in the gradebook and writes feedback. */
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { feedbackOn, packFeedback, pageNames, pageOf } from "./grade/feedback.ts";
import { asEnrolled, fillGradebook, rowsOf } from "./grade/fill.ts";
import { parseGradebook } from "./grade/gradebook.ts";
import { markNotebook } from "./grade/mark.ts";
import { onAllCores } from "./grade/pool.ts";
import { type Marked, marksTable, type Result, resultsOf } from "./grade/results.ts";
import { scoreOf, totalsTable } from "./grade/results.ts";
import { fetchPackages } from "./grade/sandbox.ts";
import { readScheme, type Scheme } from "./grade/scheme.ts";
import { NoSandbox, type Setting } from "./grade/steps.ts";
import { type HandIn, NOT_A_NOTEBOOK, readClass } from "./grade/submissions.ts";
import { chooseLesson, lessonNames } from "./site/lesson.ts";
import { messageOf, parseOptions, runTask, userPath } from "./shared/cli.ts";
import { readInput, ROOT } from "./shared/files.ts";
import {
  type Replacing,
  requireOutput,
  requireReplaceable,
  writeOutput,
} from "./shared/outputs.ts";

const HELP = `
Marks a class's notebooks with the course's own checks, and writes marks, totals and feedback.

Usage: deno task grade DIR-OR-ZIP [--gradebook FILE] [--lesson NN] [--out FILE] [options]

  DIR-OR-ZIP        The zip that Moodle or Canvas gives, or a folder with ana.ipynb, ana.zip or
                    ana/07-astar.ipynb for each student. It is never changed.
  --gradebook FILE  Moodle's grading worksheet or Canvas's gradebook. A copy of it is filled in.
  --column NAME     The gradebook's column to fill, where that is not clear
  --lesson NN       Mark only this lesson, or these: 04,05. The default is all that were handed in.
  --private DIR     Your hidden cases and weights. The default is private/ in the course's folder.
  --show-hidden     Show students the hidden cases that they fail
  --out FILE        The default is marks.csv. Beside it go marks-totals.csv, marks-gradebook.csv,
                    the pages in marks-feedback/, and marks-feedback.zip to upload.
  --force           Replace those files even if this task did not write them, or they have changed
  --seconds N       The time for each statement and each check. The default is 60.
  --memory MB       The memory for each notebook. The default is 2048.

A submission runs in Deno's sandbox. It can read the library, data/ and the lessons' checks. It
cannot read your other files or variables, write a file, start a program or use the network.
docs/marking.md tells the rest.
`;

/** Prints a line that holds students' words, which must not steer the terminal. */
const say = (line: string) => console.log(line.replace(/\p{Cc}/gu, " "));

function atLeast(least: number, option: string, typed: string): number {
  if (/^\d{1,6}$/.test(typed) && Number(typed) >= least) return Number(typed);
  throw new Error(`--${option} must be a whole number from ${least} to 999999, but it is ${typed}`);
}

/** Gives each file its lesson, or the reason why it is not marked. */
function sorted(handIn: HandIn, lessons: string[]): Marked {
  if (handIn.fault === NOT_A_NOTEBOOK) return handIn;
  // A notebook that does not say which lesson it answers is taken to answer the same as all the rest.
  const lesson = handIn.lesson ?? (lessons.length === 1 ? lessons[0] : undefined);
  if (lesson && !lessons.includes(lesson)) {
    const fault = `it answers ${lesson}, which was not being marked`;
    return { ...handIn, fault, isOtherLesson: true };
  }
  const fault = handIn.fault ??
    (lesson ? undefined : "it imports no lesson's checks; name the lesson with --lesson");
  return { ...handIn, lesson, fault, isUnreadable: fault !== undefined };
}

/** Whatever goes wrong with one notebook is written in its row, and the rest are still marked. */
async function withMarks(file: Marked, schemes: Scheme[], setting: Setting): Promise<Marked> {
  if (file.fault) return file;
  const scheme = schemes.find(({ name }) => name === file.lesson)!;
  try {
    return { ...file, marks: await markNotebook(file.notebook!, scheme, setting) };
  } catch (error) {
    if (error instanceof NoSandbox) throw error;
    return { ...file, fault: messageOf(error), isUnreadable: true };
  }
}

function markAll(files: Marked[], schemes: Scheme[], setting: Setting): Promise<Marked[]> {
  const total = files.filter(({ isOtherLesson }) => !isOtherLesson).length;
  if (total < files.length) say(`Notebooks of other lessons, passed over: ${files.length - total}`);
  let done = 0;
  return onAllCores(files, async (file) => {
    if (file.isOtherLesson) return file;
    const marked = await withMarks(file, schemes, setting);
    const { marks = [], fault } = marked;
    const { points, outOf } = scoreOf(marks);
    const newer = marks.filter(({ status }) => status === "not in this copy");
    const note = newer.map(({ exercise }) => `; this copy is older than ${exercise.name}`).join("");
    say(`[${++done}/${total}] ${file.file}: ${fault ?? `${points} of ${outOf}${note}`}`);
    return marked;
  });
}

/** Writes the pages into a folder, from which the pages of an earlier class are removed. */
async function writePages(
  folder: string,
  results: Result[],
  pages: string[],
  replacing: Replacing,
) {
  mkdirSync(userPath(folder), { recursive: true });
  for (const name of readdirSync(userPath(folder))) {
    const path = join(folder, name);
    await requireReplaceable(path).then(() => rmSync(userPath(path)), () => {});
  }
  for (const [i, name] of pageNames(results).entries()) {
    await writeOutput(join(folder, name), pageOf(pages[i]), replacing);
  }
}

await runTask(HELP, async () => {
  const { values, positionals } = parseOptions({
    gradebook: { type: "string" },
    column: { type: "string" },
    lesson: { type: "string" },
    private: { type: "string" },
    "show-hidden": { type: "boolean", default: false },
    out: { type: "string", default: "marks.csv" },
    force: { type: "boolean", default: false },
    seconds: { type: "string", default: "60" },
    memory: { type: "string", default: "2048" },
  });
  if (positionals.length !== 1) {
    throw new Error("name one folder or zip of notebooks: deno task grade DIR-OR-ZIP");
  }
  const [source] = positionals;
  const seconds = atLeast(1, "seconds", values.seconds);
  const megabytes = atLeast(512, "memory", values.memory);
  const chosen = values.lesson?.split(",").map((it) => chooseLesson(it.trim(), lessonNames()));
  const secrets = values.private === undefined ? join(ROOT, "private") : userPath(values.private);
  if (values.private !== undefined && !existsSync(secrets)) {
    throw new Error(`${values.private}: no such folder`);
  }
  if (values.column !== undefined && !values.gradebook) {
    throw new Error("--column needs --gradebook");
  }

  // The results may lie in the class's own folder, from an earlier run.
  const stem = userPath(values.out).replace(/\.csv$/i, "");
  const isResult = (path: string) =>
    path.startsWith(stem) &&
    /^(-totals|-gradebook)?\.csv$|^-feedback\b/.test(path.slice(stem.length));
  const handIns = readClass(source).filter(({ file }) => !isResult(userPath(join(source, file))));
  if (handIns.every(({ fault }) => fault === NOT_A_NOTEBOOK)) {
    throw new Error(`${source}: there is no .ipynb file in it`);
  }
  const lessons = [...new Set(chosen ?? handIns.flatMap(({ lesson }) => lesson ?? []))].sort();
  if (values.gradebook && !chosen && lessons.length > 1) {
    throw new Error(`${source}: it holds ${lessons.join(", ")}; say which to grade with --lesson`);
  }
  const book = values.gradebook === undefined
    ? undefined
    : await readInput(values.gradebook, (text) => parseGradebook(text, { ...values, lessons }));
  const schemes = await Promise.all(lessons.map((name) => readScheme(name, secrets)));

  await requireOutput(values.out, ".csv", values);
  const [totals, filled, packed, pages] = [
    "totals.csv",
    "gradebook.csv",
    "feedback.zip",
    "feedback",
  ]
    .map((ending) => values.out.replace(/\.csv$/i, `-${ending}`));
  for (const path of [totals, packed, ...book ? [filled] : []]) {
    await requireReplaceable(path, values);
  }

  for (const { hiddenFile } of schemes) {
    if (hiddenFile) say(`With the hidden cases of ${hiddenFile}`);
  }
  const files = handIns.map((it) =>
    sorted({ ...it, student: book ? asEnrolled(it.student, book) : it.student }, lessons)
  );
  const packages = await fetchPackages(lessons);
  const marked = await markAll(files, schemes, { seconds, megabytes, packages });
  const results = resultsOf(marked, schemes);

  await writeOutput(values.out, marksTable(marked, schemes), values);
  await writeOutput(totals, totalsTable(results), values);
  say(`The marks are in ${values.out}, and each student's total is in ${totals}.`);
  if (book) {
    const rows = new Map(handIns.map(({ student }) => [student.key, rowsOf(student, book)]));
    const { csv, notes } = fillGradebook(book, results, rows);
    await writeOutput(filled, csv, values);
    say(`The gradebook to upload is ${filled}, with "${book.rows[0][book.column]}" filled in.`);
    for (const note of notes) say(`  ${note}`);
  }
  const feedback = results.map((result) => feedbackOn(result, values["show-hidden"]));
  await writeOutput(packed, packFeedback(results, feedback), values);
  await writePages(pages, results, feedback, values);
  say(`The feedback to upload is ${packed}. You can read it in ${pages}/.`);
});
