// Right answers that differ from the solutions, and messages, in the lessons' own checks.
import assert from "node:assert/strict";
import { length, limit, scale, steerToward, subtract, withLength } from "@gameai/kit";
import { check as steering } from "@gameai/kit/exercises/11-steering.ts";
import { check as airport } from "@gameai/kit/exercises/18-customs-airport.ts";
import { SIGN_RATES } from "@gameai/kit/games";
import { exercises } from "../../lib/exercises/checker.ts";

function arriving(vehicle, target, radius) {
  const offset = subtract(target, vehicle.position);
  return steerToward(
    vehicle,
    withLength(offset, vehicle.maxSpeed * Math.min(1, length(offset) / radius)),
  );
}

Deno.test("a force may be cut to the vehicle's top force, but must be right before the cut", () => {
  const cut = (factor) => (vehicle, ...rest) =>
    limit(scale(arriving(vehicle, ...rest), factor), vehicle.maxForce);
  assert.equal(steering.myArrive(cut(1)).status, "passed");
  assert.equal(steering.myArrive(cut(2)).status, "failed");
});

Deno.test("a policy that just misses its goal is told by how much", () => {
  const { judge, cases } = exercises.get(airport.shouldSearch);
  const [goal] = cases();
  assert.match(judge({ caught: 0.7, troubled: 0.0304 }, goal, goal), /3\.04% of the innocent/);
  assert.match(judge({ caught: 0.6499, troubled: 0.01 }, goal, goal), /64\.99% of carriers/);
});

Deno.test("a policy is told to move its limit only if that can help", () => {
  const ratios = (signs) => signs.map((it) => SIGN_RATES[it].carrier / SIGN_RATES[it].innocent);
  const adviceAt = (limit, combine, start) =>
    airport.shouldSearch((signs) => ratios(signs).reduce(combine, start) > limit).advice;
  for (const limit of [13, 14]) {
    assert.match(adviceAt(limit, (a, b) => a + b, 0), /way that you weigh/);
  }
  assert.match(adviceAt(10, (a, b) => a * b, 1), /ask for stronger evidence/);
  assert.match(adviceAt(100, (a, b) => a * b, 1), /Accept less evidence/);
});
