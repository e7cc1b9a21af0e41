/**
 * A match: one life in one maze, from a random start, between minds that are told only their views.
 *
 * ```ts
 * const maze = parseMaze(await Deno.readTextFile("data/mazes/lantern.maze"));
 * const stroller: PacmanMind = ({ random }) => (view) => random.pick(view.exits);
 * playPacman({ maze, pacman: stroller, ghosts: "hounds", seed: 1 }).outcome; // "caught"
 * ```
 */
import { requireKnownKeys } from "../../math/options.ts";
import { refuse, requireOneOf } from "../../math/require.ts";
import type { Random, Vec2 } from "../../mod.ts";
import { GHOST_BOTS, type GhostBot, PACMAN_BOTS, type PacmanBot } from "./bots.ts";
import { PacmanGame } from "./game.ts";
import type { Ghost } from "./ghost.ts";
import { type Maze, mazeDistance, mazeExits, requireMaze, tilesWith } from "./maze.ts";
import { ARCADE_GHOSTS } from "./personalities.ts";
import {
  type GhostTeam,
  ghostView,
  type MazeMove,
  type MazeSetup,
  onwardExits,
  type PacmanMind,
  pacmanView,
} from "./views.ts";

/** Who plays whom. */
export interface PacmanMatchOptions {
  /** The board, from `parseMaze`. */
  readonly maze: Maze;
  /** A mind, or the name of one of our bots. */
  readonly pacman: PacmanMind | PacmanBot;
  /** A team, or the name of one of ours. */
  readonly ghosts: GhostTeam | GhostBot;
  /** It decides where Pac-Man starts, and every roll. The default is 1. */
  readonly seed?: number;
}

/** How a match went. */
export interface PacmanResult {
  /** What ended it, or "playing" if nothing has yet. */
  readonly outcome: "playing" | "caught" | "cleared" | "out of time";
  /** Pac-Man's points. */
  readonly score: number;
  /** The share of the food that he ate, from 0 to 1. */
  readonly eaten: number;
  /** How long it lasted. */
  readonly seconds: number;
  /** The same if he was caught. If he was not, the full 90 seconds. */
  readonly secondsToCatch: number;
}

const LONGEST = 90;

/** Pac-Man starts at least this many steps from the ghosts, if the maze has room. */
const HEAD_START = 15;

/** The arcade's four, without their waits in the house. */
const PROMPT_GHOSTS = ARCADE_GHOSTS.map(({ name, target }) => ({ name, target }));

/** Minds get a copy of the maze. They all get the same one, so that its distances are found once. */
const COPIES = new WeakMap<Maze, Maze>();

function frozen<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/** The fields of the two views. A mind that asks its set-up for one has left out a function. */
const VIEW_FIELDS = "time id tile heading exits food energizers ghosts blueSeconds inSight pacman";

function setupFor(name: string, maze: Maze, random: Random): MazeSetup {
  const setup = { maze, random };
  for (const field of VIEW_FIELDS.split(" ")) {
    Object.defineProperty(setup, field, {
      get() {
        throw new TypeError(
          `${name} asked for ${field} before the match began. It is called once, with ` +
            "{ maze, random }, and must return a second function, which is given each view: " +
            "({ maze, random }) => (view) => ...",
        );
      },
    });
  }
  return setup;
}

function startUp<View>(
  name: string,
  mind: (setup: MazeSetup) => (view: View) => MazeMove,
  maze: Maze,
  random: Random,
): (view: View) => MazeMove {
  if (!COPIES.has(maze)) COPIES.set(maze, frozen(structuredClone(maze)));
  const move = mind(setupFor(name, COPIES.get(maze)!, random));
  if (typeof move === "function") return move;
  return refuse(`what ${name} returns at the start`, "a function from a view to an exit", move);
}

/** The one of `exits` that a mind chose. Where there is no choice, its answer does not matter. */
function exitOf(name: string, move: MazeMove, exits: readonly Vec2[], { x, y }: Vec2): Vec2 {
  if (exits.length === 1) return exits[0];
  const wanted = (Reflect.get(Object(move), "exit") ?? move) as Vec2 | undefined;
  const found = exits.find((exit) => exit.x === wanted?.x && exit.y === wanted.y);
  if (found) return found;
  const list = exits.map((exit) => `{ x: ${exit.x}, y: ${exit.y} }`).join(", ");
  return refuse(`the move of ${name} at (${x}, ${y})`, `one of view.exits: ${list}`, wanted);
}

