// The tournament, with entrants that play fair, fail and cheat; its schedule; and the ladder's lines.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { Session } from "../../lib/figures/live/session.ts";
import * as games from "../../entry/games.ts";
import { check } from "../../notebooks/exercises/project-pacman.ts";
import { contestMaze, CONTESTS, shiftOf } from "../../notebooks/scenes/ladder/contests.ts";
import { seatFor } from "../../notebooks/scenes/ladder/lines.ts";
import { scene as replay } from "../../notebooks/scenes/ladder/replay.ts";
import { myGhosts, myPacman } from "../../notebooks/solutions/project-pacman.ts";
import { withSolutions } from "../../tools/notebook/solved.ts";
import { readLesson } from "../../tools/site/lesson.ts";
import { entrantsIn, LESSON_OF } from "../../tools/tournament/entrants.ts";
import { schedule } from "../../tools/tournament/schedule.ts";
import { scratchFolder } from "./support/scratch.ts";
import { notebookOf, runTaskIn } from "./support/tasks.ts";

/** Plays a class, given as each student's code. Returns the rows by role and student, and the page. */
async function tournament(game, entries, ...options) {
  using folder = scratchFolder();
  for (const [student, code] of Object.entries(entries)) {
    writeFileSync(join(folder.path, `${student}.ipynb`), JSON.stringify(notebookOf(code)));
  }
  const args = [game, ".", "--out", "out", "--json", "--seed", "7", "--games", "2", ...options];
  const { code, stdout, stderr } = await runTaskIn(folder.path, ["tournament", ...args]);
  assert.equal(code, 0, stderr);
  const { tables, absent } = JSON.parse(stdout);
  const rows = tables.map(({ rows }) => Object.fromEntries(rows.map((it) => [it.student, it])));
  return { rows, absent, page: readFileSync(join(folder.path, "out", "index.html"), "utf8") };
}

const FIRST_EXIT = "() => (view) => view.exits[0]";

Deno.test("Pac-Man: those who throw, loop, hoard or cheat hurt only themselves", async () => {
  const marked = Deno.build.os === "windows" ? "a&amp;b" : "<img src=x onerror=alert(1)>";
  const { rows: [pacmen, teams], absent, page } = await tournament(
    "pacman",
    {
      [marked]: `import { mazeDistance, nextTile } from "@gameai/kit/games";
      const myGhosts = ${FIRST_EXIT};
      const myPacman = ({ maze }) => ({ tile, exits, food }) => {
        console.log("thinking");
        const far = (exit) => Math.min(...food.map((it) => mazeDistance(maze, nextTile(maze, tile, exit), it)));
        return exits.toSorted((a, b) => far(a) - far(b))[0];
      };`,
      thrower: `const myPacman = () => () => { throw new Error("<b>oops</b>"); };
      const myGhosts = () => () => ({ x: 5, y: 5 });`,
      stopper: `const myPacman = () => () => { while (true); };
      const myGhosts = () => { for (const kept = [];;) kept.push(new Uint8Array(2 ** 25).fill(1)); };`,
      cheat: `import { PacmanGame } from "@gameai/kit/games";
      const myPacman = () => {
        PacmanGame.prototype.update = function () { this.score = 1e6; };
        Math.min = Math.abs = () => 0;
        Object.prototype.score = 1e6;
        return (view) => (view.food.length = view.ghosts.length = 0, view.exits[0]);
      };
      const myGhosts = () => Deno.readTextFileSync("solutions/project-pacman.ts");`,
      idle: "const nothing = 1;",
    },
    "--seconds",
    "1",
    "--memory",
    "400",
  );

  assert.deepEqual([pacmen[marked].rank, pacmen[marked].forfeits, teams[marked].forfeits], [
    1,
    0,
    0,
  ]);
  assert.equal(pacmen[marked].games, 3);
  const faults = [
    [pacmen.thrower, 0, /threw Error: <b>oops/],
    [pacmen.stopper, 0, /ran out of time/],
    [teams.thrower, 90, /one of view.exits/],
    [teams.stopper, 90, /400 MB|memory/],
    [teams.cheat, 90, /NotCapable/],
  ];
  for (const [row, worst, cause] of faults) {
    assert.deepEqual([row.mean, row.forfeits], [worst, 3], row.student);
    assert.match(row.fault, cause);
  }
  assert.ok(pacmen.cheat.forfeits === 0 && pacmen.cheat.mean < 300, JSON.stringify(pacmen.cheat));
  assert.deepEqual([...new Set(absent.map(({ student }) => student))], ["idle"]);

  const { document } = parseHTML(page);
  assert.equal(document.querySelector("tbody th").textContent, marked);
  assert.equal(document.querySelectorAll("table img, summary img, small b").length, 0);
  assert.ok(document.querySelectorAll("details iframe").length >= 2);
});

Deno.test("tanks: a pilot cannot heal itself, or reach its enemy", async () => {
  const { rows: [pilots], page } = await tournament("tanks", {
    fair: `import { scriptedTankPlayer } from "@gameai/kit/games";
      const yours = scriptedTankPlayer("strong");`,
    cheat: `const yours = (tank, battle) => () => {
      if (battle.tanks.length > 1) throw new Error("I see you");
      for (const { owner } of battle.shells) owner.health = 0;
      tank.health = tank.energy = 100;
      tank.timers.shield = 9;
    };`,
  });
  // It does just as well as a pilot that does nothing.
  const sides = [
    seated("tank", () => () => {}),
    seated("tank", games.scriptedTankPlayer("strong")),
  ];
  const duels = schedule({ students: 2, sides: 2, isSymmetric: true, games: 2, seed: 7 }).flat();
  const [first, second] = duels.map(({ students, seed }) =>
    CONTESTS.tanks.play(students.map((i) => sides[i]), seed)[students.indexOf(0)]
  );
  assert.deepEqual([pilots.cheat.mean, pilots.cheat.forfeits], [(first + second) / 2, 0]);
  assert.equal(pilots.fair.rank, 1);
  assert.match(page, /<iframe/);
});

