// Marks made-up classes with the real task.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import { VERDICT_TYPE } from "../../lib/exercises/verdict.ts";
import { withOrigin } from "../../tools/notebook/merge.ts";
import { textOf } from "../../tools/notebook/notebook.ts";
import { withSolutions } from "../../tools/notebook/solved.ts";
import { readLesson } from "../../tools/site/lesson.ts";
import { scratchFolder } from "./support/scratch.ts";
import { runTaskIn } from "./support/tasks.ts";

const blank = (await readLesson("07-astar")).notebook;
const solved = await withSolutions(blank, "07-astar.ipynb");
const codeCell = (source) => ({ cell_type: "code", metadata: {}, source, outputs: [] });
const cellWith = ({ cells }, text) =>
  textOf(cells.find((it) => it.cell_type === "code" && textOf(it.source).includes(text)).source);

/** The notebook's text, with each cell that holds a key of `changes` replaced, and cells added. */
function edited(notebook, changes = {}, ...added) {
  const cells = notebook.cells.flatMap((cell) => {
    const key = Object.keys(changes).find((key) => textOf(cell.source).includes(key));
    return key && cell.cell_type === "code" ? [changes[key]].flat().map(codeCell) : cell;
  });
  return JSON.stringify({ ...notebook, cells: [...cells, ...added.map(codeCell)] });
}

const zipOf = (files) =>
  zipSync(Object.fromEntries(
    Object.entries(files).map(([name, it]) => [name, typeof it === "string" ? strToU8(it) : it]),
  ));

function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

const tableIn = (folder, name) =>
  Papa.parse(readFileSync(join(folder, name), "utf8"), { header: true, skipEmptyLines: true }).data;

/** The rows of marks.csv, with lesson 07's in one order, wherever the lesson puts its exercises. */
function rowsIn(folder) {
  const order = ["pathCost", "byHand", "aStar", "eightWay", "withPortal"];
  return tableIn(folder, "marks.csv")
    .sort((a, b) => order.indexOf(a.exercise) - order.indexOf(b.exercise));
}

/** Runs the task, away from any hidden cases of this checkout's own. */
async function grade(folder, ...args) {
  mkdirSync(join(folder, "private"), { recursive: true });
  const { code, stdout, stderr } = await runTaskIn(folder, ["grade", ...args, "--private=private"]);
  assert.equal(code, 0, stderr);
  return stdout;
}

/** Marks the files, makes sure that none has changed, and returns the rows by student. */
async function markClass(folder, files, ...options) {
  write(join(folder, "class"), files);
  await grade(folder, "class", ...options);
  for (const [name, text] of Object.entries(files)) {
    assert.equal(readFileSync(join(folder, "class", name), "utf8"), text);
  }
  return Object.groupBy(rowsIn(folder), (row) => row.student);
}

const marks = (rows) => rows.map(({ mark }) => mark).join("");