const marksOf = (move: MazeMove): readonly Vec2[] | undefined => Reflect.get(Object(move), "marks");

/** A match that can be watched, a frame at a time. */
export class PacmanMatch {
  /** The game itself. No mind is handed it. */
  readonly game: PacmanGame;
  /** The tiles that each side last asked to have lit. */
  readonly marks: Record<"pacman" | "ghosts", readonly Vec2[]> = { pacman: [], ghosts: [] };
  /** What each ghost of a team had in sight when it last looked. A blue one sees nothing. */
  readonly inSight: Map<Ghost, readonly Vec2[]> = new Map();
  readonly #foodAtStart: number;

  /** Places Pac-Man, and starts both sides up. */
  constructor(options: PacmanMatchOptions) {
    requireKnownKeys("a match", options, ["maze", "pacman", "ghosts", "seed"]);
    const { maze, pacman, ghosts, seed = 1 } = options;
    requireMaze(maze);
    if (typeof pacman !== "function") requireOneOf("pacman", pacman, Object.keys(PACMAN_BOTS));
    if (typeof ghosts !== "function") requireOneOf("ghosts", ghosts, Object.keys(GHOST_BOTS));
    const cast = ghosts === "nobody" ? [] : ghosts === "arcade" ? ARCADE_GHOSTS : PROMPT_GHOSTS;
    const game = this.game = new PacmanGame(maze, { ghosts: cast, seed, lives: 1 });
    this.#foodAtStart = game.food.size;
    const starts = tilesWith(maze, ".")
      .filter((tile) => mazeDistance(maze, tile, maze.ghostStart) >= HEAD_START);
    const tile = game.random.pick(starts.length > 0 ? starts : [maze.start]);
    game.pacman = { tile, heading: game.random.pick(mazeExits(maze, tile)), offset: 0 };

    const [forPacman, forGhosts] = [game.random.fork(), game.random.fork()];
    if (typeof pacman === "function") this.#seatPacman(pacman, forPacman);
    else game.pilot = PACMAN_BOTS[pacman];
    if (typeof ghosts === "function") this.#seatGhosts(ghosts, forGhosts);
    else if (GHOST_BOTS[ghosts]) game.ghostPilot = (ghost) => GHOST_BOTS[ghosts]!(game, ghost);
    // Only the arcade's ghosts scatter.
    if (game.ghostPilot) game.rules = { ...game.rules, schedule: [] };
    while (game.status === "ready") game.update();
  }

  #seatPacman(mind: PacmanMind, random: Random): void {
    const { game } = this;
    const choose = startUp("Pac-Man's mind", mind, game.maze, random);
    game.pilot = ({ maze, pacman: { tile } }) => {
      const move = choose(pacmanView(game));
      this.marks.pacman = marksOf(move) ?? [];
      return exitOf("Pac-Man", move, mazeExits(maze, tile), tile);
    };
  }

  #seatGhosts(team: GhostTeam, random: Random): void {
    const { game } = this;
    const choose = startUp("a ghost team", team, game.maze, random);
    game.ghostPilot = (ghost) => {
      const view = ghostView(game, ghost);
      this.inSight.set(ghost, [...view.inSight]);
      const move = choose(view);
      this.marks.ghosts = marksOf(move) ?? this.marks.ghosts;
      return exitOf(ghost.personality.name, move, onwardExits(game.maze, ghost), ghost.tile);
    };
  }

  /** Whether he has been caught, has cleared the maze or has run out of time. */
  get isOver(): boolean {
    return this.game.status !== "playing" || this.game.time >= LONGEST;
  }

  /** Plays one frame, of a sixtieth of a second. */
  tick(): void {
    if (!this.isOver) this.game.update();
    for (const ghost of this.inSight.keys()) if (ghost.isBlue) this.inSight.delete(ghost);
  }

  /** How it stands now. */
  result(): PacmanResult {
    const { status, score, food, time } = this.game;
    const undecided = this.isOver ? "out of time" : "playing";
    return {
      outcome: status === "caught" || status === "cleared" ? status : undecided,
      score,
      eaten: 1 - food.size / this.#foodAtStart,
      seconds: time,
      secondsToCatch: status === "caught" ? time : LONGEST,
    };
  }
}

/** Plays a match to its end, with no picture. */
export function playPacman(options: PacmanMatchOptions): PacmanResult {
  const match = new PacmanMatch(options);
  while (!match.isOver) match.tick();
  return match.result();
}
