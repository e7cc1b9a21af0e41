/** A match between minds: to replay, with what they marked and what the ghosts saw, or to play. */
import { centreOf, clamp, type Vec2 } from "@gameai/kit";
import { type Maze, PacmanMatch, type PacmanMatchOptions } from "@gameai/kit/games";
import { refuse } from "../../../lib/math/require.ts";
import {
  colours,
  type PointerInput,
  type Scene,
  type Sheet,
  type Stage,
  toggle,
} from "../../../lib/figures/engine.ts";
import { drawGhost, drawPacman } from "./draw_cast.ts";
import { drawFood, drawMaze, mazePanel } from "./draw_maze.ts";
import { joystick, JOYSTICK_HELP } from "./joystick.ts";
import { momentOf } from "./moment.ts";

/** A match to show. */
export interface MatchSettings extends Omit<PacmanMatchOptions, "pacman"> {
  /** A mind, the name of one of our bots, or "you" to steer him yourself. */
  readonly pacman: PacmanMatchOptions["pacman"] | "you";
  /** The second at which the still is drawn, and a replay opens. The default is the end. */
  readonly stillAt?: number;
}

/** A replay keeps one frame in this many. */
const SKIP = 3;
const RATE = 60 / SKIP;

const ENDINGS = {
  playing: "",
  caught: " Caught.",
  cleared: " The maze is clear.",
  "out of time": " Out of time.",
};

const isTile = (it: Vec2) => Number.isFinite(it?.x) && Number.isFinite(it.y);

function tilesIn(marks: readonly Vec2[]): Vec2[] {
  if (!(Symbol.iterator in Object(marks))) refuse("marks", "a list of tiles", marks);
  const tiles = Array.from(marks);
  for (const it of tiles) {
    if (!isTile(it)) refuse("each of marks", "a tile, such as { x: 3, y: 5 }", it);
  }
  return tiles;
}

function frameOf(match: PacmanMatch) {
  const { game, marks, inSight } = match;
  const hunters = game.ghosts.filter(({ state }) => state === "chase" || state === "scatter");
  return {
    ...momentOf(game),
    outcome: match.result().outcome,
    marks: { pacman: tilesIn(marks.pacman), ghosts: tilesIn(marks.ghosts) },
    inSight: hunters.flatMap((ghost) => inSight.get(ghost) ?? []),
  };
}

function drawFrame(
  sheet: Sheet,
  maze: Maze,
  frame: ReturnType<typeof frameOf>,
  { showsMinds, legend }: { showsMinds: boolean; legend: ReturnType<typeof legendFor> },
  onPointer?: (input: PointerInput) => void,
): void {
  const { pacman, ghosts, time, score, food, marks, frightSecondsLeft, outcome } = frame;
  const pen = sheet.panel(mazePanel(maze, false, 480));
  pen.onPointer = onPointer;
  drawMaze(pen, maze);
  if (showsMinds) {
    for (const { x, y } of frame.inSight) {
      pen.box({ x, y, width: 1, height: 1 }, { fill: colours.sky, opacity: 0.3 });
    }
    for (const tile of marks.ghosts) {
      pen.circle(centreOf(tile), 0.42, { fill: colours.red, opacity: 0.45 });
    }
    for (const tile of marks.pacman) {
      pen.circle(centreOf(tile), 0.55, { fill: colours.green, opacity: 0.45 });
    }
  }
  drawFood(pen, maze, food);
  drawPacman(pen, pacman.position, pacman.heading, 0.5 + 0.35 * Math.sin(16 * time));
  const blinks = frightSecondsLeft < 2 && frightSecondsLeft % 0.5 > 0.3;
  for (const ghost of ghosts) drawGhost(pen, { ...ghost, isBlue: ghost.isBlue && !blinks });
  if (showsMinds) sheet.legend(legend);
  sheet.caption(
    `At ${time.toFixed(1)} s: ${score} points, ${food.length} left to eat.${ENDINGS[outcome]}`,
  );
}

/** The key to whatever any of these frames shows. */
function legendFor(frames: readonly ReturnType<typeof frameOf>[]) {
  return [
    { label: "in a ghost's sight", colour: colours.sky, tiles: frames.map((it) => it.inSight) },
    { label: "the ghosts' marks", colour: colours.red, tiles: frames.map((it) => it.marks.ghosts) },
    { label: "his marks", colour: colours.green, tiles: frames.map((it) => it.marks.pacman) },
  ].filter(({ tiles }) => tiles.some((it) => it.length > 0))
    .map(({ label, colour }) => ({ label, colour }));
}

function toReplay(options: PacmanMatchOptions, stillAt = Infinity): Stage {
  const match = new PacmanMatch(options);
  const frames = [frameOf(match)];
  let fault = "";
  while (!match.isOver && !fault) {
    try {
      for (let i = 0; i < SKIP; i++) match.tick();
      frames.push(frameOf(match));
    } catch (error) {
      if (frames.length === 1) throw error;
      fault = `The match stops here: ${error}`;
      Object.assign(match.marks, frames.at(-1)!.marks); // The newest may be the fault.
      frames.push(frameOf(match));
    }
  }
  const look = { showsMinds: true, legend: legendFor(frames) };
  const last = frames.length - 1;
  const timeline = {
    position: clamp(Math.round(stillAt * RATE), 0, last),
    last,
    rate: RATE,
    label: () => `${frames[timeline.position].time.toFixed(2)} s`,
  };
  return {
    alt: `The replay of a match of Pac-Man, with seed ${options.seed ?? 1}.`,
    help: "Press Play, or drag the slider back to see how it came about.",
    timeline,
    controls: look.legend.length > 0 ? [toggle(look, "showsMinds", { label: "Minds" })] : [],
    draw(sheet) {
      drawFrame(sheet, options.maze, frames[timeline.position], look);
      if (fault && timeline.position === last) sheet.caption(fault, { colour: colours.red });
    },
  };
}

function toPlay(options: Omit<PacmanMatchOptions, "pacman">, stillAt = 0): Stage {
  const match = new PacmanMatch({ ...options, pacman: "hider" });
  match.game.pilot = undefined;
  const { keys, swipe } = joystick((heading) => match.game.steer(heading));
  const look = { showsMinds: true };
  return {
    alt: "A match of Pac-Man, in which you steer.",
    help: JOYSTICK_HELP,
    keys,
    controls: [toggle(look, "showsMinds", { label: "Minds" })],
    motion: {
      step: 1 / 60,
      stillAt,
      waits: true,
      speeds: [0.5, 0.75, 1],
      tick: () => match.tick(),
    },
    draw(sheet) {
      const frame = frameOf(match);
      const legend = typeof options.ghosts !== "function" ? [] : [
        { label: "in a ghost's sight", colour: colours.sky },
        { label: "the ghosts' marks", colour: colours.red },
      ];
      drawFrame(sheet, options.maze, frame, { ...look, legend }, swipe);
    },
  };
}

export const scene: Scene<MatchSettings> = {
  name: "pacman/match",
  patience: 10,
  open({ maze, pacman, ghosts, seed, stillAt }) {
    return pacman === "you"
      ? toPlay({ maze, ghosts, seed }, stillAt)
      : toReplay({ maze, pacman, ghosts, seed }, stillAt);
  },
};
