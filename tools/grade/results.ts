/** A class's marks, added up for each student and written as tables. */
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import type { Mark } from "./mark.ts";
import type { Scheme } from "./scheme.ts";
import type { Student } from "./students.ts";
import type { HandIn } from "./submissions.ts";

/** A file and its marks or, if it has none, what is wrong with it. */
export interface Marked extends HandIn {
  readonly marks?: readonly Mark[];
  /** Whether it was meant to be marked, and could not be read. */
  readonly isUnreadable?: boolean;
  /** Whether it answers a lesson that was not being marked, as most in the book's zip do. */
  readonly isOtherLesson?: boolean;
}

export interface Score {
  readonly points: number;
  readonly outOf: number;
}

/** One student's outcome in one lesson. */
export interface LessonResult extends Score {
  readonly lesson: string;
  /** The best of the student's copies, if there is one that could be marked. */
  readonly counted?: Marked;
}

export interface Result extends Score {
  readonly student: Student;
  readonly files: readonly Marked[];
  readonly lessons: readonly LessonResult[];
}

export const rounded = (value: number): number => Number(value.toFixed(2));
const sumOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

/** An exercise that is newer than the student's copy counts neither for nor against them. */
export function scoreOf(marks: readonly Mark[]): Score {
  const weigh = (some: Mark[]) => rounded(sumOf(some.map(({ exercise }) => exercise.weight)));
  return {
    points: weigh(marks.filter(({ status }) => status === "passed")),
    outOf: weigh(marks.filter(({ status }) => status !== "not in this copy")),
  };
}

export const shareOf = ({ points, outOf }: Score): number => outOf > 0 ? points / outOf : 0;

function resultIn({ name: lesson, exercises }: Scheme, files: Marked[]): LessonResult {
  const copies = files.filter((it) => it.lesson === lesson && it.marks)
    .map((counted) => ({ lesson, counted, ...scoreOf(counted.marks!) }))
    .sort((a, b) => shareOf(b) - shareOf(a) || b.points - a.points);
  return copies[0] ??
    { lesson, points: 0, outOf: rounded(sumOf(exercises.map(({ weight }) => weight))) };
}

/** A result for each student, over all the lessons that were marked. */
export function resultsOf(marked: readonly Marked[], schemes: readonly Scheme[]): Result[] {
  return [...Map.groupBy(marked, ({ student }) => student.key).values()].map((files) => {
    const lessons = schemes.map((scheme) => resultIn(scheme, files));
    const points = rounded(sumOf(lessons.map((it) => it.points)));
    const outOf = rounded(sumOf(lessons.map((it) => it.outOf)));
    return { student: files[0].student, files, lessons, points, outOf };
  });
}

/** A spreadsheet would run text that begins with = + - or @, so that gets an apostrophe. */
export function asText(cell: string): string {
  return /^\s*([=@]|[+-](?![\d.,%\s]*$))|^[\t\r]/.test(cell) ? `'${cell}` : cell;
}

/** The byte order mark tells Excel that this is UTF-8. */
export function csvOf(rows: readonly (readonly string[])[]): string {
  return `\ufeff${Papa.unparse(rows as string[][])}\r\n`;
}

function tableOf(header: string, rows: unknown[][]): string {
  return csvOf([header.split(" "), ...rows.map((row) => row.map((it) => asText(`${it ?? ""}`)))]);
}

/** A row for each exercise of each notebook, and one for each other file. */
export function marksTable(marked: readonly Marked[], schemes: readonly Scheme[]): string {
  const rows = marked.flatMap(({ student, lesson, file, marks, fault, isUnreadable }) => {
    const row = (
      exercise = "",
      status: string,
      mark: unknown,
      reason = "",
      weight?: number,
    ) => [student.name, lesson, exercise, status, mark, reason, file, student.id, weight];
    if (marks) {
      return marks.map(({ exercise: { name, weight }, status, reason, isHidden }) => {
        const mark = status === "not in this copy" ? "" : Number(status === "passed");
        return row(name, status, mark, isHidden ? `Hidden case, ${reason}` : reason, weight);
      });
    }
    if (!isUnreadable) return [row("", "not marked", "", fault)];
    const exercises = schemes.find(({ name }) => name === lesson)?.exercises;
    return exercises?.map(({ name, weight }) => row(name, "unreadable", 0, fault, weight)) ??
      [row("", "unreadable", 0, fault)];
  });
  return tableOf("student lesson exercise status mark reason file id weight", rows);
}

/** A row for each student and lesson. */
export function totalsTable(results: readonly Result[]): string {
  const rows = results.flatMap(({ student, lessons }) =>
    lessons.map((it) => [
      student.name,
      student.id,
      it.lesson,
      it.points,
      it.outOf,
      rounded(100 * shareOf(it)),
      it.counted?.file,
    ])
  );
  return tableOf("student id lesson points out_of percent file", rows);
}
