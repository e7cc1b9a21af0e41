/** A check's verdict, as the browser keeps it. */
import { VERDICT_TYPE } from "../../../lib/exercises/verdict.ts";
import { type Cell, outputsOfType } from "../../notebook/format.ts";

export interface StoredVerdict {
  readonly status: string;
  /** A fingerprint of the code that was judged. See `verdicts.ts`. */
  readonly basis?: string;
  /** Whether that code has changed since. */
  readonly isOutdated?: boolean;
}

export function verdictOf(cell: Cell): StoredVerdict | undefined {
  return outputsOfType<StoredVerdict>(cell, VERDICT_TYPE).at(-1);
}
