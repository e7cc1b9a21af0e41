import assert from "node:assert/strict";
import { studentsProse } from "../../tools/release/prose.ts";

const ANSWERS = "[the answers](solutions/07-astar.ts)";
const MANUAL = "[the manual](../docs/grids.md)";

Deno.test("the students' edition loses a sentence about the solutions, and no more", () => {
  const cases = [
    [`Try it. Then read ${ANSWERS}. Go on.`, "Try it. Go on."],
    [`Try it. See ${MANUAL} or ${ANSWERS}. Go on.`, "Try it. Go on."],
    [`Read ${MANUAL}. Stuck at 0.5 m? Read ${ANSWERS}!`, `Read ${MANUAL}. Stuck at 0.5 m?`],
    [`${MANUAL} has more. Read a.ts or ${ANSWERS}.`, `${MANUAL} has more.`],
    [`Try it. Read ${MANUAL}, and then ${ANSWERS}. Go on.`, `Try it. Read ${MANUAL}. Go on.`],
    [`**Try first.** Then read ${ANSWERS} and ${MANUAL}.\nGo on.`, "**Try first.**\nGo on."],
  ];
  for (const [text, wanted] of cases) {
    assert.equal(studentsProse(text, "notebooks/07-astar.ipynb", () => false), wanted);
  }
});
