/** How a scene makes its picture larger on a slide. */
import type { PanelSpec, Pen, Sheet } from "../../lib/figures/engine.ts";

/** The panel, but with no axes on a slide. It suits a picture from which nobody reads a position. */
export function bareOnSlide(sheet: Sheet, panel: PanelSpec): PanelSpec {
  return sheet.isOnSlide ? { ...panel, axes: undefined } : panel;
}

/** Adds a picture and a panel of fixed size beside it. On a slide, each can have its own column. */
export function pictureAndAside(sheet: Sheet, picture: PanelSpec, aside: PanelSpec): Pen[] {
  if (!sheet.isOnSlide) return sheet.row([picture, aside]);
  return [sheet.panel(bareOnSlide(sheet, picture)), sheet.panel(aside)];
}
