/** Decides where the panels of one row go, at whatever width the page allows. */
import type { Box } from "../../math/geometry.ts";
import { requireFinite, requirePositive } from "../../math/require.ts";
import { LINE_HEIGHT, textWidth, wrap } from "./text.ts";

/** One panel of a figure. */
export interface PanelSpec {
  /** The part of the world that it shows. */
  readonly world: Box;
  /** Written above the panel. The default is none. */
  readonly title?: string;
  /** The axes' names with their units, such as `["x (m)", "y (m)"]`. The default is no axes. */
  readonly axes?: readonly [string, string];
  /**
   * - "world" keeps circles round, and is the default.
   * - "cells" is the same, with the axes' numbers in the middle of the cells.
   * - "chart" fills the width, is `height` tall, and has y growing upward.
   * - "pixels" is never scaled and has no background. Use it for tables.
   */
  readonly kind?: "world" | "cells" | "chart" | "pixels";
  /** The most pixels tall that it may be. The default is 420, or 160 for a chart. A slide scales it. */
  readonly height?: number;
  /** Whether the reader of a live figure can zoom into it, and pan. The default is false. */
  readonly zoomable?: boolean;
}

export const PANEL_KEYS = ["world", "title", "axes", "kind", "height", "zoomable"] as const;

/** The axes of a panel that is measured in metres. */
export const METRES = ["x (m)", "y (m)"] as const;

/** How panels give way to a room of fixed height. */
export interface Give {
  /** Multiplies each panel's `height`. */
  readonly stretch: number;
  /** Narrower than this, panels go one above another. */
  readonly narrowest: number;
  /** Which axes are drawn round panels that are twins: all, only the outer ones, or none. */
  readonly twinAxes: "all" | "outer" | "none";
}

export const NO_GIVE: Give = { stretch: 1, narrowest: 250, twinAxes: "all" };

/** Where a panel lies, the lines of its title, and which of its axes are drawn. */
export interface Place {
  readonly frame: Box;
  readonly title: string[];
  readonly axes: { readonly x: boolean; readonly y: boolean };
}

export const TITLE_SIZE = 15;

const GAP = 16;
const LOWEST_CHART = 60;
const AXES = { left: 52, right: 8, bottom: 42 };

/** Whether there are several panels, and all have the same axes. */
function areTwins(specs: readonly PanelSpec[]): boolean {
  const keys = specs.map(({ world, axes, kind }) => JSON.stringify([world, axes, kind]));
  return specs.length > 1 && keys.every((key) => key === keys[0]);
}

/** Splits panels into lines of equal count, as few as fit. */
function intoLines(specs: readonly PanelSpec[], width: number, narrowest: number): PanelSpec[][] {
  const least = (spec: PanelSpec) => GAP + (spec.kind === "pixels" ? spec.world.width : narrowest);
  for (let lineCount = 1;; lineCount++) {
    const count = Math.ceil(specs.length / lineCount);
    const lines = Array.from(
      { length: Math.ceil(specs.length / count) },
      (_, i) => specs.slice(i * count, (i + 1) * count),
    );
    const fits = lines.every((line) =>
      line.reduce((sum, spec) => sum + least(spec), -GAP) <= width
    );
    if (fits || count === 1) return lines;
  }
}

/** A panel's size and title when it may be `most` pixels wide, and the width that it uses. */
function measure(spec: PanelSpec, most: number, stretch: number) {
  const { world, kind } = spec;
  requireFinite("world.x", world?.x);
  requireFinite("world.y", world.y);
  requirePositive("world.width", world.width);
  requirePositive("world.height", world.height);
  const zoom = kind === "pixels"
    ? 1
    : Math.min(most / world.width, stretch * (spec.height ?? 420) / world.height);
  const size = kind === "chart"
    ? { width: most, height: Math.max(LOWEST_CHART, stretch * (spec.height ?? 160)) }
    : { width: world.width * zoom, height: world.height * zoom };
  const line = (kind === "pixels" ? size.width : most) + GAP;
  const title = spec.title ? wrap(spec.title, line, TITLE_SIZE) : [];
  const widest = Math.max(size.width, ...title.map((it) => textWidth(it, TITLE_SIZE) - GAP));
  return { size, title, widest };
}

/** The place of each panel, from the top of `area`, and how far down and right they reach. */
export function layOut(
  specs: readonly PanelSpec[],
  area: Omit<Box, "height">,
  { stretch, narrowest, twinAxes }: Give,
): { places: Place[]; bottom: number; right: number } {
  const places: Place[] = [];
  const lines = intoLines(specs, area.width, narrowest);
  let rule = twinAxes !== "all" && areTwins(specs) ? twinAxes : "all";
  if (rule === "none" && specs[0].kind === "chart") rule = "outer";
  let [bottom, right] = [area.y, area.x];
  for (const line of lines) {
    const top = bottom;
    const axes = line.map((spec, i) => {
      const has = (isOuter: boolean) =>
        spec.axes !== undefined && (rule === "all" || (rule === "outer" && isOuter));
      return { x: has(line === lines.at(-1)), y: has(i === 0) };
    });
    const lefts = axes.map(({ y }) => y ? AXES.left : 0);
    const margins = line.map((spec, i) => lefts[i] + (spec.axes ? AXES.right : 0));
    const fixed = line.filter((spec) => spec.kind === "pixels");
    const taken = fixed.reduce((sum, spec) => sum + spec.world.width, GAP * (line.length - 1));
    const count = lines[0].length - fixed.length || 1;
    const room = (area.width - taken) / count;
    const parts = line.map((spec, i) => {
      const margin = rule === "outer" ? AXES.right + lefts[0] / count : margins[i];
      return measure(spec, Math.max(1, room - margin), stretch);
    });
    const outers = parts.map(({ widest }, i) => margins[i] + widest + GAP);
    const titleHeight = 6 + LINE_HEIGHT * Math.max(...parts.map(({ title }) => title.length));
    let x = area.x + Math.max(0, area.width + GAP - outers.reduce((a, b) => a + b)) / 2;
    line.forEach((spec, i) => {
      const { size, title } = parts[i];
      const y = top + (spec.title ? titleHeight : spec.axes ? 6 : 0);
      const frame = { x: Math.round(x + lefts[i]), y: Math.round(y), ...size };
      places.push({ frame, title, axes: axes[i] });
      bottom = Math.max(bottom, y + size.height + (axes[i].x ? AXES.bottom : 0) + 8);
      x += outers[i];
      right = Math.max(right, x - GAP);
    });
  }
  return { places, bottom, right };
}
