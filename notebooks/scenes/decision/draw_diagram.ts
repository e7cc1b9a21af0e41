/** Draws a laid-out machine or tree, with its active part lit. */
import {
  add,
  type Box,
  distance,
  fromAngle,
  type NodeReport,
  normalise,
  rightOf,
  scale,
  type StateChange,
  subtract,
  type Vec2,
} from "@gameai/kit";
import { colours, type LegendEntry, type PanelSpec, Pen } from "../../../lib/figures/engine.ts";
import { type Diagram, DIAGRAM_TEXT, type DiagramEdge, type DiagramNode } from "./diagram.ts";
import { requireKnownKeys } from "../../../lib/math/options.ts";

/** What is lit in a machine's diagram. */
export interface MachineLight {
  /** The active states. */
  readonly path?: readonly string[];
  /** The index of the transition that fired last. */
  readonly transition?: number;
  /** The default is orange. */
  readonly colour?: string;
}

type Paint = { colour: string; dashed?: boolean; badge?: string } | undefined;

/** Each status has a badge as well as a colour. */
const REPORTS = {
  success: { colour: colours.green, badge: "S" },
  failure: { colour: colours.red, badge: "F" },
  running: { colour: colours.blue, badge: "R" },
  interrupted: { colour: colours.purple, badge: "I", dashed: true },
};

/** The key to a lit tree. */
export const TREE_LEGEND: readonly LegendEntry[] = Object.entries(REPORTS)
  .map(([name, { colour, badge }]) => ({ label: `${badge} ${name}`, colour, mark: "dot" }));

/** On a slide with no other way to fit, a diagram closes up this far round its text. */
const TIGHTEST = 0.85;

/** A panel for a diagram, at most `width` pixels wide. Pass `sheet.width - 20` and `sheet.brevity`. */
export function diagramPanel(diagram: Diagram, width = 740, brevity = 0, mostZoom = 1): PanelSpec {
  const zoom = Math.min(brevity < 2 ? mostZoom : TIGHTEST, width / diagram.width);
  return {
    kind: "pixels",
    world: { x: 0, y: 0, width: zoom * diagram.width, height: zoom * diagram.height },
  };
}

/** What to light for a running machine. */
export function machineLight(
  machine: { readonly path: readonly string[]; readonly log: readonly StateChange[] },
): MachineLight {
  return { path: machine.path, transition: machine.log.at(-1)?.transition };
}

function roundedCorners({ x, y, width, height }: Box, radius: number): Vec2[] {
  const [left, right, top, bottom] = [
    x + radius,
    x + width - radius,
    y + radius,
    y + height - radius,
  ];
  const steps = radius > 8 ? 5 : 2;
  return [[right, bottom], [left, bottom], [left, top], [right, top]].flatMap(([x, y], corner) =>
    Array.from(
      { length: steps + 1 },
      (_, i) => add({ x, y }, scale(fromAngle((corner + i / steps) * Math.PI / 2), radius)),
    )
  );
}

function drawNode(pen: Pen, { shape, text, box }: DiagramNode, paint: Paint): void {
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const size = DIAGRAM_TEXT.node * pen.zoom;
  if (shape === "dot") {
    pen.circle(
      centre,
      box.width / 2,
      text ? { fill: colours.paper, stroke: colours.ink } : { fill: colours.ink },
    );
    if (text) pen.text(centre, text, { size: 0.9 * size, bold: true });
    return;
  }
  const isGroup = shape === "group";
  const outline = roundedCorners(box, shape === "pill" ? box.height / 2.2 : isGroup ? 10 : 3);
  pen.polygon(outline, { fill: isGroup ? colours.panel : colours.paper });
  if (paint) pen.polygon(outline, { fill: paint.colour, opacity: isGroup ? 0.08 : 0.28 });
  pen.polygon(outline, {
    stroke: paint?.colour ?? colours.muted,
    width: paint ? 3 : 1.25,
    dashed: shape === "note" || paint?.dashed,
  });
  const colour = shape === "note" ? colours.muted : colours.ink;
  if (isGroup) {
    pen.text({ x: box.x + 10, y: box.y + 14 }, text, { size, bold: true, align: "start" });
  } else pen.text(centre, text, { size, colour, bold: Boolean(paint) });
  if (!paint?.badge) return;
  const corner = { x: box.x + box.width - 3, y: box.y + 4 };
  pen.circle(corner, 7.5, { fill: paint.colour });
  pen.text(corner, paint.badge, { size: 0.75 * size, bold: true, colour: colours.paper });
}

function drawEdge(pen: Pen, { points, tip }: DiagramEdge, paint: Paint): void {
  const stroke = paint?.colour ?? colours.muted;
  pen.line(points, { stroke, width: paint ? 3 : 1.25, dashed: paint?.dashed });
  if (!tip) return;
  const along = normalise(
    subtract(tip, points.findLast((it) => distance(it, tip) > 5) ?? points[0]),
  );
  const neck = subtract(tip, scale(along, 10));
  const barb = scale(rightOf(along), paint ? 5.5 : 4);
  pen.polygon([tip, add(neck, barb), subtract(neck, barb)], { fill: stroke });
}

/** Fits the diagram into the panel of `outer`, whatever that panel's units. */
function drawDiagram(
  outer: Pen,
  { width, height, nodes, edges }: Diagram,
  paintNode: (key: DiagramNode["key"]) => Paint,
  paintEdge: (key: number) => Paint,
): void {
  const { frame } = outer;
  const zoom = Math.min(frame.width / width, frame.height / height);
  const pen = new Pen({ x: 0, y: 0, width, height }, {
    ...frame,
    width: zoom * width,
    height: zoom * height,
  });
  const paintOf = ({ key }: DiagramEdge) => key === undefined ? undefined : paintEdge(key);
  for (const node of nodes) if (node.shape === "group") drawNode(pen, node, paintNode(node.key));
  for (const edge of edges) drawEdge(pen, edge, paintOf(edge));
  for (const node of nodes) if (node.shape !== "group") drawNode(pen, node, paintNode(node.key));
  for (const edge of edges) {
    const { lines = [], at } = edge.label ?? {};
    lines.forEach((line, i) =>
      pen.text(add(at!, { x: 0, y: (i - (lines.length - 1) / 2) * DIAGRAM_TEXT.line }), line, {
        size: DIAGRAM_TEXT.label * zoom,
        bold: Boolean(paintOf(edge)),
        halo: true,
      })
    );
  }
  outer.shapes.push(...pen.shapes);
}

/** Draws a machine's diagram so as to fill the pen's panel. */
export function drawMachine(
  pen: Pen,
  diagram: Diagram,
  light: MachineLight = {},
): void {
  requireKnownKeys("drawMachine", light, ["path", "transition", "colour"]);
  const { path = [], transition, colour = colours.orange } = light;
  drawDiagram(
    pen,
    diagram,
    (key) => path.includes(key as string) ? { colour } : undefined,
    (key) => key === transition ? { colour } : undefined,
  );
}

/** Draws a tree's diagram so as to fill the pen's panel. `reports` are those of a `BehaviourTree`. */
export function drawTree(pen: Pen, diagram: Diagram, reports: readonly NodeReport[] = []): void {
  const paint = (key: DiagramNode["key"]) => {
    const report = reports[key as number];
    return report && REPORTS[report];
  };
  drawDiagram(pen, diagram, paint, paint);
}
