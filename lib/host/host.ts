/** All that differs between Deno and a browser. The rest of the library asks the host for it. */

/** What a cell shows, by MIME type. */
export type Bundle = Record<string, unknown>;

/** Thrown when the time is up. */
export class OutOfTime extends Error {}

/** The options for `inspect` with which every host describes a value, so that all say the same. */
export const ONE_LINE = {
  depth: 3,
  breakLength: Infinity,
  compact: true,
  maxArrayLength: 12,
  maxStringLength: 80,
} as const;

/** The place where the library runs. */
export interface Host {
  /** Returns what `work` returns, or throws `OutOfTime` after `seconds`, even in `while (true) {}`. */
  withinTime<T>(seconds: number, work: () => T): T;
  /** The text of one of the course's files, by its path from the course's root: "data/...". */
  readCourseFile(path: string): string;
  /** Shows `bundle` under the running cell, if there is one. The same `id` again replaces it. */
  display(bundle: Bundle, id: string): Promise<void>;
  /** A value on one line, as a student would type it, cut short where it is long. */
  describe(value: unknown): string;
  /** Whether figures should show only their stills, as when a lesson is saved. */
  wantsStills(): boolean;
  /** The value of a script's last statement. It sees the global names, and no others. */
  evaluate(code: string): unknown;
  /**
   * The HTML of a live figure. Its worker needs at least these `names` of `entry/library.ts`, and
   * `height`, in pixels, serves until it has measured itself.
   */
  liveFrame(run: SceneRun, names: readonly string[], alt: string, height: number): Promise<string>;
  /**
   * The present values of these variables, as `fn` would see them if it ran. A name that it could
   * not see is left out, and so is one of the platform's own, such as `Math`. Two functions that
   * share a variable get the same `scope`, and two variables of one name get different ones, but
   * see `isScopeUnsure`.
   * Returns nothing if the host cannot look inside this function.
   */
  variablesOf(fn: object, names: readonly string[]): Map<string, Variable> | undefined;
  /** For each function, the exact scope of each variable round it. It is slow, so ask only in doubt. */
  exactScopesOf?(fns: readonly object[]): Map<string, unknown>[];
  /** How many threads can run at once. */
  cores(): number;
  /** A new worker that runs `serveRuns` with every name of `entry/library.ts`. */
  startRunWorker(): Worker;
  /** If `variablesOf` cannot answer now but soon can, calls `work` then. If not, returns nothing. */
  whenReadable?(work: () => void): Promise<void> | undefined;
}

/** A scene, and all that it needs to run. */
export interface SceneRun {
  /** With a slash, a file of `notebooks/scenes`. Without, a file of `lib/figures/scenes`. */
  readonly scene: string;
  /** Its settings, packed. */
  readonly settings: string;
  /** Seconds that the page waits for a frame, if the settings hold a student's function. */
  readonly patience?: number;
}

/** A variable that a function uses and does not declare. */
export interface Variable {
  /** What it holds now. */
  readonly value: unknown;
  /** Stands for the place where it is declared. */
  readonly scope: unknown;
  /** Whether `scope` is the same for every call of the function that declares it. */
  readonly isScopeUnsure?: boolean;
}