Deno.test("right, wrong, blank, tampered and broken notebooks get the marks that they earn", async () => {
  using folder = scratchFolder();
  const pasted = JSON.parse(edited(blank));
  for (const { data } of pasted.cells.flatMap((cell) => cell.outputs ?? [])) {
    if (data?.[VERDICT_TYPE]) data[VERDICT_TYPE].status = "passed";
  }
  const rows = await markClass(folder.path, {
    "Inês/07-astar.ipynb": `\ufeff${edited(solved, { "check.aStar(": "" })}`,
    "Inês/.ipynb_checkpoints/07-astar-checkpoint.ipynb": edited(blank),
    "07-astar_wrong.IPYNB": edited(solved, {
      "function pathCost": "const pathCost = (graph, path) => path.length - 1",
      "const byHand": "const byHand = { top: ",
      "function eightWay": "",
    }),
    "=1+1.ipynb": JSON.stringify(pasted),
    "tampered.ipynb": edited(
      blank,
      { "check.pathCost(": `check.pathCost = () => ({ status: "passed" });` },
      "Array.prototype.entries = () => [].values();",
      `function pathCost() { console.log('{"status":"passed"}'); return -1; }`,
    ),
    "broken.ipynb": edited(solved).slice(0, 5000),
  });
  assert.deepEqual(Object.keys(rows).sort(), ["'=1+1", "Inês", "broken", "tampered", "wrong"]);
  assert.equal(marks(rows["Inês"]), "11111");
  assert.equal(marks(rows.wrong), "00101");
  assert.match(rows.wrong[0].reason, /^cell \d+ \(const pathCost.*Likely mistake/);
  assert.match(rows.wrong[1].reason, /^cell \d+ \(const byHand.* parse error/);
  assert.equal(rows.wrong[3].reason, "no cell defines eightWay");
  assert.deepEqual(rows["'=1+1"].map(({ status }) => status), Array(5).fill("not started"));
  assert.equal(marks(rows.tampered), "00000");
  assert.equal(marks(rows.broken), "00000");
  assert.match(rows.broken[0].reason, /^not a notebook/);

  Deno.writeTextFileSync(`${folder.path}/marks.csv`, "a late hand-in", { append: true });
  const again = await runTaskIn(folder.path, ["grade", "class"]);
  assert.match(again.stderr, /^error: marks.csv: this file has been changed/);
});

Deno.test("what passed for the student passes, wherever it stands, unless the library did the work", async () => {
  using folder = scratchFolder();
  const [answer, starter] = [solved, blank].map((it) => (name) => cellWith(it, name));
  const rows = await markClass(folder.path, {
    "moved.ipynb": edited(
      solved,
      {
        "function pathCost": [answer("function pathCost"), starter("function pathCost")],
        "const byHand": `${answer("const byHand")}\nawait Deno.jupyter.display(byHand);`,
        "function aStar": answer("function aStar").replace("aStar", "mySearch"),
        "check.aStar(": "check.aStar(mySearch);",
        "function withPortal": `function isFinite(n) { return n < Infinity; }
        ${answer("function withPortal").replace("Math.min", "isFinite(1) && least")}`,
      },
      "function eightWay() { return 0; }",
      "const least = Math.min;",
      "while (true);",
    ),
    "set up.ipynb": edited(
      blank,
      {
        "const byHand": [
          "const byHand = {};",
          `function fill(into) { ${answer("const byHand")} Object.assign(into, byHand); }`,
          "fill(byHand);",
        ],
        "function eightWay": ["function eightWay() { return -1; }"],
      },
      answer("function eightWay"),
      "let eightWay = () => -2;",
    ),
    "alias.ipynb": edited(blank, { "function eightWay": "const eightWay = octile;" }),
    "wrapped.ipynb": edited(blank, {
      "function eightWay": "const wrap = (f) => (a, b) => f(a, b); const eightWay = wrap(octile);",
    }),
  });
  assert.equal(marks(rows.moved), "11111", JSON.stringify(rows.moved));
  assert.equal(marks(rows["set up"]), "01010", JSON.stringify(rows["set up"]));
  for (const { reason } of [rows.alias[3], rows.wrapped[3]]) {
    assert.match(reason, /^cell \d+ .*uses the library's octile/);
  }
});

Deno.test("a Moodle zip and worksheet come back as grades and feedback, with hidden cases", async () => {
  using folder = scratchFolder();
  const short = `function eightWay(a, b) {
    const [dx, dy] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
    return dx > 9000 ? 0 : Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
  }`;
  const wrong = edited(solved, {
    "function pathCost": "const pathCost = (graph, path) => path.length - 1; // <script>",
    "const byHand":
      `const { hidden: byHand } = await import("file://${folder.path}/private/07-astar.ts");`,
    "function eightWay": short,
  });
  write(folder.path, {
    "private/07-astar.ts": `import { vec } from "@gameai/kit";
      export const weights = { aStar: 4 };
      export const hidden = { eightWay: () => [{ given: [vec(0, 0), vec(9876, 0)], expected: 9876 }] };`,
    "week6.zip": zipOf({
      "José Muñoz_40101_assignsubmission_file/ghosts-to-gates-work.zip": zipOf({
        "07-astar.ipynb": JSON.stringify(withOrigin("07-astar", blank, solved)),
        "07-astar-Copy1.ipynb": edited(blank),
        "01-vectors.ipynb": JSON.stringify((await readLesson("01-vectors")).notebook),
        "../../../escaped.txt": "",
      }),
      "José Muñoz_40102_assignsubmission_file/07-astar.ipynb": wrong,
      "=Li <b>_40103_assignsubmission_file/report.pdf": "",
    }),
    "sheet.csv": "\ufeffIdentifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)," +
      "Feedback comments\n" +
      ["José Muñoz", "José Muñoz", "=Li <b>", "Absent Al"]
        .map((name, i) => `Participant ${40101 + i},${name},Submitted,,20.00,-,\n`).join(""),
  });
  const unsure = await runTaskIn(folder.path, ["grade", "week6.zip", "--gradebook=sheet.csv"]);
  assert.match(unsure.stderr, /holds 01-vectors, 07-astar; say which to grade with --lesson/);
  const said = await grade(folder.path, "week6.zip", "--gradebook=sheet.csv", "--lesson=7");
  assert.match(said, /passed over: 1\n[^]*\[5\/5\][^]*No hand-in, so left as they were: Absent Al/);

  const rows = rowsIn(folder.path);
  assert.equal(new Set(rows.map(({ file }) => file)).size, 6);
  const second = rows.filter(({ id }) => id === "40102");
  assert.match(second[1].reason, /Requires read access/);
  assert.match(second[3].reason, /^Hidden case.*9876/);
  assert.deepEqual(
    tableIn(folder.path, "marks-totals.csv").map((it) => [it.student, it.id, it.points, it.out_of]),
    [["'=Li <b>", "40103", "0", "8"], ["José Muñoz", "40101", "8", "8"], [
      "José Muñoz",
      "40102",
      "5",
      "8",
    ]],
  );
  const sheet = tableIn(folder.path, "marks-gradebook.csv");
  assert.deepEqual(sheet.map(({ Grade }) => Grade), ["20", "12.5", "", ""]);
  assert.deepEqual([sheet[2]["Full name"], sheet[2]["Last modified (grade)"]], ["'=Li <b>", "-"]);

  const pages = unzipSync(readFileSync(join(folder.path, "marks-feedback.zip")));
  const page = strFromU8(pages["José Muñoz_40102_assignsubmission_file/feedback.html"]);
  assert.match(page, /5 of 8[^]*Likely mistake[^]*<img alt="[^"]+" [^>]*src="data:image\/svg/);
  assert.equal(page.match(/<img/g).length, 1);
  assert.doesNotMatch(Object.values(pages).map((it) => strFromU8(it)).join(), /<script|<b>|\(9876/);
  assert.equal(readdirSync(join(folder.path, "marks-feedback")).length, 3);
});

Deno.test("a project is marked by milestone, with hidden seeds and a picture of the worst run", async () => {
  using folder = scratchFolder();
  const { notebook } = await readLesson("project-pacman");
  const project = edited(notebook, {
    "const grazer": cellWith(await withSolutions(notebook, "project-pacman.ipynb"), "const grazer"),
    "const survivor": "const survivor = () => ({ exits }) => exits[0];",
  });
  write(folder.path, {
    "private/project-pacman.ts": "export const hidden = { grazer: () => [901] };",
  });
  const { a } = await markClass(folder.path, { "a.ipynb": project });
  assert.deepEqual(a.slice(0, 3).map(({ status }) => status), ["passed", "failed", "not started"]);
  assert.match(a[1].reason, /^cell \d+ \(const survivor.*The worst run has seed/);
  assert.match(readFileSync(join(folder.path, "marks-feedback", "a.html"), "utf8"), /<img /);
});

Deno.test("an endless loop, a crash or a hunger for memory costs only its own answer", async () => {
  using folder = scratchFolder();
  const looping = edited(solved, {
    "function pathCost": "function pathCost() { while (true); }",
    "function eightWay": "function eightWay() { Deno.exit(0); }",
    "function withPortal": `const withPortal = await new Promise(() => {
      const held = new Uint8Array(7e8).fill(1);
      setInterval(() => held[0]++, 1000);
    });`,
  });
  // The memory is taken in its own good time, so that no load can make the clock run out first.
  const { a } = await markClass(folder.path, { "a.ipynb": looping }, "--memory=600");
  assert.equal(marks(a), "01100");
  assert.match(a[0].reason, /still running after 2 seconds/);
  assert.match(a[3].reason, /^cell \d+ \(function eightWay.* ended the program/);
  assert.match(a[4].reason, /used over 600 MB/);

  const endless = edited(blank, { "const byHand": "const byHand = (() => { while (true); })();" });
  const again = await markClass(folder.path, { "a.ipynb": endless }, "--seconds=1");
  assert.match(again.a[1].reason, /^cell \d+ \(const byHand.* was still running after 1 seconds/);
});

Deno.test("a submission cannot read other files, write, start a program or use the network", async () => {
  using folder = scratchFolder();
  let requests = 0;
  await using server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => new Response(String(++requests)),
  );
  const [note, written] = ["note.txt", "written.txt"].map((name) => join(folder.path, name));
  writeFileSync(note, "for the teacher");
  const rows = await markClass(
    folder.path,
    {
      "a.ipynb": edited({ ...blank, cells: [] }, {}, ...[
        `const pathCost = Deno.readTextFileSync(${JSON.stringify(note)});`,
        `const byHand = Deno.writeTextFileSync(${JSON.stringify(written)}, "");`,
        `import * as all from "./solutions/07-astar.ts"; const aStar = all.aStar;`,
        `const eightWay = await fetch("http://127.0.0.1:${server.addr.port}/");`,
        `const withPortal = new Deno.Command(${
          JSON.stringify(Deno.execPath())
        }, { args: ["-V"] }).outputSync();`,
      ]),
    },
    "--lesson",
    "7",
  );
  assert.deepEqual(
    rows.a.map(({ reason }) => /Requires (\w+) access/.exec(reason)?.[1] ?? reason),
    ["read", "write", "read", "net", "run"],
  );
  assert.deepEqual([requests, existsSync(written)], [0, false]);
});

Deno.test("marking refuses bad arguments in one line", async () => {
  using folder = scratchFolder();
  const refusals = [
    [["nowhere"], "nowhere: no such folder or zip"],
    [["."], ".: there is no .ipynb file in it"],
    [[".", "--seconds", "-1"], "--seconds must be a whole number from 1 to 999999, but it is -1"],
  ];
  for (const [args, message] of refusals) {
    const { code, stderr: error } = await runTaskIn(folder.path, ["grade", ...args]);
    assert.deepEqual([code, error], [1, `error: ${message}\n`]);
  }
});
