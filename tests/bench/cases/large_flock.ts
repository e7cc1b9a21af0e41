/** The typed-array flock beside Yuka's at its best cell size, and how it grows with the count. */
import { memoryUsage } from "node:process";
import { makeLargeFlock, timeLargeFlock, tunedYuka } from "../flocks.ts";
import { bestOfRounds, type Result } from "../measure.ts";

/** The most of three tries, since a collection of older garbage meanwhile would hide some. */
function bytesPerBird(count: number): number {
  const tries = [1, 2, 3].map(() => {
    const before = memoryUsage().external;
    makeLargeFlock(count).tick(1 / 60);
    return memoryUsage().external - before;
  });
  return Math.round(Math.max(...tries) / count);
}

export function run(): Result[] {
  const [small, large] = [10_000, 100_000].map(bytesPerBird);
  const yuka = tunedYuka(10_000);
  const [ours, tenfold, peer] = bestOfRounds([
    () => timeLargeFlock(10_000),
    () => timeLargeFlock(100_000),
    yuka.time,
  ]);
  const details = [
    `10,000 birds: ${ours.toFixed(2)} ms a step against ${peer.toFixed(1)} ms`,
    `Yuka's cells: ${yuka.cellSize} m, the quickest of five sizes`,
    `100,000 birds: ${tenfold.toFixed(1)} ms a step, ${(tenfold / ours).toFixed(1)} times as long`,
    `arrays: ${small} bytes a bird for 10,000, and ${large} for 100,000`,
  ];
  return [{ case: "large-flock", peer: "yuka", ratio: peer / ours, details }];
}
