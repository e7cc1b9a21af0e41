/** A figure's page, filled from the top down with panels, legends and captions. */
import { refuseSlips } from "../../math/options.ts";
import type { Box } from "../../math/geometry.ts";
import { drawAxes } from "./axes.ts";
import { drawCard } from "./card.ts";
import { colours } from "./colours.ts";
import { type Give, layOut, NO_GIVE, PANEL_KEYS, type PanelSpec } from "./layout.ts";
import { raiseText, textsCutOff } from "./legible.ts";
import { Pen, pixelPen } from "./pen.ts";
import type { Drawing, TextStyle } from "./shapes.ts";
import { FONT_SIZE } from "./text.ts";
import { captionWords, type LegendEntry, legendWords, type Words } from "./words.ts";

export type { LegendEntry };

/** The width of a still, in pixels. A live figure is as wide as its page allows. */
export const STILL_WIDTH = 760;

export const MARGIN = 10;

/**
 * How a sheet of fixed height is divided. Column 0 has the picture, and column 1 is beside it.
 *
 * @internal
 */
export interface Plan extends Give {
  /** The width of column 1, or 0 for none. */
  readonly side: number;
  /** The rows of panels from this one on go in column 1. */
  readonly split: number;
  readonly brevity: number;
  /** The column of the legends and captions. */
  readonly words: number;
  /** The column of the page's controls, and their height there. */
  readonly controls: { readonly column: number; readonly height: number };
}

/**
 * What the room and the reader ask of a sheet.
 *
 * @internal
 */
export interface SheetOptions {
  readonly plan?: Plan;
  /** No text is smaller than this many pixels. */
  readonly leastText?: number;
  /** The part of each zoomable panel that is in view, where the whole is 1 by 1. */
  readonly inView?: Box;
}

/** The tops of a sheet's columns. */
export function columnsOf(width: number, side = 0): { x: number; y: number; width: number }[] {
  return [
    { x: MARGIN, y: MARGIN, width: width - side - 2 * MARGIN },
    { x: width - side + MARGIN, y: MARGIN, width: side - 2 * MARGIN },
  ];
}

function partOf({ x, y, width, height }: Box, part: Box): Box {
  const size = { width: part.width * width, height: part.height * height };
  return { x: x + part.x * width, y: y + part.y * height, ...size };
}

/** Collects one frame of a figure. */
export class Sheet {
  /** The pens of the panels, in order. */
  readonly pens: Pen[] = [];
  /** The captions, which are also read out to a screen reader. */
  readonly captions: string[] = [];
  /** Whether the sheet is for a slide, where whatever is left out makes the picture larger. */
  readonly isOnSlide: boolean;
  /** 0, unless the figure does not fit its slide. At 1 and then 2, leave out what matters least. */
  readonly brevity: number;
  /** The rows of panels that were asked for. @internal */
  readonly rows: (readonly PanelSpec[])[] = [];
  /** The words that wait until the panels are placed. @internal */
  readonly words: Words[] = [];
  readonly #ink = pixelPen();
  readonly #options: SheetOptions;
  readonly #columns: ReturnType<typeof columnsOf>;
  #fullWidth: number;

  /** Starts an empty sheet. `selected` is the id of the agent whose card is open. */
  constructor(
    width: number = STILL_WIDTH,
    readonly selected?: number | string,
    options: SheetOptions = {},
  ) {
    this.#fullWidth = width;
    this.#options = options;
    [this.isOnSlide, this.brevity] = [options.plan !== undefined, options.plan?.brevity ?? 0];
    this.#columns = columnsOf(width, options.plan?.side);
  }

  get #column(): ReturnType<typeof columnsOf>[0] {
    return this.#columns[this.rows.length >= (this.#options.plan?.split ?? Infinity) ? 1 : 0];
  }

  /** How many pixels the next row of panels has, with a margin of 10 on each side. */
  get width(): number {
    return this.#column.width + 2 * MARGIN;
  }

  /** Adds a panel on a line of its own, and returns the pen that draws in it. */
  panel(spec: PanelSpec): Pen {
    return this.row([spec])[0];
  }

  /** Adds panels side by side, or one above another where the sheet is too narrow. */
  row(specs: readonly PanelSpec[]): Pen[] {
    const { plan = NO_GIVE, inView } = this.#options;
    const { places, bottom, right } = layOut(specs, this.#column, plan);
    this.#column.y = bottom;
    this.#fullWidth = Math.max(this.#fullWidth, Math.floor(right));
    this.rows.push(specs);
    return specs.map((spec, i) => {
      refuseSlips("a panel", spec, PANEL_KEYS);
      const world = spec.zoomable && inView ? partOf(spec.world, inView) : spec.world;
      const pen = new Pen(world, places[i].frame, spec.kind === "chart");
      drawAxes(this.#ink, pen, spec, places[i]);
      this.#ink.shapes.push({ kind: "clip", box: pen.frame, shapes: pen.shapes });
      this.pens.push(pen);
      return pen;
    });
  }

  #write(words: Words): void {
    if (this.isOnSlide) this.words.push(words);
    else this.#column.y = words(this.#ink, this.#column);
  }

  /** Adds a key to the colours. */
  legend(entries: readonly LegendEntry[]): void {
    if (entries.length > 0) this.#write(legendWords(entries, !this.#options.plan?.side));
  }

  /** Adds a paragraph that says what the figure shows now. */
  caption(text: string, style: Pick<TextStyle, "bold" | "colour"> = {}): void {
    this.captions.push(text);
    this.#write(captionWords(text, { ...style, size: this.isOnSlide ? FONT_SIZE : 15 }));
  }

  /** Adds a strip `height` pixels tall, and returns a pen in pixels with its origin at the top left. */
  strip(height: number): Pen {
    return this.panel({ kind: "pixels", world: { x: 0, y: 0, width: this.#column.width, height } });
  }

  /** The finished drawing. Call it once. */
  finish(): Drawing {
    const [ink, columns, { plan, leastText = 0 }] = [this.#ink, this.#columns, this.#options];
    for (const pen of this.pens) {
      const agent = pen.inspectables.find(({ id }) => id === this.selected);
      if (agent) drawCard(ink, pen, agent).forEach((words) => this.#write(words));
    }
    const controls = plan && { ...columns[plan.controls.column] };
    if (plan) {
      columns[plan.controls.column].y += plan.controls.height;
      for (const words of this.words) columns[plan.words].y = words(ink, columns[plan.words]);
    }
    const height = Math.ceil(Math.max(columns[0].y, columns[1].y) + MARGIN / 2);
    const crowded = raiseText(ink.shapes, leastText);
    if (plan) crowded.push(...textsCutOff(ink.shapes, this.#fullWidth));
    return { width: this.#fullWidth, height, shapes: ink.shapes, crowded, controls };
  }
}

/** A sheet that holds only a message, for a figure that could not be drawn. */
export function messageSheet(message: string, width?: number): Sheet {
  const sheet = new Sheet(width);
  sheet.caption(message, { colour: colours.muted });
  return sheet;
}
