/** The airport, running live: the floor plan, the people by state, and the queues' chart. */
import type { AirportOptions } from "@gameai/kit/games";
import {
  actionButton,
  choice,
  colours,
  type Control,
  type Scene,
  slider,
  toggle,
} from "../../../lib/figures/engine.ts";
import { addQueueChart, drawCones, drawPeople, HALL_LEGEND, headCount } from "./draw_hall.ts";
import { AIRPORT_VIEWS, airportPanel, type AirportView, drawAirportPlan } from "./draw_plan.ts";
import { RunningAirport } from "./running.ts";
import { customsInWords, waitsInWords } from "./results.ts";

/** How the live view looks. */
export interface AirportLook {
  /** The seconds that have passed when the figure opens. The default is 420. */
  readonly startAt?: number;
  /** The default is "whole". */
  readonly view?: AirportView;
  /** Whether to show what the officers see. The default is false. */
  readonly cones?: boolean;
  /** Whether to chart the queues. The default is true. */
  readonly chart?: boolean;
  /** The id of the passenger whose card is open at first. */
  readonly selected?: number;
}

/** What the scene is given. */
export interface LiveAirport extends AirportLook {
  readonly options: AirportOptions;
}

export const scene: Scene<LiveAirport> = {
  name: "airport/live",
  patience: 30,
  open({ options, startAt = 420, view = "whole", cones = false, chart = true, selected }, afresh) {
    let run = new RunningAirport(options, startAt);
    let { openDesks } = options;
    // From a fresh copy, for a policy or a machine may have variables that the last run changed.
    const startAgain = (seconds: number) =>
      run = new RunningAirport({ ...afresh?.().options ?? options, openDesks }, seconds);
    const { plan, officers, manifest } = run.airport;
    const desks = plan.passport.queues.flatMap((it) =>
      it.kind === "staffed" && !it.only ? it.desks : []
    );
    const state = { view, cones, desks: desks.filter(({ open }) => open).length };
    const controls: Control[] = [choice(state, "view", { label: "View", options: AIRPORT_VIEWS })];
    if (options.from !== "baggage" && options.until !== "arriving" && desks.length > 1) {
      const onChange = () => {
        openDesks = state.desks;
        startAgain(0);
      };
      const label = "Open desks (starts again)";
      controls.push(
        slider(state, "desks", { label, min: 1, max: desks.length, step: 1, onChange }),
      );
    }
    if (officers.length > 0) controls.push(toggle(state, "cones", { label: "Officers' view" }));
    return {
      alt: `A floor plan of ${plan.name}, with its passengers coloured by what they are doing.`,
      help: "Click a passenger or an officer to see its state and its route.",
      get controls() {
        const { failure } = run;
        if (!failure) return controls;
        return [
          ...controls,
          actionButton("Replay how it happened", () => startAgain(failure.replay.startAt)),
        ];
      },
      selected: selected ?? run.failure?.agent.id,
      motion: {
        step: run.step,
        stillAt: 0,
        speeds: [1, 3, 10, 30, 60],
        speed: view === "whole" ? 10 : 3,
        tick: () => run.tick(),
        label: () => run.label(),
      },
      draw(sheet) {
        const { airport } = run;
        const snapshot = run.snapshot(sheet.selected);
        const pen = sheet.panel(airportPanel(plan, state.view));
        drawAirportPlan(pen, airport.plan, () => {
          if (state.cones) drawCones(pen, snapshot, airport.hall.layout.occluders);
        }, sheet.isOnSlide);
        drawPeople(pen, snapshot);
        sheet.legend(HALL_LEGEND);
        if (chart) addQueueChart(sheet, airport.logbook.queues, airport.time);
        sheet.caption(`${run.label()}: ${headCount(snapshot, manifest.length)}`);
        if (run.failure) sheet.caption(run.failure.summary, { colour: colours.red, bold: true });
        if (!airport.isOver && options.from !== "baggage") return;
        const report = airport.report();
        const waits = airport.isOver && waitsInWords(report);
        if (waits) sheet.caption(waits);
        if (officers.length > 0) sheet.caption(customsInWords(report));
      },
    };
  },
};
