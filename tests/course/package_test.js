// The packed library, installed in an empty project outside the checkout. It needs npm and the network.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execute } from "../../tools/jupyter/execute.ts";
import { setUp } from "../../tools/jupyter/setup.ts";
import { textOf } from "../../tools/notebook/notebook.ts";
import { launchBrowser } from "../../tools/shared/browser.ts";
import { ROOT } from "../../tools/shared/files.ts";
import { until } from "./support/lab.ts";
import { LiveFigure } from "./support/live_figure.ts";
import { scratchFolder } from "./support/scratch.ts";
import { notebookOf } from "./support/tasks.ts";

const PROGRAM = `
  import { readFileSync } from "node:fs";
  import { findPath, parseMap, vec } from "@gameai/kit";
  import { parseAirportPlan, parseFlights, runAirport } from "@gameai/kit/games";
  const read = (name) => readFileSync("node_modules/@gameai/kit/data/airports/" + name, "utf8");
  const plan = parseAirportPlan(read("small.json"));
  const [flight] = parseFlights(read("small.csv"), plan);
  const { exited, detained } = runAirport({ plan, flights: [{ ...flight, passengers: 12 }] });
  console.log(findPath(parseMap(".#\\n.."), vec(0, 0), vec(1, 1)).cost + " " + (exited + detained));
`;

const OWN_FIGURE = `
  import { add, vec } from "@gameai/kit";
  import { playable } from "@gameai/kit/figures";
  const STRIDE = vec(2, 0);
  const walked = (from) => add(from, STRIDE);
  const figure = playable({
    alt: "A walker.",
    world: { x: 0, y: 0, width: 10, height: 2 },
    step: 1,
    stillAt: 2,
    keys: { Space: "Go" },
    start: () => ({ at: vec(0, 1) }),
    tick: (state) => state.at = walked(state.at),
    draw: (pen, { at }) => pen.dot(at),
    caption: ({ at }) => "At " + at.x + " m.",
  });
`;

Deno.test("the packed library", async (t) => {
  using project = scratchFolder();
  const run = (program, args, cwd = project.path) =>
    execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 26 });
  const write = (name, text) => writeFileSync(join(project.path, name), text);
  run(Deno.execPath(), ["pack", "--allow-dirty", "--output", join(project.path, "kit.tgz")], ROOT);
  write("package.json", '{ "type": "module" }');
  run("npm", ["install", "--silent", "./kit.tgz"]);
  await using browser = await launchBrowser();

  await t.step("holds no tests, lessons, answers or tools", () => {
    const contents = readdirSync(join(project.path, "node_modules/@gameai/kit")).filter((name) =>
      name !== "node_modules"
    );
    assert.deepEqual(contents.sort(), [
      "LICENSE",
      "README.md",
      "data",
      "entry",
      "lib",
      "notebooks",
      "package.json",
    ]);
    const beside = readdirSync(join(project.path, "node_modules/@gameai/kit/notebooks"));
    assert.deepEqual(beside.sort(), ["scenes", "simulations"]);
  });

  await t.step("finds a path and runs the airport, in Node and in Deno", () => {
    write("main.js", PROGRAM);
    assert.equal(run("node", ["main.js"]), "2 12\n");
    assert.equal(run(Deno.execPath(), ["run", "--allow-read", "main.js"]), "2 12\n");
  });

  await t.step("draws a figure of the user's own, in Node and in Deno", () => {
    write("own.js", `${OWN_FIGURE} console.log(figure.alt, figure.svg.includes("<circle"));`);
    assert.equal(run("node", ["own.js"]), "A walker. At 4 m. true\n");
    assert.equal(run(Deno.execPath(), ["run", "-A", "own.js"]), "A walker. At 4 m. true\n");
  });

  await t.step("adds 10 kB at most to a game that imports only seek", () => {
    write("seek.js", 'import { seek } from "@gameai/kit"; console.log(seek);');
    assert.ok(run(Deno.execPath(), ["bundle", "--quiet", "seek.js"]).length <= 10_000);
  });

  await t.step("shows a lesson's live figure and the user's own in a notebook", async () => {
    await setUp();
    const { notebook, failure } = await execute(
      notebookOf(
        `Deno.env.delete("GAMEAI_FIGURES");
        import { makeGrid, manhattan, vec } from "@gameai/kit";
        import { searchPlayground } from "@gameai/kit/figures";
        searchPlayground({ grid: makeGrid(4, 1), start: vec(0, 0), goal: vec(3, 0), heuristic: (a, b) => manhattan(a, b) })`,
        `${OWN_FIGURE} figure`,
      ),
      project.path,
    );
    assert.equal(failure, null);
    const page = await browser.newPage();
    await page.setContent(textOf(notebook.cells[0].outputs.at(-1).data["text/html"]));
    const figure = await new LiveFigure(page.locator("iframe")).ready();
    await figure.press("Back");
    await figure.says(/3 expansions so far/);
    await page.setContent(textOf(notebook.cells[1].outputs.at(-1).data["text/html"]));
    const own = await new LiveFigure(page.locator("iframe")).ready();
    await own.press("Step");
    await own.says(/At [26] m/);
  });

  const manual = readFileSync(join(ROOT, "docs", "library.md"), "utf8");
  const listing = (language) => manual.split(`\`\`\`${language}\n`)[1].split("```")[0];

  await t.step("runs the manual's first program, with one result in Node and in Deno", () => {
    write("main.mjs", listing("javascript"));
    const [inNode, inDeno] = [["node"], [Deno.execPath(), "run", "-A"]].map(
      ([program, ...args]) => {
        write("times.svg", "");
        run(program, [...args, "main.mjs"]);
        return readFileSync(join(project.path, "times.svg"), "utf8");
      },
    );
    assert.match(inNode, />queueing</);
    assert.equal(inDeno, inNode);
  });

  await t.step("drives the manual's canvas game", async () => {
    write("game.js", listing("js"));
    const script = run(Deno.execPath(), ["bundle", "--quiet", "--platform", "browser", "game.js"]);
    const page = await browser.newPage();
    await page.setContent(listing("html"));
    await page.addScriptTag({ content: script, type: "module" });
    await page.locator("canvas").hover({ position: { x: 600, y: 100 } });
    const hasInk = (canvas) =>
      canvas.getContext("2d").getImageData(580, 80, 40, 40).data.some(Boolean);
    await until("a hunter to reach the pointer", () => page.locator("canvas").evaluate(hasInk));
  });
});
