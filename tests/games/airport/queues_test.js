import assert from "node:assert/strict";
import { length, vec } from "@gameai/kit";
import { Airport, runAirport } from "@gameai/kit/games";
import { shipped } from "./airports.js";

Deno.test("in a full hall people stand for longer, and take hardly any more steps", () => {
  const [usual, full] = [1, 2.5].map((load) => {
    const airport = new Airport({ ...shipped("small", load), until: "passport" });
    let [moving, standing] = [0, 0];
    for (; !airport.isOver; airport.update(1)) {
      for (const { body } of airport.passengers) length(body.velocity) > 0 ? moving++ : standing++;
    }
    const people = airport.manifest.length;
    return { moving: moving / people, standing: standing / people };
  });
  assert.ok(full.standing > 1.4 * usual.standing, `${full.standing} s against ${usual.standing}`);
  assert.ok(full.moving < 1.05 * usual.moving, `${full.moving} s against ${usual.moving}`);
});

Deno.test("short ropes do not keep people on board while quick desks stand idle", () => {
  const { plan, flights } = shipped("small");
  const queues = plan.passport.queues.map((queue) => {
    const head = queue.line.at(-1);
    return { ...queue, line: [vec(head.x - 2, head.y), head] };
  });
  const { meanTimes } = runAirport({
    plan: { ...plan, passport: { ...plan.passport, queues } },
    flights: flights.slice(0, 1),
    assume: { deskSeconds: 4, eGateSeconds: 2 },
    until: "passport",
  });
  assert.ok(meanTimes["held on board"] < 1, `${meanTimes["held on board"]} s on board`);
});

/** The small airport with straight lanes of about 10 m, and any other changes to its e-gates' queue. */
function withStraightLanes(changes = {}) {
  const { plan } = shipped("small");
  const [desks, eGates] = plan.passport.queues.map((queue) => {
    const head = queue.line.at(-1);
    return { ...queue, line: [vec(4.8, head.y), head] };
  });
  return { ...plan, passport: { ...plan.passport, queues: [desks, { ...eGates, ...changes }] } };
}

Deno.test("a full queue for the desks does not keep a fast track's passengers on board", () => {
  const { records } = runAirport({
    plan: withStraightLanes({ kind: "staffed", only: "business" }),
    flights: [
      { name: "Full", time: 0, gate: "A1", passengers: 100 },
      { name: "Business", time: 180, gate: "A2", passengers: 20 },
    ],
    cast: (who) => ({ ...who, tags: who.flight === "Business" ? ["business"] : [] }),
    until: "passport",
  });
  const longestHeld = (name) =>
    Math.max(...records.filter((it) => it.flight === name).map((it) => it.times["held on board"]));
  assert.ok(longestHeld("Full") > 60, `${longestHeld("Full")} s`);
  assert.ok(longestHeld("Business") < 5, `${longestHeld("Business")} s`);
});

Deno.test("with two desks and short ropes, a small flight's e-gate users are not held up on board", () => {
  const flights = [{ name: "F", time: 0, gate: "A1", passengers: 80 }];
  const options = { plan: withStraightLanes(), flights, openDesks: 2, until: "passport" };
  const held = runAirport(options).meanTimes["held on board"];
  assert.ok(held < 5, `${held} s on board`);
});
