/** Finds a student's answers, wherever they stand, and the statements that each needs. */
import { hasTag, type Notebook } from "../notebook/notebook.ts";
import { namesIn } from "../notebook/syntax.ts";
import { type Piece, piecesOf } from "./pieces.ts";

/** One reading of a notebook: run these pieces, and the answer is the value of `answer`. */
export interface Trial {
  readonly answer: string;
  readonly pieces: readonly Piece[];
  /** The piece that defines the answer, or else the one that checks it. */
  readonly home: Piece;
  /** Whether it also runs the student's experiments, in case one of them sets the answer up. */
  readonly isWide: boolean;
}

/** An answer is tried in this many readings at most. */
const MOST_TRIALS = 8;
const MOST_PIECES = 2000;
const FIGURES = `"@gameai/kit/figures"`;

const hasTodo = ({ used }: Piece) => used.includes("todo") || used.includes("TODO");

/** A student's notebook, read beside the course's own. */
export class Answers {
  readonly #pieces: Piece[];
  readonly #given: Set<string>;
  readonly #starters: Set<string>;
  /** By name, in order. An untouched starter is left out if the student wrote the name elsewhere. */
  readonly #declarers = new Map<string, Piece[]>();
  readonly #places: Map<Piece, number>;
  readonly #reached = new Map<Piece, Set<string>>();

  constructor(notebook: Notebook, course?: Notebook) {
    const given = course ? piecesOf(course) : [];
    // A starter's cell may give helpers too. The answer is the last that it declares.
    const starters = given.filter((piece) =>
      hasTag(course!.cells[piece.cell], "exercise") &&
      (hasTodo(piece) ||
        piece === given.findLast((it) => it.cell === piece.cell && it.declared.length > 0))
    );
    this.#given = new Set(given.map(({ text }) => text));
    this.#starters = new Set(starters.map(({ text }) => text));
    this.#pieces = piecesOf(notebook);
    if (this.#pieces.length > MOST_PIECES) throw new Error(`it has over ${MOST_PIECES} statements`);
    this.#places = new Map(this.#pieces.map((piece, i) => [piece, i]));
    const pairs = this.#pieces.flatMap((piece) => piece.declared.map((name) => ({ name, piece })));
    for (const [name, found] of Map.groupBy(pairs, ({ name }) => name)) {
      const all = found.map(({ piece }) => piece);
      const written = all.filter((piece) => !this.#isStarter(piece));
      this.#declarers.set(name, written.length > 0 ? written : all);
    }
  }

  #isStarter({ text }: Piece): boolean {
    return this.#starters.has(text) || /\{\s*(return )?todo\(\);?\s*\};?$/.test(text);
  }

  #placeOf(piece: Piece): number {
    return this.#places.get(piece)!;
  }

