/** The playable game, with an overlay of each ghost's state and target. */
import type { Vec2 } from "@gameai/kit";
import { type Maze, pacmanAutopilot, PacmanGame, type PacmanOptions } from "@gameai/kit/games";
import { type Scene, toggle } from "../../../lib/figures/engine.ts";
import { AIM_LEGEND, describeMoment, drawBoard, drawRoster, rosterPanel } from "./draw_game.ts";
import { bareOnSlide } from "../on_slide.ts";
import { mazePanel } from "./draw_maze.ts";
import { joystick, JOYSTICK_HELP } from "./joystick.ts";
import { momentOf } from "./moment.ts";

/** A game to show. The autopilot plays it. */
export interface PacmanSettings extends Omit<PacmanOptions, "pilot"> {
  /** The board, from `parseMaze`. */
  readonly maze: Maze;
  /** The second of the game at which the still is drawn. */
  readonly stillAt?: number;
}

export const scene: Scene<PacmanSettings> = {
  name: "pacman/play",
  open({ maze, stillAt = 12, ghosts, seed, level, lives, overflow }) {
    const autopilot = pacmanAutopilot();
    const game = new PacmanGame(maze, { ghosts, seed, level, lives, overflow, pilot: autopilot });
    const state = { targets: true, autopilot: true };
    const setPilot = () => game.pilot = state.autopilot ? autopilot : undefined;
    function steer(heading: Vec2): void {
      state.autopilot = false;
      setPilot();
      game.steer(heading);
    }

    const { keys, swipe } = joystick(steer);

    return {
      alt:
        `A game of Pac-Man in a maze of ${maze.width} by ${maze.height} tiles, with each ghost's state and target.`,
      help: JOYSTICK_HELP,
      controls: [
        toggle(state, "targets", { label: "Targets" }),
        toggle(game, "overflow", { label: "Overflow" }),
        toggle(state, "autopilot", { label: "Autopilot", onChange: setPilot }),
      ],
      motion: {
        step: 1 / 60,
        stillAt,
        waits: true,
        speeds: [0.25, 0.5, 0.75, 1, 2],
        tick: (step) => game.update(step),
      },
      keys,
      draw(sheet) {
        const moment = momentOf(game);
        // On a phone the list would come between the maze and the buttons.
        const hasRoom = sheet.width >= 560;
        const panels = [
          bareOnSlide(sheet, mazePanel(maze, true)),
          ...hasRoom ? [rosterPanel(moment.ghosts.length)] : [],
        ];
        const [board, roster] = sheet.row(panels);
        drawBoard(board, maze, moment, state.targets);
        board.onPointer = swipe;
        if (roster) drawRoster(roster, moment);
        if (hasRoom) sheet.legend(AIM_LEGEND);
        sheet.caption(
          `${describeMoment(moment)} ${state.autopilot ? "The autopilot steers." : "You steer."}`,
        );
        sheet.caption(moment.ghosts.map(({ name, state }) => `${name}: ${state}.`).join(" "));
      },
    };
  },
};
