/** Figures of lesson 02 whose code would give an exercise away, or come before it is taught. */
import {
  add,
  defineMachine,
  distance,
  limit,
  PREVIOUS,
  subtract,
  vec,
  type Vec2,
} from "@gameai/kit";
import { BRAIN_VIEWS, brainDiagram, brainReplay, type Figure } from "@gameai/kit/figures";

type Need = "hunger" | "tiredness" | "bladder";
type Child = Record<Need, number> & { position: Vec2 };

/** Walks to `place`, and there lowers a need by `rate` a second. */
function visit(place: Vec2, need?: Need, rate = 0) {
  return (child: Child, step: number) => {
    child.position = add(child.position, limit(subtract(place, child.position), 6 * step));
    if (need && distance(place, child.position) < 0.1) child[need] -= rate * step;
  };
}

/** The figure that opens the lesson: the lesson's child, given a house to walk about in. */
export function childsDay(): Promise<Figure> {
  const day = defineMachine<Child, "play" | "eat" | "sleep" | "toilet">({
    initial: "play",
    anyState: [{ when: (child) => child.bladder > 90, to: "toilet" }],
    states: {
      play: {
        update: visit(vec(2.5, 2)),
        transitions: [{ when: (child) => child.hunger > 70, to: "eat" }, {
          when: (child) => child.tiredness > 80,
          to: "sleep",
        }],
      },
      eat: {
        update: visit(vec(7.5, 2), "hunger", 20),
        transitions: [{ when: (child) => child.hunger < 5, to: "play" }],
      },
      sleep: {
        update: visit(vec(2.5, 5.5), "tiredness", 10),
        transitions: [{ when: (child) => child.tiredness < 5, to: "play" }],
      },
      toilet: {
        update: visit(vec(7.5, 5.5), "bladder", 50),
        transitions: [{ when: (child) => child.bladder < 5, to: PREVIOUS }],
      },
    },
  });
  return brainReplay(day, {
    context: { hunger: 40, tiredness: 20, bladder: 65, position: vec(2.5, 2) },
    seconds: 60,
    stillAt: 40,
    world(child, step) {
      child.hunger += 3 * step;
      child.tiredness += 2 * step;
      child.bladder += 3.5 * step;
    },
    curves: ["hunger", "tiredness", "bladder"],
    view: BRAIN_VIEWS.house,
    alt:
      "A child moves between four rooms, while a diagram of play, eat, sleep and toilet lights up in step.",
  });
}

/** The diagram of the first exercise. */
export function doorDiagram(): Promise<Figure> {
  return brainDiagram(
    defineMachine({
      initial: "shut",
      states: {
        shut: { transitions: [{ on: "push", to: "open" }, { on: "key", to: "locked" }] },
        open: { transitions: [{ on: "pull", to: "shut" }] },
        locked: { transitions: [{ on: "key", to: "shut" }] },
      },
    }),
    {
      alt:
        "A door. Push takes shut to open, and pull takes it back. Key takes shut to locked, and back.",
    },
  );
}

export const { lamp: lampView, sky: skyView } = BRAIN_VIEWS;
