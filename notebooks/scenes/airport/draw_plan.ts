/** Draws an airport's floor: its rooms, furniture, ropes and names. */
import { boundsOf, type Box, cornersOf, inBox, type Vec2 } from "@gameai/kit";
import { airportFurniture, type AirportPlan, type CounterPlan } from "@gameai/kit/games";
import {
  colours,
  METRES,
  type PanelSpec,
  type Pen,
  textWidth,
} from "../../../lib/figures/engine.ts";

/** The parts of an airport that a figure can close in on. */
export const AIRPORT_VIEWS = ["whole", "corridor", "passport", "baggage", "customs"] as const;

/** One of the {@link AIRPORT_VIEWS}. "customs" takes in the belts too. */
export type AirportView = typeof AIRPORT_VIEWS[number];

/** Below this many pixels to a metre, the words on the floor are set smaller. */
const ZOOM_FOR_WORDS = 7;

const middleOf = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 });

function boxOf(plan: AirportPlan, view: AirportView): Box {
  const { outline, labels, gates, passport, belts, customs, exit } = plan;
  const beltCorners = belts.flatMap(({ box }) => cornersOf(box));
  switch (view) {
    case "corridor":
      return boundsOf([...gates.map(({ at }) => at), ...plan.corridor.line], 3.6);
    case "passport": {
      const places = passport.queues.flatMap((
        { line, desks },
      ) => [...line, ...desks.map((it) => it.at)]);
      return boundsOf([...places, ...cornersOf(passport.meeting), plan.corridor.line.at(-1)!], 2.6);
    }
    case "baggage":
      return boundsOf([...beltCorners, ...cornersOf(passport.meeting)], 6);
    case "customs": {
      const rooms = [customs.red, customs.holdingRoom, exit].flatMap(cornersOf);
      return boundsOf([...beltCorners, ...rooms], 3.4);
    }
    default:
      return boundsOf([...outline, ...labels.map(({ at }) => at)], 1.4);
  }
}

/** The panel that shows an airport, or a part of it. */
export function airportPanel(plan: AirportPlan, view: AirportView = "whole"): PanelSpec {
  const box = boxOf(plan, view);
  // A tall part is widened, to fill the figure and leave room for a card.
  const world = { ...box, width: Math.max(box.width, 1.45 * box.height) };
  return { world, axes: METRES, height: 460, zoomable: true };
}

/** A slide raises all text to this size, whatever it is written in. */
const SLIDE_TEXT = 14;

/** Returns whether its name is still to be written, because only a slide's text is too large for it. */
function drawCounter(
  pen: Pen,
  counter: CounterPlan & { open?: boolean },
  isOnSlide: boolean,
): boolean {
  const { name, box, open = true } = counter;
  pen.box(box, { fill: open ? colours.muted : colours.faint });
  const [across, along] = [box.width, box.height].sort((a, b) => a - b).map((it) => it * pen.zoom);
  const size = Math.min(13, Math.floor(across - 0.5));
  const label = open ? name : "shut";
  const upright = box.height > box.width;
  if (size < 9) return false;
  if (isOnSlide && (across < SLIDE_TEXT || along < textWidth(label, SLIDE_TEXT))) return true;
  const colour = open ? colours.paper : colours.muted;
  pen.text(middleOf(box), label, { size, colour, upright, bold: open, optional: true });
  return false;
}

/**
 * Draws the floor and all that never moves. `tint` paints between the floor and the furniture. On a
 * slide, where text is larger, a name that does not fit on its desk goes under it or is left out.
 */
export function drawAirportPlan(
  pen: Pen,
  plan: AirportPlan,
  tint?: () => void,
  isOnSlide = false,
): void {
  const { customs, exit } = plan, { ropes, counters } = airportFurniture(plan);
  pen.box(pen.world, { fill: colours.panel });
  pen.polygon(plan.outline, { fill: colours.paper });
  pen.box(customs.green, { fill: colours.green, opacity: 0.14 });
  pen.box(customs.red, { fill: colours.red, opacity: 0.14 });
  pen.box(customs.holdingRoom, { fill: colours.muted, opacity: 0.14 });
  pen.box(exit, { fill: colours.faint });
  for (const { box } of plan.places ?? []) pen.box(box, { fill: colours.sky, opacity: 0.25 });
  tint?.();
  for (const { from, to } of ropes) {
    pen.line([from, to], { stroke: colours.mud, width: 1 });
  }
  for (const wall of plan.walls) pen.box(wall, { fill: colours.wall });
  pen.polygon(plan.outline, { stroke: colours.wall, width: 2.5 });
  for (const { box } of plan.belts) {
    pen.box(box, { fill: colours.faint, stroke: colours.muted, width: 1 });
  }
  const unnamed = counters.filter((counter) => drawCounter(pen, counter, isOnSlide));

  const size = pen.zoom < ZOOM_FOR_WORDS ? 9 : 12;
  const write = (at: Vec2, text: string, style: Parameters<Pen["text"]>[2] = {}) => {
    if (inBox(pen.world, at)) {
      pen.text(at, text, { size, colour: colours.muted, optional: true, ...style });
    }
  };
  // Desks stand too close together for a name to go under each.
  for (const { name, box } of [customs.xRay, ...customs.tables]) {
    if (!unnamed.some((it) => it.name === name)) continue;
    write({ x: box.x, y: box.y + box.height }, name, { align: "start", offset: { x: 0, y: 7 } });
  }
  for (const { name, box } of plan.belts) {
    write(middleOf(box), `Belt ${name}`, { colour: colours.ink });
  }
  for (const { name, at } of plan.gates) {
    write(at, `Gate ${name}`, { align: "start", offset: { x: 1.2 * pen.zoom + 3, y: 2 } });
  }
  for (const { name, line } of [...plan.passport.queues, ...plan.queues ?? []]) {
    const { x, y, width, height } = boundsOf(line.slice(0, -1));
    const lines = name.split(" ");
    lines.forEach((word, i) =>
      write({ x: x + width, y: y + height }, word, {
        align: "start",
        size: size - 1,
        offset: { x: 2, y: size * (i + 1 - lines.length) },
      })
    );
  }
  const { red, green } = customs;
  const foot = { x: green.x + 0.3, y: green.y + green.height };
  write(foot, "Green channel", {
    colour: colours.green,
    halo: tint !== undefined,
    align: "start",
    offset: { x: 0, y: -7 },
  });
  write({ x: red.x + 0.8, y: red.y + 1.2 }, "Red channel", { colour: colours.red, align: "start" });
  for (const { name, box } of plan.places ?? []) {
    write(middleOf(box), name, { colour: colours.ink });
  }
  write(middleOf(customs.holdingRoom), "Holding");
  write(middleOf(exit), "Exit", {
    upright: exit.height > exit.width,
    bold: true,
    colour: colours.ink,
  });
  for (const { text, at } of plan.labels) {
    write(at, text, { size: size + 1, bold: true, colour: colours.ink });
  }
}
