// Lesson 16's pilots, as its own cells make them: the finished one must be the better tank.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { tankDuel } from "../../entry/games.ts";
import { textOf } from "../../tools/notebook/notebook.ts";
import { withSolutions } from "../../tools/notebook/solved.ts";
import { cellsNeeded, declaredBy, parseCode } from "../../tools/notebook/syntax.ts";
import { readLesson } from "../../tools/site/lesson.ts";
import { scratchFolder } from "./support/scratch.ts";

const NAME = "16-tank-battle";
const { cells } = await withSolutions((await readLesson(NAME)).notebook, `${NAME}.ipynb`);
const sources = cells.map((cell) => cell.cell_type === "code" ? textOf(cell.source) : "");

/** Runs the declarations that the pilots need, with `edit` made to them, and draws no figure. */
async function pilots(edit) {
  const needed = cellsNeeded([...sources, "[rookie, wary, yours];"], sources.length);
  const declarations = needed.flatMap((i) =>
    parseCode(sources[i]).body.filter((it) => declaredBy(it).length > 0)
      .map(({ start, end }) => sources[i].slice(start, end))
  );
  using folder = scratchFolder();
  const file = join(folder.path, "pilots.ts");
  writeFileSync(file, `${edit(declarations.join("\n"))}\nexport { rookie, wary, yours };`);
  return await import(pathToFileURL(file).href);
}

/** The lesson's table is from seeds 1 to 200. These were not used in writing it. */
function winRate(pilot, rival, duels) {
  const results = Array.from({ length: duels }, (_, i) => tankDuel(pilot, rival, 7001 + i));
  return results.reduce((a, b) => a + b) / duels;
}

function circlingLeft(code) {
  assert.ok(code.includes("add(me, rightOf(toward))"));
  return code.replace("add(me, rightOf(toward))", "subtract(me, rightOf(toward))");
}

for (const [side, edit] of [["right", (code) => code], ["left", circlingLeft]]) {
  Deno.test(`circling ${side}, the wary pilot loses to the rookie, and the finished one beats it and climbs higher`, async () => {
    const { rookie, wary, yours } = await pilots(edit);
    const [before, after] = [wary, yours].map((pilot) => winRate(pilot, rookie, 60));
    console.log(`against the rookie: wary ${before}, finished ${after}`);
    assert.ok(before <= 0.4 && after >= 0.85);
    for (const level of [3, 4, 5]) {
      const [theirs, ours] = [rookie, yours].map((pilot) => winRate(pilot, level, 150));
      console.log(`against level ${level}: rookie ${theirs}, finished ${ours}`);
      assert.ok(ours >= theirs + 0.05, `level ${level}`);
    }
  });
}
