// The checks of whole passengers, officers and halls refuse the likely wrong answers, and say why.
import assert from "node:assert/strict";
import { arrive, defineMachine, distance, findMeshPath, seek, snapToMesh } from "@gameai/kit";
import { learnedPolicy, officerMachine, passengerMachine, runAirport } from "@gameai/kit/games";
import { check as lesson } from "../../notebooks/exercises/18-customs-airport.ts";
import { check, days } from "../../notebooks/exercises/project-airport.ts";
import { myJourney } from "../../notebooks/solutions/18-customs-airport.ts";
import {
  firstOfficer,
  firstPassenger,
  myPassenger,
} from "../../notebooks/solutions/project-airport.ts";

/** A machine with other `enter` hooks in some of its states. */
function slipped({ initial, states }, enters) {
  const specs = [...states].map(([name, { enter, exit, transitions }]) => [name, {
    enter: enters[name] ?? enter,
    exit,
    transitions: transitions.map(({ to, when = () => true }) => ({ to, when })),
  }]);
  return defineMachine({ initial, states: Object.fromEntries(specs) });
}

async function assertRefused(verdict, reason) {
  const { status, message, picture } = await verdict;
  assert.equal(status, "failed", message);
  assert.match(message, reason);
  return picture;
}

Deno.test("our own machines earn no mark, changed or not", async () => {
  for (
    const passenger of [
      passengerMachine(),
      passengerMachine({ shuffle: { enter: (me) => me.leave() } }),
    ]
  ) {
    for (const judge of [lesson.myJourney, check.firstPassenger, check.myPassenger]) {
      await assertRefused(judge(passenger), /the library's passengerMachine/);
    }
  }
  await assertRefused(check.myOfficer(officerMachine()), /the library's officerMachine/);
});

Deno.test("an officer who leaves its judgement to our learned policy earns no mark", async () => {
  const policy = learnedPolicy();
  const question = (me) => policy(me.dossier()) && me.question();
  await assertRefused(check.myOfficer(slipped(firstOfficer, { question })), /learnedPolicy/);
});

Deno.test("the lesson's journey must do its own walking", async () => {
  const borrowed = slipped(myJourney, { out: (me) => [me.goTo("exit"), me.leave()] });
  await assertRefused(lesson.myJourney(borrowed), /walk by the library's goTo/);
});

/** Legs that search every `seconds`, and give up a corner within `near` metres of it. */
const legs = (seconds, near) => (mesh, goal) => {
  let [path, due] = [[], 0];
  return (body) => {
    if (body.world.time >= due) {
      path = findMeshPath(mesh, snapToMesh(mesh, body.position), goal).path.slice(1);
      due = body.world.time + seconds;
    }
    while (path.length > 1 && distance(body.position, path[0]) < near) path.shift();
    return path.length > 1 ? seek(body, path[0]) : arrive(body, goal, 1);
  };
};

Deno.test("a stale route and a corner given up too soon each get their own advice", async () => {
  assert.match((await lesson.walkTo(legs(Infinity, 0.3))).advice, /where they used to be/);
  assert.match((await lesson.walkTo(legs(1, 0.8))).advice, /next point too soon/);
});

Deno.test("a journey that is stuck on its own legs is sent to walkTo and the replay", async () => {
  const enter = (me) => me.body.steering.on("legs", () => seek(me.body, { x: 55, y: 21 }));
  const { message } = await lesson.myJourney(
    defineMachine({ initial: "walk", states: { walk: { enter } } }),
  );
  assert.match(message, /is stuck in the state "walk".*mend walkTo/);
  assert.doesNotMatch(message, /options/);
});

Deno.test("a family that does not wait is replayed", async () => {
  const hasty = slipped(firstPassenger, { gather: (me) => me.goTo("customs entrance") });
  const picture = await assertRefused(check.firstPassenger(hasty), /left behind before customs/);
  assert.match(picture.alt, /[1-9]\d* in the hall/);
});

Deno.test("a passenger who never looks at the queues waits too long", async () => {
  const passport = (me) => me.queue(me.traveller.mayUseEGate ? "E-gates" : "North desks");
  await assertRefused(check.myPassenger(slipped(myPassenger, { passport })), /mean passport wait/);
});

Deno.test("standing about before the queue counts as waiting", async () => {
  const dawdler = slipped(myPassenger, {
    [myPassenger.initial]: (me) => me.wait(10 * me.traveller.id),
  });
  await assertRefused(check.myPassenger(dawdler), /mean passport wait/);
});

Deno.test("an officer who asks no questions is refused", async () => {
  const rude = slipped(firstOfficer, { question: (me) => me.wait(0) });
  await assertRefused(check.firstOfficer(rude), /searched without being questioned/);
});

Deno.test("a hall that is not changed saves no time", async () => {
  await assertRefused(check.myHall((plan) => plan), /time saved on a trip \(s\) is 0,/);
});

Deno.test("someone who veers is not pinned to the doorpost by an officer's post", () => {
  const policy = learnedPolicy();
  const target = (me) => me.sightings.find((it) => it.canBeStopped && policy(me.dossier(it.id)));
  const isDone = (me) => me.isDone;
  const letGo = { to: "watch", when: isDone, action: (me) => me.release() };
  const officer = defineMachine({
    initial: "watch",
    states: {
      watch: {
        enter: (me) => me.name === "Officer 1" ? me.goTo({ x: 45, y: 22.4 }) : me.patrol(),
        transitions: [{ to: "stop", when: (me) => !!target(me) }],
      },
      stop: { enter: (me) => me.stop(target(me)), transitions: [{ to: "ask", when: isDone }] },
      ask: {
        enter: (me) => me.question(),
        transitions: [{ to: "search", when: (me) => me.isDone && policy(me.dossier()) }, letGo],
      },
      search: {
        enter: (me) => me.search(),
        transitions: [{ to: "detain", when: (me) => me.isDone && me.hasFoundGoods }, letGo],
      },
      detain: { enter: (me) => me.detain(), transitions: [{ to: "watch", when: isDone }] },
    },
  });
  const { exited, detained } = runAirport({ ...days.customs, officer, seed: 6 });
  assert.equal(exited + detained, 60);
});

Deno.test("someone who veers to the red side of the dividing wall comes back to the green channel", () => {
  for (const seed of [7037, 7163]) {
    const { records } = runAirport({ ...days.holiday, passenger: firstPassenger, seed });
    assert.deepEqual(records.filter(({ channel }) => !channel).map(({ id }) => id), []);
  }
});
