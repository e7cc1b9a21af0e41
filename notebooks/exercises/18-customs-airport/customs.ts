/** Customs: what an officer notices, and what a search is worth. */
import {
  canSee,
  inViewCone,
  type Pose,
  type Segment,
  vec,
  type Vec2,
  visibleArea,
} from "@gameai/kit";
import { checkFor, showApart, showValue } from "@gameai/kit/exercises";
import { colours, METRES } from "@gameai/kit/figures";
import { CUSTOMS_SIGNS, type CustomsSign, OFFICER_CONE, SIGN_RATES } from "@gameai/kit/games";

type Person = { id: number; position: Vec2; showing: string[] };
type Board = Map<number, string[]>;
type Notice = (board: Board, officer: Pose, people: Person[], walls: Segment[]) => void;
/** Each person has the signs that are known already, and whether the officer can see them. */
type Glance = {
  people: (Person & { known: string[]; isSeen: boolean })[];
  walls: Segment[];
  officer?: Pose;
};

const OFFICER = { position: vec(0, 0), heading: vec(1, 0) };
const PILLAR = { from: vec(4, -2), to: vec(4, 1) };

const person = (
  id: number,
  position: Vec2,
  isSeen: boolean,
  showing: string[],
  known: string[] = [],
) => ({ id, position, isSeen, showing, known });

const noticing = (
  sees: (officer: Pose, at: Vec2, walls: Segment[]) => boolean,
  merge: (known: string[], showing: string[]) => string[],
): Notice =>
(board, officer, people, walls) => {
  for (const { id, position, showing } of people) {
    if (sees(officer, position, walls)) board.set(id, merge(board.get(id) ?? [], showing));
  }
};
const sees = (officer: Pose, at: Vec2, walls: Segment[]) =>
  canSee(officer, OFFICER_CONE, at, walls);
const union = (known: string[], showing: string[]) => [...new Set([...known, ...showing])];

export const noticeSigns = checkFor<Notice, Glance, string[][]>({
  title: "What an officer notices",
  cases: () => [
    { people: [person(7, vec(6, 0), true, ["veers"])], walls: [] },
    { people: [person(7, vec(-3, 1), false, ["veers"])], walls: [] },
    { people: [person(7, vec(7, -1), false, ["loiters"])], walls: [PILLAR] },
    { people: [person(7, vec(6, 2), true, ["veers"], ["loiters"])], walls: [] },
    { people: [person(7, vec(6, 2), true, ["heavy bag"], ["heavy bag"])], walls: [] },
    {
      people: [
        person(3, vec(13, 4), false, ["hesitates"], ["late ticket"]),
        person(12, vec(6, 5), true, [], ["loiters"]),
        person(5, vec(8, -1), false, ["veers"]),
        person(9, vec(4, -5), true, ["heavy bag", "veers"], ["veers"]),
      ],
      walls: [PILLAR],
    },
    {
      people: [person(1, vec(6, 0), true, ["veers"]), person(2, vec(11, 0), false, ["loiters"])],
      walls: [],
      officer: { position: vec(9, 0), heading: vec(-1, 0) },
    },
  ],
  describe: ({ people }) =>
    `With ${
      people.map(({ id, known, showing }) =>
        `passenger ${id} (on the board ${showValue(known)}, showing ${showValue(showing)})`
      ).join(", ")
    }`,
  run(answer, { people, walls, officer = OFFICER }) {
    const board = new Map(
      people.filter(({ known }) => known.length > 0).map(({ id, known }) => [id, known]),
    );
    answer(
      board,
      { ...officer },
      people.map(({ id, position, showing }) => ({ id, position, showing })),
      walls,
    );
    if (Object.keys(board).length > 0) {
      throw new TypeError("the board is a Map, so write board.set(id, list), not board[id] = list");
    }
    return people.map(({ id }) => {
      const signs = board.get(id) ?? [];
      if (Array.isArray(signs)) return [...signs].sort();
      throw new TypeError("the board must hold arrays of signs; [...set] turns a Set into one");
    });
  },
  expected: ({ people }) =>
    people.map(({ known, showing, isSeen }) => union(known, isSeen ? showing : []).sort()),
  mistakes: [
    {
      advice: "Your officer knows everything. Skip the people that it cannot see.",
      answer: noticing(() => true, union),
    },
    {
      advice:
        "Your officer sees through walls. canSee tests the line of sight as well as the cone.",
      answer: noticing((officer, at) => inViewCone(officer, OFFICER_CONE, at), union),
    },
    {
      advice: "You wipe what a colleague wrote. Add to the signs that are on the board.",
      answer: noticing(sees, (_, showing) => showing),
    },
    {
      advice:
        "A sign that is seen twice is listed twice, so one heavy bag would soon count as many signs.",
      answer: noticing(sees, (known, showing) => [...known, ...showing]),
    },
    {
      advice:
        "You stop at the first person who is out of sight. Use continue, and not return or break.",
      answer: (board, officer, people, walls) => {
        for (const one of people) {
          if (!sees(officer, one.position, walls)) return;
          noticing(sees, union)(board, officer, [one], walls);
        }
      },
    },
  ],
  panel: () => ({ world: { x: -6, y: -8, width: 24, height: 16 }, axes: METRES, height: 220 }),
  drawCase(pen, { people, walls, officer = OFFICER }) {
    pen.polygon(visibleArea(officer, OFFICER_CONE, walls), { fill: colours.yellow, opacity: 0.3 });
    for (const { from, to } of walls) pen.line([from, to], { stroke: colours.wall, width: 4 });
    pen.dot(officer.position, 6);
    for (const { position } of people) pen.dot(position, 5, { fill: colours.blue });
  },
  drawResult(pen, notes, { people }) {
    people.forEach(({ position }, i) =>
      pen.text(position, notes[i].join(", ") || "no note", {
        size: 12,
        halo: true,
        offset: vec(0, 14),
      })
    );
  },
});

