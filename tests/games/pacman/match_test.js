import assert from "node:assert/strict";
import { equals } from "../../../lib/mod.ts";
import { isMazeFloor, PacmanMatch, parseMaze, playPacman } from "../../../lib/games/mod.ts";
import text from "../../../data/mazes/lantern.maze" with { type: "text" };

const maze = parseMaze(text);
const stroller = ({ random }) => (view) => random.pick(view.exits);

Deno.test("one seed gives one match, and seeds start Pac-Man in different places", () => {
  const play = (seed) => playPacman({ maze, pacman: stroller, ghosts: stroller, seed });
  assert.deepEqual(play(3), play(3));
  const starts = [1, 2, 3, 4, 5, 6].map((seed) =>
    JSON.stringify(new PacmanMatch({ maze, pacman: "hider", ghosts: "nobody", seed }).game.pacman)
  );
  assert.ok(new Set(starts).size >= 5);
});

Deno.test("a ghost is told of Pac-Man just when an open straight line joins them", () => {
  let sightings = 0;
  const team = ({ random }) => (view) => {
    const [a, b] = [view.tile, match.game.pacman.tile];
    const steps = Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
    const between = Array.from({ length: steps }, (_, i) => ({
      x: a.x + i * Math.sign(b.x - a.x),
      y: a.y + i * Math.sign(b.y - a.y),
    }));
    const isOpen = (a.x === b.x || a.y === b.y) && between.every((it) => isMazeFloor(maze, it));
    assert.equal(view.pacman !== undefined, isOpen);
    assert.ok(view.food.every((tile) => view.inSight.some((it) => equals(it, tile))));
    assert.ok(view.exits.every(({ x, y }) => x !== -view.heading.x || y !== -view.heading.y));
    assert.deepEqual(structuredClone(view), view);
    sightings += Number(isOpen);
    return random.pick(view.exits);
  };
  const match = new PacmanMatch({ maze, pacman: "sharp", ghosts: team, seed: 2 });
  while (!match.isOver) match.tick();
  assert.ok(sightings > 10);
});

Deno.test("scribbling on a view changes nothing", () => {
  const wreck = (it) => {
    for (const key of Object.keys(it)) {
      if (typeof it[key] === "object") wreck(it[key]);
      else it[key] = 0;
    }
  };
  const vandal = ({ random }) => (view) => {
    const exit = { ...random.pick(view.exits) };
    wreck(view);
    return exit;
  };
  assert.deepEqual(
    playPacman({ maze, pacman: vandal, ghosts: vandal }),
    playPacman({ maze, pacman: stroller, ghosts: stroller }),
  );
});

Deno.test("a move that is not an exit is refused, with the place and the choices", () => {
  for (const move of [undefined, "up", { x: 2, y: 0 }, { exit: null }]) {
    assert.throws(
      () => playPacman({ maze, pacman: () => () => move, ghosts: "nobody" }),
      /the move of Pac-Man at \(\d+, \d+\).*one of view.exits/,
    );
  }
  assert.throws(() => playPacman({ maze, pacman: () => 1, ghosts: "nobody" }), /a function from/);
});

Deno.test("a Pac-Man who is never caught counts as the whole 90 seconds", () => {
  const idle = playPacman({ maze, pacman: "hider", ghosts: "nobody" });
  assert.deepEqual([idle.outcome, Math.round(idle.seconds)], ["out of time", 90]);
  const { outcome, score, secondsToCatch } = playPacman({
    maze,
    pacman: "sharp",
    ghosts: "nobody",
  });
  assert.deepEqual([outcome, score, secondsToCatch], ["cleared", 240 * 10 + 4 * 50, 90]);
});

Deno.test("a mind that is written as one function is told that it needs two", () => {
  for (const mind of [(view) => view.exits[0], ({ tile }) => tile.x]) {
    for (const sides of [{ pacman: mind, ghosts: "nobody" }, { pacman: stroller, ghosts: mind }]) {
      assert.throws(() => playPacman({ maze, ...sides }), /must return a second function/);
    }
  }
});
