/**
 * The host on Deno, in the kernel or a script. All but live figures works on Node too. It fetches the `node:` modules only when it is
 * called, so that a figure's worker, which never calls it, can be bundled with it.
 */
import { liveFrame, livePage } from "../figures/live/frame.ts";
import { pageScript, runWorkerScript, workerScript } from "./deno_bundle.ts";
import { exactScopesOf } from "./deno_scopes.ts";
import { variablesOf, whenReadable } from "./deno_variables.ts";
import { type Bundle, type Host, ONE_LINE, OutOfTime } from "./host.ts";

function withinTime<T>(seconds: number, work: () => T): T {
  const { runInNewContext } = process.getBuiltinModule("node:vm");
  try {
    return runInNewContext("work()", { work }, { timeout: Math.ceil(1000 * seconds) });
  } catch (error) {
    const isLate = (error as { code?: string })?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw isLate ? new OutOfTime() : error;
  }
}

function kernel(): typeof Deno.jupyter | undefined {
  try {
    return Deno.jupyter;
  } catch {
    return undefined; // Asking for it outside the kernel throws.
  }
}

const displayed = new Set<string>();

async function display(data: Bundle, id: string): Promise<void> {
  const type = displayed.has(id) ? "update_display_data" : "display_data";
  displayed.add(id);
  await kernel()?.broadcast(type, { data, metadata: {}, transient: { display_id: id } });
}

export const host: Host = {
  withinTime,
  readCourseFile: (path) =>
    process.getBuiltinModule("node:fs").readFileSync(
      new URL(`../../${path}`, import.meta.url),
      "utf8",
    ),
  display,
  describe: (value) => process.getBuiltinModule("node:util").inspect(value, ONE_LINE),
  wantsStills: () => process.env.GAMEAI_FIGURES === "still",
  evaluate: (code) => (0, eval)(code),
  async liveFrame({ scene, settings, patience }, names, alt, height) {
    const [page, worker] = await Promise.all([pageScript(), workerScript(scene, names)]);
    return liveFrame(await livePage(alt, page, { worker, settings, patience }), alt, height);
  },
  cores: () => navigator.hardwareConcurrency,
  startRunWorker() {
    const script = new Blob([runWorkerScript()], { type: "text/javascript" });
    return new Worker(URL.createObjectURL(script), { type: "module" });
  },
  variablesOf,
  exactScopesOf,
  whenReadable,
};