type Rates = [baseRate: number, caught: number, troubled: number];

/** Of 10,000 passengers, how many carriers and how many innocent people are searched. */
const searchesOf = (
  [baseRate, caught, troubled]: Rates,
) => [10_000 * baseRate * caught, (10_000 - 10_000 * baseRate) * troubled];

export const guiltyShare = checkFor<(...rates: Rates) => number, Rates, number>({
  title: "How many searches find something",
  cases: () => [[0.5, 0.8, 0.2], [0.1, 0.8, 0.2], [0.04, 0.8, 0.07], [0.001, 0.99, 0.01], [
    0.2,
    0.3,
    0.3,
  ], [0.04, 0.5, 0]],
  describe: (rates) => `For guiltyShare(${rates.join(", ")})`,
  run: (answer, rates) => answer(...rates),
  expected(rates) {
    const [guilty, innocent] = searchesOf(rates);
    return 1 - innocent / (guilty + innocent);
  },
  mistakes: [
    {
      advice: "That is the share of carriers who are searched. The question runs the other way.",
      answer: (_, caught) => caught,
    },
    {
      advice:
        "You leave out the base rate. There are far more innocent people to trouble than carriers to catch.",
      answer: (_, caught, troubled) => caught / (caught + troubled),
    },
    {
      advice: "That is the share of all passengers. Divide by the share who are searched.",
      answer: (baseRate, caught) => baseRate * caught,
    },
    {
      advice: "Only the innocent can be troubled, and they are 1 - baseRate of the passengers.",
      answer: (baseRate, caught, troubled) => baseRate * caught / (baseRate * caught + troubled),
    },
    {
      advice: "That is a percentage. Return a share, from 0 to 1.",
      answer(...rates) {
        const [guilty, innocent] = searchesOf(rates);
        return 100 * guilty / (guilty + innocent);
      },
    },
    {
      advice:
        "That is carriers for each innocent person. Divide by all the searches, of both kinds.",
      answer: (baseRate, caught, troubled) => baseRate * caught / ((1 - baseRate) * troubled),
    },
  ],
  panel: () => ({ world: { x: 0, y: 0, width: 20, height: 6.5 }, height: 120 }),
  drawCase: (pen) => pen.text(vec(10, 5.8), "A hundred searches", { size: 13 }),
  drawResult(pen, share) {
    for (let i = 0; i < 100; i++) {
      const fill = i < Math.round(100 * share) ? colours.red : colours.sky;
      pen.circle(vec(Math.floor(i / 5) + 0.5, i % 5 + 0.5), 0.38, { fill });
    }
  },
  legend: [
    { label: "a carrier", colour: colours.red, mark: "dot" },
    { label: "innocent", colour: colours.sky, mark: "dot" },
  ],
});

type Rule = (signs: readonly CustomsSign[]) => boolean;
type Score = {
  caught: number;
  troubled: number;
  /** A passenger whom it searches, and one far likelier to be a carrier whom it lets by. */
  misjudged?: { searched: CustomsSign[]; letBy: CustomsSign[] };
};

