/** The traveller, with every option's score and the plan beside the map, and doors to lock. */
import {
  distance,
  scoreOption,
  TERMINAL,
  TravellerDay,
  type TravellerMind,
  vec,
} from "@gameai/kit";
import { colours, type Control, type Pen, type Scene } from "../../../lib/figures/engine.ts";
import { drawSteps, drawTerminal, drawTraveller, TERMINAL_PANEL } from "./draw_terminal.ts";

/** The traveller's mind, and the doors at the start. */
export interface TravellerSettings extends TravellerMind {
  /** The doors that are locked, such as `["doorA"]`. The default is none. */
  readonly locked?: readonly string[];
}

/** In pixels. */
const [ROW, BAR_LEFT, BAR_WIDTH] = [21, 56, 130];
const STEPS_LISTED = 6;

function drawScores(pen: Pen, day: TravellerDay): void {
  day.mind.options.forEach((option, i) => {
    const [y, score] = [ROW * (i + 0.5), scoreOption(option, day.needs)];
    const isChosen = option === day.choice;
    const bar = (from: number, length: number, fill: string) =>
      pen.box({ x: BAR_LEFT + BAR_WIDTH * from, y: y - 7, width: BAR_WIDTH * length, height: 14 }, {
        fill,
      });
    const bonus = isChosen && score > 0 ? day.bonus : 0;
    bar(0, score, isChosen ? colours.blue : colours.faint);
    bar(score, bonus, colours.sky);
    pen.text(vec(0, y), option.name, { align: "start", bold: isChosen });
    const words = day.hopeless.has(option.name) ? "no plan" : (score + bonus).toFixed(2);
    pen.text(vec(BAR_LEFT + BAR_WIDTH * (score + bonus) + 5, y), words, { align: "start" });
  });
}

function drawPlan(pen: Pen, { plan }: TravellerDay): void {
  const lines = plan.map(({ name, cost }, i) => `${i + 1}. ${name}, ${cost} s`);
  if (lines.length > STEPS_LISTED) {
    lines.splice(STEPS_LISTED - 1, Infinity, `and ${lines.length - STEPS_LISTED + 1} more`);
  }
  if (lines.length === 0) lines.push("nothing to do");
  lines.forEach((line, i) =>
    pen.text(vec(0, ROW * (i + 0.5)), line, { align: "start", bold: i === 0 && plan.length > 0 })
  );
}

function describe({ outcome, choice, plan, replans, needs }: TravellerDay): string {
  const left = `${Math.round(240 * (1 - needs.clock))} s`;
  if (outcome) return outcome === "aboard" ? `Aboard, with ${left} to spare.` : "Missed the plane.";
  const cost = plan.reduce((sum, step) => sum + step.cost, 0);
  const wish = choice ? `Wants to ${choice.name}` : "Wants nothing";
  const how = plan.length > 0 ? `, by a plan of ${cost} s` : "";
  return `${wish}${how}. Plane in ${left}.${replans > 0 ? ` Replans: ${replans}.` : ""}`;
}

export const scene: Scene<TravellerSettings & { alt?: string }> = {
  name: "plans/traveller",
  open({ locked = [], alt: _, ...mind }) {
    function dayWith(locks: readonly string[]): TravellerDay {
      const day = new TravellerDay(mind);
      for (const door of locks) day.setLock(door, true);
      day.think();
      return day;
    }
    let day = dayWith(locked);
    let hasSetOff = false;
    const isLocked = (door: string) => day.facts[door] === "locked";
    function setLock(door: string, value: boolean): void {
      day.setLock(door, value);
      // Before she sets off, as after Restart, the doors are part of how the day begins.
      if (hasSetOff) day.think();
      else day = dayWith(Object.keys(TERMINAL.doors).filter(isLocked));
    }
    return {
      alt: "A traveller in a terminal of four rooms, with each option's score and the plan.",
      help: "Click a door to lock or open it.",
      controls: Object.keys(TERMINAL.doors).map((door): Control => ({
        look: { kind: "toggle", label: `Lock ${door.slice(-1)}` },
        get: () => isLocked(door),
        set: (value) => setLock(door, Boolean(value)),
      })),
      motion: {
        step: 1 / 16,
        stillAt: 0,
        waits: true,
        speeds: [1, 2, 4, 8, 16],
        speed: 4,
        tick(step) {
          hasSetOff = true;
          day.update(step);
        },
      },
      draw(sheet) {
        const pen = sheet.panel(TERMINAL_PANEL);
        drawTerminal(pen, day.facts);
        drawSteps(pen, day.position, day.facts, day.plan);
        drawTraveller(pen, day.position);
        pen.onPointer = ({ phase, point }) => {
          const door = Object.entries(TERMINAL.doors).find(([, at]) => distance(at, point) < 2);
          if (phase === "down" && door) setLock(door[0], !isLocked(door[0]));
        };
        const list = (title: string, width: number, rows: number) =>
          ({ kind: "pixels", title, world: { x: 0, y: 0, width, height: ROW * rows } }) as const;
        const scores = list("Scores, with the bonus", 260, day.mind.options.length);
        // On a slide that is short of room, the numbers on the map and the caption tell the plan.
        if (sheet.brevity >= 2) drawScores(sheet.panel(scores), day);
        else {
          const [left, right] = sheet.row([scores, list("Plan", 170, STEPS_LISTED)]);
          drawScores(left, day);
          drawPlan(right, day);
        }
        sheet.caption(describe(day));
      },
    };
  },
};
