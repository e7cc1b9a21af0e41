/** The search playground: step through one search or several side by side, and paint their map. */
// @ts-types="@types/d3-scale"
import { scaleLinear } from "d3-scale";
import {
  type Algorithm,
  cellOf,
  euclidean,
  findPath,
  type Heuristic,
  manhattan,
  type Moves,
  nodeAt,
  octile,
  type PathOptions,
} from "@gameai/kit";
import {
  choice,
  colours,
  type Control,
  type PanelSpec,
  type Scene,
  type Sheet,
  short,
  slider,
  textWidth,
  toggle,
} from "../../../lib/figures/engine.ts";
import { cellName, gridPanel, terrainLegend } from "./draw_grid.ts";
import { drawOpenList, drawSearch, OPEN_LIST_BOX, SEARCH_LEGEND } from "./draw_search.ts";
import { GridEditor, type GridQuery } from "./editor.ts";
import { score, summary, type WatchedSearch, watchSearch } from "./watched_search.ts";

/** What the search playground shows. */
export interface SearchSettings extends GridQuery, Omit<PathOptions, "cornersOnly"> {
  /** Several searches of the one map, side by side, by their titles. */
  readonly compare?: Readonly<Record<string, Omit<PathOptions, "moves">>>;
  /** Shows g, h and f on the cells, and the open list. It needs a small grid. */
  readonly numbers?: boolean;
  /** Adds a bar for each search, which grows with its expansions. */
  readonly race?: boolean;
  /** How many expansions the figure opens at. The default is all. */
  readonly step?: number;
}

const ALGORITHM_NAMES: Record<string, Algorithm> = {
  "A*": "astar",
  "Dijkstra": "dijkstra",
  "Greedy": "greedy",
  "Breadth-first": "breadth-first",
};

/** Tells the last expansion in words. */
function story({ grid }: GridQuery, { current, justOpened, status }: WatchedSearch): string {
  if (current === undefined) return "Only the start is open.";
  const name = (node: number) => cellName(cellOf(grid, node));
  if (status === "found") {
    return `Took the goal, ${name(current)}, off the open list. The arrows lead back to the start.`;
  }
  const opened = justOpened.length > 0
    ? `opened ${justOpened.map(name).join(", ")}`
    : "found no better way to any cell";
  return `Expanded ${name(current)} and ${opened}.`;
}

function drawHover(sheet: Sheet, editor: GridEditor, moments: readonly WatchedSearch[]): void {
  const cell = editor.hovered;
  if (!cell) return;
  moments.forEach(({ reached, score }, i) => {
    const pen = sheet.pens[i];
    pen.box({ ...cell, width: 1, height: 1 }, { stroke: colours.ink, width: 2 });
    const opening = reached.get(nodeAt(editor.grid, cell));
    const f = opening && score ? `  f = ${score.formula} = ${short(score.of(opening), 1)}` : "";
    const numbers = opening ? `  g ${short(opening.g, 1)}  h ${short(opening.h, 1)}${f}` : "";
    const isLeft = cell.x < editor.grid.width / 2;
    const offset = { x: 0, y: (cell.y < editor.grid.height / 2 ? 1 : -1) * (pen.zoom / 2 + 11) };
    const style = { halo: true, bold: true, align: isLeft ? "start" : "end", offset } as const;
    pen.text({ x: cell.x + (isLeft ? 0 : 1), y: cell.y + 0.5 }, cellName(cell) + numbers, style);
  });
}

/** A bar for each search's expansions so far, which turns green once it has a path. */
function drawRace(sheet: Sheet, titles: string[], moments: WatchedSearch[], most: number): void {
  const left = 10 + Math.max(...titles.map((title) => textWidth(title)));
  const pen = sheet.strip(22 * titles.length);
  const widthOf = scaleLinear([0, Math.max(1, most)], [0, pen.world.width - left - 50]);
  moments.forEach(({ expansions, status }, i) => {
    const [y, width] = [22 * i + 11, widthOf(expansions)];
    pen.text({ x: left - 8, y }, titles[i], { align: "end" });
    pen.box({ x: left, y: y - 8, width, height: 16 }, {
      fill: status === "found" ? colours.green : colours.sky,
    });
    pen.text({ x: left + width + 6, y }, String(expansions), { align: "start", bold: true });
  });
}

