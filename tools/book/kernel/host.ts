/** The library's host in a browser. The kernel's bundle has this in place of `lib/host/deno.ts`. */
import { inspect } from "node-inspect-extracted";
import { escapeMarkup } from "../../../lib/figures/drawing/text.ts";
import { type Host, ONE_LINE } from "../../../lib/host/host.ts";
import { compileScript } from "./compile.ts";
import { readCourseFile } from "./files.ts";
import { variablesOf } from "./globals.ts";
import { checkCell, restartClock, withinTime } from "./guard.ts";
import { reply } from "./link.ts";

const evaluateGlobally = eval;

/** A copy of the kernel that is started under this name serves an experiment's runs. */
export const RUN_WORKER = "runs";

// Taken at once, since a cell may declare a `location` of its own.
const [KernelWorker, ownScript, cores] = [Worker, location.href, navigator.hardwareConcurrency];

const runWorkers: Worker[] = [];

/** A cell that is stopped while it waits for an experiment would leave these running. */
export function endRunWorkers(): void {
  for (const worker of runWorkers.splice(0)) worker.terminate();
}

export const host: Host = {
  withinTime,
  readCourseFile,
  display(bundle, id) {
    restartClock();
    checkCell();
    return Promise.resolve(reply({ type: "show", bundle, id }));
  },
  describe: (value) => inspect(value, ONE_LINE),
  wantsStills: () => false,
  // The page takes no frame from a cell. It builds its own from the record.
  liveFrame: (record) =>
    Promise.resolve(`<span data-record="${escapeMarkup(JSON.stringify(record))}"></span>`),
  evaluate: (code) => evaluateGlobally(compileScript(code)),
  cores: () => cores,
  startRunWorker() {
    runWorkers.push(new KernelWorker(ownScript, { name: RUN_WORKER }));
    return runWorkers.at(-1)!;
  },
  variablesOf,
};
