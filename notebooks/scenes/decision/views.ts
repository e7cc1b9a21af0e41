/** Small worlds to draw beside a machine's diagram. Being public, they reach a figure by name. */
import { add, fromAngle, scale, subtract, vec, type Vec2 } from "@gameai/kit";
import { colours } from "../../../lib/figures/engine.ts";
import type { BrainView } from "./board.ts";

const house: BrainView<{ position: Vec2 }> = {
  world: { x: 0, y: 0, width: 10, height: 7 },
  draw(pen, child, colour) {
    ["playroom", "kitchen", "bedroom", "bathroom"].forEach((name, i) => {
      const corner = vec(5 * (i % 2), 3.5 * Math.floor(i / 2));
      pen.box({ ...corner, width: 5, height: 3.5 }, { stroke: colours.wall, width: 2 });
      pen.text(add(corner, vec(2.5, 0.6)), name, { colour: colours.muted });
    });
    pen.circle(child.position, 0.5, { fill: colour });
  },
};

const lamp: BrainView<{ isLit: boolean }> = {
  world: { x: 0, y: 0, width: 4, height: 2.5 },
  axes: undefined,
  height: 150,
  draw(pen, { isLit }) {
    const bulb = vec(2, 1.1);
    if (isLit) pen.circle(bulb, 1, { fill: colours.yellow, opacity: 0.35 });
    pen.line([vec(2, 0), bulb], { width: 3 });
    pen.circle(bulb, 0.35, { fill: isLit ? colours.yellow : colours.faint, stroke: colours.ink });
  },
};

const sky: typeof BRAIN_VIEWS.sky = {
  world: { x: 0, y: 0, width: 120, height: 80 },
  draw(pen, { position, heading, target, blast }, colour) {
    pen.dot(target, 6, { fill: colours.wall });
    pen.text(target, "target", { offset: vec(0, -15), size: 13 });
    if (blast > 0) return pen.circle(position, blast, { fill: colour, opacity: 0.6 });
    pen.arc(position, 45, heading - Math.PI / 4, heading + Math.PI / 4, {
      fill: colour,
      opacity: 0.15,
    });
    pen.line([position, subtract(position, scale(fromAngle(heading), 9))], {
      stroke: colour,
      opacity: 0.5,
    });
    pen.agent({
      id: "missile",
      position,
      heading: fromAngle(heading),
      radius: 3,
      shape: "dart",
      colour,
    });
  },
};

/** Ready-made values for the `view` of `brainPlayground` and `brainReplay`. */
export const BRAIN_VIEWS: {
  /** Someone in a house of four rooms, 10 m by 7 m. */
  readonly house: BrainView<{ position: Vec2 }>;
  /** A bulb in a stairwell. */
  readonly lamp: BrainView<{ isLit: boolean }>;
  /** A missile with its seeker's cone, and its target. */
  readonly sky: BrainView<{ position: Vec2; heading: number; target: Vec2; blast: number }>;
} = { house, lamp, sky };
