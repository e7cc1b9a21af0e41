import assert from "node:assert/strict";
import { edgesFrom, makeGrid, vec } from "@gameai/kit";
import {
  checkFor,
  isClose,
  nameChecks,
  showApart,
  TODO,
  todo,
  VERDICT_TYPE,
} from "@gameai/kit/exercises";
import { check as lesson } from "@gameai/kit/exercises/07-astar.ts";

const DISPLAY = Symbol.for("Jupyter.display");

const exercise = {
  title: "Double",
  cases: () => [{ x: 0 }, { x: 2 }, { x: 3 }, { x: 10 }],
  describe: ({ x }) => `For ${x}`,
  run: (answer, test) => answer(test),
  expected: ({ x }) => 2 * x,
  mistakes: [{ advice: "That is the square.", answer: ({ x }) => x * x }],
  panel: () => ({ world: { x: 0, y: 0, width: 20, height: 5 } }),
  drawCase: (pen, { x }) => pen.dot(vec(x, 1)),
  drawResult: (pen, result) => pen.text(vec(result, 2), `got ${result}`),
};
const check = checkFor(exercise);

Deno.test("a check tells not started from passed, and allows rounding", () => {
  assert.equal(check(() => todo()).status, "not started");
  assert.equal(check({ deep: [TODO] }).status, "not started");
  assert.equal(check(({ x }) => 2 * x + 1e-9).status, "passed");
});

Deno.test("a failure shows the simplest failing case, both results, and the known mistake", () => {
  const { status, message, advice, picture } = check(({ x }) => x ** 2);
  assert.deepEqual([status, message, advice], [
    "failed",
    "For 3: you gave 9, but the answer is 6.",
    "That is the square.",
  ]);
  assert.match(picture.svg, /Your answer.*got 9.*Expected.*got 6/);
  assert.equal(check(({ x }) => x + 1).advice, undefined);
});

Deno.test("no answer can make a check throw or hang", () => {
  assert.match(check(() => null.x).message, /your code threw TypeError/);
  assert.match(
    check(function again() {
      return again();
    }).message,
    /threw RangeError/,
  );
  assert.match(
    checkFor({ ...exercise, seconds: 0.05 })(() => {
      for (;;);
    }).message,
    /loop that never ends/,
  );
  assert.match(check(() => {}).advice, /return missing/);
  for (
    const answer of [undefined, 5, () => NaN, () => "0", () => Symbol(), () => Promise.resolve(0)]
  ) {
    assert.equal(check(answer).status, "failed");
  }
});

Deno.test("an answer cannot pass by changing its case", () => {
  assert.equal(check((test) => test.x = 0).status, "failed");
});

Deno.test("what an answer returns stays text in the verdict", async () => {
  const html = (await total(() => "<img src=x onerror=alert(1)>")[DISPLAY]())["text/html"];
  assert.ok(html.includes("&#60;img src=x") && !html.includes("<img src=x"));
});

Deno.test("closeness looks inside arrays, objects, maps and sets", () => {
  assert.ok(isClose(new Map([[2, [1e-9]], [1, [5]]]), new Map([[1, [5]], [2, [0]]])));
  for (
    const [got, expected] of [[[1, 2], [1]], [{ x: 1 }, vec(1, 0)], [NaN, 0], [1e300, Infinity], [[
      1,
    ], new Set([1])]]
  ) {
    assert.ok(!isClose(got, expected));
  }
});

Deno.test("the A* check accepts other right answers: a sorted list, a closed set, ties the other way", () => {
  for (const tieBreak of [1, -1]) {
    const verdict = lesson.aStar((graph, start, goal, h) => {
      const open = [{ path: [start], g: 0, f: h(start) }];
      const closed = new Set();
      while (open.length > 0) {
        const { path, g } = open.sort((a, b) => a.f - b.f || tieBreak * (a.g - b.g)).shift();
        const node = path.at(-1);
        if (node === goal) return path;
        if (closed.has(node)) continue;
        closed.add(node);
        for (const { to, cost } of edgesFrom(graph, node)) {
          open.push({ path: [...path, to], g: g + cost, f: g + cost + h(to) });
        }
      }
    });
    assert.equal(verdict.status, "passed", verdict.message);
  }
});

const { total } = nameChecks({
  total: checkFor({
    title: "A total",
    cases: () => [{ given: [1, 2], expected: 3 }, { given: [2, 2], expected: 4 }],
  }),
});

Deno.test("an exercise needs only a title and examples", () => {
  assert.equal(total((a, b) => a + b).status, "passed");
  const { message, picture } = total((a, b) => a * b);
  assert.deepEqual([message, picture], ["Given 1, 2: you gave 2, but the answer is 3.", undefined]);
});

Deno.test("a slip in an exercise is named", () => {
  assert.throws(() => checkFor({ ...exercise, tolerence: 1 }), /nearest is "tolerance"/);
  assert.throws(() => checkFor({ title: "A", cases: [] }), /cases must be a function/);
  assert.throws(() => checkFor({ title: "A", cases: () => [] })(() => 1), /cannot fail/);
  assert.throws(() => checkFor({ title: "A", cases: () => [{ given: [] }] })(() => {}), /expected/);
});

Deno.test("a verdict's bundle holds its name and status as data", async () => {
  assert.deepEqual((await total((a, b) => a + b)[DISPLAY]())[VERDICT_TYPE], {
    name: "total",
    title: "A total",
    status: "passed",
    message: "Both cases are right.",
  });
});

Deno.test("a message never rounds a miss into the goal", () => {
  assert.match(total((a, b) => a + b + 2e-5).message, /gave 3.00002, but the answer is 3\./);
  assert.deepEqual(showApart(3.04, 3, 1), ["3.04", "3"]);
  assert.deepEqual(showApart(1 / 3, 2), ["0.333", "2"]);
});

Deno.test("hidden cases catch an answer that fits only the usual ones, and leave the check alone", () => {
  const fitted = (a) => a + 2;
  const stricter = total.withCases(() => [{ given: [0, 5], expected: 5 }]);
  const { name, status, isHidden } = stricter(fitted);
  assert.deepEqual([name, status, isHidden], ["total", "failed", true]);
  assert.equal(total(fitted).status, "passed");
  assert.equal(stricter(() => 0).isHidden, false);
  assert.equal(stricter((a, b) => a + b).message, "All 3 cases are right.");
});

Deno.test("a hidden case is an example, or is like the exercise's own", () => {
  function nearOnly(a, b) {
    const [dx, dy] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
    return Math.min(8, Math.hypot(Math.min(dx, dy), Math.min(dx, dy)) + Math.abs(dx - dy));
  }
  assert.equal(lesson.eightWay(nearOnly).status, "passed");
  const own = { grid: makeGrid(12, 2), goal: vec(0, 0) };
  for (const hidden of [own, { given: [vec(0, 0), vec(9, 0)], expected: 9 }]) {
    assert.equal(lesson.eightWay.withCases(() => [hidden])(nearOnly).status, "failed");
  }
  assert.throws(() => lesson.eightWay.withCases(() => [own, { goal: 3 }]), /hidden case 2 of/);
});