  /** The place just after the cell that holds `piece`. */
  #endOfCell(piece: Piece): number {
    return this.#pieces.findLastIndex(({ cell }) => cell === piece.cell) + 1;
  }

  /**
   * What gives `name` its value at a place, or for a piece that uses it: the last declaration above
   * or, failing that, the first below.
   */
  #declarer(name: string, where: number | Piece): Piece | undefined {
    const all = this.#declarers.get(name) ?? [];
    const sound = all.filter(({ kind }) => kind !== "broken");
    const isSeen = (it: Piece) =>
      typeof where === "number"
        ? this.#placeOf(it) < where
        : this.#placeOf(it) < this.#placeOf(where) || it.cell === where.cell;
    return sound.findLast(isSeen) ?? sound[0] ?? all.at(-1);
  }

  /** The names that a piece uses, those that its functions use, and so on. */
  #reach(piece: Piece): Set<string> {
    if (this.#reached.has(piece)) return this.#reached.get(piece)!;
    const names = new Set(piece.used);
    this.#reached.set(piece, names);
    for (const name of names) {
      const declarer = this.#declarer(name, piece);
      if (declarer?.kind !== "import") declarer?.used.forEach((used) => names.add(used));
    }
    return names;
  }

  /** Whether running `piece` may change what `declarer` made under `name`. */
  #changes(piece: Piece, name: string, declarer: Piece, isWide: boolean): boolean {
    if (piece.checks.length > 0 || piece.kind === "function") return false;
    if (piece.changed.includes(name) && declarer.kind !== "import") return true;
    const isFigure = piece.used.some((it) => this.#declarer(it, 0)?.code.includes(FIGURES));
    if (declarer.kind !== "value" || isFigure) return false;
    // The course's own cells change only what they made themselves, and end by showing something.
    const isSuspect = this.#given.has(piece.text)
      ? piece.cell === declarer.cell && piece.kind === "action" &&
        this.#placeOf(piece) < this.#endOfCell(piece) - 1
      : isWide;
    return isSuspect && this.#reach(piece).has(name);
  }

  /** The pieces that give these names the values that they have at a place, in running order. */
  #needed(names: readonly string[], at: number, isWide: boolean): Piece[] {
    // Such as `Array.prototype.last = ...`, on which any answer may rely.
    const needed = new Set(
      this.#pieces.filter(({ kind, changed }) =>
        kind === "assignment" && changed.some((name) => !this.#declarers.has(name))
      ),
    );
    const followed = new Set<string>();
    const need = (name: string, where: number | Piece) => {
      const declarer = this.#declarer(name, where);
      if (!declarer || followed.has(`${name} ${this.#placeOf(declarer)}`)) return;
      followed.add(`${name} ${this.#placeOf(declarer)}`);
      needed.add(declarer);
      const end = Math.max(at, this.#endOfCell(declarer));
      for (const piece of this.#pieces.slice(this.#placeOf(declarer) + 1, end)) {
        if (piece.declared.includes(name) && !this.#isStarter(piece)) break;
        if (this.#changes(piece, name, declarer, isWide)) needed.add(piece);
      }
    };
    for (const name of names) need(name, at);
    for (const piece of needed) {
      // A function sees a name as it is when it is called, which may be as late as the check.
      for (const name of piece.used) need(name, piece), need(name, at);
    }

    const [order, seen] = [[] as Piece[], new Set<Piece>()];
    const visit = (piece?: Piece) => {
      if (!piece || seen.has(piece)) return;
      seen.add(piece);
      for (const name of piece.used) visit(this.#declarer(name, piece));
      order.push(piece);
    };
    this.#pieces.filter((piece) => needed.has(piece)).forEach(visit);
    return order;
  }

  #trial(answer: string, at: number, isWide: boolean, checker?: Piece): Trial[] {
    const { used } = namesIn(`(${answer})`);
    const pieces = this.#needed(used, at, isWide);
    const definer = pieces.findLast(({ declared, changed, kind }) =>
      declared.includes(answer) || kind === "assignment" && changed.includes(answer)
    );
    const isBareName = used[0] === answer && !pieces.some(({ text }) => text.includes(answer));
    const home = definer ?? (isBareName ? undefined : checker);
    return home ? [{ answer, pieces, home, isWide }] : [];
  }

  /**
   * The readings in which `check.NAME` might have passed for the student, likeliest first. They are
   * each call of the check where it stands, then the answer as each of its cells defines it. `usual`
   * is what the course's own cell hands to the check.
   */
  trialsFor(name: string, usual: string = name): Trial[] {
    const calls = this.#pieces.flatMap((piece) =>
      piece.checks.filter((it) => it.name === name)
        .filter(({ answer }) => answer === usual || !this.#given.has(piece.text))
        .map(({ answer }) => ({ answer, at: this.#placeOf(piece), piece }))
    ).slice(0, MOST_TRIALS);
    const elsewhere = [...new Set([...calls.map(({ answer }) => answer), usual])].flatMap(
      (answer) => {
        const declarers = (this.#declarers.get(answer) ?? []).slice(-MOST_TRIALS).reverse();
        const places = [this.#pieces.length, ...declarers.map((it) => this.#endOfCell(it))];
        const piece = calls.find((call) => call.answer === answer)?.piece;
        return places.map((at) => ({ answer, at, piece }));
      },
    );
    const readings = [...calls, ...elsewhere];
    const trials = [false, true].flatMap((isWide) =>
      readings.slice(0, isWide ? 1 : 3 * MOST_TRIALS)
        .flatMap(({ answer, at, piece }) => this.#trial(answer, at, isWide, piece))
    );
    const keyOf = ({ answer, pieces }: Trial) =>
      `${pieces.map((it) => this.#placeOf(it))} ${answer}`;
    return [...Map.groupBy(trials, keyOf).values()].map(([first]) => first).slice(0, MOST_TRIALS);
  }

  /** Whether a trial's answer is a starter that nobody has touched, so that it need not be run. */
  isUntouched({ home }: Trial): boolean {
    return this.#starters.has(home.text) && hasTodo(home);
  }

  /** Whether a trial runs only the course's own code, and some of that is left to be written. */
  needsOnlyStarters({ pieces }: Trial): boolean {
    return pieces.every(({ text }) => this.#given.has(text)) && pieces.some(hasTodo);
  }
}

/**
 * The scripts that give `name` the value that it has at the end of a notebook, each with its cell.
 * An untouched starter of `course` does not hide an answer above it. Empty if no cell defines it.
 */
export function codeFor(notebook: Notebook, name: string, course?: Notebook): readonly Piece[] {
  return new Answers(notebook, course).trialsFor("", name)[0]?.pieces ?? [];
}
