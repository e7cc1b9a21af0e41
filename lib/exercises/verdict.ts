/** What a check found. As the last expression of a cell, it shows itself. */
import { colours } from "../figures/drawing/colours.ts";
import { escapeMarkup } from "../figures/drawing/text.ts";
import { type Bundle, DISPLAY, type Figure } from "../figures/figure.ts";

/** The MIME type under which a cell's output holds a verdict's name, title, status and message. */
export const VERDICT_TYPE = "application/vnd.gameai.verdict+json";

const LOOKS = {
  "not started": { heading: "Not started", colour: colours.muted },
  passed: { heading: "Passed", colour: colours.green },
  failed: { heading: "Not right yet", colour: colours.red },
};

/** What a check makes of an answer. */
export interface Finding {
  /** The outcome. */
  readonly status: "not started" | "passed" | "failed";
  /** The outcome in a sentence or two. */
  readonly message: string;
  /** Names the likely mistake. */
  readonly advice?: string;
  /** The failing case, or a replay of the worst run. */
  readonly picture?: Figure;
  /** Whether the answer failed only on a teacher's hidden cases, which the message then shows. */
  readonly isHidden?: boolean;
}

/** The finding on a starter, in which `mark` is still there. */
export function notStarted(mark: string): Finding {
  const message = `Replace ${mark} in the cell above, run that cell, then run this one.`;
  return { status: "not started", message };
}

/** The outcome of one check. It never throws, so Run All goes on. */
export class Verdict implements Finding {
  /** The outcome. */
  readonly status: Finding["status"];
  /** The outcome in a sentence or two. */
  readonly message: string;
  /** Names the likely mistake. */
  readonly advice?: string;
  /** The failing case, or a replay of the worst run. */
  readonly picture?: Figure;
  /** Whether the answer failed only on a teacher's hidden cases. */
  readonly isHidden: boolean;

  /** Checks make these. `name` is the check's key in its lesson, and `title` its heading. */
  constructor(readonly name: string, readonly title: string, finding: Finding) {
    this.status = finding.status;
    this.message = finding.message;
    this.advice = finding.advice;
    this.picture = finding.picture;
    this.isHidden = finding.isHidden ?? false;
  }

  /** Called by the kernel. */
  async [DISPLAY](): Promise<Bundle> {
    const { name, title, status, message, advice, picture } = this;
    const { heading, colour } = LOOKS[status];
    const lines = [`${heading}: ${title}`, message, ...advice ? [`Likely mistake: ${advice}`] : []];
    const paragraphs = lines.map((line) => escapeMarkup(line).replaceAll("\n", "<br>"))
      .map((line, i) =>
        `<p style="margin:4px 0">${i === 0 ? `<strong>${line}</strong>` : line}</p>`
      );
    const figure = picture ? (await picture[DISPLAY]())["text/html"] : "";
    return {
      "text/plain": lines.join("\n"),
      "text/html":
        `<div style="border-left:5px solid ${colour};padding:2px 12px;max-width:790px">` +
        `${paragraphs.join("")}${figure}</div>`,
      [VERDICT_TYPE]: { name, title, status, message },
    };
  }
}
