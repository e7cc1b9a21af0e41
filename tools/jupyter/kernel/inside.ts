/** The part of the course's kernel that runs inside Deno's own. main.py calls it before each cell. */
import type MagicString from "magic-string";
import { Declarations, type Prepared } from "./declarations.ts";
import { nodesIn, type SyntaxNode } from "../../notebook/tree.ts";

const MOST_LINES = 2000;
const MOST_CHARACTERS = 500_000;
const MOST_DISPLAYS = 300;

/** The kernel's Deno is pinned, so its inner names hold still. */
// deno-lint-ignore no-explicit-any
const { Console, core } = (Deno as any)[(Deno as any).internal];

let used = { lines: 0, characters: 0, displays: 0, isFull: false };

/** Says once that the cell's output is cut off. */
function cutOff(): void {
  if (used.isFull) return;
  used.isFull = true;
  core.print(
    "\nThis cell has printed so much that the rest is hidden. If it never ends, press Stop.\n",
    true,
  );
}

// Printing is cut off here, at its source: a loop prints far faster than Deno can send.
function print(text: string, isError: boolean): void {
  if (used.isFull) return;
  const lines = text.slice(0, MOST_CHARACTERS - used.characters).split("\n");
  const room = MOST_LINES - used.lines;
  const shown = (lines.length - 1 > room ? lines.slice(0, room) : lines).join("\n");
  used.lines += lines.length - 1;
  used.characters += text.length;
  core.print(shown, isError);
  if (shown !== text) cutOff();
}
globalThis.console = new Console((text: string, level: number) => print(text, level > 1));

let stops = 0;
const wait = setTimeout;

// A loop that waits for a display or a timer ends when its wait is never answered.
for (const name of ["display", "broadcast"] as const) {
  const send = Deno.jupyter[name] as (...values: unknown[]) => Promise<void>;
  Deno.jupyter[name] = async (...values: unknown[]) => {
    const before = stops;
    const isNew = name === "display" || values[0] === "display_data";
    if (isNew && ++used.displays > MOST_DISPLAYS) cutOff();
    else await send(...values);
    await new Promise((resolve) => wait(resolve)); // Without a pause, Deno drops part of a burst.
    if (stops !== before) await new Promise(() => {});
  };
}

const timers = new Set<ReturnType<typeof setTimeout>>();
for (const name of ["setTimeout", "setInterval"] as const) {
  const start = globalThis[name];
  const tracked = (work: (...values: unknown[]) => void, delay?: number, ...values: unknown[]) => {
    const timer = start(() => {
      if (name === "setTimeout") timers.delete(timer);
      work(...values);
    }, delay);
    timers.add(timer);
    return timer;
  };
  Object.assign(globalThis, { [name]: Object.assign(tracked, start) });
}

let isStopped = false;
let abandonWait = (_: Error) => {};

/** Stands round each value that a cell awaits outside its functions, so that Stop ends the wait. */
function $untilStop(value: unknown): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (isStopped) return; // The cell caught the stop, and went on. Now it waits for good.
    abandonWait = reject;
    Promise.resolve(value).then(resolve, reject);
  });
}
Object.assign(globalThis, { $untilStop });

function markWaits(tree: SyntaxNode, source: MagicString): void {
  for (const { type, start, end } of nodesIn(tree, ({ params }) => params !== undefined)) {
    if (type !== "AwaitExpression") continue;
    source.appendLeft(start + "await".length, " $untilStop(").prependLeft(end, ")");
  }
}

function stop(): void {
  stops++;
  isStopped = true;
  for (const timer of timers) clearTimeout(timer);
  timers.clear();
  abandonWait(new Error("Stopped"));
  // Once a loop after an `await` is broken off, Deno waits until the cell's promise is collected.
  (globalThis as unknown as { gc(): void }).gc();
}

let turn = 0;

/** main.py asks for a stop with one byte, which names the cell's turn. The pipe closes if it dies. */
async function listen(): Promise<void> {
  const byte = new Uint8Array(1);
  if (await Deno.stdin.read(byte) === null) Deno.exit();
  // An interrupt breaks off whatever runs, which may be this. So each listener leaves a spare.
  listen(), listen();
  if (byte[0] === turn) stop();
}
listen(), listen();

const declarations = new Declarations();

/** Begins a cell, and gives the code to run for it. */
export function prepare(code: string, cellId: string | null, itsTurn: number): Prepared {
  used = { lines: 0, characters: 0, displays: 0, isFull: false };
  turn = itsTurn;
  isStopped = false;
  return declarations.prepare(code, cellId, markWaits);
}
