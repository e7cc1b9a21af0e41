/** `deno task book`: serves or exports the course as a web book. */
import { join } from "node:path";
import { bookSite } from "./book/site.ts";
import { LESSONS } from "./notebook/notebook.ts";
import { parseOptions, runTask } from "./shared/cli.ts";
import { ROOT } from "./shared/files.ts";
import { requireReplaceable } from "./shared/outputs.ts";
import { serveSite } from "./site/server.ts";
import { buildSite, exportFiles, requireExportFolder } from "./site/site.ts";
import { DECKS } from "./slides/deck.ts";

const HELP = `
Serves the course as a web book in which every cell can be edited and run, with the manual, the
library's reference and the slides. See docs/browser.md.

Usage: deno task book [--port N | --out DIR [--force]]

  --port N   The default is 8200, or any free port if that is taken
  --out DIR  Export a folder that opens with no server, and can be hosted under any path
  --force    Replace files there that this task did not write, or that have been changed
`;

await runTask(HELP, async () => {
  const { values: { port, out, force }, positionals } = parseOptions({
    port: { type: "string" },
    out: { type: "string" },
    force: { type: "boolean" },
  });
  if (positionals.length > 0) throw new Error(`${positionals[0]}: to export, use --out DIR`);
  if (out === undefined) {
    const watch = [LESSONS, DECKS, join(ROOT, "docs")];
    return serveSite(bookSite, { watch, port, usualPort: 8200 });
  }
  requireExportFolder(out, { force });
  await requireReplaceable(join(out, "index.html"), { force });
  console.log("Building the book. The first time, this takes a few minutes.");
  await exportFiles(await buildSite(await bookSite()), out, { force });
  console.log(`Open ${join(out, "index.html")} in a browser.`);
});
