// The parts of marking that need no sandbox: whose a file is, zips, gradebooks and what gets run.
import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import { Answers } from "../../tools/grade/answers.ts";
import { feedbackOn, packFeedback } from "../../tools/grade/feedback.ts";
import { fillGradebook, rowsOf } from "../../tools/grade/fill.ts";
import { parseGradebook } from "../../tools/grade/gradebook.ts";
import { markNotebook } from "../../tools/grade/mark.ts";
import { scoreOf } from "../../tools/grade/results.ts";
import { readScheme } from "../../tools/grade/scheme.ts";
import { ownersOf } from "../../tools/grade/students.ts";
import { readClass } from "../../tools/grade/submissions.ts";
import { withOrigin } from "../../tools/notebook/merge.ts";
import { hasTag } from "../../tools/notebook/notebook.ts";
import { withSolutions } from "../../tools/notebook/solved.ts";
import { lessonNames } from "../../tools/site/lesson.ts";
import { scratchFolder } from "./support/scratch.ts";
import { notebookOf } from "./support/tasks.ts";

const ownersFor = (...files) =>
  ownersOf(
    files.map((file) => ({ file, lesson: file.endsWith(".ipynb") ? "07-astar" : undefined })),
    lessonNames(),
  );

Deno.test("two students are never merged, and one is not split", () => {
  const classes = [
    { "07-astar.ipynb": "07-astar", "07-astar(1).ipynb": "07-astar(1)" },
    { "ana.ipynb": "ana", "ana-Copy1.ipynb": "ana", "07-astar_ana_final.ipynb": "ana" },
    { "ana.ipynb": "ana", "ana (1).ipynb": "ana (1)", "ana.pdf": "ana" },
    { "ana/notebooks/07-astar.ipynb": "ana", "ana/work/07-astar.ipynb": "ana", "ana/a.txt": "ana" },
    { "ana/07-astar.ipynb": "ana", "ana/07-astar (1).ipynb": "ana", "ana/try.ipynb": "ana" },
    { "ana/07-astar.ipynb": "ana", "ana/old/07-astar.ipynb": "ana", "ana/doc/a.pdf": "ana" },
    {
      "ana/a.ipynb": "ana",
      "ana/b.ipynb": "ana",
      "ana/07-astar.ipynb": "ana",
      "bo/07-astar.ipynb": "bo",
    },
    { "g1/ana.ipynb": "g1/ana", "g1/bo.ipynb": "g1/bo", "g2/ana/07-astar.ipynb": "g2/ana" },
    { "g/07-astar.ipynb": "g/07-astar", "g/ana.ipynb": "g/ana", "g/bo.ipynb": "g/bo" },
    { "07-astar/ana.ipynb": "ana", "bo.zip/ghosts-to-gates/work/07-astar.ipynb": "bo" },
    {
      "ghosts-to-gates-work.zip/07-astar.ipynb": "ghosts-to-gates-work",
      "ghosts-to-gates-work.zip/01-vectors.ipynb": "ghosts-to-gates-work",
      "ghosts-to-gates-work (1).zip/07-astar.ipynb": "ghosts-to-gates-work (1)",
    },
    {
      "José Muñoz_7_assignsubmission_file/Bo_8_assignsubmission_file/a.ipynb": "José Muñoz 7",
      "José Muñoz_7_assignsubmission_onlinetext_/onlinetext.html": "José Muñoz 7",
      "week6/José Muñoz_9_assignsubmission_file_07-astar.ipynb": "José Muñoz 9",
    },
    {
      "munozjose_7_501_07-astar.ipynb": "munozjose 7",
      "munozjose_LATE_7_502_work_1_2_a.zip/07-astar.ipynb": "munozjose 7",
      "munozjose_8_text.html": "munozjose 8",
      "LATE_anon_x7Kp2_503_07-astar.ipynb": "anon x7Kp2",
    },
  ];
  for (const files of classes) {
    const students = ownersFor(...Object.keys(files)).map(({ student }) => student);
    assert.deepEqual(students.map(({ name, id }) => `${name} ${id}`.trim()), Object.values(files));
    assert.equal(new Set(students.map(({ key }) => key)).size, new Set(Object.values(files)).size);
  }
});

