/// <reference lib="dom" />
/** The contents page: how far the student has come, and all their work as one zip. */
import { strToU8, unzipSync, zipSync } from "fflate";
import { make } from "../../../lib/figures/page/dom.ts";
import { MAX_FILE_BYTES } from "../../../lib/formats/text.ts";
import { formatNotebook } from "../../notebook/format.ts";
import { isUntouched } from "../../notebook/merge.ts";
import { attempt, tell, warnIfUnsaved } from "./notices.ts";
import { pageData, startPage } from "./start.ts";
import { canStore, filesOf, keepFile, recover, writeStored } from "./storage.ts";
import { verdictOf } from "./stored_verdict.ts";
import { download, eachChosen, lessonOf, readUpload, setAside } from "./transfer.ts";
import { replacing } from "./work.ts";

/** What the contents page is built with. */
export interface ContentsData {
  /** By lesson, the ids of its checks' cells. */
  readonly checks: Record<string, string[]>;
  readonly firstIds: Record<string, string[]>;
}

const { checks, firstIds } = pageData<ContentsData>();

async function showProgress(): Promise<void> {
  for (const place of document.querySelectorAll<HTMLElement>("[data-progress]")) {
    const lesson = place.dataset.progress!;
    const stored = await recover(lesson);
    const max = checks[lesson].length;
    if (!stored || max === 0) continue;
    const passes = stored.notebook.cells.filter(({ id }) => checks[lesson].includes(id))
      .map(verdictOf).filter((it) => it?.status === "passed");
    const value = passes.filter((it) => !it!.isOutdated).length;
    const edited = passes.length > value ? `, ${passes.length - value} to check again` : "";
    place.replaceChildren(
      make("label", {}, make("progress", { value, max }), `${value} of ${max} passed${edited}`),
    );
  }
}

async function downloadAll(): Promise<void> {
  const entries = new Map<string, Uint8Array>();
  for (const lesson of Object.keys(checks)) {
    const stored = await recover(lesson);
    if (stored) entries.set(`${lesson}.ipynb`, strToU8(formatNotebook(stored.notebook)));
    for (const [name, bytes] of await filesOf(lesson)) {
      entries.set(`${lesson}-files/${name}`, bytes);
    }
  }
  if (entries.size === 0) throw new Error("There is nothing to download: no lesson is started.");
  download("ghosts-to-gates-work.zip", zipSync(Object.fromEntries(entries)) as BlobPart);
}

function unzip(bytes: Uint8Array): [string, Uint8Array][] {
  let total = 0;
  return Object.entries(unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (/(^|\/)(\.|__MACOSX|earlier-versions\/)|\/$/.test(name)) return false;
      if ((total += originalSize) > 4 * MAX_FILE_BYTES) throw new Error("it holds over 256 MB");
      return true;
    },
  }));
}

/**
 * Stores an uploaded notebook, and lists its lesson, whose page brings in the course's corrections.
 * A zip of `work/` has a copy of every lesson, so one with no work in it is passed over.
 */
async function storeNotebook(bytes: Uint8Array): Promise<string[]> {
  const notebook = readUpload(bytes);
  const lesson = lessonOf(notebook, firstIds);
  if (isUntouched(lesson, notebook)) return [];
  const old = await recover(lesson);
  if (old) await setAside(lesson, "Before an upload", old.notebook);
  if (!writeStored(lesson, replacing(old, notebook))) {
    throw new Error("the browser cannot store it");
  }
  return [lesson];
}

async function upload(input: HTMLInputElement): Promise<void> {
  const opened: string[] = [];
  const refused: string[] = [];
  await eachChosen(input, async (name, bytes) => {
    for (const [path, content] of /\.zip$/i.test(name) ? unzip(bytes) : [[name, bytes] as const]) {
      const [, lesson, file] = /([^/]+)-files\/([^/]+)$/.exec(path) ?? [];
      try {
        if (Object.hasOwn(checks, lesson)) await keepFile(lesson, file, content);
        else opened.push(...await storeNotebook(content));
      } catch (error) {
        refused.push(`${path}: ${(error as Error).message}.`);
      }
    }
  });
  await showProgress();
  const news =
    `Stored ${opened.join(", ")}. Any work that this replaced is on the lesson's page, ` +
    `under More, in "Earlier versions".`;
  const lines = [...opened.length > 0 ? [news] : [], ...refused];
  tell(
    lines.join(" ") || "That holds no notebook with work in it.",
    refused.length > 0 ? "problem" : "news",
  );
}

document.querySelector<HTMLElement>("#download-all")!.onclick = () => attempt(downloadAll);
const input = document.querySelector<HTMLInputElement>("#upload")!;
input.onchange = () => attempt(() => upload(input));
for (const type of ["storage", "pageshow"]) addEventListener(type, showProgress);
warnIfUnsaved(canStore());
showProgress();
startPage();
