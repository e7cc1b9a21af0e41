/** Networks at the wheel, beside the path follower that they copy. */
import {
  askPerceptron,
  boundsOf,
  carOnTrack,
  driveLap,
  DRIVING_STEP,
  feelerTips,
  type Lap,
  makeRaceTrack,
  type Perceptron,
  type Pose,
  type RaceTrack,
  Random,
  readFeelers,
  teacherWheel,
  toRadians,
} from "@gameai/kit";
import { requireInteger } from "../../../lib/math/require.ts";
import { colours, METRES, type Pen, type Scene, slider } from "../../../lib/figures/engine.ts";
import { pictureAndAside } from "../on_slide.ts";
import { drawNetwork } from "./draw_network.ts";

/** Who drives, and where. */
export interface DriverSettings {
  /** One to three networks by name, each from five feelers to the wheel. The last is drawn. */
  readonly pupils: Readonly<Record<string, Perceptron>>;
  /** 0 is the oval, and any other number up to 40 is the seed of a winding track. The default is 0. */
  readonly track?: number;
}

const LAST_TRACK = 40;
const PUPIL_COLOURS = [colours.blue, colours.red, colours.orange];
const FEELER_NAMES = ["70° left", "30° left", "ahead", "30° right", "70° right"];

/** Draws the road and its starting line. */
function drawRaceTrack(pen: Pen, { edges: [left, right] }: RaceTrack): void {
  pen.polygon(left, { fill: colours.faint, stroke: colours.wall });
  pen.polygon(right, { fill: colours.panel, stroke: colours.wall });
  pen.line([left[0], right[0]], { stroke: colours.ink, width: 3 });
}

/** Draws a car's five feelers, as far as they reach. */
function drawCarFeelers(pen: Pen, car: Pose, track: RaceTrack): void {
  for (const tip of feelerTips(car, track)) {
    pen.line([car.position, tip], { stroke: colours.ink, width: 1 });
    pen.dot(tip, 2.5);
  }
}

function outcome({ share }: Lap): string {
  return share === 1
    ? "finishes the lap"
    : `leaves the road ${Math.floor(100 * share)}% of the way round`;
}

export const scene: Scene<DriverSettings> = {
  name: "learning/driver",
  open({ pupils, track: firstTrack = 0 }) {
    const networks = Object.entries(pupils ?? {});
    requireInteger("the number of pupils", networks.length, 1, PUPIL_COLOURS.length);
    requireInteger("track", firstTrack, 0, LAST_TRACK);
    const knobs = { track: firstTrack, askew: 0 };
    const race = () => {
      const track = makeRaceTrack(knobs.track > 0 ? new Random(knobs.track) : undefined);
      const car = carOnTrack(track, { turned: toRadians(knobs.askew) });
      const laps = networks.map(([name, network], i) => ({
        name,
        colour: PUPIL_COLOURS[networks.length - 1 - i],
        ...driveLap(track, (it) => askPerceptron(network, readFeelers(it, track))[0], car),
      }));
      const teacher = driveLap(track, teacherWheel, car);
      return { track, laps: [{ name: "teacher", colour: colours.muted, ...teacher }, ...laps] };
    };
    let { track, laps } = race();
    const lastStep = () => Math.max(...laps.map(({ poses }) => poses.length - 1));
    const timeline = {
      position: Math.round(0.8 * lastStep()),
      last: lastStep(),
      rate: 1 / DRIVING_STEP,
      label: (): string => `${(timeline.position * DRIVING_STEP).toFixed(1)} s`,
    };
    const onChange = () => {
      const share = timeline.position / timeline.last;
      ({ track, laps } = race());
      timeline.last = lastStep();
      timeline.position = Math.round(share * timeline.last);
    };
    return {
      alt: "A network steers a car round a track from the readings of five feelers.",
      help: "Track 0 is the oval.",
      timeline,
      controls: [
        slider(knobs, "track", { label: "Track", min: 0, max: LAST_TRACK, step: 1, onChange }),
        slider(knobs, "askew", {
          label: "Start askew",
          min: -40,
          max: 40,
          step: 5,
          unit: "°",
          onChange,
        }),
      ],
      draw(sheet) {
        const [shownName, shown] = networks.at(-1)!;
        const [road, diagram] = pictureAndAside(sheet, {
          world: boundsOf(track.edges[0], 2),
          axes: METRES,
          height: 310,
        }, {
          kind: "pixels",
          world: { x: 0, y: 0, width: 310, height: 290 },
          title: `Inside: ${shownName}`,
        });
        drawRaceTrack(road, track);
        for (const [id, { name, colour, poses, share }] of laps.entries()) {
          const driven = poses.slice(0, timeline.position + 1);
          const car = driven.at(-1)!;
          road.line(driven.map((it) => it.position), {
            stroke: colour,
            width: id ? 2 : 1.2,
            dashed: !id,
          });
          if (id === laps.length - 1) {
            const onRoad = poses[Math.min(timeline.position, poses.length - 2)];
            drawCarFeelers(road, onRoad, track);
            const input = readFeelers(onRoad, track);
            drawNetwork(diagram, shown, { input, inputs: FEELER_NAMES, outputs: ["wheel"] });
          }
          road.agent({ id, name, ...car, colour, radius: 9 / road.zoom, shape: "dart" });
          if (share < 1 && driven.length === poses.length) {
            road.dot(car.position, 15, { stroke: colour, width: 2.5 });
          }
        }
        sheet.legend(
          laps.map(({ name, colour }, i) => ({ label: name, colour, mark: i ? "line" : "dashes" })),
        );
        const results = laps.slice(1).map((lap) => `"${lap.name}" ${outcome(lap)}`);
        sheet.caption(`On track ${knobs.track}, ${results.join(", and ")}.`);
      },
    };
  },
};
