/** Draws the people in an airport, and the chart of its queues. */
import { add, inBox, rightOf, scale, type Segment, type Vec2, visibleArea } from "@gameai/kit";
import { type AirportActivity, OFFICER_CONE, type QueueSample } from "@gameai/kit/games";
import { colours, type LegendEntry, type Pen, type Sheet } from "../../../lib/figures/engine.ts";
import type { HallSnapshot } from "./snapshot.ts";

/** The colours of passengers, by what they are doing. */
const ACTIVITIES: { label: string; colour: string; doing: (AirportActivity | undefined)[] }[] = [
  { label: "walking", colour: colours.blue, doing: ["walking"] },
  { label: "queueing", colour: colours.orange, doing: ["queueing"] },
  { label: "at a desk", colour: colours.purple, doing: ["at a desk"] },
  {
    label: "waiting",
    colour: colours.green,
    doing: ["at the belt", "waiting for family", "waiting"],
  },
  { label: "stopped", colour: colours.red, doing: ["stopped"] },
];

/** The key to the people and their bags. */
export const HALL_LEGEND: readonly LegendEntry[] = [
  ...ACTIVITIES.map(({ label, colour }) => ({ label, colour, mark: "dot" as const })),
  { label: "officer", colour: colours.ink, mark: "dot" },
  { label: "bag", colour: colours.mud },
];

/** In metres, a body is this wide with its shoulders. It is drawn no smaller than 2.4 pixels. */
const radiusIn = (pen: Pen) => Math.max(0.24, 2.4 / pen.zoom);

function drawBag(pen: Pen, { x, y }: Vec2, size: number): void {
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  if (inBox(pen.world, { x, y })) pen.box(box, { fill: colours.mud });
}

/** Draws what each officer can see. */
export function drawCones(pen: Pen, { officers }: HallSnapshot, walls: readonly Segment[]): void {
  for (const officer of officers) {
    pen.polygon(visibleArea(officer, OFFICER_CONE, walls), { fill: colours.yellow, opacity: 0.2 });
  }
}

/** Draws the bags and the people, who can be clicked for their cards. */
export function drawPeople(pen: Pen, { passengers, officers, bags }: HallSnapshot): void {
  const radius = radiusIn(pen);
  const inView = passengers.filter(({ position }) => inBox(pen.world, position));
  for (const { position, route } of [...inView, ...officers]) {
    if (route) pen.line([position, ...route], { stroke: colours.ink, dashed: true, width: 1 });
  }
  for (const bag of bags) drawBag(pen, bag, 0.36);
  for (const { position, heading, luggage } of inView) {
    const beside = add(position, scale(add(rightOf(heading), scale(heading, -0.7)), 1.2 * radius));
    if (luggage) drawBag(pen, beside, radius * (luggage === "bag" ? 1.1 : 2.1));
  }
  for (const activity of ACTIVITIES) {
    for (const person of inView.filter((it) => activity.doing.includes(it.activity))) {
      pen.agent({
        ...person,
        heading: undefined,
        radius,
        colour: activity.colour,
        forceScale: 0.3,
      });
    }
  }
  for (const officer of officers) {
    pen.agent({ ...officer, radius: 1.4 * radius, colour: colours.ink });
  }
}

const LINE_COLOURS = [colours.orange, colours.purple, colours.blue, colours.red, colours.sky];

/** A chart has about this many points to a line, however long the run. */
const MOST_POINTS = 240;

/** Adds the chart of how many have been waiting where, up to the time `now`. */
export function addQueueChart(sheet: Sheet, samples: readonly QueueSample[], now: number): void {
  const stride = Math.ceil(samples.length / MOST_POINTS);
  const shown = samples.filter(({ time }, i) => time <= now && i % stride === 0);
  const most = samples.reduce(
    (top, it) => Math.max(top, it.heldOnBoard, ...Object.values(it.waiting)),
    20,
  );
  const minutes = Math.max(10, 5 * Math.ceil(Math.max(now, samples.at(-1)?.time ?? 0) / 300));
  const pen = sheet.panel({
    kind: "chart",
    height: 100,
    world: { x: 0, y: 0, width: minutes, height: 20 * Math.ceil(1.05 * most / 20) },
    axes: [sheet.isOnSlide ? "Time (min)" : "Time since the first door opened (min)", "People"],
  });
  const latest = samples.findLast(({ time }) => time <= now);
  const key: LegendEntry[] = Object.entries(latest?.waiting ?? {}).map(([name, count], i) => {
    const colour = name === "Belts" ? colours.green : LINE_COLOURS[i % LINE_COLOURS.length];
    const points = shown.map(({ time, waiting }) => ({ x: time / 60, y: waiting[name] }));
    pen.line(points, { stroke: colour, width: 2 });
    return { label: `${name}: ${count} waiting`, colour, mark: "line" as const };
  });
  // One or two wait for the door to clear at any time. More are held because the hall is full.
  if (latest && samples.some(({ heldOnBoard }) => heldOnBoard > 2)) {
    const points = shown.map(({ time, heldOnBoard }) => ({ x: time / 60, y: heldOnBoard }));
    pen.line(points, { stroke: colours.muted, width: 2, dashed: true });
    key.push({
      label: `Held on board: ${latest.heldOnBoard}`,
      colour: colours.muted,
      mark: "dashes",
    });
  }
  pen.line([{ x: now / 60, y: 0 }, { x: now / 60, y: pen.world.height }], { width: 1 });
  sheet.legend(key);
}

/** Says where everyone is. */
export function headCount({ passengers, exited, detained }: HallSnapshot, total: number): string {
  const toCome = total - passengers.length - exited - detained;
  return `${toCome} still to come, ${passengers.length} in the hall, ${exited} out, ${detained} detained.`;
}
