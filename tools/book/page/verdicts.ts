/** Tells when a check's verdict is about code that the student has changed since. */
import fnv1a from "@sindresorhus/fnv1a";
import { VERDICT_TYPE } from "../../../lib/exercises/verdict.ts";
import { type Output, textOf } from "../../notebook/format.ts";
import { cellsNeeded } from "../../notebook/syntax.ts";
import { type StoredVerdict, verdictOf } from "./stored_verdict.ts";
import type { Work } from "./work.ts";

/**
 * A fingerprint of the student's code that a cell runs. The course's own cells are left out, so
 * that a teacher's correction takes no tick away.
 */
export function basisOf(work: Work, id: string): string {
  const cells = work.notebook.cells.filter((cell) => cell.cell_type === "code");
  const sources = cells.map(({ source }) => textOf(source));
  const index = cells.findIndex((cell) => cell.id === id);
  const own = [...cellsNeeded(sources, index), index].filter((i) => !work.isAsGiven(cells[i]));
  return fnv1a(JSON.stringify(own.map((i) => sources[i].trim())), { size: 32 }).toString(36);
}

/** `outputs`, with these fields set in any verdict. */
export function amended(outputs: Output[], fields: Partial<StoredVerdict>): Output[] {
  return outputs.map((output) => {
    const verdict = output.data?.[VERDICT_TYPE];
    if (!verdict) return output;
    return { ...output, data: { ...output.data, [VERDICT_TYPE]: { ...verdict, ...fields } } };
  });
}

/** Marks each verdict as out of date or not. One from JupyterLab is taken to be of today's code. */
export function reviewVerdicts(work: Work): void {
  for (const cell of work.notebook.cells) {
    const verdict = verdictOf(cell);
    if (!verdict || verdict.status === "not started") continue;
    const now = basisOf(work, cell.id);
    const { basis = now } = verdict;
    work.setOutputs(cell.id, amended(cell.outputs!, { basis, isOutdated: basis !== now }));
  }
}
