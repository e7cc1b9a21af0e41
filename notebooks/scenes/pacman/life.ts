/** One life, played by the autopilot, beside one ghost's state machine and its timeline. */
import { clamp, type StateChange } from "@gameai/kit";
import { GHOST_MACHINE, pacmanAutopilot, PacmanGame } from "@gameai/kit/games";
import { requireInteger, requirePositive } from "../../../lib/math/require.ts";
import { choice, type Scene } from "../../../lib/figures/engine.ts";
import type { Diagram } from "../decision/diagram.ts";
import { diagramPanel, drawMachine } from "../decision/draw_diagram.ts";
import { addTimeline, spansOf } from "../decision/timeline.ts";
import { describeGhost, describeMoment, drawBoard } from "./draw_game.ts";
import { bareOnSlide } from "../on_slide.ts";
import { mazePanel } from "./draw_maze.ts";
import { momentOf } from "./moment.ts";
import type { PacmanSettings } from "./play.ts";

/** A life to record. */
export interface PacmanReplaySettings extends PacmanSettings {
  /** It ends after this many seconds, if it lasts so long. The default is 60, and the most 300. */
  readonly seconds?: number;
}

/** Frames a second. */
const RATE = 20;

export const scene: Scene<PacmanReplaySettings & { diagram: Diagram }> = {
  name: "pacman/life",
  open({ maze, diagram, seconds = 60, stillAt = Infinity, ghosts, seed, level, lives, overflow }) {
    requirePositive("seconds", seconds);
    requireInteger("seconds", Math.ceil(seconds), 1, 300);
    const game = new PacmanGame(maze, {
      ghosts,
      seed,
      level,
      lives,
      overflow,
      pilot: pacmanAutopilot(),
    });
    requireInteger("the number of ghosts", game.ghosts.length, 1, 16);
    while (game.status === "ready") game.update();
    const moments = [momentOf(game)];
    while (game.status === "playing" && game.time < seconds) {
      game.update(1 / RATE);
      moments.push(momentOf(game));
    }

    const names = game.ghosts.map(({ personality }, i) => `${i + 1}. ${personality.name}`);
    const state = { ghost: names[0] };
    const last = moments.length - 1;
    const positionAt = (time: number) => clamp(Math.round(time * RATE), 0, last);
    const timeline = {
      position: positionAt(stillAt),
      last,
      rate: RATE,
      label: () => `${moments[timeline.position].time.toFixed(2)} s`,
    };
    return {
      alt:
        "One life of Pac-Man, beside a ghost's state machine with its present state lit, and a timeline of that ghost's states.",
      help: "Choose a ghost to follow. Drag the slider to move through the life.",
      timeline,
      controls: [choice(state, "ghost", { label: "Follow", options: names })],
      draw(sheet) {
        const index = names.indexOf(state.ghost);
        const moment = moments[timeline.position];
        const ghost = moment.ghosts[index];
        const log: readonly StateChange[] = game.ghosts[index].machine.log;
        const change = log.findLast(({ time }) => time <= moment.time + 1e-6);
        const [board, chart] = sheet.row([
          bareOnSlide(sheet, mazePanel(maze, true, 420)),
          diagramPanel(diagram, Math.min(380, sheet.width - 20)),
        ]);
        const others = moment.ghosts.map((other) =>
          other === ghost ? other : { ...other, target: undefined }
        );
        drawBoard(board, maze, { ...moment, ghosts: others }, true);
        drawMachine(chart, diagram, {
          path: [ghost.state],
          transition: change?.transition,
          colour: ghost.colour,
        });
        if (!sheet.isOnSlide) {
          addTimeline(sheet, {
            lanes: [...GHOST_MACHINE.states.keys()],
            spans: spansOf(log, game.time),
            window: [0, game.time],
            now: moment.time,
            colourOf: () => ghost.colour,
          }, (time) => timeline.position = positionAt(time));
        }
        sheet.caption(
          `At ${timeline.label()}, ${ghost.name}: ${describeGhost(ghost)}. ${
            describeMoment(moment)
          }`,
        );
      },
    };
  },
};
