/** The same walkers in the same corridor under different rules, side by side. */
import {
  clamp,
  CORRIDOR_DEFAULTS,
  type CorridorOptions,
  CorridorWalk,
  length,
  toDegrees,
  toRadians,
  vec,
} from "@gameai/kit";
import {
  type AgentLook,
  colours,
  type LiveOptions,
  METRES,
  type Scene,
  short,
  slider,
} from "../../../lib/figures/engine.ts";
import { bareOnSlide } from "../on_slide.ts";
import { CORRIDOR_VIEW, drawCorridorPlan } from "./draw.ts";

/** What the corridor playground shows. The options are the sliders' first values. */
export interface CorridorSettings extends CorridorOptions {
  /** Panels by title. What a panel sets, the sliders leave alone. */
  readonly compare?: Readonly<Record<string, CorridorOptions>>;
  /** The time at which the still is drawn and the player opens. The default is 13 s. */
  readonly stillAt?: number;
}

const LONGEST_WALK = 120;

/** Walks the corridor now, and keeps every step so that the reader can scrub. */
function record(title: string, options: CorridorOptions) {
  const walk = new CorridorWalk(options);
  const snapshot = (): AgentLook[] =>
    walk.world.agents.map((walker) => {
      const { id, position, heading, radius, velocity, steering } = walker;
      const gap = walk.gapOf(walker);
      const details = { "speed (m/s)": length(velocity), "nearest gap (m)": gap };
      const colour = gap < 0 ? colours.red : colours.blue;
      return {
        id,
        position,
        heading,
        radius,
        colour,
        details,
        forces: steering.forces,
        forceScale: 0.4,
      };
    });
  const frames = [snapshot()];
  while (!walk.isOver && walk.world.time < LONGEST_WALK) {
    walk.tick();
    frames.push(snapshot());
  }
  const passed = [...walk.gateTimes.values()];
  const curves = { overlapping: [vec(0, 0)], passed: [vec(0, 0)] };
  for (let i = 5; i < frames.length + 5; i += 5) {
    const time = i * walk.world.step;
    const frame = frames[Math.min(i, frames.length - 1)];
    curves.overlapping.push(vec(time, frame.filter((it) => it.colour === colours.red).length));
    curves.passed.push(vec(time, passed.filter((it) => it <= time).length));
  }
  return { title, walk, frames, curves, summary: summarise(title, walk) };
}

function summarise(title: string, walk: CorridorWalk): string {
  const { overlapShare, medianGap = 0, crossingTime, flow } = walk.measure();
  const parts = [
    `overlapping ${short(100 * overlapShare, 1)}% of the time`,
    `median gap ${short(medianGap)} m`,
    ...crossingTime === undefined ? [] : [`crossing ${short(crossingTime, 1)} s`],
    ...flow === undefined ? [] : [`flow ${short(flow, 1)} people/s`],
    ...walk.isOver ? [] : [`${walk.world.agents.length} still inside after ${LONGEST_WALK} s`],
  ];
  return `${title || "The whole walk"}: ${parts.join(", ")}.`;
}

export const scene: Scene<CorridorSettings> = {
  name: "steering/corridor",
  open({ compare = { "": {} }, stillAt = 13, ...rest }) {
    const { alt: _alt, uses: _uses, ...options }: CorridorOptions & LiveOptions = rest;
    const dials = { ...CORRIDOR_DEFAULTS, ...options };
    const view = { degrees: toDegrees(dials.fieldOfView) };
    const recordAll = () =>
      Object.entries(compare).map(([title, own]) =>
        record(title, { ...dials, fieldOfView: toRadians(view.degrees), ...own })
      );
    let runs = recordAll();
    const { step } = runs[0].walk.world;
    const timeline = {
      position: 0,
      get last() {
        return Math.max(...runs.map(({ frames }) => frames.length - 1));
      },
      rate: 1 / step,
      label: () => `${(timeline.position * step).toFixed(1)} s`,
    };
    timeline.position = clamp(Math.round(stillAt / step), 0, timeline.last);
    const onChange = () => {
      runs = recordAll();
      timeline.position = Math.min(timeline.position, timeline.last);
    };
    const sliders = {
      separation: slider(dials, "separation", {
        label: "Separation",
        min: 0,
        max: 8,
        step: 0.25,
        onChange,
      }),
      personalSpace: slider(dials, "personalSpace", {
        label: "Personal space",
        min: 0.4,
        max: 1.6,
        step: 0.1,
        unit: "m",
        onChange,
      }),
      fieldOfView: slider(view, "degrees", {
        label: "View",
        min: 60,
        max: 360,
        step: 20,
        unit: "°",
        onChange,
      }),
      narrowing: slider(dials, "narrowing", {
        label: "Door",
        min: 0.6,
        max: 3,
        step: 0.1,
        unit: "m",
        onChange,
      }),
      people: slider(dials, "people", { label: "People", min: 1, max: 60, step: 1, onChange }),
      seed: slider(dials, "seed", { label: "Seed", min: 1, max: 20, step: 1, onChange }),
    };
    return {
      alt:
        "People walk a U-shaped corridor with a door near its end. Charts count those who overlap and those who are through the door.",
      help: "Play or scrub the walk. Click a walker to see the forces on them.",
      controls: Object.entries(sliders)
        .filter(([name]) => !Object.values(compare).every((own) => name in own))
        .map(([, control]) => control),
      timeline,
      draw(sheet) {
        const now = timeline.position * step;
        sheet.row(
          runs.map(({ title }) =>
            bareOnSlide(sheet, { world: CORRIDOR_VIEW, title, axes: METRES, height: 340 })
          ),
        )
          .forEach((pen, i) => {
            drawCorridorPlan(pen, runs[i].walk.corridor);
            for (const walker of runs[i].frames[timeline.position] ?? []) pen.agent(walker);
          });
        const most = Math.max(...runs.map(({ frames }) => frames[0].length));
        const world = { x: 0, y: 0, width: timeline.last * step + 0.5, height: 1.05 * most };
        // A slide has no room for two corridors and their charts.
        const hasCharts = !sheet.isOnSlide || runs.length === 1;
        if (hasCharts) {
          sheet.row(
            runs.map(() => ({ kind: "chart", world, axes: ["Time (s)", "People"], height: 100 })),
          )
            .forEach((pen, i) => {
              pen.line(runs[i].curves.overlapping, { stroke: colours.red, width: 2 });
              pen.line(runs[i].curves.passed, { stroke: colours.purple, width: 3 });
              pen.line([vec(now, 0), vec(now, world.height)], {
                stroke: colours.muted,
                dashed: true,
              });
            });
        }
        sheet.legend([
          { label: "clear of others", colour: colours.blue, mark: "dot" },
          { label: "overlapping", colour: colours.red, mark: "dot" },
          ...hasCharts
            ? [{ label: "through the door", colour: colours.purple, mark: "line" as const }]
            : [],
          { label: "finish", colour: colours.green, mark: "dashes" },
        ]);
        for (const { summary } of runs) sheet.caption(summary);
      },
    };
  },
};
