/**
 * Finds the points near a place without looking at them all. The points are sorted by the cell of
 * a grid that they lie in, row by row, so the cells that a query covers in one row are one run of
 * memory.
 *
 * ```text
 *   cell      0     1  2        3
 *   starts    0     2  2        5     7      Cell c holds the slots from starts[c]
 *   order   [ 4  1     0  2  6  3  5 ]       up to starts[c + 1].
 * ```
 *
 * The grid has a few cells for each point at most. Points that spread further than it reaches fold
 * back on to it, so one far-off straggler costs neither memory nor time.
 */
import type { Box } from "../math/geometry.ts";
import {
  refuse,
  requireInteger,
  requireNonNegative,
  requirePoint,
  requirePositive,
} from "../math/require.ts";
import { modulo } from "../math/scalar.ts";
import type { Vec2 } from "../math/vec2.ts";
import { requireWrap, shortWay, wrapCoordinate } from "../movement/wrapping.ts";

/** The most agents that a world, a flock or an index holds. */
export const MAX_AGENTS = 1_000_000;

/** Pairs are handed over in batches of about this many, which fit in the processor's cache. */
const BATCH = 512;

/** From a cell to those that come after it, of the eight round it: columns, then rows. */
const LATER_CELLS = [[1, 0], [-1, 1], [0, 1], [1, 1]];

/** A column or row of an endless grid, as one of the `count` that there really are. */
function fold(cell: number, count: number): number {
  return (cell >= 0 && cell < count ? cell : modulo(cell, count)) | 0;
}

/**
 * A grid of points. Build it again whenever they move.
 *
 * ```ts
 * const index = new NeighbourIndex(2).build([vec(0, 0), vec(9, 9), vec(1, 1)]);
 * index.near(vec(8, 8), 2); // [1]
 * ```
 */
export class NeighbourIndex {
  /** The points' numbers in the order of their cells. It may be longer than the count. */
  order: Int32Array = new Int32Array(0);
  /** What the last `search` found: the points' numbers, and the steps from its centre to them. */
  found: Int32Array = new Int32Array(0);
  /** The x of the step to each point in `found`, in metres. */
  offsetX: Float64Array = new Float64Array(0);
  /** The y of the same steps. */
  offsetY: Float64Array = new Float64Array(0);
  readonly #cellSize: number;
  readonly #wrap: Box | undefined;
  #xs = new Float64Array(0);
  #ys = new Float64Array(0);
  #cells = new Int32Array(0);
  #first = new Int32Array(0);
  #starts = new Int32Array(2);
  // Fractions from the start, or the compiler would take these for integers and have to begin again.
  #grid = { x: 0.5, y: 0.5, columns: 1, rows: 1, columnsPerMetre: 0.5, rowsPerMetre: 0.5 };

  /** Cells about as wide as the usual query's radius are best. `wrap` joins the edges of a box. */
  constructor(cellSize: number, wrap?: Box) {
    requirePositive("cellSize", cellSize);
    if (wrap !== undefined) requireWrap(wrap);
    this.#cellSize = cellSize;
    this.#wrap = wrap;
  }

  /** Files the points. Each is known from then on by its place in the array. */
  build(points: readonly Vec2[]): this {
    const xs = new Float64Array(points.length);
    const ys = new Float64Array(points.length);
    for (let i = 0; i < points.length; i++) {
      xs[i] = points[i]?.x;
      ys[i] = points[i]?.y;
    }
    return this.buildFromArrays(xs, ys);
  }

  /** Files the first `count` points of two arrays of coordinates, by a counting sort. */
  buildFromArrays(xs: ArrayLike<number>, ys: ArrayLike<number>, count: number = xs.length): this {
    requireInteger("the number of points", count, 0, MAX_AGENTS);
    this.#fitGrid(xs, ys, count);
    this.#makeRoom(count);
    const { x, y, columns, rows, columnsPerMetre, rowsPerMetre } = this.#grid;
    const starts = this.#starts.fill(0, 0, columns * rows + 1);
    const wrap = this.#wrap;
    const cells = this.found; // It is free until the next search.
    for (let i = 0; i < count; i++) {
      const column = fold(Math.floor((xs[i] - x) * columnsPerMetre), columns);
      cells[i] = fold(Math.floor((ys[i] - y) * rowsPerMetre), rows) * columns + column;
      starts[cells[i]]++;
    }
    for (let cell = 0, sum = 0, last = columns * rows; cell <= last; cell++) {
      starts[cell] = sum = sum + starts[cell] | 0;
    }
    for (let i = count - 1; i >= 0; i--) {
      const slot = --starts[cells[i]];
      this.order[slot] = i;
      this.#cells[slot] = cells[i];
      this.#xs[slot] = wrap ? wrapCoordinate(xs[i], wrap.x, wrap.width) : xs[i];
      this.#ys[slot] = wrap ? wrapCoordinate(ys[i], wrap.y, wrap.height) : ys[i];
    }
    return this;
  }