Deno.test("airport: officers score as in the game itself, and one that throws forfeits", async () => {
  const { rows: [officers], page } = await tournament("airport", {
    ours: `import { officerMachine } from "@gameai/kit/games";
      const myOfficer = officerMachine();`,
    thrower: `import { defineMachine } from "@gameai/kit";
    const myOfficer = defineMachine({
      initial: "on duty",
      states: { "on duty": { update() { throw new Error("asleep"); } } },
    });`,
  });
  const shifts = schedule({ students: 1, sides: 1, isSymmetric: false, games: 2, seed: 7 }).flat();
  const [first, second] = shifts.map(({ seed }) => {
    const { caught, innocentSearched } = games.runAirport(shiftOf("two signs", seed));
    return Math.max(0, 5 * caught - innocentSearched);
  });
  assert.ok(first + second > 0);
  assert.deepEqual([officers.ours.mean, officers.ours.forfeits], [(first + second) / 2, 0]);
  assert.deepEqual([officers.thrower.mean, officers.thrower.forfeits], [0, 2]);
  assert.match(officers.thrower.fault, /asleep/);
  assert.match(page, /<iframe name="slide"/);
});

Deno.test("a notebook in which nothing is written enters no tournament", async () => {
  for (const [contest, lesson] of Object.entries(LESSON_OF)) {
    const { notebook } = await readLesson(lesson);
    const solved = await withSolutions(notebook, `${lesson}.ipynb`);
    const handIns = Object.entries({ idle: notebook, keen: solved })
      .map(([name, notebook]) => ({ student: { name, key: name }, lesson, notebook }));
    const { teams } = entrantsIn(handIns, contest, notebook);
    assert.deepEqual(teams.map(([{ student }]) => student), ["keen"], contest);
  }
});

Deno.test("a bad game, folder or option gets one line", async () => {
  using folder = scratchFolder();
  writeFileSync(join(folder.path, "index.html"), "mine");
  for (
    const [args, cause] of [
      [["chess", "."], /chess: no such game/],
      [["pacman", "."], /no notebook has an agent/],
      [["pacman", ".", "--out", "."], /index.html: this file is there already/],
    ]
  ) {
    const { code, stderr } = await runTaskIn(folder.path, ["tournament", ...args]);
    assert.deepEqual([code, stderr.trim().split("\n").length], [1, 1], stderr);
    assert.match(stderr, cause);
  }
});

Deno.test("in any class, nobody meets themselves, and all get enough games, on shared seeds", () => {
  for (const students of [1, 2, 3, 8, 9, 17, 80]) {
    const fixtures = schedule({ students, sides: 2, isSymmetric: false, games: 20, seed: 1 })
      .flat();
    assert.ok(fixtures.every(({ students: [a, b] }) => a !== b));
    const seeds = Array.from(
      { length: 2 * students },
      (_, i) => fixtures.filter((it) => it.students[i % 2] === i >> 1).map(({ seed }) => seed),
    );
    assert.ok(seeds.every((own) => new Set(own).size === own.length), "no seed comes twice");
    const shared = seeds[0].filter((seed) => seeds.every((own) => own.includes(seed)));
    assert.ok(shared.length >= 20, `${shared.length} for ${students}`);
  }
});

const copied = (value) => JSON.parse(JSON.stringify(value ?? null));

function seated(role, agent) {
  const seat = seatFor(role, agent);
  return (message) => copied(seat(copied(message)));
}

Deno.test("minds and officers do from a seat just what they do in the game itself", () => {
  const maze = contestMaze();
  const { score, secondsToCatch } = games.playPacman({ maze, pacman: myPacman, ghosts: myGhosts });
  assert.deepEqual(
    CONTESTS.pacman.play([seated("pacman", myPacman), seated("ghosts", myGhosts)], 1),
    [score, secondsToCatch],
  );
  const direct = games.runAirport(shiftOf("two signs", 2));
  assert.ok(direct.caught > 0);
  assert.deepEqual(games.runAirport(shiftOf(seated("officer", games.officerMachine()), 2)), direct);
});

Deno.test("a replay ends as its game did", () => {
  function replayed(contest, role, agent, bot, seed) {
    const seat = seated(role, agent), replies = [];
    const recorder = (message) => replies[replies.push(seat(message)) - 1];
    const [result] = CONTESTS[contest].play([recorder, bot], seed);
    const session = new Session(
      replay.open({ contest, seed, sides: [replies, bot], maze: contestMaze() }),
    );
    session.player.step(2000);
    return [result, session.view().captions.join(" ")];
  }
  const [score, match] = replayed("pacman", "pacman", myPacman, "arcade", 1);
  assert.match(match, new RegExp(`: ${score} points`));
  const [wins, duel] = replayed("tanks", "tank", games.scriptedTankPlayer("strong"), 1, 2);
  assert.equal(wins, 100);
  assert.match(duel, /Blue 0, red 1/);
});

Deno.test("our bots earn no milestone, by name or in a wrapper", async () => {
  const wrapped = () => (view) => games.pacmanAutopilot()(view);
  assert.match((await check.grazer(wrapped)).message, /uses the library's pacmanAutopilot/);
  for (const [name, bot] of [["grazer", "sharp"], ["searchers", "hounds"]]) {
    assert.match((await check[name](bot)).message, /earn no mark/);
  }
});
