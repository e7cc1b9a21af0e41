/** Markdown as students get it: with no link to a file that their edition lacks. */
import { posix } from "node:path";

const TO_SOLUTIONS = String.raw`\[[^\]]*\]\((?:[./]*notebooks/)?solutions/[^)]*\)`;

/** A character within a sentence. The stops in `../docs` and 0.5 end none, but that in `**Stop.** ` does. */
const WITHIN = String.raw`(?:[^.!?\n]|[.!?](?![*_")]*(?:\s|$)))`;

/** A sentence that points to the solutions. */
const POINTER = new RegExp(
  `(?:^|(?<=[.!?][*_")]*) )${WITHIN}*${TO_SOLUTIONS}${WITHIN}*[.!?]?`,
  "gm",
);

/** What is left of such a sentence: all before ", and", if only its last clause points. */
function withoutPointer(sentence: string): string {
  const start = new RegExp(`^(.*), and [^,]*${TO_SOLUTIONS}`).exec(sentence)?.[1];
  return start && !start.match(TO_SOLUTIONS) ? `${start}.` : "";
}

/** The text of the file `from`. A link to a path that `isHeldBack` becomes its words alone. */
export function studentsProse(
  text: string,
  from: string,
  isHeldBack: (path: string) => boolean,
): string {
  const kept = from.startsWith("notebooks/") ? text.replace(POINTER, withoutPointer) : text;
  return kept.replace(/(?<!!)\[([^\][]*)\]\(([^)#\s]+)[^)]*\)/g, (link, words, target) => {
    const path = posix.join(posix.dirname(from), target).replace(/\/$/, "");
    return isHeldBack(path) ? words : link;
  });
}