Deno.test("a damaged, deep or swollen zip costs only its own student, and says why", () => {
  using folder = scratchFolder();
  const notebook = strToU8(JSON.stringify(notebookOf("1")));
  const swollen = zipSync({ "a.ipynb": notebook }, { level: 0 });
  const directory = swollen.findLastIndex((byte, i) =>
    byte === 0x50 && swollen[i + 1] === 0x4b && swollen[i + 2] === 1
  );
  new DataView(swollen.buffer).setUint32(directory + 24, 2 ** 31, true);
  const nested = (depth) =>
    zipSync(depth ? { "z.zip": nested(depth - 1) } : { "a.ipynb": notebook });
  writeFileSync(
    join(folder.path, "class.zip"),
    zipSync({
      "class/cut.zip": nested(0).slice(0, 50),
      "class/deep.zip": nested(3),
      "class/fine.zip": nested(2),
      "class/swollen.zip": swollen,
      "class/up.zip": zipSync({ "..\\..\\fine\\07-astar.ipynb": notebook }),
      "__MACOSX/class/._fine.zip": notebook,
    }),
  );
  const found = readClass(join(folder.path, "class.zip"));
  assert.deepEqual(
    found.map(({ student, fault }) => [student.name.split("/")[0], fault?.split(":")[0]]),
    [
      ["cut", "not a zip that can be read"],
      ["deep", "zips may be nested 3 deep at most"],
      ["fine", undefined],
      ["swollen", "it is over the limit of 64 MB"],
      ["up", undefined],
    ],
  );
  symlinkSync("class.zip", join(folder.path, "link.ipynb"));
  assert.match(readClass(folder.path).at(-1).fault, /it is a link/);
});

const CANVAS =
  `Student,ID,SIS User ID,SIS Login ID,Section,Quiz 7 (11),Lesson 7: A* (12),Current Score
,,,,,Manual Posting,Manual Posting,
    Points Possible,,,,,5.00,10.00,(read only)
"Muñoz, José",7,s7,jmunoz,A,-1.50,,80.00
"Ruiz, Ana",8,s8,aruiz,A,4.00,EX,80.00
"Li, Bo",9,s9,bli,A,4.00,,80.00
"Li, Bo",10,s10,bli2,A,4.00,,80.00
`;
const MOODLE =
  `Identificador;Nombre completo;Estado;Grupo;Calificación;Calificación máxima;Última modificación (calificación)
Participante7;José Muñoz;Enviado;Rojo;;10,00;-
Participante8;Ana Ruiz;Enviado;Azul;;10,00;-
Participante9;Bo Li;Enviado;Azul;;10,00;-
`;

/** A result of 2 points in 3 for each file. */
const resultsFor = (...files) =>
  ownersFor(...files).map((owner, i) => {
    const [counted, score] = [{ ...owner, file: files[i], marks: [] }, { points: 2, outOf: 3 }];
    return { ...owner, ...score, files: [counted], lessons: [{ ...score, counted }] };
  });

function filled(text, ...files) {
  const [book, results] = [parseGradebook(text, { lessons: ["07-astar"] }), resultsFor(...files)];
  const rows = new Map(results.map(({ student }) => [student.key, rowsOf(student, book)]));
  const { csv, notes } = fillGradebook(book, results, rows);
  return { rows: Papa.parse(csv, { skipEmptyLines: true }).data, notes };
}

