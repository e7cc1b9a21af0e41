/** The page to project: the tables, and the leaders' best games. It is one file, and needs no network. */
import { playground } from "../../entry/figures_core.ts";
import { escapeMarkup as text } from "../../lib/figures/drawing/text.ts";
import { fullRecords } from "../../lib/figures/record.ts";
import {
  contestMaze,
  type ContestName,
  contestPlan,
  CONTESTS,
  ROLES,
} from "../../notebooks/scenes/ladder/contests.ts";
import { scene } from "../../notebooks/scenes/ladder/replay.ts";
import { textAt } from "../site/assets.ts";
import { liveHtml } from "../site/figures.ts";
import type { Absentee } from "./entrants.ts";
import type { Game, Tally } from "./play.ts";
import { type Row, shown, type Standings, TITLES } from "./standings.ts";

export interface Results {
  readonly game: ContestName;
  readonly seed: number;
  readonly tables: readonly Standings[];
  readonly absent: readonly Absentee[];
}

const HEADINGS = { pacman: "Pac-Man", tanks: "Tank", airport: "Customs" };

/** This many at the top of each table get a replay. */
const REPLAYS = 3;

const STYLE = `
:root { color-scheme: light dark; --bar: light-dark(#0b62a4, #6cb6ff); --soft: light-dark(#555, #aaa) }
body { font: clamp(16px, 1.9vw, 30px)/1.35 system-ui, sans-serif; margin: 1em auto; padding: 0 1em; max-width: 52em }
h1, h2 { margin: .8em 0 .2em } p { margin: .3em 0 } .note, small { color: var(--soft) }
table { border-collapse: collapse; width: 100% } th, td { padding: .2em .4em; text-align: left }
tbody tr { border-top: 1px solid #8885 } tbody th { overflow-wrap: anywhere }
small { display: block; font-weight: normal; font-size: .75em }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
.range { width: 30% } .range svg { display: block; width: 100%; height: 1em; overflow: visible }
line { stroke: var(--bar); stroke-width: .2em } circle { fill: var(--bar) }
summary { cursor: pointer; padding: .3em 0; overflow-wrap: anywhere }
iframe { display: block; width: 100%; height: 88vh; border: 0 }
@media (max-width: 640px) { .range { display: none } }`;

function tableOf({ role, measure, isLowerBetter, rows }: Standings): string {
  const most = Math.max(1, ...rows.map(({ high }) => high));
  const x = (value: number) => `${(100 * value / most).toFixed(1)}%`;
  const rowOf = ({ rank, student, mean, low, high, games, forfeits, fault }: Row) =>
    `<tr><td class="number">${rank}<th scope="row"><bdi>${text(student)}</bdi>` +
    (fault ? `<small>Forfeited ${forfeits}: ${text(fault)}</small>` : "") +
    `<td class="number"><b>${shown(mean, role)}</b>` +
    `<td class="number">${shown(low, role)} to ${shown(high, role)}` +
    `<td class="range"><svg aria-hidden="true"><line x1="${x(low)}" x2="${
      x(high)
    }" y1="50%" y2="50%"/>` +
    `<circle cx="${x(mean)}" cy="50%" r=".3em"/></svg><td class="number">${games}`;
  return `<h2>${TITLES[role]}</h2><p class="note">By mean ${measure}; ` +
    `${
      isLowerBetter ? "lower" : "higher"
    } is better. Where intervals overlap, the order may be luck.` +
    `<table><thead><tr><th class="number">Place<th>Student<th class="number">Mean` +
    `<th class="number">95% interval<td class="range"><th class="number">Games` +
    `<tbody>${rows.map(rowOf).join("\n")}</table>`;
}

function titleOf(contest: ContestName, { entrants, results, seed }: Game): string {
  const [one, other] = entrants.map((it) => it ? `<bdi>${text(it.student)}</bdi>` : "our bot");
  if (contest === "airport") return `${one}: ${results[0]} points`;
  if (contest === "pacman") {
    return `${one} (Pac-Man) against ${other} (ghosts): ${results[0]} points, ` +
      (results[1] < ROLES.ghosts.worst ? `caught in ${results[1].toFixed(1)} s` : "never caught");
  }
  const [blue, red] = seed % 2 ? [one, other] : [other, one];
  return `${blue} (blue) against ${red} (red)`;
}

async function replayOf(contest: ContestName, game: Game): Promise<string> {
  const sides = CONTESTS[contest].roles.map((role, i) =>
    game.entrants[i] ? game.replies[i].map((it) => JSON.parse(it)) : ROLES[role].standIn
  );
  const venue = { pacman: { maze: contestMaze() }, tanks: {}, airport: { plan: contestPlan() } };
  const figure = playground(scene, { contest, seed: game.seed, sides, ...venue[contest] });
  // It is laid out as on a slide, to fill the screen.
  const page = await liveHtml({ ...fullRecords.get(figure), alt: figure.alt }) +
    `<style>${textAt(import.meta.resolve("../slides/page/on_slide.css"))}</style>`;
  return `<details name="replay"><summary>${titleOf(contest, game)}</summary>` +
    `<iframe name="slide" sandbox="allow-scripts" title="${text(figure.alt)}" ` +
    `srcdoc="${text(page)}"></iframe></details>`;
}

export async function pageOf(results: Results, tallies: readonly Tally[]): Promise<string> {
  const { game: contest, seed, tables, absent } = results;
  const parts = tables.map(tableOf);
  const games = tables.flatMap(({ role, rows }) =>
    rows.flatMap(({ student }) =>
      tallies.find(({ entrant }) => entrant.role === role && entrant.student === student)!.best
        ?.game ?? []
    ).slice(0, REPLAYS)
  );
  if (games.length > 0) parts.push(`<h2>Replays</h2><p class="note">The leaders' best games.`);
  for (const game of new Set(games)) parts.push(await replayOf(contest, game));
  if (absent.length > 0) {
    const items = absent.map((it) => `<li><bdi>${text(it.student)}</bdi>: ${text(it.reason)}`);
    parts.push(
      `<h2>Not entered</h2><details><summary>Show who, and why</summary><ul>${
        items.join("")
      }</ul></details>`,
    );
  }
  const title = `${HEADINGS[contest]} tournament`;
  return `<!doctype html><html lang="en"><meta charset="utf-8">` +
    `<meta name="viewport" content="width=device-width"><title>${title}</title>` +
    `<style>${STYLE}</style><main><h1>${title}</h1>${parts.join("\n")}` +
    `<p class="note">Seed ${seed}. A forfeit counts as the worst possible game.</main></html>`;
}
