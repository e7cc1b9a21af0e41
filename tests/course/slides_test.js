// How a deck is read and built, and how it behaves in a speaker's hands.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchBrowser } from "../../tools/shared/browser.ts";
import { readLesson } from "../../tools/site/lesson.ts";
import { saveFiles } from "../../tools/site/site.ts";
import { openDeck, slideFaults } from "../../tools/slides/audit.ts";
import { parseDeck } from "../../tools/slides/deck.ts";
import { renderDeck } from "../../tools/slides/render.ts";
import { runFigures } from "../../tools/slides/run_figures.ts";
import { slidesSite, withDeck } from "../../tools/slides/site.ts";
import { declarationOf } from "../../tools/slides/source.ts";
import { until } from "./support/lab.ts";
import { LiveFigure } from "./support/live_figure.ts";
import { scratchFolder } from "./support/scratch.ts";
import { runTaskIn } from "./support/tasks.ts";

const lesson = await readLesson("07-astar");
const build = async (text) => await renderDeck(parseDeck(text), lesson);
const fenced = (opening, body = "") => `\`\`\`${opening}\n${body}\n\`\`\``;

Deno.test("a name that no longer exists fails the build, at its line", async () => {
  const faults = [
    ["![](figure:gone)", /no figures of 07-astar answer to "gone"/],
    ["![](still:the)", /\d figures of 07-astar answer to "the"/],
    [fenced("code lesson gone"), /lesson declares no gone/],
    [fenced("code lib/gone.ts step"), /there is no lib\/gone.ts/],
    [fenced("code solution aStar", "open.shift // A step."), /no line .* holds "open.shift"/],
    [fenced("ts", "let untested;"), /typed code is never tested/],
    [fenced("figure", "gridPicture(gone);"), /gone is not defined/],
    ["$\\gone$", /Undefined control sequence/],
  ];
  for (const [block, cause] of faults) {
    await assert.rejects(build(`# Title\n\n---\n\n## Next\n\n${block}\n`), ({ message }) => {
      assert.match(message, /^line 7: /);
      assert.match(message, cause);
      return true;
    });
  }
});

Deno.test("a deck reads the same with CRLF, and with no blank line before a break", async () => {
  const clean = "# Title\n\nWords\n\n---\n\n## Next\n\nNotes (1.5 min): Said.\n";
  const typed = clean.replace("Words\n\n", "Words\n").replaceAll("\n", "\r\n");
  assert.deepEqual(await build(typed), await build(clean));
  assert.deepEqual(parseDeck(typed).map(({ minutes }) => minutes), [undefined, 1.5]);
});

Deno.test("each class counts its own minutes, and a deck with none has no pacing", async () => {
  const pageOf = async (text) => (await build(text)).get("07-astar.html");
  const timed = await pageOf(
    ["# One", "## On", "# Two"].map((it) => `${it}\n\nNotes (5 min): Go.`).join("\n\n---\n\n"),
  );
  assert.deepEqual(timed.match(/(?<=From minute )\d+/g), ["0", "5", "0"]);
  assert.doesNotMatch(await pageOf("# Title"), /data-timing|From minute/);
});

Deno.test("a deck links to its lesson only when it is exported with the book", async () => {
  const pageWith = async (book) =>
    (await renderDeck(parseDeck("# Title"), lesson, book)).get("07-astar.html");
  assert.match(await pageWith("../"), /<a href="..\/07-astar.html">/);
  assert.doesNotMatch(await pageWith(), /<a /);
});

Deno.test("a declaration is cut out whole, past comments, templates and long signatures", () => {
  const map = "const map = parse(`\nconst inner = 1;\n`);";
  const walk = "function walk(\n  from: Vec2,\n): void {\n  // A ` in a comment.\n}";
  const code =
    `/** A map. */\nexport ${map}\n${walk}\nclass A {\n  #x = 1;\n\n  /** B. */\n  get b() {\n    return 1;\n  }\n}`;
  assert.deepEqual(
    ["map", "walk", "A.b", "inner", "A.c"].map((name) => declarationOf(code, name)),
    [map, walk, "get b() {\n  return 1;\n}", undefined, undefined],
  );
});

Deno.test("running only the cells behind a figure gives the figure that the kernel saved", async () => {
  const saved = lesson.figures.filter(({ problem }) => !problem);
  const [big, ...made] = await runFigures(lesson, [
    { code: "searchPlayground({ grid: makeGrid(150, 150), start: vec(0, 0), goal: vec(9, 9) });" },
    ...saved.map(({ cell }) => ({ cell })),
  ]);
  assert.deepEqual(made.map(({ alt }) => alt), saved.map(({ alt }) => alt));
  assert.ok(big.settings.length > 24_000, "settings too big to be saved are kept");
});

