/** A lesson's figures outside its notebook: their stills, and their live pages. */
import { Buffer } from "node:buffer";
import { pageScript, workerScript } from "../../lib/host/deno_bundle.ts";
import { namesNeeded } from "../../lib/packing/unpack.ts";
import { livePage } from "../../lib/figures/live/frame.ts";
import { FIGURE_TYPE, type FigureRecord } from "../../lib/figures/record.ts";
import * as library from "../../entry/library.ts";
import { type Text, textOf } from "../notebook/notebook.ts";
import { recall, remember } from "./cache.ts";

export interface SavedFigure extends FigureRecord {
  readonly alt: string;
  readonly svg: string;
}

/** The figure in an output's data, if it holds one. */
export function figureIn(data: Record<string, unknown> = {}): SavedFigure | undefined {
  const still = /src="data:image\/svg\+xml;base64,([^"]+)"/.exec(textOf(data["text/html"] as Text));
  if (!data[FIGURE_TYPE] || !still) return undefined;
  return {
    ...data[FIGURE_TYPE] as FigureRecord,
    alt: textOf(data["text/plain"] as Text),
    svg: Buffer.from(still[1], "base64").toString(),
  };
}

/** The page of a live figure, or nothing if its record is not enough to rebuild it. */
export async function liveHtml(
  { scene, settings, patience, alt }: Omit<SavedFigure, "svg">,
): Promise<string | undefined> {
  if (!scene || !settings) return undefined;
  const names = namesNeeded(settings, library);
  const key = `worker ${scene} ${names}`;
  const worker = recall(key) ?? await remember(key, await workerScript(scene, names));
  return livePage(alt, await pageScript(), { worker, settings, patience });
}
