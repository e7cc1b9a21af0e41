/** Finds each student's agents in what a class handed in. */
import { type ContestName, CONTESTS } from "../../notebooks/scenes/ladder/contests.ts";
import type { ContestRole } from "../../notebooks/scenes/ladder/lines.ts";
import { Answers } from "../grade/answers.ts";
import type { HandIn } from "../grade/submissions.ts";
import type { Notebook } from "../notebook/notebook.ts";

/** The notebook in which students write each contest's agents. */
export const LESSON_OF: Readonly<Record<ContestName, string>> = {
  pacman: "project-pacman",
  tanks: "16-tank-battle",
  airport: "project-airport",
};

/** The name that each agent has there. */
const NAMES: Readonly<Record<ContestRole, string>> = {
  pacman: "myPacman",
  ghosts: "myGhosts",
  tank: "yours",
  officer: "myOfficer",
};

/** One agent of one student. */
export interface Entrant {
  readonly student: string;
  readonly file: string;
  readonly role: ContestRole;
  /** Running `scripts` in order gives the agent this name. */
  readonly name: string;
  readonly scripts: readonly string[];
}

export interface Absentee {
  readonly student: string;
  readonly reason: string;
}

function entrantIn(student: string, handIn: HandIn, role: ContestRole, course?: Notebook) {
  const [answers, name] = [new Answers(handIn.notebook!, course), NAMES[role]];
  const [trial] = answers.trialsFor("", name);
  if (!trial || answers.isUntouched(trial) || answers.needsOnlyStarters(trial)) return [];
  return [{ student, file: handIn.file, role, name, scripts: trial.pieces.map((it) => it.code) }];
}

/** The agents of each student who has any, and what is missing. `course` is our own copy of the lesson. */
export function entrantsIn(
  handIns: readonly HandIn[],
  contest: ContestName,
  course?: Notebook,
): { teams: Entrant[][]; absentees: Absentee[] } {
  const teams: Entrant[][] = [], absentees: Absentee[] = [];
  const size = ({ scripts }: Entrant) => scripts.join("").length;
  const owners = [...Map.groupBy(handIns, ({ student }) => student.key).values()];
  for (const files of owners) {
    const { name, id, key } = files[0].student;
    const hasNamesake = owners.some(([{ student }]) =>
      student.name === name && student.key !== key
    );
    const student = hasNamesake ? `${name} (${id || key})` : name;
    const own = files.filter(({ lesson = LESSON_OF[contest] }) => lesson === LESSON_OF[contest]);
    const broken = own.find(({ notebook }) => !notebook);
    const team = [...new Set(CONTESTS[contest].roles)].flatMap((role) => {
      // Of several copies, the one with the most work in it plays.
      const found = own.flatMap((it) => it.notebook ? entrantIn(student, it, role, course) : [])
        .sort((a, b) => size(b) - size(a)).slice(0, 1);
      const reason = own.length === 0
        ? `no copy of ${LESSON_OF[contest]}`
        : broken && !own.some(({ notebook }) => notebook)
        ? `${broken.file}: ${broken.fault}`
        : `${NAMES[role]} has not been written`;
      const isListed = absentees.some((it) => it.student === student && it.reason === reason);
      if (found.length === 0 && !isListed) absentees.push({ student, reason });
      return found;
    });
    if (team.length > 0) teams.push(team);
  }
  return { teams, absentees };
}
