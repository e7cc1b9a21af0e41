/** Play the officer: pick out passengers for your colleagues to question or search. */
import {
  type Airport,
  type AirportOptions,
  type CustomsOrder,
  officerMachine,
} from "@gameai/kit/games";
import {
  actionButton,
  colours,
  type Pen,
  type Scene,
  type Sheet,
  toggle,
} from "../../../lib/figures/engine.ts";
import { addDebrief } from "./debrief.ts";
import { drawCones, drawPeople } from "./draw_hall.ts";
import { airportPanel, drawAirportPlan } from "./draw_plan.ts";
import { scoreOf } from "./results.ts";
import { RunningAirport } from "./running.ts";
import { type HallSnapshot, minutesAndSeconds } from "./snapshot.ts";

/** One shift. */
export interface ShiftSettings extends Pick<AirportOptions, "plan" | "seed" | "assume"> {
  /** How many come through. The default is 50. */
  readonly passengers?: number;
  /** How long the shift lasts, in simulated seconds. The default is 360. */
  readonly seconds?: number;
}

/** The seconds that pass before the shift starts, in which people gather at the belts. */
const WARM_UP = 100;

/**
 * Bags come slowly enough to watch, and too late for anyone to slip out during the warm-up.
 * Carriers are far commoner than in the default airport, or a shift would often have none.
 */
const SHIFT = { carrierRate: 0.12, doorSeconds: 8, firstBagSeconds: WARM_UP - 8, bagSeconds: 10 };

/** Having asked their questions, the player's officers wait a little for an order to search. */
const colleague = () =>
  officerMachine({
    "question": { transitions: [{ to: "await orders", when: (me) => me.isDone }] },
    "await orders": {
      parent: "busy",
      transitions: [{ to: "search", when: (me) => me.wants() }, { to: "release", after: 12 }],
    },
  });

const ORDERS: Record<string, CustomsOrder | undefined> = {
  KeyQ: "question",
  KeyS: "search",
  KeyL: undefined,
};

const MARKS = {
  question: { label: "to question", colour: colours.purple, mark: "ring" },
  search: { label: "to search", colour: colours.red, mark: "ring" },
} as const;

/** Rings those who have an order, and writes beside each how many signs have been noticed. */
function drawNotes(pen: Pen, airport: Airport, { passengers }: HallSnapshot, hasCounts: boolean) {
  for (const { id, position } of passengers) {
    const [{ signs }, order] = [airport.dossier(id), airport.orders.get(id)];
    if (order) {
      // Wider than the ring of the chosen passenger, which would hide it.
      const { colour } = MARKS[order];
      pen.dot(position, 15, { stroke: colour, width: 3 });
      pen.text(position, order, { colour, bold: true, halo: true, offset: { x: 0, y: 26 } });
    }
    if (!hasCounts || signs.length === 0) continue;
    pen.text(position, String(signs.length), {
      bold: true,
      halo: true,
      offset: { x: 0, y: order ? -25 : -14 },
    });
  }
}

/** What the officers who have stopped someone have to say. */
function radio(airport: Airport): string {
  const lines = airport.officers.flatMap(({ name, suspect, machine }) => {
    if (!suspect) return [];
    const signs = airport.dossier(suspect.id).signs.join(", ") || "no signs";
    return `${name} (${machine.state}) has passenger ${suspect.id}: ${signs}.`;
  });
  return lines.join(" ") || "No officer has anyone stopped.";
}

export const scene: Scene<ShiftSettings> = {
  name: "airport/game",
  open({ plan, seed = 1, assume, passengers = 50, seconds = 360 }) {
    const state = { seed, hasCounts: true };
    const options = (): AirportOptions => ({
      plan,
      seed: state.seed,
      from: "baggage",
      assume: { ...SHIFT, ...assume },
      flights: [Math.ceil(passengers / 2), Math.floor(passengers / 2)].map((passengers, i) => (
        { name: `GG${i + 1}`, time: 0, gate: plan.gates[0].name, passengers }
      )),
    });
    const startShift = () =>
      new RunningAirport({ ...options(), officer: colleague(), policy: () => false }, WARM_UP);
    let run = startShift();
    let selected: number | string | undefined;
    /** The same shift under the default policy. It is run when the player's has ended. */
    let rival: RunningAirport | undefined;
    const timeLeft = () => Math.max(0, WARM_UP + seconds - run.airport.time);
    const isOver = () => run.airport.isOver || timeLeft() === 0;

    function drawEnding(sheet: Sheet): void {
      const report = run.airport.report();
      rival ??= new RunningAirport(options(), WARM_UP + seconds);
      sheet.caption(`The shift is over. You ${scoreOf(report)}.`, { bold: true });
      sheet.caption(
        `On the same shift, searching at two signs ${scoreOf(rival.airport.report())}.`,
      );
      addDebrief(sheet, report);
    }

    return {
      alt: `A game in the baggage hall and the customs channels of ${plan.name}.`,
      help:
        "Press Play. Click a passenger, then press Q to question, S to search or L to let go. " +
        "An officer who is free will stop them in the green channel.",
      controls: [
        toggle(state, "hasCounts", { label: "Count the signs for me" }),
        actionButton("Next shift", () => {
          state.seed++;
          [run, rival] = [startShift(), undefined];
        }),
      ],
      keys: {
        whilePaused: true,
        buttons: { KeyQ: "Question", KeyS: "Search", KeyL: "Let go" },
        press(code, isDown) {
          if (isDown && typeof selected === "number") run.airport.order(selected, ORDERS[code]);
        },
      },
      motion: {
        step: run.step,
        stillAt: 0,
        waits: true,
        speeds: [1, 2, 4, 10],
        speed: 2,
        tick: () => isOver() || run.tick(),
        label: () => `${minutesAndSeconds(timeLeft())} left`,
      },
      draw(sheet) {
        if (isOver()) return drawEnding(sheet);
        const { airport } = run;
        const snapshot = run.snapshot(selected = sheet.selected);
        const pen = sheet.panel(airportPanel(plan, "customs"));
        const tint = () => drawCones(pen, snapshot, airport.hall.layout.occluders);
        drawAirportPlan(pen, plan, tint, sheet.isOnSlide);
        drawPeople(pen, snapshot);
        drawNotes(pen, airport, snapshot, state.hasCounts);
        sheet.legend([
          { label: "officer", colour: colours.ink, mark: "dot" },
          { label: "in view", colour: colours.yellow, opacity: 0.4 },
          { label: "bag", colour: colours.mud },
          ...Object.values(MARKS),
        ]);
        sheet.caption(
          `${
            minutesAndSeconds(timeLeft())
          } left. Marked: ${airport.orders.size}. Caught: ${airport.report().caught}.`,
          { bold: true },
        );
        sheet.caption(radio(airport));
      },
    };
  },
};