export const scene: Scene<SearchSettings> = {
  name: "grid/search",
  open(settings) {
    const { compare, numbers = false, algorithm = "astar", heuristic } = settings;
    const heuristics: Record<string, Heuristic | undefined> = {
      default: undefined,
      manhattan,
      octile,
      euclidean,
    };
    const given = heuristic ? heuristic.name || "yours" : "default";
    heuristics[given] = heuristic;
    const algorithms = Object.values(ALGORITHM_NAMES).includes(algorithm)
      ? ALGORITHM_NAMES
      : { ...ALGORITHM_NAMES, [algorithm === "jps" ? "Jump points" : algorithm]: algorithm };
    const entrants: PathOptions[] = compare ? Object.values(compare) : [settings];
    const weights = new Set(entrants.flatMap(({ weight }) => weight ?? []));
    const state = {
      weight: [...weights][0] ?? 1,
      algorithm: Object.keys(algorithms).find((name) => algorithms[name] === algorithm)!,
      heuristic: given,
      moves: String(settings.moves ?? 8),
      tree: true,
    };
    const searches = (): [string, PathOptions][] => {
      const moves = Number(state.moves) as Moves;
      const chosen = {
        [state.algorithm]: {
          algorithm: algorithms[state.algorithm],
          heuristic: heuristics[state.heuristic],
          weight: algorithms[state.algorithm] === "astar" ? settings.weight : undefined,
        },
      };
      return Object.entries(compare ?? chosen).map(([title, options]) => {
        // The slider sets the weight, unless several weights are being compared.
        const weight = weights.size === 1 && options.weight ? state.weight : options.weight;
        return [title, { ...options, moves, weight }];
      });
    };

    const timeline = {
      position: 0,
      last: 0,
      rate: 1,
      label: () => `step ${timeline.position} of ${timeline.last}`,
    };
    let endings: WatchedSearch[] = [];
    let cheapest: number | undefined;
    const onChange = () => {
      endings = searches().map(([, options]) => watchSearch(editor, options));
      const best = findPath(editor.grid, editor.start, editor.goal, {
        moves: Number(state.moves) as Moves,
      });
      cheapest = best.status === "found" ? best.cost : undefined;
      const wasAtEnd = timeline.position === timeline.last;
      timeline.last = Math.max(...endings.map(({ expansions }) => expansions));
      timeline.position = wasAtEnd ? timeline.last : Math.min(timeline.position, timeline.last);
      timeline.rate = numbers ? 1 : Math.max(4, timeline.last / 6);
    };
    const editor: GridEditor = new GridEditor(settings, onChange);
    onChange();
    timeline.position = Math.min(settings.step ?? Infinity, timeline.last);

    const pickers: Control[] = compare ? [] : [
      choice(state, "algorithm", { label: "Search", options: Object.keys(algorithms), onChange }),
      choice(state, "heuristic", {
        label: "Heuristic",
        options: Object.keys(heuristics),
        onChange,
      }),
    ];
    if (weights.size === 1) {
      const max = Math.max(5, state.weight);
      pickers.push(slider(state, "weight", { label: "Weight", min: 1, max, step: 0.1, onChange }));
    }
    const hasJumps = entrants.some(({ algorithm }) => algorithm === "jps");
    return {
      alt: `A search of a ${settings.grid.width} by ${settings.grid.height} grid, from ${
        cellName(settings.start)
      } to ${cellName(settings.goal)}.`,
      help: "Drag S or G. Drag over cells to paint them, and again to clear them.",
      timeline,
      controls: [
        ...editor.controls(hasJumps ? ["Wall"] : undefined),
        ...pickers,
        choice(state, "moves", { label: "Moves", options: ["4", "8"], onChange }),
        toggle(state, "tree", { label: "Tree" }),
      ],
      draw(sheet) {
        const running = searches();
        const moments = running.map(([, options], i) =>
          timeline.position >= endings[i].expansions
            ? endings[i]
            : watchSearch(editor, options, timeline.position)
        );
        // On a slide, rivals have their scores in their titles, which leaves the maps more room.
        const isTerse = sheet.isOnSlide && running.length > 1;
        const panels: PanelSpec[] = running.map(([title], i) =>
          isTerse
            ? {
              ...gridPanel(editor.grid),
              axes: undefined,
              title: `${title}: ${score(moments[i])}`,
            }
            : { ...gridPanel(editor.grid), title }
        );
        const hasList = numbers && !compare;
        const pens = sheet.row(
          hasList
            ? [...panels, { kind: "pixels", world: OPEN_LIST_BOX, title: "Open list, next first" }]
            : panels,
        );
        moments.forEach((moment, i) => {
          drawSearch(pens[i], editor, moment, { numbers, tree: state.tree });
          editor.attach(pens[i]);
        });
        if (hasList) drawOpenList(pens[1], editor.grid, moments[0]);
        else drawHover(sheet, editor, moments);
        sheet.legend([...terrainLegend(editor.grid), ...SEARCH_LEGEND]);
        const summaries = moments.map((it, i) => `${running[i][0]}: ${summary(it, cheapest)}`);
        if (isTerse) return void sheet.captions.push(...summaries); // For a screen reader only.
        if (settings.race) drawRace(sheet, running.map(([title]) => title), moments, timeline.last);
        if (hasList) sheet.caption(story(editor, moments[0]));
        for (const text of summaries) sheet.caption(text);
      },
    };
  },
};