Deno.test("Canvas's gradebook gets grades in one column, and is otherwise as it was", () => {
  const files = ["munozjose_7_501_a.ipynb", "aruiz.ipynb", "Bo Li.ipynb", "bli2.ipynb"];
  const expected = Papa.parse(CANVAS, { skipEmptyLines: true }).data;
  expected[3][6] = expected[6][6] = "6.67";
  for (const text of [CANVAS, `Marks, autumn\n\n${CANVAS}`.replace(/(?<=0)\n/g, "\r\n")]) {
    const { rows, notes } = filled(text, ...files);
    assert.deepEqual(rows, expected);
    assert.match(notes.join("\n"), /Ruiz, Ana is excused.*\nBo Li.ipynb: no grade is entered/);
  }
  assert.throws(
    () => parseGradebook(CANVAS, { lessons: ["08-faster-search"] }),
    /--column: one of "Quiz/,
  );
  assert.equal(parseGradebook(CANVAS, { lessons: [], column: "quiz" }).maximum, 5);
  assert.throws(() => parseGradebook("name,mark\nAna,3\n", { lessons: [] }), /neither Moodle's/);
});

Deno.test("feedback says which lesson is missing, and lists the other lessons in one line", () => {
  const files = ["05-behaviour-trees", "06-perception"].map((lesson) => (
    { file: `${lesson}.ipynb`, lesson, fault: "another lesson", isOtherLesson: true }
  ));
  files.push({ file: "Di Park_7_assignsubmission_file/07.pdf", fault: "no notebook" });
  const lessons = [{ lesson: "07-astar", points: 0, outOf: 5 }];
  const page = feedbackOn({ student: { name: "Di Park" }, files, lessons }, false);
  assert.match(page, /07-astar: not marked/);
  assert.deepEqual(page.match(/(?<=<li>)[^<]*/g), [
    "07.pdf: no notebook",
    "Other lessons, which were not being marked: 05-behaviour-trees, 06-perception",
  ]);
});

Deno.test("Moodle's worksheet is read in Spanish, and a group's number is not taken for a student's", () => {
  const grades = (file) => filled(MOODLE, file).rows.slice(1).map((cells) => cells[4]);
  assert.deepEqual(grades("José Muñoz_7_assignsubmission_file/a.ipynb"), ["6,67", "", ""]);
  assert.deepEqual(grades("Participante_7_assignsubmission_file/a.ipynb"), ["6,67", "", ""]);
  assert.deepEqual(grades("Azul_7_assignsubmission_file/a.ipynb"), ["", "6,67", "6,67"]);
  assert.deepEqual(grades("Verde_7_assignsubmission_file/a.ipynb"), ["", "", ""]);
  assert.deepEqual(grades("munozjose_7_501_a.ipynb"), ["", "", ""]);
});

Deno.test("feedback has the name and the kind of file by which each site returns it", () => {
  const files = [
    "li_9_501_a.ipynb",
    "ruiz_8_502_b.zip/a.ipynb",
    "Al_7_assignsubmission_file_a.ipynb",
  ];
  const packed = unzipSync(packFeedback(resultsFor(...files), ["one", "two", "three"]));
  const [{ outputs }] = JSON.parse(strFromU8(packed["li_9_501_a.ipynb"])).cells;
  assert.equal(outputs[0].data["text/html"], "one");
  assert.match(strFromU8(unzipSync(packed["ruiz_8_502_b.zip"])["feedback.html"]), /two/);
  assert.match(strFromU8(packed["Al_7_assignsubmission_file_/feedback.html"]), /three/);
});

Deno.test("an exercise that is newer than a copy is not counted, and one that was deleted is", async () => {
  const scheme = await readScheme("07-astar", "nowhere");
  const added = { name: "extra", answer: "extra", weight: 1, cellIds: ["new-1", "new-2"] };
  const gone = scheme.exercises[0].cellIds;
  const cells = scheme.notebook.cells.filter(({ id }) => !gone.includes(id));
  const copy = withOrigin("07-astar", scheme.notebook, { ...scheme.notebook, cells });
  const marks = await markNotebook(
    copy,
    { ...scheme, exercises: [...scheme.exercises, added] },
    {},
  );
  assert.deepEqual([marks[0].status, marks[5].status], ["missing", "not in this copy"]);
  assert.deepEqual(scoreOf(marks), { points: 0, outOf: 5 });
});

Deno.test("a slip in the private file is refused before any marking", async () => {
  const slips = {
    "export const weights = { astar: 2 };": /no option "astar". The nearest is "aStar"/,
    "export const weights = { aStar: '2' };": /weights.aStar must be a number/,
    "export const weight = {};": /The nearest is "weights"/,
    "export const hidden = { aStar: [] };": /hidden.aStar must be like/,
  };
  for (const [text, message] of Object.entries(slips)) {
    using folder = scratchFolder();
    writeFileSync(join(folder.path, "07-astar.ts"), text);
    await assert.rejects(readScheme("07-astar", folder.path), message);
  }
});

Deno.test("every exercise and milestone is marked, and no reference answer needs a figure", async () => {
  for (const name of lessonNames()) {
    const { notebook, exercises } = await readScheme(name, "nowhere");
    assert.ok(
      exercises.length >= notebook.cells.filter((it) => hasTag(it, "exercise")).length,
      name,
    );
    const answers = new Answers(await withSolutions(notebook, `${name}.ipynb`), notebook);
    for (const exercise of exercises) {
      const [{ pieces }] = answers.trialsFor(exercise.name, exercise.answer);
      if (exercise.name === "makeGame") continue; // That answer is itself a figure.
      const figures = pieces.filter(({ code }) => code.includes("@gameai/kit/figures"));
      assert.deepEqual(figures.map(({ code }) => code), [], `${name}: ${exercise.name}`);
    }
  }
});
