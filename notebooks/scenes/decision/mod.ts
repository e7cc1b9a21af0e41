/** Figures of state machines and behaviour trees. Those with a diagram must be awaited. */
import { BehaviourTree } from "@gameai/kit";
import { Arena, ARENA_ACTIVITIES, type ArenaActivity, type ArenaSenses } from "@gameai/kit/games";
import { requireKnownKeys } from "../../../lib/math/options.ts";
import { requireOneOf, requirePositive } from "../../../lib/math/require.ts";
import {
  colours,
  type Figure,
  guarded,
  type LiveOptions,
  playground,
  type Scene,
  sheetFigure,
} from "../../../lib/figures/engine.ts";
import * as arena from "./arena.ts";
import type { BrainView } from "./board.ts";
import type { Diagram, DiagramOptions } from "./diagram.ts";
import { diagramPanel, drawMachine, drawTree, TREE_LEGEND } from "./draw_diagram.ts";
import * as fuzzy from "./fuzzy.ts";
import { layOutMachine } from "./lay_out.ts";
import { layOutTree } from "./lay_out_tree.ts";
import * as live from "./live.ts";
import { type Brain, isMachine, startMind } from "./mind.ts";
import { recordRun } from "./record.ts";
import * as recorded from "./replay.ts";
import { addTimeline, spansOfSteps, type TimelineLook } from "./timeline.ts";

export type { BrainView } from "./board.ts";
export type { Diagram, DiagramEdge, DiagramNode, DiagramOptions } from "./diagram.ts";
export {
  diagramPanel,
  drawMachine,
  drawTree,
  type MachineLight,
  machineLight,
} from "./draw_diagram.ts";
export type { FuzzySettings } from "./fuzzy.ts";
export { layOutMachine } from "./lay_out.ts";
export { layOutTree } from "./lay_out_tree.ts";
export type { LiveBrainSettings } from "./live.ts";
export { BRAIN_VIEWS } from "./views.ts";
export type { Brain } from "./mind.ts";
export {
  addTimeline,
  drawTimeline,
  spansOf,
  spansOfSteps,
  type StateSpan,
  type TimelineLook,
  timelinePanel,
} from "./timeline.ts";

/** What every figure of a brain takes. */
export type BrainFigureOptions = LiveOptions & Pick<DiagramOptions, "direction">;

function layOut<C, S extends string, E extends string>(
  brain: Brain<C, S, E>,
  { direction }: DiagramOptions,
): Promise<Diagram> {
  return isMachine(brain) ? layOutMachine(brain, { direction }) : layOutTree(brain, { direction });
}

/** A view's `draw` runs in the page, and is given `colours` there. */
function withColours({ uses }: LiveOptions): LiveOptions["uses"] {
  return { colours, ...uses };
}

/**
 * A still of a machine or a tree. `active` lights a state and its parents. A running
 * `BehaviourTree` is drawn with the answers of its last tick. A `cropped` still is only as wide as
 * its diagram, so that it can fill a slide.
 */
export async function brainDiagram<C, S extends string, E extends string>(
  subject: Brain<C, S, E> | BehaviourTree<C>,
  options: Omit<BrainFigureOptions, "uses"> & { active?: NoInfer<S>; cropped?: boolean } = {},
): Promise<Figure> {
  requireKnownKeys("brainDiagram", options, ["alt", "direction", "active", "cropped"]);
  const [brain, reports] = subject instanceof BehaviourTree
    ? [subject.root, subject.reports]
    : [subject];
  const diagram = await layOut(brain, options);
  const { alt = diagram.alt, cropped = false } = options;
  const { width } = diagramPanel(diagram).world;
  return sheetFigure(alt, (sheet) => {
    const pen = sheet.panel(
      diagramPanel(diagram, Math.min(width, sheet.width - 20), sheet.brevity),
    );
    if (isMachine(brain)) {
      const { active } = options;
      if (active !== undefined) requireOneOf("active", active, [...brain.states.keys()]);
      drawMachine(pen, diagram, { path: active && brain.states.get(active)!.path });
    } else drawTree(pen, diagram, reports);
    if (reports) sheet.legend(TREE_LEGEND);
  }, cropped ? Math.ceil(width) + 40 : undefined);
}

/** A still of the state that was active at each step of a run, under any curves of the same run. */
export function stateTimeline(
  states: readonly string[],
  options: {
    lanes?: readonly string[];
    step: number;
    curves?: Record<string, readonly number[]>;
    alt: string;
  },
): Figure {
  requireKnownKeys("stateTimeline", options, ["step", "lanes", "curves", "alt"]);
  const { step, lanes = [], curves = {}, alt } = options;
  requirePositive("step", step);
  const look: TimelineLook = {
    lanes: [...new Set([...lanes, ...states])],
    spans: spansOfSteps(states, step),
    window: [0, states.length * step],
    curves: Object.fromEntries(
      Object.entries(curves).map((
        [name, values],
      ) => [name, values.map((y, i) => ({ x: i * step, y }))]),
    ),
  };
  return sheetFigure(alt, (sheet) => {
    addTimeline(sheet, look);
    sheet.caption(`Changes of state: ${Math.max(0, look.spans.length - 1)}.`);
  });
}

