import assert from "node:assert/strict";
import { alphaBetaValue, monteCarloTree } from "@gameai/kit";
import { Session } from "../../lib/figures/live/session.ts";
import { scene as four } from "../../notebooks/scenes/game_trees/four.ts";
import { scene as tree } from "../../notebooks/scenes/game_trees/tree.ts";
import { scene as traveller } from "../../notebooks/scenes/plans/traveller.ts";

const captionOf = (session) => session.view().captions.join(" ");

function click(session, point) {
  session.view();
  const at = session.pointer.pens[0].toPixels(point);
  for (const phase of ["down", "up"]) session.handle({ type: "pointer", phase, at });
}

Deno.test("a click on a door locks it, and the plan changes at once", () => {
  const session = new Session(traveller.open({}));
  assert.match(captionOf(session), /eat, by a plan of 34 s/);
  session.handle({ type: "step", by: 1 });
  click(session, { x: 12, y: 4.5 });
  assert.match(captionOf(session), /eat, by a plan of 55 s.*Replans: 1/);
  assert.equal(session.view().controls[0].value, true);
});

Deno.test("after Restart, the traveller plans for the doors as they now are", () => {
  const open = () => traveller.open({ locked: ["doorA"] });
  const session = new Session(open());
  session.handle({ type: "step", by: 1 });
  click(session, { x: 12, y: 4.5 });
  assert.match(captionOf(session), /a plan of 55 s/);
  assert.match(captionOf(session.restartedOn(open())), /a plan of 34 s\. Plane in 240 s\.$/);
});

Deno.test("the tree's caption follows alpha and beta, and the order of moves changes the work", () => {
  const game = {
    moves: ({ tree }) => Array.isArray(tree) ? [...tree.keys()] : [],
    play: ({ tree, isMax }, move) => ({ tree: tree[move], isMax: !isMax }),
    isMaxTurn: ({ isMax }) => isMax,
    score: ({ tree }) => Array.isArray(tree) ? 0 : tree,
  };
  const state = { tree: [[[3, 5], [6, 9]], [[1, 2], [0, 8]], [[7, 4], [6, 1]]], isMax: true };
  const session = new Session(
    tree.open({ game, state, search: alphaBetaValue, showsPruning: true }),
  );
  const limits = [1, 2, 3, 4, 5].map((position) => {
    session.handle({ type: "seek", position });
    return captionOf(session).split("ring, ")[1];
  });
  assert.deepEqual(limits, [
    "α = 3 and β = ∞.",
    "α = −∞ and β = 5.",
    "α = 6 and β = 5: prune.",
    "α = 5 and β = ∞.",
    "α = 5 and β = 2: prune.",
  ]);
  for (const [value, leaves] of [["as given", 9], ["best first", 7], ["worst first", 12]]) {
    session.handle({ type: "control", index: 0, value });
    assert.equal(captionOf(session), `${leaves} of 12 leaves scored. The value is 6.`);
  }
});

Deno.test("either opponent blocks three in a column, and can be told to move now", () => {
  const growTree = (game, state, playouts, random) =>
    monteCarloTree(game, state, { playouts, random });
  for (const settings of [{}, { growTree }]) {
    const session = new Session(four.open({ ...settings, opening: [3, 2, 3, 4] }));
    click(session, { x: 3.5, y: 1 });
    session.handle({ type: "step", by: 1 });
    assert.match(captionOf(session), /^Looking/);
    session.handle({ type: "step", by: 20 });
    assert.match(captionOf(session), /chose 3\. Your turn/);
    session.handle({ type: "key", code: "Digit0", isDown: true });
    session.handle({ type: "control", index: 1, value: "" });
    assert.match(captionOf(session), /(1 move ahead|200 playouts).*Your turn/);
  }
});