const TRIAL = `# Paint

${
  fenced(
    "figure",
    `searchPlayground({ grid: parseMap("..........\\n".repeat(6)), start: vec(0, 0), goal: vec(9, 0), moves: 4 });`,
  )
}

Notes (1 min): Paint a wall.

---

## Steps

${fenced("code lesson tracePath", "while ( // Back.\nreturn path // Done.")}

**Answer:** later

---

## Too much

${"- a line\n".repeat(20)}
---

## Too small

${
  fenced(
    "figure still",
    `picture({ alt: "Tall.", kind: "pixels", world: { x: 0, y: 0, width: 99, height: 800 } }, () => {});`,
  )
}`;

/** Runs in the figure: the middle of the path's far end and near end, as shares of the canvas. */
function pathEnds(canvas) {
  const { width, height } = canvas;
  const pixels = new Uint32Array(
    canvas.getContext("2d").getImageData(0, 0, width, height).data.buffer,
  );
  // The start's green disc and the goal's purple one, as little-endian RGBA.
  return [0xff5f8700, 0xff8c58b5].map((colour) => {
    const [xs, ys] = [[], []];
    pixels.forEach((pixel, i) =>
      pixel === colour && xs.push(i % width) && ys.push(Math.floor(i / width))
    );
    const middle = (values) => (Math.min(...values) + Math.max(...values)) / 2;
    return { x: middle(xs) / width, y: middle(ys) / height };
  });
}

Deno.test("in a speaker's hands", async (t) => {
  using folder = scratchFolder();
  await saveFiles(
    new Map([...await slidesSite([]).get("assets/")(), ...await build(TRIAL)]),
    folder.path,
  );
  await using browser = await launchBrowser();
  const page = await browser.newPage();
  page.setDefaultNavigationTimeout(120_000); // A server draws a deck's figures when it is opened.
  const url = pathToFileURL(join(folder.path, "07-astar.html")).href;
  const figure = new LiveFigure(page.locator("iframe"));
  const place = () => page.evaluate(() => Reveal.getIndices().h);

  for (const scale of [0.5, 1.5]) {
    await t.step(`a click hits the right cell at a scale of ${scale}`, async () => {
      await page.setViewportSize({ width: 1280 * scale, height: 720 * scale });
      await openDeck(page, url);
      await page.locator("figure[data-least-text]").waitFor();
      const [start, goal] = await figure.canvas.evaluate(pathEnds);
      const frame = await figure.iframe.boundingBox();
      const canvas = await figure.canvas.evaluate((it) => it.getBoundingClientRect().toJSON());
      const [left, right] = [start, goal].map(({ x }) => canvas.x + x * canvas.width);
      const click = (column, row) =>
        page.mouse.click(
          frame.x + scale * (left + column * (right - left) / 9),
          frame.y + scale * (canvas.y + start.y * canvas.height + row * (right - left) / 9),
        );
      // Only walls in just these cells, (7, 0) and then (7, 1), make the path 2 and then 4 longer.
      await click(7.3, -0.3);
      await figure.says(/path cost 11,/);
      await click(6.7, 1.3);
      await figure.says(/path cost 13,/);
    });
  }

  await t.step("a figure keeps the arrow keys, and a clicker still turns the slide", async () => {
    for (const key of ["ArrowRight", "Space", "ArrowDown"]) await page.keyboard.press(key);
    assert.equal(await place(), 0);
    await page.keyboard.press("PageDown");
    await until("the next slide", async () => await place() === 1);
  });

  await t.step("code is lit a step at a time, and the answer comes last", async () => {
    for (const lit of [/^\s*while/, /^\s*return path/]) {
      await page.keyboard.press("ArrowRight");
      assert.match(await page.locator(".lit").textContent(), lit);
      assert.ok(await page.locator(".answer").isHidden());
    }
    await page.keyboard.press("ArrowRight");
    assert.ok(await page.locator(".answer").isVisible());
  });

  await t.step(
    "the check finds the slide that overflows, and the one with small text",
    async () => {
      const [overflow, small, ...rest] = await slideFaults(page);
      assert.deepEqual([overflow, rest], ["slide 3: its content overflows", []]);
      assert.match(small, /^slide 4: a figure's text is \d+\.\d px tall/);
    },
  );

  await t.step("the clicker works with a figure's menu open", async () => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.evaluate(() => Reveal.slide(0));
    await figure.frame.getByLabel("Speed").click();
    await figure.frame.locator("select[size]").getByText("2×").click();
    await until("the choice", async () => await figure.frame.locator("[size]").count() === 0);
    assert.equal(await figure.frame.getByLabel("Speed").inputValue(), "2");
    await figure.frame.getByLabel("Speed").click();
    await page.keyboard.press("PageDown");
    await until("the next slide", async () => await place() === 1);
  });

  await t.step(
    "the speaker's window has a pacing clock, and its Page Down turns the deck",
    async () => {
      await page.evaluate(() => Reveal.slide(1, 0, 1));
      const [notes] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("s")]);
      await notes.getByText("From minute").waitFor();
      await notes.locator(".pacing").waitFor();
      await notes.getByText("Layout: Tall").waitFor();
      const step = () =>
        page.evaluate(() => Reveal.getIndices()).then(({ h, f = -1 }) => `${h} ${f}`);
      const upcoming = notes.locator("#upcoming-slide iframe");
      for (const preview of await notes.locator("iframe").all()) {
        await preview.contentFrame().locator(".reveal.ready").waitFor();
      }
      await notes.waitForTimeout(800); // For the previews to move the deck, if they would.
      assert.equal(await step(), "1 1");
      await page.evaluate(() => Reveal.slide(0));
      await notes.getByText("From minute 0").waitFor();
      for (const next of ["1 -1", "1 0", "1 1"]) {
        if (next === "1 1") await upcoming.click();
        await notes.waitForTimeout(300); // For the previews to follow, and take the keys if they would.
        await notes.keyboard.press("PageDown");
        await until(`step ${next}`, async () => await step() === next, 15);
      }
      await notes.close();
    },
  );

  await t.step("a rewound figure opens at its first step, and Play moves no control", async () => {
    await saveFiles(await build(`# Guess\n\n![](figure:dijkstra "rewound")`), folder.path);
    await page.goto("about:blank");
    await openDeck(page, url);
    await figure.says(/: 0 expansions so far/);
    const width = () => figure.frame.locator(".play").evaluate((it) => it.offsetWidth);
    const before = await width();
    await figure.press("Play");
    await figure.frame.getByText("Pause").waitFor();
    assert.equal(await width(), before);
  });

  await t.step("a rewound simulation waits at its start until Play is pressed", async () => {
    const slides = parseDeck(`# Guess\n\n![](figure:two-keepers "rewound")`);
    await saveFiles(await renderDeck(slides, await readLesson("15-aiming")), folder.path);
    await openDeck(page, new URL("15-aiming.html", url).href);
    const clock = figure.frame.locator("output", { hasText: / s$/ });
    await figure.frame.getByRole("button", { name: "Play", exact: true }).waitFor();
    await page.waitForTimeout(300); // For it to move, if it would.
    assert.equal(await clock.textContent(), "0.0 s");
    await figure.press("Play");
    await until("the clock runs", async () => await clock.textContent() !== "0.0 s", 15);
  });

  await t.step("saving a deck reloads its page", async () => {
    const server = new Deno.Command(Deno.execPath(), {
      args: ["run", "--quiet", "-A", "tools/slides.ts", "07", "--port", "0"],
      stdout: "piped",
    }).spawn();
    try {
      const { value } = await server.stdout.getReader().read();
      await openDeck(page, `${/http:\S+/.exec(new TextDecoder().decode(value))}07-astar.html#/3`);
      await page.waitForTimeout(300); // For the page's socket to open.
      const now = new Date();
      const reloaded = page.waitForEvent("load");
      await Deno.utime("slides/07-astar.md", now, now);
      await reloaded;
      await until(
        "the same slide",
        async () => await page.evaluate(() => Reveal.getIndices?.()?.h) === 2,
      );
    } finally {
      server.kill();
      await server.status;
    }
  });
});

