// A student's work in the book: saved, merged, taken out, brought in and kept from strangers' code.
import { Buffer } from "node:buffer";
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { withOrigin } from "../../tools/notebook/merge.ts";
import { launchBrowser } from "../../tools/shared/browser.ts";
import { hostBook, IDLE, openLesson, READY, runCode, solvedLesson } from "./support/book.ts";
import { scratchFolder } from "./support/scratch.ts";
import { runTaskIn } from "./support/tasks.ts";

const LESSON = "01-vectors";
const exercise = (page, n) => page.getByRole("textbox", { name: "Exercise" }).nth(n);

async function textIn(editor) {
  await editor.scrollIntoViewIfNeeded();
  return (await editor.locator(".cm-line").allTextContents()).join("\n");
}

async function type(editor, text) {
  // Just after a scroll, a busy browser may hand a click to the figure that was there before.
  await editor.scrollIntoViewIfNeeded();
  await editor.focus();
  await editor.page().keyboard.press("Control+a");
  await editor.page().keyboard.insertText(text);
  await editor.page().getByRole("textbox").getByText(text.split("\n")[0]).first().waitFor();
}

async function choose(page, selector, name, content) {
  await page.locator(".notices p").evaluateAll((all) => all.forEach((it) => it.remove()));
  await page.setInputFiles(selector, {
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  });
  return await page.locator(".notices p").innerText();
}

async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).click(),
  ]);
  return readFileSync(await download.path());
}

