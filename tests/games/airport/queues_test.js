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
