/**
 * Prints the estimates of docs/teaching.md: how many minutes each lesson takes, in class and alone.
 * Run it with `deno run -A tests/course/lesson_times.ts`. The rates are assumptions.
 */
// @ts-types="@types/d3-array"
import { sum } from "d3-array";
import { hasTag, textOf } from "../../tools/notebook/notebook.ts";
import { withSolutions } from "../../tools/notebook/solved.ts";
import { readLesson } from "../../tools/site/lesson.ts";
import { deckNames } from "../../tools/slides/deck.ts";
import { withDeck } from "../../tools/slides/site.ts";

const WORDS_A_MINUTE = 150;
const CHARACTERS_A_MINUTE = 50;
const MINUTES = { exercise: 2, branch: 0.5, cell: 1, liveFigure: 2 };

const BRANCH = /\b(for|while|if)\b| \? |\.(map|filter|reduce|some|every|find|flatMap|forEach)\(/g;

/** Hints are folded away, so they do not count. */
function minutesToRead(markdown: string): number {
  const words = markdown.replace(/<details[^]*?<\/details>/g, "").match(/[a-z][a-z'-]*/gi);
  return (words?.length ?? 0) / WORDS_A_MINUTE;
}

function linesOf(code: string): string[] {
  return code.split("\n").map((line) => line.replace(/\/\/.*/, "").trim())
    .filter((line) => /\w/.test(line) && !/^\/?\*/.test(line));
}

function minutesToWrite(starter: string, solution: string): number {
  const added = linesOf(solution).filter((line) => !linesOf(starter).includes(line)).join(" ");
  return added.length / CHARACTERS_A_MINUTE + MINUTES.branch * (added.match(BRANCH)?.length ?? 0);
}

async function rowFor(name: string): Promise<(string | number)[]> {
  const { notebook, figures } = await readLesson(name);
  const solved = await withSolutions(notebook, `${name}.ipynb`);
  const exercises: { number: string; isForHome: boolean; minutes: number }[] = [];
  let study = MINUTES.liveFigure * figures.filter(({ scene }) => scene).length;
  for (const [i, cell] of notebook.cells.entries()) {
    const text = textOf(cell.source);
    if (cell.cell_type === "markdown") {
      const [prose, number, task] = text.split(/^#+ Exercise (\d+)/m);
      study += minutesToRead(prose.replace(/^## (Challenge|Read next)[^]*?(?=^## |(?![^]))/gm, ""));
      if (!task) continue;
      const isForHome = task.includes("leave this one for home");
      const minutes = MINUTES.exercise + minutesToRead(task.replace(/^\*If you.*/m, ""));
      exercises.push({ number, isForHome, minutes });
    } else if (hasTag(cell, "exercise")) {
      exercises.at(-1)!.minutes += minutesToWrite(text, textOf(solved.cells[i].source));
    } else if (!/^(await )?check\./.test(text)) study += MINUTES.cell;
  }
  const [inClass, atHome] = [false, true].map((it) => exercises.filter((e) => e.isForHome === it));
  const total = (some: typeof exercises) => sum(some, ({ minutes }) => Math.round(minutes));
  return [
    name.slice(0, 2),
    await withDeck(name, (slides) => sum(slides, ({ minutes }) => minutes)),
    total(inClass),
    atHome.map(({ number }) => number).join(", ") || "none",
    total(atHome),
    5 * Math.round((study + total(exercises)) / 5),
  ];
}

console.log("| Lesson | Class | Of that, exercises | Exercises for home | Those take | Alone |");
console.log("| --- | --: | --: | --- | --: | --: |");
for (const name of deckNames().filter((it) => /^\d/.test(it))) {
  console.log(`| ${(await rowFor(name)).join(" | ")} |`);
}
