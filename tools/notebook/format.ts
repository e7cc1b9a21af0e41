/** The notebook file format, as far as the course needs it. It runs in a browser too. */

/** Jupyter stores text either whole or as a list of lines. */
export type Text = string | string[];

export interface Output {
  output_type: "stream" | "execute_result" | "display_data" | "error";
  name?: string;
  text?: Text;
  data?: Record<string, unknown>;
  [other: string]: unknown;
}

export interface Cell {
  /** A cell keeps it for good. A notebook from before nbformat 4.5 may lack it. */
  id: string;
  cell_type: "code" | "markdown" | "raw";
  source: Text;
  metadata: { tags?: string[]; [other: string]: unknown };
  outputs?: Output[];
  [other: string]: unknown;
}

export interface Notebook {
  cells: Cell[];
  metadata: Record<string, unknown>;
  nbformat: number;
  nbformat_minor: number;
}

export function textOf(text: Text = ""): string {
  return Array.isArray(text) ? text.join("") : text;
}

export function hasTag(cell: Cell, tag: string): boolean {
  return cell.metadata.tags?.includes(tag) ?? false;
}

/** Names a cell for a person: its place, and how it begins. */
export function describeCell(notebook: Notebook, index: number): string {
  const [line] = textOf(notebook.cells[index].source).split("\n");
  const isWhole = line.length <= 50 && !/[({[]\s*$/.test(line);
  const start = isWhole ? line : `${line.slice(0, 50).replace(/(?<=\w)\(.*|[\s({[]+$/, "")}…`;
  return `cell ${index + 1} (${start})`;
}

/** Reads a notebook's JSON, refusing other files by saying what is wrong. */
export function parseNotebook(text: string): Notebook {
  let notebook: Notebook;
  try {
    notebook = JSON.parse(text);
  } catch (error) {
    throw new Error(`not a notebook: ${(error as Error).message}`);
  }
  if (notebook?.nbformat !== 4 || !Array.isArray(notebook.cells)) {
    throw new Error(`not a notebook: it needs "nbformat": 4 and a list of "cells"`);
  }
  const broken = notebook.cells.findIndex((cell) =>
    !cell?.cell_type || !cell.metadata || cell.source === undefined
  );
  if (broken >= 0) {
    throw new Error(`cell ${broken + 1} lacks its "cell_type", "metadata" or "source"`);
  }
  return notebook;
}

/** Writes a notebook as Jupyter does, with sorted keys and an indent of one. */
export function formatNotebook(notebook: Notebook): string {
  const sortKeys = (_key: string, value: unknown) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1))
      : value;
  return `${JSON.stringify(notebook, sortKeys, 1)}\n`;
}

/** The MIME bundles of one type among a cell's outputs. */
export function outputsOfType<T>(cell: Cell, type: string): T[] {
  return (cell.outputs ?? []).flatMap(({ data }) =>
    data?.[type] === undefined ? [] : [data[type] as T]
  );
}
