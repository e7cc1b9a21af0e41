/** A whole evacuation in one call. */
import type { Vec2 } from "../../math/vec2.ts";
import { discardFrame, packedFrame } from "../../fast/packed_frame.ts";
import { type CrowdPlan, Evacuation } from "./evacuation.ts";
import type { CrowdStyle } from "./style.ts";

/** Where everyone who is still inside stands at one moment. An id is an index in `people`. */
export type CrowdFrame = { time: number; people: { id: number; position: Vec2 }[] };

/** What happened. Someone who did not get out has no exit time. */
export type CrowdRun = { frames: CrowdFrame[]; exitTimes: (number | undefined)[] };

/** Whenever the frames hold more positions than this, every other frame is dropped. */
const MOST_POSITIONS = 1_500_000;
/** After this many, or with this many people, frames are stored as bare numbers, in a fifth of the room. */
const PLAIN = { positions: 50_000, people: 2000 };

/**
 * Walks people to the exits, until all have left or `seconds` have passed. There is a frame every
 * 0.1 s, unless the run is very large, and always one of the start and one of the end.
 *
 * ```ts
 * const { exitTimes } = simulateCrowd({
 *   outline: cornersOf({ x: 0, y: 0, width: 12, height: 2 }),
 *   exits: [cornersOf({ x: 11, y: 0, width: 1, height: 2 })],
 *   people: [{ position: vec(1, 1), speed: 1 }],
 *   seconds: 20,
 * });
 * Math.round(exitTimes[0]!); // 10
 * ```
 */
export function simulateCrowd(plan: CrowdPlan & CrowdStyle & { seconds: number }): CrowdRun {
  const run = new Evacuation(plan);
  let [steps, stride, positions] = [0, 1, 0];
  const snapshot = (): CrowdFrame => {
    const { time, world: { agents } } = run;
    const isLarge = positions > PLAIN.positions || plan.people.length > PLAIN.people;
    if (isLarge) return packedFrame(time, agents);
    return { time, people: agents.map(({ id, position }) => ({ id, position })) };
  };
  let frames = [snapshot()];
  const exitTimes = run.run(plan.seconds, () => {
    if (++steps % stride !== 0) return;
    frames.push(snapshot());
    positions += run.world.agents.length;
    if (positions <= MOST_POSITIONS) return;
    frames.filter((_, i) => i % 2 === 1).forEach(discardFrame);
    frames = frames.filter((_, i) => i % 2 === 0);
    [stride, positions] = [2 * stride, positions / 2];
  });
  if (frames[frames.length - 1].time < run.time) frames.push(snapshot());
  return { frames, exitTimes };
}
