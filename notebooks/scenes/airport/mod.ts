/** Figures of the airport, and experiments on it. */
import {
  airportLayout,
  type AirportOptions,
  type AirportPlan,
  type AirportReport,
  makeAirportPlan,
  parseAirportPlan,
  parseFlights,
} from "@gameai/kit/games";
import { requireKnownKeys } from "../../../lib/math/options.ts";
import {
  refuse,
  requireInteger,
  requireNonNegative,
  requireOneOf,
  requirePositive,
} from "../../../lib/math/require.ts";
import {
  colours,
  type Figure,
  type LiveOptions,
  type Pen,
  playground,
  readCourseFile,
  sheetFigure,
  short,
} from "../../../lib/figures/engine.ts";
import { AIRPORT_VIEWS, airportPanel, type AirportView, drawAirportPlan } from "./draw_plan.ts";
import * as game from "./game.ts";
import * as live from "./live.ts";

export { AIRPORT_VIEWS, airportPanel, type AirportView, drawAirportPlan } from "./draw_plan.ts";
export { airportExperiment, type AirportTrial, meanWithInterval } from "./experiment.ts";
export type { ShiftSettings } from "./game.ts";
export type { AirportLook } from "./live.ts";

const PLAYGROUND_KEYS = [
  ...["plan", "flights", "seed", "passenger", "officer", "signs", "patience", "policy"] as const,
  ...["chooseQueue", "openDesks", "assume", "from", "until", "cast"] as const,
  ...["startAt", "view", "cones", "chart", "selected", "alt", "uses"] as const,
];

function shippedFile(name: string): string {
  return readCourseFile(`data/airports/${name}`);
}

/**
 * The airport, live. With no plan it is the small airport of `data/airports`, with its flights.
 * It shows the same run as `runAirport` with the same options, and stops where a mind fails.
 */
export function airportPlayground(
  settings: Partial<AirportOptions> & live.AirportLook & LiveOptions = {},
): Figure {
  requireKnownKeys("airportPlayground", settings, PLAYGROUND_KEYS);
  const { startAt, view, cones, chart, selected, alt, uses, ...given } = settings;
  const plan = given.plan ?? parseAirportPlan(shippedFile("small.json"));
  const flights = given.flights ?? (given.plan ? [] : parseFlights(shippedFile("small.csv"), plan));
  const options = { ...given, plan, flights };
  requireNonNegative("startAt", startAt ?? 0);
  requireOneOf("view", view ?? "whole", AIRPORT_VIEWS);
  return playground(live.scene, { options, startAt, view, cones, chart, selected, alt, uses });
}

/** A shift at customs, to play. */
export function officerGame(settings: game.ShiftSettings & LiveOptions): Figure {
  const keys = ["plan", "seed", "assume", "passengers", "seconds", "alt", "uses"] as const;
  requireKnownKeys("officerGame", settings, keys);
  requireInteger("passengers", settings.passengers ?? 1, 1, 1000);
  requirePositive("seconds", settings.seconds ?? 1);
  return playground(game.scene, { ...settings, plan: airportLayout(settings.plan).plan });
}

/** A still of a floor plan. `draw` adds to it, in metres. */
export function airportPicture(
  given: AirportPlan,
  options: { view?: AirportView; draw?: (pen: Pen) => void; alt?: string } = {},
): Figure {
  requireKnownKeys("airportPicture", options, ["view", "draw", "alt"]);
  const { view = "whole", draw, alt } = options;
  requireOneOf("view", view, AIRPORT_VIEWS);
  const plan = makeAirportPlan(given); // A plan that cannot be run can still be drawn, to see why.
  return sheetFigure(alt ?? `The floor plan of ${plan.name}.`, (sheet) => {
    const pen = sheet.panel(airportPanel(plan, view));
    drawAirportPlan(pen, plan, undefined, sheet.isOnSlide);
    draw?.(pen);
  });
}

/** People per square metre from which each colour of a density map starts. */
const DENSITY_BANDS = [
  { from: 0.01, colour: colours.faint },
  { from: 0.03, colour: colours.sky },
  { from: 0.1, colour: colours.yellow },
  { from: 0.3, colour: colours.orange },
  { from: 0.6, colour: colours.red },
];

/** A map of how crowded each square metre was, on average over the whole of some runs of one plan. */
export function airportDensityMap(
  given: AirportPlan,
  runs: AirportReport | readonly AirportReport[],
  options: { alt?: string } = {},
): Figure {
  requireKnownKeys("airportDensityMap", options, ["alt"]);
  const [{ alt }, plan] = [options, makeAirportPlan(given)];
  const reports = [runs].flat();
  if (!reports[0]?.floorUse) refuse("runs", "one or more results of runAirport", runs);
  const { box, seconds: first } = reports[0].floorUse;
  const duration = reports.reduce((sum, { seconds }) => sum + seconds, 0) || 1;
  const density = first.map((_, i) =>
    reports.reduce((sum, { floorUse }) => sum + floorUse.seconds[i], 0) / duration
  );
  return sheetFigure(alt ?? `Where the crowds were in ${plan.name}.`, (sheet) => {
    const pen = sheet.panel(airportPanel(plan));
    drawAirportPlan(pen, plan, () =>
      pen.cells(
        box,
        { columns: box.width, rows: box.height, opacity: 0.85 },
        (x, y) => DENSITY_BANDS.findLast(({ from }) => density[y * box.width + x] >= from)?.colour,
      ), sheet.isOnSlide);
    sheet.legend(DENSITY_BANDS.map(({ from, colour }, i, { length }) => ({
      label: `${from}+${i === length - 1 ? " people per m², on average" : ""}`,
      colour,
    })));
    sheet.caption(
      `The busiest square metre held ${
        short(density.reduce((a, b) => Math.max(a, b)))
      } people on average.`,
    );
  });
}
