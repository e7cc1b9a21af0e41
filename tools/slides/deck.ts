/** Reads a deck's Markdown into slides. The format is described in docs/slides.md. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { MarkedExtension, Token, Tokens } from "marked";
import { ROOT } from "../shared/files.ts";
import { isScript, markdown } from "../site/markdown.ts";

/** The folder of the decks. */
export const DECKS: string = join(ROOT, "slides");

/** The decks' names, such as "07-astar", in order. */
export function deckNames(): string[] {
  return readdirSync(DECKS).filter((name) => /^(\d\d|project)-[a-z-]+\.md$/.test(name)).sort()
    .map((name) => name.slice(0, -".md".length));
}

type Content =
  | { kind: "text"; token: Token }
  | { kind: "code"; words: string[]; body: string }
  | { kind: "figure"; isStill: boolean; isRewound?: boolean; name?: string; code?: string };

/** One thing on a slide, and the line of the deck on which it begins. */
export type Block = Content & { line: number; isAnswer: boolean };

export interface Slide {
  readonly line: number;
  heading?: Tokens.Heading;
  readonly columns: Block[][];
  readonly notes: Token[];
  /** From the notes. */
  minutes?: number;
}

/** A fault at a line of a deck. */
export class DeckError extends Error {
  constructor(readonly line: number, message: string) {
    super(`line ${line}: ${message}`);
  }
}

function contentOf(token: Token, line: number): Content {
  if (token.type === "code") {
    const [language, ...words] = String(token.lang ?? "").split(/\s+/);
    if (language === "code") return { kind: "code", words, body: token.text };
    if (language === "figure") {
      return { kind: "figure", isStill: words.includes("still"), code: token.text };
    }
    if (isScript(language)) {
      throw new DeckError(line, "typed code is never tested; pull it in with: code SOURCE NAME");
    }
    return { kind: "text", token };
  }
  const [, form, name, title] =
    /^!\[\]\((figure|still):([^\s)]+)(?: "([^"]*)")?\)$/.exec(token.raw.trim()) ?? [];
  if (name) {
    return { kind: "figure", isStill: form === "still", isRewound: title === "rewound", name };
  }
  if (token.raw.includes("![")) {
    throw new DeckError(line, "a picture is ![](figure:NAME) or ![](still:NAME), as a paragraph");
  }
  return { kind: "text", token };
}

/** A row of dashes ends a slide, even where Markdown would make a heading of the line above it. */
const DASHES: MarkedExtension = {
  tokenizer: {
    lheading(source) {
      // With `false`, Markdown's own rule decides.
      return this.rules.block.lheading.exec(source)?.[2].startsWith("-") ? undefined : false;
    },
  },
};

export function parseDeck(text: string): Slide[] {
  const slides: Slide[] = [{ line: 1, columns: [[]], notes: [] }];
  let nextLine = 1;
  let isAnswer = false;
  for (const token of markdown(DASHES).lexer(text.replace(/\r\n?/g, "\n"))) {
    const line = nextLine;
    nextLine += token.raw.split("\n").length - 1;
    const slide = slides.at(-1)!;
    if (token.type === "space") continue;
    if (token.type === "hr") {
      slides.push({ line: line + 2, columns: [[]], notes: [] });
      isAnswer = false;
    } else if (slide.notes.length > 0 || /^notes\s*[(:]/i.test(token.raw)) {
      const minutes = /^notes\s*\((\d+(?:[.,]\d+)?)\s*min/i.exec(token.raw)?.[1];
      if (minutes) slide.minutes = Number(minutes.replace(",", "."));
      slide.notes.push(token);
    } else if (token.type === "heading" && token.depth <= 2 && !slide.heading) {
      slide.heading = token as Tokens.Heading;
    } else if (token.raw.trim() === "|||") {
      slide.columns.push([]);
    } else {
      isAnswer ||= /^\**answer\**:/i.test(token.raw);
      slide.columns.at(-1)!.push({ ...contentOf(token, line), line, isAnswer });
    }
  }
  const filled = slides.filter(({ heading, columns }) => heading || columns.flat().length > 0);
  if (filled[0]?.heading?.depth !== 1) throw new DeckError(1, "a deck begins with # and its title");
  return filled;
}
