/// <reference lib="dom" />
/** Vega and Vega-Lite. The kernel draws a chart's still with them, and a frame its live form. */
import * as vega from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { Handler } from "vega-tooltip";
import { colours, DARK } from "../../../lib/figures/drawing/colours.ts";
import { provide } from "./provide.ts";

provide({ vega, "vega-lite": { compile } });

async function showChart(specification: TopLevelSpec): Promise<void> {
  document.documentElement.style.colorScheme = "light dark";
  document.body.style.cssText = "margin: 0; overflow-x: auto";
  const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const [ink, faint] = [colours.ink, colours.faint].map((it) => isDark ? DARK.get(it) : it);
  const lettering = { labelColor: ink, titleColor: ink };
  const config = vega.mergeConfig({
    background: "transparent",
    axis: { ...lettering, gridColor: faint },
    legend: lettering,
    header: lettering,
    title: { color: ink },
    text: { color: ink },
  } as object, specification.config as object ?? {});
  await new vega.View(vega.parse(compile({ ...specification, config } as TopLevelSpec).spec), {
    renderer: "svg",
    container: document.body,
    hover: true,
    tooltip: new Handler({ theme: isDark ? "dark" : "light" }).call,
  }).runAsync();
  new ResizeObserver(() => parent.postMessage({ height: document.body.offsetHeight }, "*"))
    .observe(document.body);
}

Object.assign(globalThis, { showChart });
