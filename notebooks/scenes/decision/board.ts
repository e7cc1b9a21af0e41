/** Arranges a brain's diagram, its timeline and a view of its world on one sheet. */
import { clamp } from "@gameai/kit";
import {
  type LegendEntry,
  METRES,
  type PanelSpec,
  type Pen,
  SERIES,
  type Sheet,
} from "../../../lib/figures/engine.ts";
import type { Diagram } from "./diagram.ts";
import { diagramPanel, drawMachine, drawTree, TREE_LEGEND } from "./draw_diagram.ts";
import type { Glimpse } from "./mind.ts";
import { drawTimeline, type TimelineLook, timelinePanel } from "./timeline.ts";

/** A picture of the world that a brain lives in. Its axes are in metres unless it names others. */
export interface BrainView<C> extends PanelSpec {
  /** It runs in the page. `colour` is that of the present activity's lane in the timeline. */
  draw(pen: Pen, context: C, colour: string): void;
  /** What the colours in the view mean. */
  readonly legend?: readonly LegendEntry[];
}

/** One moment of a run. */
export interface Board<C> {
  readonly diagram: Diagram;
  readonly glimpse: Glimpse;
  readonly timeline: TimelineLook;
  readonly view?: BrainView<C>;
  readonly context: C;
  readonly seek?: (time: number) => void;
}

/** Pixels. */
const LEAST_WIDTH = { view: 330, timeline: 330 };
const VIEW_HEIGHT = 260;

/** A slide enlarges a small diagram. */
function zoomOnSlide({ width, height }: Diagram, hasView: boolean): number {
  return clamp(Math.min((hasView ? 420 : 800) / width, 220 / height), 1, 1.6);
}

/** The view goes beside the diagram if there is room, or else beside the timeline, or else alone. */
export function drawBoard<C>(
  sheet: Sheet,
  { diagram, glimpse, timeline, view, context, seek }: Board<C>,
): void {
  const room = sheet.width - 20;
  const colour = SERIES[Math.max(0, timeline.lanes.indexOf(glimpse.activity)) % SERIES.length];
  const zoom = sheet.isOnSlide && sheet.brevity === 0
    ? zoomOnSlide(diagram, view !== undefined)
    : 1;
  const isByDiagram = view && zoom * diagram.width + LEAST_WIDTH.view <= room;
  const isByTimeline = view && !isByDiagram && LEAST_WIDTH.timeline + LEAST_WIDTH.view <= room;
  const parts = {
    view: {
      spec: { axes: sheet.isOnSlide ? undefined : METRES, height: VIEW_HEIGHT, ...view! },
      draw: (pen: Pen) => view!.draw(pen, context, colour),
    },
    diagram: {
      spec: diagramPanel(diagram, room, sheet.brevity, zoom),
      draw: (pen: Pen) =>
        glimpse.reports
          ? drawTree(pen, diagram, glimpse.reports)
          : drawMachine(pen, diagram, { ...glimpse.light, colour }),
    },
    timeline: {
      spec: timelinePanel(timeline, isByTimeline ? room / 2 - 10 : room),
      draw: (pen: Pen) => drawTimeline(pen, timeline, seek),
    },
  };
  // Where a slide cannot hold all three, the timeline goes first, and then the view.
  const brief = [["diagram" as const], ...view && sheet.brevity < 2 ? [["view" as const]] : []];
  const rows: (keyof typeof parts)[][] = sheet.brevity > 0
    ? brief
    : isByDiagram
    ? [["view", "diagram"], ["timeline"]]
    : isByTimeline
    ? [["view", "timeline"], ["diagram"]]
    : [...view ? [["view" as const]] : [], ["diagram"], ["timeline"]];
  for (const row of rows) {
    sheet.row(row.map((name) => parts[name].spec)).forEach((pen, i) => parts[row[i]].draw(pen));
    if (row.includes("view")) sheet.legend(view!.legend ?? []);
    if (row.includes("diagram") && glimpse.reports) sheet.legend(TREE_LEGEND);
  }
}
