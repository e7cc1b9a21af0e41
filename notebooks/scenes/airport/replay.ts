/** A recorded run of the airport, to play, step and scrub. */
import { clockTime } from "@gameai/kit/games";
import { choice, type Scene } from "../../../lib/figures/engine.ts";
import { addQueueChart, drawPeople, HALL_LEGEND, headCount } from "./draw_hall.ts";
import { AIRPORT_VIEWS, airportPanel, type AirportView, drawAirportPlan } from "./draw_plan.ts";
import { type AirportRecording, snapshotAt } from "./recording.ts";

const POSITIONS_PER_SECOND = 4;

/** At normal speed the replay runs this many times as fast as life. */
const PACE = 10;

export const scene: Scene<AirportRecording> = {
  name: "airport/replay",
  open(recording) {
    const { plan, frames, interval, startsAt, flights } = recording;
    const queues = recording.queues.map((it) => ({
      ...it,
      waiting: Object.fromEntries(it.waiting),
    }));
    const state = { view: "whole" as AirportView };
    const now = () => timeline.position / POSITIONS_PER_SECOND;
    const timeline = {
      position: 0,
      last: (frames.length - 1) * interval * POSITIONS_PER_SECOND,
      rate: PACE * POSITIONS_PER_SECOND,
      label: (): string => clockTime(startsAt + now()),
    };
    const thinned = interval > 1
      ? ` The replay keeps one frame in ${interval} seconds, to stay under 5 MB.`
      : "";
    return {
      alt: `A replay of ${flights.length} passengers passing through ${plan.name}.`,
      help: `At 1× it runs ${PACE} times as fast as life. Click anyone to see their state.`,
      timeline,
      controls: [choice(state, "view", { label: "View", options: AIRPORT_VIEWS })],
      draw(sheet) {
        const snapshot = snapshotAt(recording, now());
        const pen = sheet.panel(airportPanel(plan, state.view));
        drawAirportPlan(pen, plan, undefined, sheet.isOnSlide);
        drawPeople(pen, snapshot);
        sheet.legend(HALL_LEGEND);
        addQueueChart(sheet, queues, now());
        sheet.caption(`${timeline.label()}: ${headCount(snapshot, flights.length)}${thinned}`);
      },
    };
  },
};
