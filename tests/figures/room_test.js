// Figures in the room that they have, and what the reader's hands leave behind.
import assert from "node:assert/strict";
import { inBox, vec } from "@gameai/kit";
import { actionButton, button, picture, Plot, plot, slider } from "@gameai/kit/figures";
import { textsOf } from "../../lib/figures/drawing/legible.ts";
import { Session } from "../../lib/figures/live/session.ts";

const world = { x: 0, y: 0, width: 10, height: 10 };
const stageOf = (draw, rest) => ({ alt: "A trial.", draw, ...rest });
const wordsIn = ({ drawing }) => textsOf(drawing.shapes);
const sizeOf = (svg) => /width="([\d.]+)" height="([\d.]+)"/.exec(svg).slice(1).map(Number);
const leastTextOf = (svg) => Math.min(...svg.match(/(?<=font-size=")[\d.]+/g));

function drag(session, from, to) {
  session.view();
  const [pen] = session.pointer.pens;
  for (const [phase, point] of [["down", from], ["move", to], ["up", to]]) {
    session.handle({ type: "pointer", phase, at: pen.toPixels(point) });
  }
}

Deno.test("on a slide the picture takes the height, and the words go beside it", () => {
  const session = new Session(stageOf((sheet) => {
    sheet.panel({ world, height: 100 });
    sheet.caption("Some words. ".repeat(20));
  }));
  const view = session.view(830, { height: 420 });
  const [{ frame }] = session.pointer.pens;
  assert.ok(view.drawing.height <= 420 && frame.height > 380);
  assert.ok(wordsIn(view).every(({ x }) => x > frame.x + frame.width));
});

Deno.test("a layout holds still while a caption changes, until that no longer fits", () => {
  let words = "Short.";
  const session = new Session(stageOf((sheet) => {
    sheet.panel({ world: { ...world, width: 24 } });
    sheet.caption(words);
  }));
  const frameWith = (caption) => {
    words = caption;
    assert.ok(session.view(830, { height: 420 }).drawing.height <= 420);
    return session.pointer.pens[0].frame;
  };
  const first = frameWith("Short.");
  assert.deepEqual(frameWith("A little longer."), first);
  assert.notDeepEqual(frameWith("Much longer. ".repeat(60)), first);
});

Deno.test("stills and charts are laid out again for a phone and a slide", () => {
  const figures = [
    picture({ alt: "A word.", world }, (pen) => pen.text(vec(5, 5), "word", { size: 11 })),
    plot({ title: "A word", marks: [Plot.text([[1, 2]], { text: () => "word", fontSize: 9 })] }),
  ];
  for (const figure of figures) {
    const [phone, slide] = [{ width: 358 }, { width: 830, height: 420 }].map((it) =>
      figure.svgFor(it)
    );
    assert.deepEqual([sizeOf(phone)[0], leastTextOf(phone)], [358, 12]);
    assert.deepEqual([sizeOf(slide)[0], leastTextOf(slide)], [830, 14]);
    assert.ok(sizeOf(slide)[1] > 400 && sizeOf(slide)[1] <= 420);
  }
});

Deno.test("labels that collide once enlarged are left out if optional, or else widen the sheet", () => {
  const viewWith = (optional) =>
    new Session(stageOf((sheet) => {
      const pen = sheet.panel({ world: { ...world, height: 2 } });
      for (const x of [4, 5]) pen.text(vec(x, 1), "banana", { size: 10, optional });
    })).view(340);
  const [dropped, widened] = [true, false].map(viewWith);
  assert.deepEqual([dropped.drawing.width, wordsIn(dropped).length], [340, 1]);
  assert.ok(widened.drawing.width > 340 && wordsIn(widened).length === 2);
});

Deno.test("a card never covers its agent, nor much of a small panel", () => {
  for (const width of [320, 500, 760]) {
    for (let i = 0; i < 25; i++) {
      const position = vec(2 * (i % 5) + 1, Math.floor(i / 5) + 0.5);
      const agent = { id: 1, position, radius: 0.1, details: { state: "walking to the belt" } };
      const draw = (sheet) => sheet.panel({ world: { ...world, height: 5 } }).agent(agent);
      const session = new Session(stageOf(draw, { selected: 1 }));
      const view = session.view(width);
      const [pen] = session.pointer.pens;
      const said = wordsIn(view).find(({ text }) => text.includes("walking"));
      const card = view.drawing.shapes.find(({ style }) => style?.opacity === 0.94);
      assert.equal(inBox(pen.frame, said), card !== undefined);
      if (width === 320) assert.equal(card, undefined);
      if (!card) continue;
      const [x, y, , , right, bottom] = card.points;
      assert.ok(!inBox({ x, y, width: right - x, height: bottom - y }, pen.toPixels(position)));
    }
  }
});

function openTrial(keys) {
  const state = { speed: 1, seed: 1, shots: 0, time: 0, flag: vec(2, 2), painted: [] };
  return stageOf((sheet) => {
    const pen = sheet.panel({ world, zoomable: true });
    pen.handle(state.flag, (to) => state.flag = to);
    pen.onPointer = ({ phase, point }) => phase === "down" && state.painted.push(point);
  }, {
    state,
    keys,
    controls: [
      slider(state, "speed", { label: "Speed", min: 0, max: 9, step: 1 }),
      button("Next seed", () => state.seed++),
      actionButton("Fire", () => state.shots++),
    ],
    motion: { step: 1, stillAt: 0, tick: (step) => state.time += step },
  });
}

Deno.test("Restart keeps what was set, dragged and painted, and forgets the run", () => {
  let session = new Session(openTrial());
  for (const [index, value] of [[0, 3], [0, 5], [1, ""], [1, ""], [2, ""]]) {
    session.handle({ type: "control", index, value });
  }
  drag(session, vec(2, 2), vec(7, 3));
  drag(session, vec(5, 8), vec(5, 9));
  session.player.step(4);
  const before = session.stage.state;
  assert.deepEqual([before.speed, before.seed, before.painted.length], [5, 3, 1]);
  assert.equal(Math.round(before.flag.x), 7);
  for (let i = 0; i < 2; i++) {
    session = session.restartedOn(openTrial());
    assert.deepEqual(session.stage.state, { ...before, shots: 0, time: 0 });
  }
});

Deno.test("a click leaves a game paused, and so does a key that only gives an order", () => {
  for (const whilePaused of [false, true]) {
    const session = new Session(openTrial({ buttons: { KeyQ: "" }, whilePaused, press() {} }));
    drag(session, vec(5, 8), vec(5, 8));
    assert.equal(session.player.playing, false);
    session.handle({ type: "key", code: "KeyQ", isDown: true });
    assert.equal(session.player.playing, !whilePaused);
  }
});

Deno.test("on a slide, an axis's name that runs off the edge counts as crowded", () => {
  const crowdedWith = (name) =>
    new Session(stageOf((sheet) => sheet.panel({ world, kind: "chart", axes: [name, "y"] })))
      .view(260, { height: 300 }).drawing.crowded;
  const long = "Time since the first door opened (min)";
  assert.deepEqual([crowdedWith("Time (min)"), crowdedWith(long)], [[], [long]]);
});