const GOAL: Score = { caught: 0.65, troubled: 0.03 };

/** A rule's exact rates, from the chance of each of the 64 sets of signs. */
function scoreOf(rule: Rule): Score {
  const score: Score = { caught: 0, troubled: 0 };
  let weakest = { signs: [] as CustomsSign[], odds: Infinity };
  let strongest = { ...weakest, odds: 0 };
  for (let set = 0; set < 2 ** CUSTOMS_SIGNS.length; set++) {
    const signs = CUSTOMS_SIGNS.filter((_, bit) => set >> bit & 1);
    const chance = (kind: "carrier" | "innocent") =>
      CUSTOMS_SIGNS.reduce((product, sign) => {
        const rate = SIGN_RATES[sign][kind];
        return product * (signs.includes(sign) ? rate : 1 - rate);
      }, 1);
    const answer = rule([...signs]);
    if (typeof answer !== "boolean") {
      throw new TypeError(`it must return true or false, not ${showValue(answer)}`);
    }
    const odds = chance("carrier") / chance("innocent");
    if (answer && odds < weakest.odds) weakest = { signs, odds };
    if (!answer && odds > strongest.odds) strongest = { signs, odds };
    if (!answer) continue;
    score.caught += chance("carrier");
    score.troubled += chance("innocent");
  }
  // The way that the hints show is never out of order by as much as this.
  if (strongest.odds > 2 * weakest.odds) {
    score.misjudged = { searched: weakest.signs, letBy: strongest.signs };
  }
  return score;
}

const percent = (share: number, goal = 1) => `${showApart(100 * share, 100 * goal, 1)[0]}%`;

const listOf = (signs: CustomsSign[]) => `[${signs.map((it) => `"${it}"`).join(", ")}]`;

const NO_LIMIT =
  " If one step of your limit jumps over the goal, no limit will do: weigh the signs differently.";

export const shouldSearch = checkFor<Rule, Score, Score>({
  title: "A better policy",
  cases: () => [{ ...GOAL }],
  describe: () => "Over all 64 sets of signs",
  run: scoreOf,
  expected: (goal) => goal,
  judge: ({ caught, troubled, misjudged }, goal) =>
    caught >= goal.caught && troubled <= goal.troubled
      ? undefined
      : `you search ${percent(caught, goal.caught)} of carriers and ${
        percent(troubled, goal.troubled)
      } of the innocent. ` +
        `The goal is at least ${percent(goal.caught)} and at most ${percent(goal.troubled)}.` +
        (misjudged
          ? ` You search ${listOf(misjudged.searched)} but let by ${
            listOf(misjudged.letBy)
          }, which is far stronger evidence.`
          : ""),
  mistakes: [
    {
      advice:
        "Mend the way that you weigh the signs before you move the limit. Each sign multiplies the odds, so two middling signs can outweigh one strong one.",
      answer: (signs) => signs.includes("odd story"),
      recognise: (got) => got.misjudged !== undefined,
    },
    {
      advice:
        "You catch enough, but search too many. Two weak signs are common among the innocent, so ask for stronger evidence." +
        NO_LIMIT,
      answer: (signs) => signs.length >= 2,
      recognise: (got) => got.caught >= GOAL.caught,
    },
    {
      advice:
        "You trouble few, but miss too many. Accept less evidence: two strong signs can say more than three weak ones." +
        NO_LIMIT,
      answer: (signs) => signs.length >= 3,
      recognise: (got) => got.troubled <= GOAL.troubled,
    },
  ],
  panel: () => ({
    kind: "chart",
    world: { x: 0, y: 0, width: 10, height: 100 },
    axes: ["Innocent searched (%)", "Carriers (%)"],
    height: 200,
  }),
  drawCase(pen, { caught, troubled }) {
    pen.box({ x: 0, y: 100 * caught, width: 100 * troubled, height: 100 - 100 * caught }, {
      fill: colours.green,
      opacity: 0.25,
    });
  },
  drawResult: (pen, { caught, troubled }) =>
    pen.dot(vec(Math.min(10, 100 * troubled), 100 * caught), 6, { fill: colours.blue }),
  legend: [{ label: "the goal", colour: colours.green, opacity: 0.25 }, {
    label: "policy",
    colour: colours.blue,
    mark: "dot",
  }],
});
