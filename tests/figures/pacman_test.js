import assert from "node:assert/strict";
import * as kit from "@gameai/kit";
import { ARCADE_GHOSTS, parseMaze } from "@gameai/kit/games";
import { pack } from "../../lib/packing/pack.ts";
import { Session } from "../../lib/figures/live/session.ts";
import { unpack } from "../../lib/packing/unpack.ts";
import { scene as match } from "../../notebooks/scenes/pacman/match.ts";
import { scene as play } from "../../notebooks/scenes/pacman/play.ts";
import { scene as targets } from "../../notebooks/scenes/pacman/targets.ts";
import { lantern } from "../games/pacman/support.js";

const words = (session) => session.view().captions.join(" ");

function drag(session, from, to) {
  session.view();
  const [pen] = session.pointer.pens;
  for (const [phase, tile] of [["down", from], ["move", to], ["up", to]]) {
    session.handle({ type: "pointer", phase, at: pen.toPixels(kit.centreOf(tile)) });
  }
}

Deno.test("a key or a swipe takes Pac-Man over from the autopilot", () => {
  const maze = parseMaze("##########\n#.G#######\n#_########\n#.P...####\n##########");
  const inputs = [
    (session) => session.handle({ type: "key", code: "KeyD", isDown: true }),
    (session) => drag(session, kit.vec(2, 2), kit.vec(7, 3)),
  ];
  for (const input of inputs) {
    const session = new Session(play.open({ maze, ghosts: [] }));
    input(session);
    session.player.step(300);
    assert.match(words(session), /Score 30, .* You steer/);
  }
});

Deno.test("the arcade's ghosts play the same game after being sent to the page", () => {
  const settings = { maze: lantern, ghosts: ARCADE_GHOSTS };
  const [here, there] = [settings, unpack(pack(settings, kit).text, kit)].map((given) => {
    const session = new Session(play.open(given));
    session.player.step(1800);
    return session.view().drawing;
  });
  assert.deepEqual(there, here);
});

Deno.test("dragging Blinky moves Inky's target the opposite way", () => {
  const places = [kit.vec(6, 11), kit.vec(1, 1), kit.vec(26, 1), kit.vec(26, 29)];
  const session = new Session(
    targets.open({ maze: lantern, places, pacman: kit.vec(11, 17), facing: "right" }),
  );
  assert.match(words(session), /Inky at \(26, 1\) aims at \(20, 23\)/);
  drag(session, places[0], kit.vec(6, 17));
  assert.match(words(session), /Inky at \(26, 1\) aims at \(20, 17\)/);
});

Deno.test("in a match against a ghost team, the keys steer Pac-Man", () => {
  const maze = parseMaze(
    "#####################\n#G________________..#\n##################P##\n#####################",
  );
  const scores = ["ArrowLeft", "ArrowRight"].map((code) => {
    const ghosts = () => (view) => view.exits[0];
    const session = new Session(match.open({ maze, pacman: "you", ghosts, seed: 1 }));
    session.handle({ type: "key", code, isDown: true });
    session.player.step(30);
    return words(session);
  });
  assert.notEqual(scores[0], scores[1]);
});

Deno.test("the replay of a mind that throws runs up to the fault, and names it", () => {
  const pacman = () => (view) => view.time < 1 ? view.exits[0] : view.nothing.x;
  const session = new Session(match.open({ maze: lantern, pacman, ghosts: "nobody" }));
  assert.match(words(session), /^At 1\.\d s.*The match stops here: TypeError/);
});

Deno.test("the replay says so when marks are not a list of tiles", () => {
  for (const marks of [[57], [{ tile: { x: 1, y: 1 } }], { x: 1, y: 1 }]) {
    const pacman = () => (view) => ({ exit: view.exits[0], marks: view.time < 1 ? [] : marks });
    const session = new Session(match.open({ maze: lantern, pacman, ghosts: "nobody" }));
    assert.match(words(session), /The match stops here: .*marks must be/);
  }
});
