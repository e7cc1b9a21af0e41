/** Keeps text large enough for the room that a figure is read in. */
import type { Shape } from "./shapes.ts";
import { FONT_SIZE, textWidth } from "./text.ts";

type Text = Shape & { kind: "text" };

/** Words that must grow by more than this no longer fit whatever they were written in. */
const MOST_GROWTH = 1.3;

const sizeOf = ({ style }: Text) => style.size ?? FONT_SIZE;

/** Every text among the shapes, inside panels too. */
export function textsOf(shapes: readonly Shape[]): Text[] {
  return shapes.flatMap((it) =>
    it.kind === "clip" ? textsOf(it.shapes) : it.kind === "text" && it.text ? [it] : []
  );
}

/** The middle of a text's ink, and how far the ink reaches from there. */
function extentOf({ x, y, text, style }: Text, size: number) {
  const [along, across] = [0.45 * textWidth(text, size), 0.42 * size];
  const shift = { start: along, middle: 0, end: -along }[style.align ?? "middle"];
  return style.upright
    ? { x, y: y - shift, reachX: across, reachY: along }
    : { x: x + shift, y, reachX: along, reachY: across };
}

function overlap(a: ReturnType<typeof extentOf>, b: typeof a): boolean {
  return Math.abs(a.x - b.x) < a.reachX + b.reachX && Math.abs(a.y - b.y) < a.reachY + b.reachY;
}

/** The texts outside the panels, such as an axis's name, that reach past a sheet's right edge. */
export function textsCutOff(shapes: readonly Shape[], width: number): string[] {
  const isCut = (it: Text, { x, reachX } = extentOf(it, sizeOf(it))) => x + reachX > width;
  return shapes.flatMap((it) => it.kind === "text" && isCut(it) ? it.text : []);
}

/** Raises all text to `least` pixels, and returns the texts that this crowds. */
export function raiseText(shapes: readonly Shape[], least: number): string[] {
  const texts = textsOf(shapes);
  if (texts.every((text) => sizeOf(text) >= least)) return [];
  const labels = texts.map((shape) => ({
    shape,
    growth: least / sizeOf(shape),
    before: extentOf(shape, sizeOf(shape)),
    after: extentOf(shape, Math.max(least, sizeOf(shape))),
  }));
  const crowded: string[] = [];
  // The smallest are the first to be left out.
  for (const { shape, growth, before, after } of labels.sort((a, b) => b.growth - a.growth)) {
    if (growth <= 1) break;
    shape.style = { ...shape.style, size: least };
    const covers = labels.some((other) =>
      other.shape.text !== "" && overlap(after, other.after) && !overlap(before, other.before)
    );
    if (shape.style.optional) shape.text = covers ? "" : shape.text;
    else if (covers || (growth > MOST_GROWTH && shape.text.length > 3)) crowded.push(shape.text);
  }
  return crowded;
}
