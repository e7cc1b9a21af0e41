/** A next-hop table beside its level, read one entry at a time. */
import {
  equals,
  type FloorPlan,
  type NextHopTable,
  type Waypoints,
  withNextHops,
} from "@gameai/kit";
import { colours, type Pen, type Scene, slider } from "../../../lib/figures/engine.ts";
import { pictureAndAside } from "../on_slide.ts";
import { drawPlan, drawRoute, drawWaypoints, planPanel } from "./draw_level.ts";
import { Steps } from "./steps.ts";

/** What the next-hop playground shows. */
export interface NextHopSettings {
  /** The level, which is drawn under the graph. */
  readonly plan: FloorPlan;
  /** The graph from which the table is made. */
  readonly waypoints: Waypoints;
  /** The number of the waypoint at which the trip starts. */
  readonly from: number;
  /** The number of the waypoint at which it ends. */
  readonly to: number;
}

const CELL = 21;
/** Room for the numbers and the name of an axis. */
const HEAD = 2 * CELL;

/** Draws the table, with the entries of `read` marked in column `to`. */
function drawTable(pen: Pen, { next }: NextHopTable, to: number, read: number[]): void {
  const cell = (column: number, row: number) => ({
    x: HEAD + column * CELL,
    y: HEAD + row * CELL,
    width: CELL,
    height: CELL,
  });
  const middle = (column: number, row: number) => ({
    x: HEAD + (column + 0.5) * CELL,
    y: HEAD + (row + 0.5) * CELL,
  });
  const centre = (next.length - 1) / 2;
  pen.box({ ...cell(to, 0), height: next.length * CELL }, { fill: colours.sky, opacity: 0.25 });
  for (const row of read) pen.box(cell(to, row), { fill: colours.orange, opacity: 0.6 });
  if (read.length > 0) pen.box(cell(to, read.at(-1)!), { stroke: colours.red, width: 2.5 });
  pen.text(middle(centre, -2), "going to");
  pen.text(middle(-2, centre), "standing at", { upright: true });
  next.forEach((hops, row) => {
    for (const at of [middle(row, -1), middle(-1, row)]) {
      pen.text(at, `${row}`, { size: 12, bold: true, colour: colours.blue });
    }
    hops.forEach((hop, column) => {
      const colour = column === to ? colours.ink : colours.muted;
      pen.text(middle(column, row), hop < 0 ? "-" : `${hop}`, { size: 12, colour });
    });
  });
}

export const scene: Scene<NextHopSettings> = {
  name: "mesh/next_hop",
  open({ plan, waypoints, from, to }) {
    const { table, points } = withNextHops(waypoints);
    const trip = { from, to };
    const timeline = new Steps("hop", 1);
    let hops: number[] = [];
    const onChange = () => {
      hops = [trip.from];
      for (let at = trip.from; at !== trip.to && table.next[at][trip.to] >= 0;) {
        hops.push(at = table.next[at][trip.to]);
      }
      timeline.resize(hops.length - 1);
    };
    onChange();
    const range = { min: 0, max: points.length - 1, step: 1, onChange };
    const side = HEAD + points.length * CELL + 2;
    return {
      alt: "Numbered waypoints beside their next-hop table. A trip reads down one column.",
      help: "Click a waypoint to go there, or an entry of the table to make that trip.",
      timeline,
      controls: [
        slider(trip, "from", { label: "From", ...range }),
        slider(trip, "to", { label: "To", ...range }),
      ],
      draw(sheet) {
        const [map, grid] = pictureAndAside(sheet, planPanel(plan), {
          kind: "pixels",
          world: { x: 0, y: 0, width: side, height: side },
        });
        const walked = hops.slice(0, timeline.position + 1);
        drawPlan(map, plan);
        drawWaypoints(map, waypoints);
        drawRoute(map, walked.map((hop) => points[hop]));
        drawWaypoints(map, { points, links: [] }, { numbers: true });
        drawTable(grid, table, trip.to, walked.slice(0, -1));
        map.onPointer = ({ phase, point }) => {
          const clicked = points.findIndex((it) => equals(it, point, 16 / map.zoom));
          if (phase !== "down" || clicked < 0) return;
          trip.to = clicked;
          onChange();
        };
        grid.keyStep = CELL;
        grid.onPointer = ({ phase, point }) => {
          const [to, from] = [point.x, point.y].map((it) => Math.floor((it - HEAD) / CELL));
          if (phase !== "down" || !points[from] || !points[to]) return;
          Object.assign(trip, { from, to });
          onChange();
        };
        sheet.caption(
          hops.at(-1) !== trip.to
            ? `There is no way from ${trip.from} to ${trip.to}.`
            : `Going to ${trip.to}, so reading column ${trip.to}: ${walked.join(" → ")}.`,
        );
      },
    };
  },
};