/** A run to record. */
export interface BrainReplayOptions<C, E extends string> extends BrainFigureOptions {
  /** Plain data. The brain gets a copy. */
  readonly context: C;
  /** How long the run lasts, in simulated time. */
  readonly seconds: number;
  /** The time step in seconds. The default is 0.05. */
  readonly step?: number;
  /** Moves the rest of the world, before each update of the brain. */
  readonly world?: (context: C, step: number, time: number) => void;
  /** Events to send to a machine, each with its time. */
  readonly events?: readonly (readonly [number, E])[];
  /** Numeric fields of the context to draw above the timeline. */
  readonly curves?: readonly (keyof C & string)[];
  /** A picture of the world to show with the diagram. The default is none. */
  readonly view?: BrainView<C>;
  /** The time at which the still is drawn and the player opens. The default is the end. */
  readonly stillAt?: number;
}

/** Runs a machine or a tree now, and replays it with its diagram lit in step with a timeline. */
export async function brainReplay<C, S extends string, E extends string>(
  brain: Brain<C, S, E>,
  options: BrainReplayOptions<NoInfer<C>, NoInfer<E>>,
): Promise<Figure> {
  requireKnownKeys("brainReplay", options, [
    "context",
    "seconds",
    "step",
    "world",
    "events",
    "curves",
    "view",
    "stillAt",
    "direction",
    "alt",
    "uses",
  ]);
  const { seconds, step = 0.05, world, events = [], curves = [], view, stillAt, alt } = options;
  const diagram = await layOut(brain, options);
  const context = structuredClone(options.context);
  const waiting = events.toSorted(([a], [b]) => a - b);
  return guarded(
    () => {
      const mind = startMind(brain, context, Infinity);
      return recordRun({
        mind,
        seconds,
        step,
        advance(time) {
          while (waiting.length > 0 && waiting[0][0] < time + step / 2) {
            mind.send(waiting.shift()![1]);
          }
          world?.(context, step, time);
          mind.update(step);
        },
        snapshot: () => view && context,
        readings: () => Object.fromEntries(curves.map((key) => [key, context[key] as number])),
      });
    },
    (run) =>
      playground(recorded.scene, {
        ...run,
        diagram,
        view,
        stillAt,
        alt,
        uses: withColours(options),
      }),
  );
}

/** A machine or a tree running live, with a button for each event and controls for its context. */
export async function brainPlayground<C, S extends string, E extends string>(
  brain: Brain<C, S, E>,
  settings: live.LiveBrainSettings<NoInfer<C>> & BrainFigureOptions,
): Promise<Figure> {
  requireKnownKeys("brainPlayground", settings, [
    "context",
    "sliders",
    "toggles",
    "world",
    "view",
    "step",
    "stillAt",
    "waits",
    "direction",
    "alt",
    "uses",
  ]);
  for (const key of [...settings.toggles ?? [], ...Object.keys(settings.sliders ?? {})]) {
    requireOneOf("each slider and toggle", key, Object.keys(settings.context ?? {}));
  }
  const diagram = await layOut(brain, settings);
  const all = { ...settings, brain, diagram, uses: withColours(settings) };
  return playground(live.scene as Scene<object>, all);
}

/** Puts a machine or a tree in charge of the arena bot, and replays the run. */
export async function arenaReplay<S extends string, E extends string>(
  brain: Brain<ArenaSenses, S, E>,
  options: Omit<BrainFigureOptions, "uses"> & {
    seed?: number;
    seconds?: number;
    stillAt?: number;
  } = {},
): Promise<Figure> {
  requireKnownKeys("arenaReplay", options, ["seed", "seconds", "stillAt", "direction", "alt"]);
  const { seed = 1, seconds = 60, stillAt, alt } = options;
  const [diagram, game, step] = [await layOut(brain, options), new Arena(seed), 0.05];
  return guarded(
    () => {
      const mind = startMind(brain, game.senses, Infinity);
      return recordRun({
        mind,
        seconds,
        step,
        advance() {
          mind.update(step);
          game.update(mind.glimpse().activity as ArenaActivity, step);
        },
        snapshot: () => game.state,
        readings: () => ({
          "health (%)": game.state.bot.health,
          "battery (%)": game.state.bot.battery,
        }),
      });
    },
    (run) =>
      playground(arena.scene, {
        ...run,
        lanes: ARENA_ACTIVITIES.toReversed(),
        diagram,
        stillAt,
        alt,
      }),
  );
}

/** The degrees of a fuzzy machine's states, and their blend, as you drag its inputs. */
export function fuzzyPlayground<C extends Record<string, number>>(
  settings: fuzzy.FuzzySettings<C> & LiveOptions,
): Figure {
  requireKnownKeys("fuzzyPlayground", settings, [
    "states",
    "wishes",
    "output",
    "inputs",
    "alt",
    "uses",
  ]);
  return playground(fuzzy.scene as Scene<object>, settings);
}
