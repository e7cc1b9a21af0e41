/** Bundles the book's scripts: its pages', its kernel, its figures', and those that load late. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle } from "../../lib/host/deno_bundle.ts";
import { ROOT } from "../shared/files.ts";
import { textAt } from "../site/assets.ts";
import type { Project } from "./language/service.ts";
import { filesIn, sourceAt } from "./sources.ts";

const urlOf = (path: string) => pathToFileURL(join(ROOT, path)).href;
const quoted = (path: string) => JSON.stringify(urlOf(path));
const config = () => JSON.parse(sourceAt("deno.json"));

/** The checkout's own import map. `swaps` gives, by a file or a package, the file to use instead. */
function importMap(swaps: Record<string, string>): string {
  const imports = [...Object.entries<string>(config().imports), ...Object.entries(swaps)]
    .flatMap(([from, to]) => [
      [from.endsWith(".ts") ? urlOf(from) : from, to.startsWith("npm:") ? to : urlOf(to)],
      ...to.startsWith("npm:") ? [[`${from}/`, `npm:/${to.slice("npm:".length)}/`]] : [],
    ]);
  return JSON.stringify({ imports: Object.fromEntries(imports) });
}

const fileScript = (path: string) => bundle(`import ${quoted(path)};`);
const textsOf = (paths: string[]) => Object.fromEntries(paths.map((it) => [it, sourceAt(it)]));

const SWAPS = {
  "lib/host/deno.ts": "tools/book/kernel/host.ts",
  "@gameai/kit/figures": "entry/figures_core.ts",
  "@viz-js/viz": "tools/book/kernel/packages.ts",
  jschardet: "tools/book/kernel/packages.ts",
};

/** Packages that the kernel gets by `require`, when a cell first needs them. */
const LATE_PACKAGES = ["@observablehq/plot", "linkedom", "vega", "vega-lite"];

/** It is each live figure's worker too, so that a page fetches the library only once. */
async function kernel(): Promise<string> {
  const scenes = filesIn("lib/figures/scenes", "notebooks/scenes")
    .filter((path) => /^export const scene\b/m.test(sourceAt(path)))
    .map((path) => `"${path.replace(/^.*?scenes\/|\.ts$/g, "")}": () => import(${quoted(path)})`);
  const checks = filesIn("notebooks/exercises").flatMap((path) => {
    const name = /^notebooks\/(exercises\/[^/]+\.ts)$/.exec(path)?.[1];
    return name ? [`"@gameai/kit/${name}": () => import(${quoted(path)})`] : [];
  });
  const data = textsOf(filesIn("data").filter((path) => !path.endsWith(".png")));
  const map = await Deno.makeTempFile({ suffix: ".json" });
  try {
    await Deno.writeTextFile(map, importMap(SWAPS));
    return await bundle(
      `import { startKernel } from ${quoted("tools/book/kernel/main.ts")};
      startKernel({ ${checks} }, { ${scenes} }, ${JSON.stringify(data)});`,
      [
        `--import-map=${map}`,
        "--no-lock",
        "--keep-names", // The library's messages show the names of its functions and classes.
        ...LATE_PACKAGES.map((name) => `--external=${name}`),
      ],
    );
  } finally {
    await Deno.remove(map);
  }
}

/** The declarations in the package `name`, at `place` from its main file, as files of `folder`. */
function declarationsOf(name: string, place: string, folder: string, wanted: RegExp): string[][] {
  const home = new URL(place, import.meta.resolve(name));
  return readdirSync(home, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".d.ts") && wanted.test(path))
    .map((path) => [`${folder}/${path}`, textAt(new URL(path, home).href)]);
}

/** What the editor's compiler knows: the library, the checks, Plot and the platform. */
export function project(): Project {
  const platform = [
    ...declarationsOf("typescript", ".", "/typescript", /^lib\.(es|decorators|webworker\.d)/),
    ...declarationsOf("@observablehq/plot", "../src/", "/plot", /./),
  ];
  const own = filesIn(
    "entry",
    "lib",
    "notebooks/scenes",
    "notebooks/simulations",
    "notebooks/exercises",
  )
    .filter((path) => path.endsWith(".ts")).map((path) => [`/${path}`, sourceAt(path)]);
  const doors = Object.entries<string>(config().exports)
    .map(([name, path]) => [`@gameai/kit${name.slice(1)}`, [path.slice(1)]]);
  return {
    files: Object.fromEntries([...platform, ...own]),
    paths: {
      ...Object.fromEntries(doors),
      "@observablehq/plot": ["/plot/index.d.ts"],
      "@gameai/kit/exercises/*": ["/notebooks/exercises/*"],
    },
  };
}

async function language(): Promise<string> {
  const script = await bundle(
    `import { serveLanguage } from ${quoted("tools/book/language/service.ts")};
    globalThis.serveLanguage = serveLanguage;`,
  );
  return `${script};serveLanguage(${JSON.stringify(project())})`;
}

/** A script that hands `text` to the page. See `page/assets.ts`. */
export function asTextScript(text: string): string {
  return `document.currentScript.result = ${JSON.stringify(text)};`;
}

type Builder = () => Promise<string>;

const page = (
  name: string,
): [string, Builder] => [name, () => fileScript(`tools/book/page/${name}.ts`)];
const late = (
  name: string,
): [string, Builder] => [name, () => fileScript(`tools/book/late/${name}.ts`)];

/** Scripts that the page hands to a worker or a frame, or runs when it first needs them. */
const TEXTS: [string, Builder][] = [
  ["language", language],
  ["kernel", kernel],
  ["figure-page", () => fileScript("lib/figures/page/main.ts")],
  ...["plot", "vega", "graphviz", "encodings", "markdown"].map(late),
];

/** By its name in `assets/`, how to build each script. */
export const SCRIPTS: [string, Builder][] = [
  ...TEXTS.map(([name, build]): [string, Builder] => [name, () => build().then(asTextScript)]),
  ...["lesson", "contents", "search", "reading"].map(page),
];