Deno.test("a student's work in the book", async (t) => {
  await using book = await hostBook();
  await using browser = await launchBrowser();
  const url = `${book.url}${LESSON}.html`;
  /** A step in a browser that has stored nothing. */
  const step = (name, test) =>
    t.step(name, async () => {
      await using context = await browser.newContext({
        reducedMotion: "reduce",
        serviceWorkers: "block",
      });
      context.setDefaultTimeout(120_000);
      const page = await context.newPage();
      await openLesson(page, url);
      await test(page, context);
    });

  await step("survives a crash, and the loss of one of its two copies", async (page, context) => {
    await type(exercise(page, 0), "// mine");
    await runCode(page, "1 + 1");
    const crashed = page.waitForEvent("crash");
    (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
    await crashed;
    const next = await context.newPage();
    await openLesson(next, url);
    assert.equal(await textIn(exercise(next, 0)), "// mine");
    await next.evaluate(() => localStorage.clear());
    await openLesson(next, url);
    assert.equal(await textIn(exercise(next, 0)), "// mine");
    assert.equal(await textIn(next.getByRole("textbox").last()), "1 + 1");
  });

  await step("keeps what is typed in each of two tabs", async (page, context) => {
    const other = await context.newPage();
    // This tab hears nothing of the first, as if the browser had put it to sleep.
    await other.addInitScript(() =>
      addEventListener("storage", (it) => it.stopImmediatePropagation())
    );
    await openLesson(other, url);
    await type(exercise(page, 0), "// first tab");
    await type(exercise(page, 1), "// only in the first");
    await other.waitForFunction(() => Object.values(localStorage).join().includes("only in the"));
    await type(exercise(other, 0), "// second tab");
    await page.getByText("// second tab").waitFor();
    await openLesson(page, url);
    const saved = (await downloaded(page, "Download notebook")).toString();
    for (const text of ["first tab", "only in the first", "second tab"]) {
      assert.ok(saved.includes(text), `"${text}" is lost`);
    }
  });

  await step("takes a correction, and keeps the version from before it", async (page) => {
    const [starter, untouched] = [await textIn(exercise(page, 0)), await textIn(exercise(page, 1))];
    await type(exercise(page, 0), "// mine");
    const firstLine = (text) =>
      JSON.stringify(text.split("\n")[0]).slice(0, -1).replaceAll("<", "\\u003c");
    book.edit = (html) =>
      [starter, untouched].map(firstLine)
        .reduce((html, line) => html.replace(line, () => `"// corrected\\n${line.slice(1)}`), html);
    await openLesson(page, url);
    book.edit = (html) => html;
    assert.match(await page.locator(".notices").innerText(), /updated 2 cells.*changed 1 of them/);
    assert.equal(await textIn(exercise(page, 0)), "// mine");
    assert.equal(await textIn(exercise(page, 1)), `// corrected\n${untouched}`);
    await page.getByText("has corrected a cell").waitFor();
    await page.getByText("More", { exact: true }).click();
    await page.getByRole("button", { name: "Before an update" }).waitFor();
  });

  await step("can be had back after a reset", async (page) => {
    const starter = await textIn(exercise(page, 0));
    await type(exercise(page, 0), "// mine");
    await page.getByRole("button", { name: "Reset", exact: true }).click();
    await page.getByText("// mine").waitFor({ state: "detached" });
    assert.equal(await textIn(exercise(page, 0)), starter);
    await page.getByText("More", { exact: true }).click();
    await page.getByRole("button", { name: "Before a cell was reset" }).click();
    await page.getByText("Went back").waitFor();
    assert.equal(await textIn(exercise(page, 0)), "// mine");
  });

  await step("is said to be unsaved as soon as it cannot be stored", async (page) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await openLesson(page, url);
    assert.match(await page.getByRole("alert").first().innerText(), /cannot store your work/);
    assert.equal(await runCode(page, "6 * 7"), "42");
    assert.match((await downloaded(page, "Download notebook")).toString(), /6 \* 7/);
  });

  await step("shows as progress, earns its marks, and moves to another browser", async (page) => {
    await choose(page, "[data-control=upload]", "mine.ipynb", await solvedLesson(LESSON));
    await choose(page, "[data-control=file]", "my.map", Buffer.from("\ufeff..#\n...", "utf16le"));
    const read =
      `import { decodeText, parseMap } from "@gameai/kit";\nparseMap(decodeText(await Deno.readFile("my.map"))).width`;
    assert.equal(await runCode(page, read), "3");
    await page.getByRole("button", { name: "Run all" }).click();
    await page.waitForFunction(IDLE);
    await page.goto(book.url);
    const [, count] = /^(\d+) of \1 passed$/.exec(
      await page.getByText(/of \d+ passed/).innerText(),
    );
    const zip = await downloaded(page, "Download all");

    using scratch = scratchFolder();
    mkdirSync(join(scratch.path, "class", "ada"), { recursive: true });
    writeFileSync(
      join(scratch.path, "class", "ada", "it.ipynb"),
      unzipSync(zip)[`${LESSON}.ipynb`],
    );
    const { stdout, stderr } = await runTaskIn(scratch.path, ["grade", "class"]);
    assert.match(stdout + stderr, RegExp(`${count}(/| of )${count}`));

    const elsewhere = await browser.newPage({ serviceWorkers: "block" });
    await elsewhere.goto(book.url);
    assert.match(await choose(elsewhere, "#upload", "work.zip", zip), /Stored 01-vectors/);
    await elsewhere.getByText(`${count} of ${count} passed`).waitFor();
    await openLesson(elsewhere, url);
    assert.equal(await runCode(elsewhere, read), "3");
  });

  await step(
    "comes back from JupyterLab with its figures, and not as an old copy",
    async (page) => {
      const fresh = JSON.parse(readFileSync(`notebooks/${LESSON}.ipynb`, "utf8"));
      const copy = (source) => {
        const notebook = structuredClone(withOrigin(LESSON, fresh));
        const cell = notebook.cells.find((it) => it.metadata.tags?.includes("exercise"));
        cell.source = source ?? cell.source;
        return Buffer.from(JSON.stringify(notebook));
      };
      const unstarted = JSON.parse(readFileSync("notebooks/07-astar.ipynb", "utf8"));
      await page.goto(book.url);
      const zip = zipSync({
        "work/01-vectors.ipynb": copy("// today"),
        "work/01-vectors-Copy1.ipynb": copy(),
        "work/07-astar.ipynb": Buffer.from(JSON.stringify(withOrigin("07-astar", unstarted))),
        "work/earlier-versions/01-vectors 2027-03-08.ipynb": copy("// last week"),
      });
      assert.match(await choose(page, "#upload", "work.zip", zip), /^Stored 01-vectors\./);
      await openLesson(page, url);
      assert.equal(await textIn(exercise(page, 0)), "// today");
      assert.ok(await page.locator(".outputs img").count() > 5);
    },
  );

  await step("has a verdict marked out of date while its answer is changed", async (page) => {
    await choose(page, "[data-control=upload]", "mine.ipynb", await solvedLesson(LESSON));
    const check = page.locator(".cell.code", { hasText: "check.stepToward" });
    const run = async () => {
      await check.getByRole("button", { name: "Run" }).click();
      await page.waitForFunction(IDLE);
    };
    const notes = page.getByText("Out of date");
    const right = await textIn(exercise(page, 0));
    await run();
    await type(exercise(page, 1), "// another exercise");
    assert.equal(await notes.count(), 0);
    await type(exercise(page, 0), "const stepToward = (position) => position;");
    assert.match(await check.innerText(), /Out of date[^]*Passed/);
    await page.goto(book.url);
    await page.getByText("0 of 7 passed, 1 to check again").waitFor();
    await openLesson(page, url);
    assert.equal(await notes.count(), 1);
    await type(exercise(page, 0), right);
    assert.equal(await notes.count(), 0);
    await type(exercise(page, 0), "const stepToward = (position) => position;");
    await run();
    assert.equal(await notes.count(), 0);
    assert.match(await check.innerText(), /Not right yet/);
  });

  await step("is left alone by a file that is not this lesson", async (page) => {
    await type(exercise(page, 0), "// mine");
    const upload = (name, text) => choose(page, "[data-control=upload]", name, text);
    assert.match(await upload("notes.ipynb", "hello"), /notes.ipynb: not a notebook/);
    assert.match(await upload("a.ipynb", await solvedLesson("07-astar")), /this is 07-astar/);
    assert.equal(await textIn(exercise(page, 0)), "// mine");
  });

  await step("is out of reach of an uploaded notebook, whose text stays text", async (page) => {
    const beacon = `${book.url}beacon`;
    const html =
      `<img src="${beacon}" onerror="document.title='run'"><script>document.title='run'</script>` +
      `<p style="background:url(${beacon})">shown</p><iframe src="${beacon}"></iframe>`;
    const code = `console.log("it ran");
const tries = [
  () => fetch("${beacon}"), () => import("${beacon}"), () => importScripts("${beacon}"),
  () => localStorage.length, () => indexedDB.open("gameai"), () => caches.keys(),
];
for (const it of tries) await Promise.resolve().then(it).then(() => console.log("reached", it), () => {});
Deno.jupyter.html\`${html}\`;`;
    const notebook = JSON.parse(await solvedLesson(LESSON));
    notebook.cells.push(
      {
        cell_type: "markdown",
        metadata: {},
        source: `<code>${html} ![x](${beacon}) [y](javascript:1)`,
      },
      {
        cell_type: "code",
        metadata: {},
        source: code,
        outputs: [{ data: { "text/html": html, "text/plain": html } }],
      },
    );
    await choose(page, "[data-control=upload]", "friend.ipynb", JSON.stringify(notebook));
    await page.reload();
    await page.waitForFunction(READY);
    const [text, cell] = [page.locator(".cell").nth(-2), page.locator(".cell").last()];
    await text.locator(".prose:not(.plain)").waitFor();
    assert.match(await text.innerText(), /<script>document.title/);
    assert.equal(await text.locator("img, script, iframe, [href^=javascript]").count(), 0);
    assert.equal(await cell.locator(".outputs").innerText(), html);
    await cell.getByRole("button", { name: "Run" }).click();
    await page.waitForFunction(IDLE);
    assert.match(await cell.locator(".outputs").innerText(), /^it ran\s+shown$/);
    assert.notEqual(await page.title(), "run");
    assert.deepEqual(book.sent.filter(([path]) => path === "beacon"), []);
  });
});
