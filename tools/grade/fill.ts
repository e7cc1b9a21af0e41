/** Finds each student's row in the gradebook, and writes their grade there. */
import type { Enrolled, Gradebook } from "./gradebook.ts";
import { asText, csvOf, type Result, rounded, shareOf } from "./results.ts";
import type { Student } from "./students.ts";

const wordsOf = (name: string): string[] =>
  name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
const lettersOf = (name: string) => wordsOf(name).join("");

/** The rows that a student's work is for: one, or a whole group's, or none if that is in doubt. */
export function rowsOf({ name, id, site }: Student, book: Gradebook): Enrolled[] {
  if (site && site !== book.site) return [];
  if (site === "canvas") return book.students.filter((it) => it.id === id);
  if (site === "moodle") {
    // A group's folder has the group's number, which may be some participant's too.
    const isCalled = (it: Enrolled) =>
      [it.name, book.rows[it.row][0].replace(/\d+\s*$/, "")].some((own) =>
        wordsOf(own).every((word) => lettersOf(name).includes(word))
      );
    const group = book.students.filter(({ group }) =>
      group && lettersOf(group) === lettersOf(name)
    );
    return group.length > 0 ? group : book.students.filter((it) => it.id === id && isCalled(it));
  }
  const sorted = (text: string) => wordsOf(text).sort().join(" ");
  const found = book.students.filter((it) =>
    sorted(it.name) === sorted(name) ||
    it.aliases.some((alias) =>
      [alias, alias.split("@")[0]].some((it) => it.trim().toLowerCase() === name.toLowerCase())
    )
  );
  return found.length === 1 && sorted(name) !== "" ? found : [];
}

/** The student under the gradebook's name and number, which are fuller than a file's name. */
export function asEnrolled(student: Student, book: Gradebook): Student {
  const rows = rowsOf(student, book);
  return rows.length === 1 ? { ...student, name: rows[0].name, id: rows[0].id } : student;
}

function commentOn({ points, outOf, lessons }: Result): string {
  const lost = lessons.flatMap(({ counted }) => counted?.marks ?? [])
    .filter(({ status }) => status !== "passed" && status !== "not in this copy");
  const names = lost.map(({ exercise }) => exercise.name).join(", ");
  return `${points} of ${outOf} points.${names && ` Not passed: ${names}.`}`;
}

/**
 * The gradebook as a CSV to upload, with notes on what the teacher must see to. `rowsByKey` has the
 * rows of each student.
 */
export function fillGradebook(
  book: Gradebook,
  results: readonly Result[],
  rowsByKey: ReadonlyMap<string, readonly Enrolled[]>,
): { csv: string; notes: string[] } {
  const { column, comments, maximum, decimalMark } = book;
  // The teacher's own comments and Canvas's other columns go back to the site as they came.
  const isKept = (i: number) => book.site === "moodle" ? i === comments : i > 1;
  const rows = book.rows.map((cells) => cells.map((cell, i) => isKept(i) ? cell : asText(cell)));
  const claims = Map.groupBy([...rowsByKey.values()].flat(), ({ row }) => row);
  const notes: string[] = [];
  for (const result of results) {
    const own = rowsByKey.get(result.student.key)!;
    const note = (text: string) => notes.push(`${result.files[0].file}: ${text}`);
    if (own.length === 0) note("no grade is entered, since no one row of the gradebook fits it");
    else if (own.some(({ row }) => claims.get(row)!.length > 1)) {
      note(`no grade is entered, since another hand-in also fits the row of ${own[0].name}`);
    } else if (!result.lessons.some(({ counted, outOf }) => counted && outOf > 0)) {
      const wanted = result.lessons.map(({ lesson }) => lesson).join(" or ");
      note(`no grade is entered, since there is no notebook of ${wanted} to mark`);
    } else {
      const grade = Math.min(maximum, rounded(maximum * shareOf(result)));
      for (const { row, name } of own) {
        const former = rows[row][column].trim();
        if (/^ex$/i.test(former)) {
          note(`${name} is excused, and stays so`);
          continue;
        }
        if (former && +former.replace(",", ".") !== grade) note(`${grade} replaces ${former}`);
        rows[row][column] = `${grade}`.replace(".", decimalMark);
        if (comments >= 0) rows[row][comments] ||= commentOn(result);
      }
    }
  }
  const absent = book.students.filter(({ row }) => !claims.has(row)).map(({ name }) => name);
  if (absent.length > 0) notes.push(`No hand-in, so left as they were: ${absent.join("; ")}`);
  // Canvas would take a byte order mark for part of the first heading.
  return { csv: csvOf(rows).slice(book.site === "canvas" ? 1 : 0), notes };
}
