/** Turns a deck into its page, its stills and its live figures' pages. */
import { escapeMarkup } from "../../lib/figures/drawing/text.ts";
import { messageOf } from "../shared/cli.ts";
import { htmlPage, textAt } from "../site/assets.ts";
import { liveHtml, type SavedFigure } from "../site/figures.ts";
import { markdown } from "../site/markdown.ts";
import type { Files } from "../site/site.ts";
import { codeHtml } from "./code.ts";
import { type Block, DeckError, type Slide } from "./deck.ts";
import { findFigure, type Lesson } from "../site/lesson.ts";
import { roomsOn } from "./rooms.ts";
import { runFigures, type Wanted } from "./run_figures.ts";

/** Answers come after any step of code on their slide. */
const ANSWER_ORDER = 1000;

async function atLine<T>(line: number, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new DeckError(line, messageOf(error));
  }
}

/** Each figure block's figure, made again so that its still suits its room on the slide. */
async function figuresOf(slides: Slide[], lesson: Lesson): Promise<Map<Block, SavedFigure>> {
  const wanted = new Map<Block, Wanted>();
  for (const [block, room] of slides.flatMap((slide) => [...roomsOn(slide)])) {
    if (block.kind !== "figure") continue;
    const source = block.code === undefined
      ? { cell: (await atLine(block.line, () => findFigure(lesson, block.name!))).cell }
      : { code: block.code };
    wanted.set(block, { ...source, room });
  }
  const made = await runFigures(lesson, [...wanted.values()]);
  return new Map([...wanted.keys()].map((block, i) => {
    if (made[i].problem) throw new DeckError(block.line, `the figure says: ${made[i].problem}`);
    return [block, made[i]];
  }));
}

/** Adds to a live page its look on a slide, and the script that talks to the deck. */
function onSlide(page: string): string {
  const [style, script] = ["css", "js"].map((it) =>
    textAt(import.meta.resolve(`./page/on_slide.${it}`))
  );
  return page.replace(
    /<\/html>$/,
    () => `<style>${style}</style><script>${script}</script></html>`,
  );
}

/** A still's image, with what `--check` cannot see inside it: its smallest and its crowded text. */
function stillHtml({ svg, alt }: SavedFigure, path: string): string {
  const sizes = [...svg.matchAll(/ font-size="([\d.]+)/g)].map(([, size]) => Number(size));
  return `<img src="${path}" alt="${escapeMarkup(alt)}" data-least-text="${Math.min(...sizes)}"` +
    `${/ data-crowded="[^"]*"/.exec(svg)?.[0] ?? ""}>`;
}

/** `book` is the path from the deck to the book's folder, if the two are exported together. */
export async function renderDeck(slides: Slide[], lesson: Lesson, book?: string): Promise<Files> {
  const files: Files = new Map();
  const figures = await figuresOf(slides, lesson);
  const prose = markdown();

  async function contentHtml(block: Block): Promise<string> {
    if (block.kind === "text") return prose.parser([block.token]);
    if (block.kind === "code") return codeHtml(block.words, block.body, lesson);
    const figure = figures.get(block)!;
    const path = `${lesson.name}/figure-${files.size + 1}`;
    const live = block.isStill ? undefined : await liveHtml(figure);
    files.set(`${path}.svg`, figure.svg);
    if (live) files.set(`${path}.html`, onSlide(live));
    const address = `${path}.html${block.isRewound ? "?rewound" : ""}`;
    return `<figure${live ? ` data-live="${address}"` : ""}>` +
      `${stillHtml(figure, `${path}.svg`)}</figure>`;
  }

  async function columnHtml(blocks: Block[]): Promise<string> {
    let html = "";
    for (const block of blocks) {
      const content = await atLine(block.line, () => contentHtml(block));
      const answer = block.isAnswer ? ` answer fragment" data-fragment-index="${ANSWER_ORDER}` : "";
      html += `<div class="block is-${block.kind}${answer}">${content}</div>`;
    }
    return `<div class="column">${html}</div>`;
  }

  const sections: string[] = [];
  const isTimed = slides.some(({ minutes }) => minutes !== undefined);
  let elapsed = 0;
  for (const { heading, columns, notes, minutes = 0, line } of slides) {
    let body = "";
    for (const column of columns) body += await columnHtml(column);
    const [title, said] = await atLine(
      line,
      () => [prose.parser(heading ? [heading] : []), prose.parser(notes)],
    );
    if (heading?.depth === 1) elapsed = 0; // A new class starts.
    const [timing, clock] = isTimed
      ? [` data-timing="${60 * minutes}"`, `<p><b>From minute ${elapsed}</b></p>`]
      : ["", ""];
    sections.push(
      `<section${timing}><div class="slide">${title}` +
        `<div class="columns">${body}</div></div>` +
        `<aside class="notes">${clock}${said}</aside></section>`,
    );
    elapsed += minutes;
  }
  // Reveal shows numbered fragments before the others, so the steps of code need numbers too.
  let order = 0;
  const numbered = sections.map((html) => {
    order = 0;
    return html.replaceAll(` step" `, () => ` step" data-fragment-index="${order++}" `);
  });
  const assets = ["reveal.css", "deck.css", "reveal.js", "notes.js", "deck.js"];
  const back = book &&
    `<nav class="back"><a href="${book}${lesson.name}.html">The lesson</a></nav>`;
  const body = `${back ?? ""}<main class="reveal"><div class="slides">\n${
    numbered.join("\n")
  }\n</div></main>`;
  return files.set(`${lesson.name}.html`, htmlPage(titleOf(slides), assets, body));
}

/** A deck's title as plain text. */
export function titleOf(slides: Slide[]): string {
  return slides[0].heading!.text.replace(/\\(.)/g, "$1");
}