  #fitGrid(xs: ArrayLike<number>, ys: ArrayLike<number>, count: number): void {
    let left = count > 0 ? xs[0] : 0, right = left;
    let top = count > 0 ? ys[0] : 0, bottom = top;
    for (let i = 0; i < count; i++) {
      if (!Number.isFinite(xs[i] + ys[i])) refuse(`point ${i}`, "finite", { x: xs[i], y: ys[i] });
      if (xs[i] < left) left = xs[i];
      if (xs[i] > right) right = xs[i];
      if (ys[i] < top) top = ys[i];
      if (ys[i] > bottom) bottom = ys[i];
    }
    const [wrap, size] = [this.#wrap, this.#cellSize];
    const fit = (extent: number) => Math.min(2 ** 30, Math.max(1, Math.floor(extent / size)));
    let columns = fit(wrap?.width ?? right - left + size);
    let rows = fit(wrap?.height ?? bottom - top + size);
    while (columns * rows > 8 * count + 64) {
      if (columns > rows) columns = (columns + 1) >> 1;
      else rows = (rows + 1) >> 1;
    }
    // With two columns, a cell's left and right neighbours would be the same one.
    if (columns === 2) columns = 1;
    if (rows === 2) rows = 1;
    // A wrapping box must hold the grid a whole number of times, so that its edges fold together.
    const perMetre = (cells: number, extent?: number) =>
      extent ? Math.max(1, Math.floor(fit(extent) / cells)) * cells / extent : 1 / size;
    this.#grid = {
      x: wrap?.x ?? (right - left > columns * size ? 0 : left),
      y: wrap?.y ?? (bottom - top > rows * size ? 0 : top),
      columns,
      rows,
      columnsPerMetre: perMetre(columns, wrap?.width),
      rowsPerMetre: perMetre(rows, wrap?.height),
    };
  }

  #makeRoom(count: number): void {
    const cells = this.#grid.columns * this.#grid.rows;
    if (this.#starts.length <= cells) this.#starts = new Int32Array(cells + 1);
    if (this.order.length >= count) return;
    this.order = new Int32Array(count);
    this.#cells = new Int32Array(count);
    this.#first = new Int32Array(count + BATCH);
    this.found = new Int32Array(count + BATCH);
    this.offsetX = new Float64Array(count);
    this.offsetY = new Float64Array(count);
    this.#xs = new Float64Array(count);
    this.#ys = new Float64Array(count);
  }

  /** The numbers of the points that are at most `radius` from `point`. */
  near(point: Vec2, radius: number): number[] {
    requirePoint("point", point);
    requireNonNegative("radius", radius);
    return Array.from(this.found.subarray(0, this.search(point.x, point.y, radius)));
  }

  /**
   * `near` for inner loops, which checks and allocates nothing. It returns how many points there
   * are, and leaves them at the front of `found`, `offsetX` and `offsetY` until the next call.
   */
  search(x: number, y: number, radius: number): number {
    const grid = this.#grid;
    const { columns, rows } = grid;
    const reach = radius + 1e-9; // Rounding must not hide a cell that the circle just touches.
    const left = Math.floor((x - reach - grid.x) * grid.columnsPerMetre);
    const right = Math.floor((x + reach - grid.x) * grid.columnsPerMetre);
    const top = Math.floor((y - reach - grid.y) * grid.rowsPerMetre);
    const bottom = Math.floor((y + reach - grid.y) * grid.rowsPerMetre);
    const first = fold(left, columns);
    const end = first + Math.min(right - left + 1, columns) | 0;
    const rowCount = Math.min(bottom - top + 1, rows) | 0;

    const { found, offsetX, offsetY, order } = this;
    const starts = this.#starts, xs = this.#xs, ys = this.#ys;
    const wrap = this.#wrap, radiusSquared = radius * radius;
    let count = 0;
    for (let i = 0, row = fold(top, rows); i < rowCount; i++, row = row + 1 < rows ? row + 1 : 0) {
      // A run that passes the last column goes on from the first.
      for (let from = first, to = end; to > 0; from = 0, to -= columns) {
        const stop = starts[row * columns + Math.min(to, columns)];
        for (let slot = starts[row * columns + from]; slot < stop; slot++) {
          let dx = xs[slot] - x, dy = ys[slot] - y;
          if (wrap !== undefined) dx = shortWay(dx, wrap.width), dy = shortWay(dy, wrap.height);
          // Write every point, and keep only the near ones: an `if` here would be mispredicted.
          found[count] = order[slot];
          offsetX[count] = dx;
          offsetY[count] = dy;
          count += +(dx * dx + dy * dy <= radiusSquared);
        }
      }
    }
    return count;
  }

  /**
   * Finds each pair of points that are at most `cellSize` apart, once, which is half the work of a
   * search from every point. `visit` is given them a batch at a time, as slots of `order`: pair k
   * is `first[k]` and `second[k]`. It may overwrite the two arrays, and must not search the index.
   *
   * ```text
   *   . X a      A point in X is tried against the later points of X, and those in the cells a
   *   b b b      and b. The other four cells round X try their points against it.
   * ```
   */
  eachPair(visit: (first: Int32Array, second: Int32Array, count: number) => void): void {
    const { columns, rows } = this.#grid;
    const starts = this.#starts, cells = this.#cells, xs = this.#xs, ys = this.#ys;
    const first = this.#first, second = this.found, total = starts[columns * rows];
    const radiusSquared = this.#cellSize * this.#cellSize;
    let count = 0;
    for (let i = 0; i < total; i++) {
      const x = xs[i], y = ys[i], cell = cells[i], column = cell % columns, below = cell + columns;
      if (column === 0 || column === columns - 1 || below >= columns * rows) {
        count = this.#pairAtEdge(i, count);
      } else {
        for (let j = i + 1, stop = starts[cell + 2]; j < stop; j++) {
          const dx = xs[j] - x, dy = ys[j] - y;
          first[count] = i;
          second[count] = j;
          count += +(dx * dx + dy * dy <= radiusSquared);
        }
        for (let j = starts[below - 1], stop = starts[below + 2]; j < stop; j++) {
          const dx = xs[j] - x, dy = ys[j] - y;
          first[count] = i;
          second[count] = j;
          count += +(dx * dx + dy * dy <= radiusSquared);
        }
      }
      if (count < BATCH && i < total - 1) continue;
      visit(first, second, count);
      count = 0;
    }
  }

  /** Adds the pairs of slot `i` to a batch of `count`, where the cells round it fold or wrap. */
  #pairAtEdge(i: number, count: number): number {
    const { columns, rows } = this.#grid;
    const cell = this.#cells[i], column = cell % columns, row = (cell - column) / columns;
    count = this.#pairWithRun(i, i + 1, this.#starts[cell + 1], count);
    for (const later of LATER_CELLS) {
      if ((columns === 1 && later[0] !== 0) || (rows === 1 && later[1] !== 0)) continue;
      const other = fold(row + later[1], rows) * columns + fold(column + later[0], columns);
      count = this.#pairWithRun(i, this.#starts[other], this.#starts[other + 1], count);
    }
    return count;
  }

  #pairWithRun(i: number, from: number, stop: number, count: number): number {
    const xs = this.#xs, ys = this.#ys, first = this.#first, second = this.found;
    const width = this.#wrap?.width ?? Infinity, height = this.#wrap?.height ?? Infinity;
    const radiusSquared = this.#cellSize * this.#cellSize;
    for (let j = from; j < stop; j++) {
      const dx = shortWay(xs[j] - xs[i], width), dy = shortWay(ys[j] - ys[i], height);
      first[count] = i;
      second[count] = j;
      count += +(dx * dx + dy * dy <= radiusSquared);
    }
    return count;
  }
}
