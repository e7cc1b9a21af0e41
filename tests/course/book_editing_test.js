// What a student does on a lesson's page in the book, slips included.
import assert from "node:assert/strict";
import { launchBrowser } from "../../tools/shared/browser.ts";
import { addCell, hostBook, IDLE, openLesson, READY, runCode } from "./support/book.ts";
import { ENGINES, openTab } from "./support/browsers.ts";
import { until } from "./support/until.ts";

Deno.test("a lesson's page", async (t) => {
  await using book = await hostBook();
  await using browser = await launchBrowser();
  const url = `${book.url}07-astar.html`;
  const context = await browser.newContext({ reducedMotion: "reduce" });
  context.setDefaultTimeout(120_000);
  const page = await context.newPage();
  const stop = () => page.getByRole("button", { name: "Stop" }).click();

  await t.step("can be read with no scripts", async () => {
    const plain = await browser.newPage({ javaScriptEnabled: false });
    await plain.goto(url, { timeout: 240_000 });
    assert.match(await plain.locator("main").innerText(), /Breadth-first search[^]*parseMap/);
    await plain.close();
  });

  await t.step("runs a cell after those that it needs, within 1.5 MB of download", async () => {
    book.sent.length = 0;
    await openLesson(page, url);
    await page.getByRole("textbox").nth(1).click();
    await page.keyboard.press("Shift+Enter");
    await page.waitForFunction(IDLE);
    await page.locator(".live").first().waitFor();
    assert.equal(await page.locator("[data-state=done]").count(), 2);
    const needed = new Map(
      book.sent.slice(0, book.sent.findIndex(([it]) => it === "assets/language.js") >>> 0),
    );
    const bytes = [...needed.values()].reduce((sum, size) => sum + size);
    assert.ok(bytes <= 1.5e6, `${bytes} bytes: ${[...needed]}`);
  });

  await t.step("runs a needed cell again once it has been edited", async () => {
    const first = await addCell(page, "const side = 2;");
    await addCell(page, "const area = side * side;");
    assert.equal(await runCode(page, "area"), "4");
    await first.getByRole("textbox").fill("const side = 3;");
    assert.equal(await runCode(page, "area"), "9");
    await first.getByRole("textbox").fill("const side = 3 +;");
    assert.equal(await runCode(page, "area"), "");
    assert.match(await first.locator(".error").innerText(), /SyntaxError[^]*Line 1/);
    assert.equal(await page.locator("[data-state=blocked]").count(), 2);
    assert.match(await runCode(page, "function half() {\n  return 1;\n"), /ends too soon/);
  });

  await t.step("shows a chart's tooltip once its cell has run", async () => {
    const cell = page.locator(".cell.code", { hasText: "Run this cell to point" });
    const chart = page.locator(`[data-cell="${await cell.getAttribute("data-cell")}"]`);
    await cell.getByRole("button", { name: "Run" }).click();
    await page.waitForFunction(IDLE);
    await chart.locator(".figure").scrollIntoViewIfNeeded();
    const frame = chart.locator(".live iframe").contentFrame();
    await frame.locator(".mark-rect path").last().hover({ force: true });
    assert.match(await frame.locator(".vg-tooltip").innerText(), /Expansions:?\s+\d+$/);
  });

  await t.step("refuses an answer that only calls the library's version", async () => {
    await runCode(page, 'import { octile as theirs } from "@gameai/kit";');
    await runCode(page, "const pass = (inner) => (a, b) => inner(a, b);");
    for (const answer of ["theirs", "(a, b) => theirs(b, a)", "pass(theirs)"]) {
      assert.match(await runCode(page, `check.eightWay(${answer})`), /uses the library's octile/);
    }
    const own = "({ x, y }, goal) => { const [a, b] = [x - goal.x, y - goal.y].map(Math.abs); " +
      "return Math.abs(a - b) + Math.SQRT2 * Math.min(a, b); }";
    assert.match(await runCode(page, `check.eightWay(pass(${own}))`), /Passed/);
  });

  await t.step("lets cells declare a name again, hoist and await", async () => {
    await runCode(page, "function f() { return 1; }\nconst g = () => f();");
    const again = "const f = () => later;\nconst [later] = await Promise.all([h()]);\n" +
      "function h() { return 7 }\ng()";
    assert.equal(await runCode(page, again), "7");
    assert.match(await runCode(page, "later = 8"), /'later' is a const/);
    assert.equal(
      await runCode(page, "const name = 1, self = 2, postMessage = 3; name + self"),
      "3",
    );
    assert.match(await runCode(page, "String((x: number) => x + 1)"), /^'\(x\) => x \+ 1'$/);
  });

  await t.step("points an error at its line, in whichever cell that is", async () => {
    const code = "interface P {\n  x: number;\n}\nfunction broken(p?: P) {\n  return p!.x;\n}";
    const home = await addCell(page, code);
    assert.match(await runCode(page, "broken()"), /TypeError[^]*Line 5 of another cell/);
    assert.equal(await home.locator(".faulty").innerText(), "  return p!.x;");
  });

  await t.step("ends each slip in a plain message, and keeps the variables", async () => {
    await runCode(page, "let kept = Math.random();");
    const kept = await runCode(page, "kept");
    for (
      const [code, message] of [
        ["while (true) console.log(1);", /printed 100,000 times/],
        [
          "const deep = (n: number): number => deep(n + 1) + 1;\ndeep(0);",
          /called itself too many/,
        ],
        [
          "{ const all = [];\nwhile (true) all.push({ x: 1, y: 2 }); }",
          /would soon fill the memory/,
        ],
        [
          "{ const all = [];\nfor (let i = 0;; i++) all[i] = Array(1e5).fill(i); }",
          /fill the memory/,
        ],
        ["check.eightWay(() => { while (true) {} })", /still running after \d+ seconds/],
        ["for (;;) try { (() => { for (;;); })() } catch {}", /after 20 seconds[^]*no time limit/],
      ]
    ) assert.match(await runCode(page, code), message);
    for (
      const code of [
        "console.log('on'); while (true) {}",
        "console.log('on'); await new Promise(() => {})",
      ]
    ) {
      const cell = await addCell(page, code);
      await page.keyboard.press("Shift+Enter");
      await cell.locator(".output").waitFor();
      await stop();
      assert.match(
        await cell.locator(".error").innerText(),
        /You stopped this cell. The variables keep/,
      );
    }
    assert.equal(await runCode(page, "kept"), kept);
  });

  await t.step("starts a new kernel when code that it cannot stop is running", async () => {
    const cell = await addCell(page, "console.log('on'); /(a+)+b/.test('a'.repeat(99))");
    await page.keyboard.press("Shift+Enter");
    await cell.locator(".output").waitFor();
    await stop();
    assert.match(await cell.locator(".error").innerText(), /started again/);
    assert.equal(await runCode(page, "keep.width"), "40");
  });

  await t.step("sends a function to a figure with the variables that it uses", async () => {
    const code = `import { playable } from "@gameai/kit/figures";
function counter(by: number) {
  let count = 0;
  return { up: () => void (count += by), read: () => count };
}
const tally = counter(21);
playable({
  alt: "A tally.", world: { x: 0, y: 0, width: 4, height: 3 }, draw() {},
  start() { tally.up(); tally.up(); return {}; },
  caption: () => "It is " + tally.read(),
});`;
    const cell = await addCell(page, code);
    await page.keyboard.press("Shift+Enter");
    await page.waitForFunction(IDLE);
    await cell.scrollIntoViewIfNeeded();
    await cell.frameLocator("iframe").getByText("It is 42").waitFor({ state: "attached" });
    assert.equal(await runCode(page, "tally.read()"), "0");
  });

  await t.step("spreads an experiment over workers, with the student's own functions", async () => {
    const code = `import { runSeeds } from "@gameai/kit/figures";
const times = 3;
const trial = ({ seed }) => seed * times + ("name" in globalThis && globalThis.name === "runs" ? 0.5 : 0);
String(await runSeeds(trial, [{}], [1, 2, 3], { workers: 2 }))`;
    assert.equal(await runCode(page, code), "'3,6.5,9.5'"); // The first run is timed in the kernel.
  });

  await t.step("completes, explains and finds type errors", async () => {
    const cell = await addCell(page, "");
    await page.keyboard.type("keep.hei");
    await page.getByRole("option", { name: "height" }).waitFor();
    await page.keyboard.press("Tab");
    await page.keyboard.insertText(" + distance(keep)");
    assert.equal(await cell.getByRole("textbox").innerText(), "keep.height + distance(keep)");
    // An editor looks under the pointer only after it moves, and the page may still be settling.
    await until("the explanation", async () => {
      await page.mouse.move(0, 0);
      await cell.locator(".cm-lintRange-error").first().hover();
      await page.waitForTimeout(1500);
      const shown = (await page.locator(".cm-tooltip").allTextContents()).join();
      return shown.includes("Expected 2 arguments") && shown.includes("distance(a: Vec2, b: Vec2)");
    }, 3);
    await addCell(page, "");
    await page.keyboard.type("function notClosed() { return keep.wid");
    await page.getByRole("option", { name: "width" }).waitFor();
    await page.keyboard.press("Escape");
  });

  await t.step("links a library name to its place in the reference", async () => {
    await page.locator("a.name", { hasText: "findPath" }).first().click();
    assert.match(page.url(), /reference-search.html#findPath$/);
    assert.equal(await page.locator(":target").innerText(), "findPath");
  });

  await t.step("searches the lessons, the manual and the reference", async () => {
    await page.getByRole("searchbox").fill("octile");
    await page.keyboard.press("Enter");
    await page.locator("#results a").first().waitFor();
    const found = await page.locator("#results a").evaluateAll((all) => all.map((a) => a.href));
    for (const it of [/07-astar/, /docs-grids/, /#octile$/]) {
      assert.match(found.join("\n") + "\n", RegExp(it, "m"));
    }
  });

  await t.step("works offline once visited, in a lesson that was never opened too", async () => {
    await page.getByText("now works offline").waitFor({ timeout: 600_000 });
    await book[Symbol.asyncDispose]();
    await openLesson(page, `${book.url}02-state-machines.html`);
    await page.getByRole("button", { name: "Run all" }).click();
    await page.waitForFunction(IDLE);
    assert.deepEqual(await page.locator(".error").allInnerTexts(), []);
  });
});

Deno.test("Stop keeps the variables in Firefox and WebKit too", async () => {
  await using book = await hostBook();
  for (const engine of ENGINES.slice(1)) {
    await using tab = await openTab(engine);
    await tab.goto(`${book.url}07-astar.html`);
    await until("the editors", () => tab.evaluate(READY));
    await tab.click("[data-control=add]");
    await tab.type(".cell:last-child .cm-content", "console.log(1); while (true);");
    await tab.click(".cell:last-child .run");
    const text = () =>
      tab.evaluate(`document.querySelector(".cell:last-child .outputs").textContent`);
    await until("the loop", text);
    await tab.click("[data-control=stop]");
    await until("the end", () => tab.evaluate(IDLE));
    assert.match(await text(), /You stopped this cell. The variables keep[^]*Line 1/, engine);
  }
});
