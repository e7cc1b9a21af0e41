/** Turns the page's and the worker's modules into scripts, with `deno bundle`. */

const scripts = new Map<string, Promise<string>>();

/**
 * The kernel's Deno keeps a package in a bundle even when nothing uses it. This one is twice the size
 * of all the rest, and only `decodeText` needs it.
 */
const DETECTOR = "jschardet";

/**
 * The text of a minified bundle. `deno bundle` puts a 1 in place of a test in the helper that loads
 * CommonJS, and leaves the start of a minified name behind if that name has a dollar sign in it.
 */
function minifiedText(output: Uint8Array): string {
  return new TextDecoder().decode(output)
    .replace(/(?<![\w$])[\w$]*\$1 \?(?=[\w$]+\([\w$]+,"default",\{value:)/g, "1 ?");
}

/** One minified script for a browser, from a module's `source`. `flags` go to `deno bundle`. */
export async function bundle(source: string, flags: readonly string[] = []): Promise<string> {
  const entry = await Deno.makeTempFile({ suffix: ".js" });
  try {
    await Deno.writeTextFile(entry, source);
    const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
      args: [
        "bundle",
        "--quiet",
        "--platform=browser",
        "--format=iife",
        "--minify",
        ...flags,
        entry,
      ],
      cwd: import.meta.dirname, // So that it finds the library's imports.
      env: { NO_COLOR: "1" },
    }).output();
    if (!success) throw new Error(`deno bundle failed: ${new TextDecoder().decode(stderr)}`);
    return minifiedText(stdout);
  } finally {
    await Deno.remove(entry);
  }
}

function script(source: string): Promise<string> {
  if (!scripts.has(source)) {
    const made = bundle(source, source.includes("decodeText") ? [] : [`--external=${DETECTOR}`])
      .then((text) => `((require) => {${text}})(() => ({}));`);
    scripts.set(source, made);
    made.catch(() => scripts.delete(source));
  }
  return scripts.get(source)!;
}

/** A module's address as a string literal. In the packed library, every `.ts` is a `.js`. */
function locate(path: string): string {
  const extension = import.meta.url.slice(-".ts".length);
  return JSON.stringify(new URL(`../../${path}${extension}`, import.meta.url).href);
}

/** The script of the page, which is the same for every live figure. */
export function pageScript(): Promise<string> {
  return script(`import ${locate("lib/figures/page/main")};`);
}

/** The script of a worker that holds this scene and these of the library's names, and no more. */
export function workerScript(scene: string, names: readonly string[]): Promise<string> {
  const folder = scene.includes("/") ? "notebooks/scenes" : "lib/figures/scenes";
  return script(`
    import { serve as $serve } from ${locate("lib/figures/live/worker")};
    import { scene as $scene } from ${locate(`${folder}/${scene}`)};
    ${names.length > 0 ? `import { ${names} } from ${locate("entry/library")};` : ""}
    $serve($scene, { ${names} });
  `);
}

/** The script of a worker for `runSeeds`. It is not bundled, so it needs no other process. */
export function runWorkerScript(): string {
  return `import { serveRuns } from ${locate("lib/packing/serve_runs")};
    import * as library from ${locate("entry/library")};
    serveRuns(library);`;
}
