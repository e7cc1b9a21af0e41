// What every finished lesson has, read from the saved notebooks and their checks.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { VERDICT_TYPE } from "../../lib/exercises/verdict.ts";
import { FIGURE_TYPE } from "../../lib/figures/record.ts";
import {
  hasTag,
  lessonFiles,
  outputsOfType,
  parseNotebook,
  textOf,
} from "../../tools/notebook/notebook.ts";
import { exerciseName } from "../../tools/notebook/solved.ts";
import { ROOT } from "../../tools/shared/files.ts";

for (const file of lessonFiles()) {
  const name = basename(file, ".ipynb");
  const text = readFileSync(file, "utf8");
  const { cells } = parseNotebook(text);
  const code = cells.filter((cell) => cell.cell_type === "code");
  const prose = cells.filter((cell) => cell.cell_type === "markdown").map((cell) =>
    textOf(cell.source)
  ).join("\n");
  const exercises = cells.filter((cell) => hasTag(cell, "exercise"));

  const figures = code.flatMap((cell) => outputsOfType(cell, FIGURE_TYPE))
    .filter(({ problem }) => !problem);

  const hasAProjectsParts = () => {
    assert.ok(figures.length >= 2, `${figures.length} figures`);
    assert.ok(figures.some(({ scene }) => scene), "a figure is live");
    assert.ok(exercises.length >= 4 && exercises.length <= 6, `${exercises.length} milestones`);
    assert.ok(existsSync(join(ROOT, "notebooks", "solutions", `${name}-rubric.md`)), "a rubric");
  };

  Deno.test(`${name} has all the parts of a lesson, or of a project`, () => {
    if (name.startsWith("project-")) return hasAProjectsParts();
    const [leastFigures, leastExercises] = name.startsWith("00") ? [4, 3] : [6, 4];
    assert.ok(figures.length >= leastFigures, `${figures.length} figures`);
    assert.ok(figures.filter(({ scene }) => scene).length >= 2, "two figures are live");
    assert.ok(exercises.length >= leastExercises, `${exercises.length} exercises`);
    for (const part of [/\*\*Predict/, /^## Challenge/m, /^## Pitfalls/m, /^## Recap/m]) {
      assert.match(prose, part);
    }
    const readNext = prose.split(/^## /m).find((section) => section.startsWith("Read next\n"));
    const readings = readNext?.match(/^- .*\]\(http/gm) ?? [];
    assert.ok(
      readings.length >= 2 && readings.length <= 4,
      `${readings.length} things to read next`,
    );
  });

  Deno.test(`${name} is saved small, with stills only and nothing of this machine`, () => {
    assert.ok(text.length <= 520_000, `${text.length} bytes`);
    for (const stray of ["<script", "<iframe", "file://", ROOT]) {
      assert.ok(!text.includes(stray), stray);
    }
    for (const html of code.flatMap((cell) => outputsOfType(cell, "text/html"))) {
      assert.doesNotMatch(textOf(html), /<img(?! alt="[^"]{15})/);
    }
  });

  Deno.test(`${name} imports the kit by its public names only`, () => {
    const specifiers = code.flatMap((cell) =>
      [...textOf(cell.source).matchAll(/ from "(.*)";/g)].map((match) => match[1])
    );
    assert.ok(specifiers.length > 0);
    for (const specifier of specifiers) {
      assert.match(specifier, /^@gameai\/kit(\/games|\/figures|\/exercises(\/[\w-]+\.ts)?)?$/);
    }
  });

  Deno.test(`${name}: each starter has hints and is not started, each solution passes, each mistake is named`, async () => {
    const { check } = await import(`../../notebooks/exercises/${name}.ts`);
    const solutions = await import(`../../notebooks/solutions/${name}.ts`);
    assert.deepEqual(exercises.map(exerciseName), Object.keys(check));
    for (const cell of exercises) {
      const key = exerciseName(cell);
      const [prompt, checkCell] = [-1, 1].map((offset) => cells[cells.indexOf(cell) + offset]);
      assert.match(textOf(prompt.source), /<details><summary>Hint/, key);
      assert.equal(textOf(checkCell.source).replace(/^await /, ""), `check.${key}(${key});`);
      assert.equal(check[key].name, key, "the checks go through nameChecks");
      assert.deepEqual(outputsOfType(checkCell, VERDICT_TYPE).map(({ status }) => status), [
        "not started",
      ], key);

      const verdict = await check[key](solutions[key]);
      assert.equal(verdict.status, "passed", `${key}: ${verdict.message}`);
      for (const { advice, answer } of check[key].mistakes) {
        const wrong = check[key](answer);
        assert.equal(wrong.status, "failed", `${key} accepts: ${advice}`);
        assert.equal(wrong.advice, advice, wrong.message);
        assert.doesNotMatch(wrong.picture?.svg ?? "", /NaN/, `${key}: ${advice}`);
      }
    }
  });
}