Deno.test("a handout has two slides on a page", async () => {
  using folder = scratchFolder();
  const { code, stderr: error } = await runTaskIn(folder.path, ["slides", "7", "--pdf"]);
  assert.equal(code, 0, error);
  const pdf = readFileSync(join(folder.path, "handouts", "07-astar.pdf"), "latin1");
  const slides = await withDeck("07-astar", (it) => it.length);
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, Math.ceil(slides / 2));
});

Deno.test("an export never writes into a folder of someone's own files", async () => {
  using folder = scratchFolder();
  writeFileSync(join(folder.path, "index.html"), "mine");
  for (const task of ["slides", "book"]) {
    const { code, stderr: error } = await runTaskIn(folder.path, [task, "--out", "."]);
    assert.deepEqual([code, error], [
      1,
      "error: .: this folder holds other files; name a new or an empty one\n",
    ]);
  }
  assert.equal(readFileSync(join(folder.path, "index.html"), "utf8"), "mine");
});

Deno.test("a second export keeps the first one's decks, and the book does not overwrite them", async () => {
  using folder = scratchFolder();
  const run = (...args) => runTaskIn(folder.path, [...args, "--out", "talks"]);
  mkdirSync(join(folder.path, "talks"));
  for (const name of [".exported", "01-vectors.html"]) {
    writeFileSync(join(folder.path, "talks", name), "");
  }
  assert.equal((await run("slides", "02")).stderr, "");
  assert.match((await run("book")).stderr, /index.html: this file was written by deno task slides/);
  const index = readFileSync(join(folder.path, "talks", "index.html"), "utf8");
  assert.match(index, /01-vectors.html.*02-state-machines.html/s);
});

Deno.test("a row of dashes ends a slide, but not inside a fence", () => {
  const slides = parseDeck(`# Title\nWords\n---\n## Next\n${fenced("text", "a\n---\nb")}`);
  assert.deepEqual(slides.map(({ columns }) => columns[0][0].token.text), ["Words", "a\n---\nb"]);
});
