/** A page for each student that says what passed and shows what failed, packed for the course site. */
import { strToU8, zipSync } from "fflate";
import { colours } from "../../lib/figures/drawing/colours.ts";
import { escapeMarkup } from "../../lib/figures/drawing/text.ts";
import { formatNotebook } from "../notebook/notebook.ts";
import type { Mark } from "./mark.ts";
import type { LessonResult, Result } from "./results.ts";

const LOOKS = {
  "passed": { heading: "Passed", colour: colours.green },
  "failed": { heading: "Not right yet", colour: colours.red },
  "not started": { heading: "Not started", colour: colours.muted },
  "missing": { heading: "Missing", colour: colours.red },
  "not in this copy": { heading: "Not counted", colour: colours.muted },
};

const paragraph = (text: string) => `<p>${escapeMarkup(text)}</p>`;
const sentence = (text: string) =>
  text.replace(/^./, (it) => it.toUpperCase()).replace(/\.?$/, ".");

/** A picture comes from the student's own process. As an `<img>`, it can run and fetch nothing. */
function imageOf({ alt, svg }: NonNullable<Mark["picture"]>): string {
  const source = `data:image/svg+xml;base64,${strToU8(svg).toBase64()}`;
  return `<img alt="${escapeMarkup(alt)}" style="max-width:100%" src="${source}">`;
}

function markMarkup(mark: Mark, showsHidden: boolean): string {
  const { exercise: { name, weight }, status, title, picture, place } = mark;
  const { heading, colour } = LOOKS[status];
  const isSecret = mark.isHidden && !showsHidden;
  const reason = isSecret
    ? `${place}: it passes the lesson's own cases, but fails one that your teacher added`
    : mark.reason;
  const points = status === "not in this copy"
    ? ""
    : `: ${status === "passed" ? weight : 0} of ${weight}`;
  return `<div style="border-left:5px solid ${colour};padding:2px 14px;margin:14px 0">` +
    `<p><strong>${heading}${points}</strong> · <code>${escapeMarkup(name)}</code>` +
    `${title ? ` · ${escapeMarkup(title)}` : ""}</p>` +
    (reason && sentence(reason).split(/ (?=Likely mistake:)/).map(paragraph).join("")) +
    (picture && !isSecret ? imageOf(picture) : "") +
    "</div>";
}

/** A file's name as its student knows it, without the folder that Moodle put round it. */
const ownName = (file: string) => file.replace(/^.*?_\d+_assignsubmission_[a-z\d]+_?\/?/, "");

function lessonMarkup({ lesson, points, outOf, counted }: LessonResult, showsHidden: boolean) {
  if (!counted) {
    return `<h2>${lesson}: not marked</h2>` +
      paragraph("Your hand-in has no notebook of this lesson that could be read.");
  }
  return `<h2>${lesson}: ${points} of ${outOf}</h2>` +
    paragraph(`Marked from ${ownName(counted.file)}`) +
    counted.marks!.map((mark) => markMarkup(mark, showsHidden)).join("\n");
}

/** What a student is told, as HTML with no scripts and no links. */
export function feedbackOn({ student, files, lessons }: Result, showsHidden: boolean): string {
  const unused = files.filter((file) => !lessons.some(({ counted }) => counted === file));
  const notes = unused.filter(({ isOtherLesson }) => !isOtherLesson)
    .map(({ file, fault }) => `${ownName(file)}: ${fault ?? "another copy did as well or better"}`);
  const passedOver = new Set(unused.flatMap((it) => it.isOtherLesson ? it.lesson! : []));
  if (passedOver.size > 0) {
    notes.push(`Other lessons, which were not being marked: ${[...passedOver].join(", ")}`);
  }
  const others = notes.map((text) => `<li>${escapeMarkup(text)}</li>`);
  return [
    `<h1>Feedback for ${escapeMarkup(student.name)}</h1>`,
    ...lessons.map((it) => lessonMarkup(it, showsHidden)),
    ...others.length > 0 ? [`<h2>Files that did not count</h2><ul>${others.join("")}</ul>`] : [],
  ].join("\n");
}

export function pageOf(feedback: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>Feedback</title>
<style>
body { font: 17px/1.5 system-ui, sans-serif; max-width: 820px; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }
:root { color-scheme: light dark }
p { margin: 6px 0 }
</style>
${feedback}
</html>
`;
}

function notebookOf(feedback: string): string {
  const output = {
    output_type: "display_data",
    data: { "text/html": feedback },
    metadata: {},
  } as const;
  const cell = { cell_type: "code", id: "feedback", metadata: {}, source: "" } as const;
  const cells = [{ ...cell, execution_count: null, outputs: [output] }];
  return formatNotebook({ cells, metadata: {}, nbformat: 4, nbformat_minor: 5 });
}

const safe = (name: string) => name.replace(/[\p{Cc}/\\:*?"<>|]/gu, " ").replace(/^[.~\s]+/, "");

/** A name for each student's page. They differ even where letter case does not count. */
export function pageNames(results: readonly Result[]): string[] {
  const taken = new Set<string>();
  return results.map(({ student: { name, id } }) => {
    const stem = `${[...safe(name)].slice(0, 50).join("")} ${safe(id).slice(0, 20)}`.trim() ||
      "student";
    let free = stem;
    for (let n = 2; taken.has(free.toLowerCase()); n++) free = `${stem} ${n}`;
    taken.add(free.toLowerCase());
    return `${free}.html`;
  });
}

/** The entry that the student's course site will hand to them. */
function entryFor(result: Result, feedback: string, pageName: string): [string, Uint8Array] {
  const { student: { site }, files, lessons } = result;
  const page = strToU8(pageOf(feedback));
  const label = safe((lessons.find((it) => it.counted)?.counted ?? files[0]).label ?? "");
  if (site === "moodle") {
    // Moodle before 4.1 ends this name with "_", and reads it back only so.
    return [
      `${/^.*?_\d+_assignsubmission_[a-z\d]+_?/.exec(label)?.[0] ?? label}/feedback.html`,
      page,
    ];
  }
  // Canvas finds the student by the file's name, and gives the upload the name that was handed in.
  if (site === "canvas" && /\.ipynb$/i.test(label)) return [label, strToU8(notebookOf(feedback))];
  if (site === "canvas" && /\.zip$/i.test(label)) {
    return [label, zipSync({ "feedback.html": page })];
  }
  return [pageName, page];
}

/** All the feedback as one zip. `feedback` has an item for each result. */
export function packFeedback(results: readonly Result[], feedback: readonly string[]) {
  const names = pageNames(results);
  const entries = results.map((result, i) => entryFor(result, feedback[i], names[i]));
  return zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
}
