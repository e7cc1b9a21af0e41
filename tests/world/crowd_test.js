import assert from "node:assert/strict";
import * as kit from "../../entry/kit.ts";
import { assertWallsHold, box, clearedAt, closest, rectangle } from "./crowd_support.js";

const { ADULT, arrive, bottleneckPlan, crowdLocomotion, distance, length, pedestrian } = kit;
const { Random, scatterPeople, seek, sidesOf, simulateCrowd, vec, World } = kit;

function walkers(options = {}) {
  const world = new World({ step: 0.1, locomotion: crowdLocomotion(), ...options });
  const send = (position, target, body = {}) => {
    const agent = world.add(pedestrian({ position, data: target, ...body }));
    agent.steering.on("go", (me) => arrive(me, target, 0.7));
    return agent;
  };
  return { world, send };
}

const hall = { outline: rectangle(0, 0, 10, 6), exits: [rectangle(9.5, 0, 0.5, 6)], seconds: 60 };

Deno.test("a walker at 20 m/s does not pass a wall", () => {
  const { world } = walkers({ walls: [{ from: vec(5, -50), to: vec(5, 50) }] });
  const agent = world.add(
    pedestrian({ position: vec(4.5, 0), velocity: vec(20, 0), radius: 0.25, maxSpeed: 20 }),
  );
  agent.steering.on("go", (me) => seek(me, vec(100, 0)));
  for (let i = 0; i < 20; i++) {
    world.tick();
    assert.ok(agent.position.x <= 4.75 + 1e-9);
  }
  assert.ok(agent.position.x > 4.7);
});

Deno.test("two who meet exactly head-on swap places without touching, at any step", () => {
  for (const step of [1 / 60, 0.1, 0.25]) {
    const { world, send } = walkers({ step });
    const pair = [-5, 5].map((x) => send(vec(x, 0), vec(-x, 0), { radius: 0.3, maxSpeed: 1 }));
    while (world.time < 20) {
      world.tick();
      assert.ok(closest(pair) >= 0.6);
    }
    for (const { position, data } of pair) assert.ok(distance(position, data) < 0.01);
  }
});

Deno.test("one person on the line of a 1 m door leaves, and so do twenty from the room", () => {
  const room = {
    outline: rectangle(0, 0, 8, 6),
    holes: [[vec(6, 0), vec(6, 2.5)], [vec(6, 3.5), vec(6, 6)]],
    exits: [rectangle(7, 0, 1, 6)],
    seconds: 60,
  };
  for (
    const people of [
      [{ position: vec(6, 3) }],
      scatterPeople(box(0.1, 0.1, 5.8, 5.8), 20, new Random(1)),
    ]
  ) {
    const run = simulateCrowd({ ...room, people: people.map((it) => ({ ...it, radius: 0.25 })) });
    assert.ok(clearedAt(run.exitTimes) <= 60);
    assertWallsHold(room, run.frames, 0.25);
  }
});

Deno.test("people on the two sides of a wall each move as if alone", () => {
  const walk = (...xs) => {
    const { world, send } = walkers({ walls: [{ from: vec(5, -9), to: vec(5, 9) }] });
    const agents = xs.map((x) => send(vec(x, 0), vec(10 - x, 4), { radius: 0.29 }));
    world.update(2);
    return agents.map(({ position }) => position);
  };
  assert.deepEqual(walk(4.7, 5.3), [...walk(4.7), ...walk(5.3)]);
});

Deno.test("a door 0.5 m wide does not clog, and nobody in its queue overlaps", () => {
  for (const [seed, length, radius] of [[1, 0.1, 0.18], [2, 2, 0.18], [3, 1.5, 0.24]]) {
    const plan = bottleneckPlan({ width: 0.5, length, count: 24, seed });
    const people = plan.people.map((it) => ({ ...it, radius }));
    const { frames, exitTimes } = simulateCrowd({ ...plan, people, seconds: 70 });
    assert.ok(clearedAt(exitTimes) <= 70, `seed ${seed}`);
    assertWallsHold(plan, frames, radius);
    for (const { people } of frames.slice(20)) assert.ok(closest(people) >= 2 * radius - 1e-6);
  }
});

Deno.test("opposing streams pass in a corridor, and through one door", () => {
  for (const holes of [[], [rectangle(6.9, 0, 0.2, 0.5), rectangle(6.9, 1.5, 0.2, 0.5)]]) {
    const people = [0, 1].flatMap((exit) =>
      scatterPeople(box(1 + 7 * exit, 0, 5, 2), 12, new Random(exit)).map((it) => ({ ...it, exit }))
    );
    const exits = [rectangle(13.5, 0, 0.5, 2), rectangle(0, 0, 0.5, 2)];
    const run = simulateCrowd({
      outline: rectangle(0, 0, 14, 2),
      holes,
      exits,
      people,
      seconds: 90,
    });
    assert.ok(clearedAt(run.exitTimes) <= 90);
    for (const { people } of run.frames) assert.ok(closest(people) >= 2 * ADULT.radius - 1e-6);
  }
});

Deno.test("people who start on one point come apart, standing or walking, alike on every run", () => {
  const stand = (position, seconds) => {
    const { world } = walkers({ walls: sidesOf(hall.outline) });
    for (let i = 0; i < 20; i++) world.add(pedestrian({ position }));
    world.update(seconds);
    return world.agents.map(({ position }) => ({ position }));
  };
  assert.ok(closest(stand(vec(5, 3), 8)) >= 2 * ADULT.radius);
  assert.ok(closest(stand(vec(0.2, 0.2), 50)) >= 2 * ADULT.radius); // They file out along the walls.
  assert.deepEqual(stand(vec(5, 3), 1), stand(vec(5, 3), 1));
  const { frames, exitTimes } = simulateCrowd({
    ...hall,
    people: Array(12).fill({ position: vec(1, 3) }),
  });
  assert.ok(closest(frames[50].people) >= 2 * ADULT.radius - 1e-6);
  assert.ok(clearedAt(exitTimes) < 20);
});

Deno.test("a walker gets through a shoulder-to-shoulder row, and then all stand still on their spots", () => {
  const { world, send } = walkers({ walls: sidesOf(rectangle(0, 0, 8, 3)) });
  for (let y = 0.25; y < 3; y += 0.5) send(vec(4, y), vec(4, y));
  send(vec(1, 1.5), vec(7, 1.5));
  world.update(25);
  for (const { position, velocity, data } of world.agents) {
    assert.ok(distance(position, data) < 1e-3 && length(velocity) < 1e-3);
  }
});

Deno.test("a queue closes up to spots 0.5 m apart without overshooting or jitter", () => {
  const { world, send } = walkers();
  const queue = [0, 1, 2, 3, 4, 5].map((i) => send(vec(-3 - i, 0), vec(-0.5 * i, 0)));
  while (world.time < 20) {
    world.tick();
    for (const { position, data } of queue) assert.ok(position.x < data.x + 0.05);
  }
  for (const { position, velocity, data } of queue) {
    assert.ok(distance(position, data) < 1e-3 && length(velocity) < 1e-3);
  }
});

Deno.test("a walker whose behaviours are switched off stops, and one goes round an obstacle", () => {
  const { world, send } = walkers({ obstacles: [{ centre: vec(3, 0.05), radius: 0.5 }] });
  const [stopper, goer] = [send(vec(0, 5), vec(20, 5)), send(vec(0, 0), vec(6, 0))];
  world.update(2);
  stopper.steering.clear();
  const { position } = stopper;
  world.update(15);
  assert.deepEqual(stopper.position, position);
  assert.ok(distance(goer.position, goer.data) < 0.01);
});

Deno.test("each person takes the exit that is nearest on foot, by the shortest way", () => {
  const { exitTimes, frames } = simulateCrowd({
    ...hall,
    holes: [[vec(2, 0), vec(2, 5)]],
    exits: [rectangle(0, 0, 1, 1), rectangle(9, 0, 1, 6)],
    people: [{ position: vec(2.5, 0.5), speed: 1 }],
  });
  assert.ok(frames.at(-2).people[0].position.x > 8.8);
  assert.ok(Math.abs(exitTimes[0] - 6.5) <= 0.2);
});

Deno.test("a lone walker rounds the end of a thin wall in the time that the geometry gives", () => {
  const plan = { ...hall, holes: [[vec(5, 0), vec(5, 4)]], exits: [rectangle(5, 0, 5, 1)] };
  const { exitTimes } = simulateCrowd({
    ...plan,
    people: [{ position: vec(4.8, 1), speed: 1, radius: 0.2 }],
  });
  assert.ok(Math.abs(exitTimes[0] - (6 + 0.2 * Math.PI)) < 0.6, `${exitTimes[0]}`);
});

Deno.test("an exit that is only a thin strip takes people, but not through a wall", () => {
  const people = [{ position: vec(1, 3) }];
  for (
    const exit of [
      rectangle(9.98, 2, 0.02, 1),
      rectangle(5, 0, 0.001, 6),
      rectangle(9.95, 5.95, 3, 3),
    ]
  ) {
    assert.ok(clearedAt(simulateCrowd({ ...hall, exits: [exit], people }).exitTimes) < 8);
  }
  const walled = { ...hall, holes: [[vec(5, 0), vec(5, 6)]], exits: [rectangle(5, 2, 0.02, 1)] };
  const { exitTimes } = simulateCrowd({
    ...walled,
    people: [...people, { position: vec(8, 3) }],
    seconds: 10,
  });
  assert.deepEqual(exitTimes.map((time) => time !== undefined), [false, true]);
});

Deno.test("frames run from the start to the end, and those who cannot leave have no exit time", () => {
  const people = [
    { position: vec(9.7, 3) },
    { position: vec(1, 1), speed: 0 },
    { position: vec(1, 3), radius: 0.4 },
    { position: vec(4, 3) },
  ];
  const holes = [rectangle(5, 0, 0.2, 2.7), rectangle(5, 3.3, 0.2, 2.7)];
  const { frames, exitTimes } = simulateCrowd({ ...hall, holes, people, seconds: 6 });
  assert.deepEqual(exitTimes.slice(0, 3), [0, undefined, undefined]);
  assert.deepEqual(frames.map(({ time }) => time), Array.from({ length: 61 }, (_, i) => i / 10));
  assert.deepEqual(
    frames.at(-1).people,
    [1, 2].map((id) => ({ id, position: people[id].position })),
  );
  assert.deepEqual(simulateCrowd({ ...hall, people: [] }), {
    frames: [{ time: 0, people: [] }],
    exitTimes: [],
  });
});

Deno.test("one seed gives one run, and another seed another", () => {
  const plan = bottleneckPlan({ width: 0.8, count: 12 });
  const run = (seed) => simulateCrowd({ ...plan, seed, seconds: 6 });
  assert.deepEqual(run(1), run(1));
  assert.notDeepEqual(run(1), run(2));
});

Deno.test("a bad plan is refused, with the place named", () => {
  const person = { position: vec(1, 1) };
  for (
    const [change, message] of [
      [{ people: [person, { position: { x: NaN, y: 1 } }] }, /people\[1\]\.position/],
      [{ people: [{ position: vec(11, 1) }] }, /people\[0\]\.position must be inside the outline/],
      [{ holes: [rectangle(0.5, 0.5, 1, 1)] }, /people\[0\]\.position .* outside the holes/],
      [{ people: [{ ...person, radius: -1 }] }, /people\[0\]\.radius/],
      [{ people: [{ ...person, speed: Infinity }] }, /people\[0\]\.speed/],
      [{ people: [{ ...person, exit: 1 }] }, /people\[0\]\.exit/],
      [{ exits: [] }, /exits must be/],
      [{ exits: [rectangle(20, 0, 1, 1)] }, /exits\[0\] must cover some of the floor/],
      [{ outline: [] }, /outline/],
      [{ seconds: Infinity }, /seconds/],
      [{ seconds: -1 }, /seconds/],
      [{ seed: 0.5 }, /seed/],
      [{ model: { timeGap: 0 } }, /timeGap/],
      [{ model: { timegap: 1 } }, /"timegap"/],
      [{ hole: [] }, /no option "hole". The nearest is "holes"/],
      [{ people: [{ ...person, maxSpeed: 2 }] }, /people\[0\] has no option "maxSpeed"/],
      [{ model: {}, separation: 1 }, /only one of/],
      [{ rule: () => undefined }, /the velocity from your rule/],
    ]
  ) assert.throws(() => simulateCrowd({ ...hall, people: [person], ...change }), message);
});

Deno.test("the experiments refuse an option that they do not know", () => {
  assert.throws(() => kit.corridorSpeed({ density: 1, seperation: 1 }), /"separation"/);
  assert.throws(() => kit.bottleneckFlow({ width: 1, lenght: 1 }), /"length"/);
  assert.throws(() => new kit.TwoWayCorridor({ inFlow: 1 }), /"inflow"/);
});

Deno.test("the late frames of a large run, which are packed, hold what the run did", () => {
  const plan = {
    outline: rectangle(0, 0, 60, 20),
    exits: [rectangle(59, 0, 1, 20)],
    people: scatterPeople(box(0, 0, 59, 20), 1000, new Random(1)),
  };
  const { frames } = simulateCrowd({ ...plan, seconds: 12.5 });
  const run = new kit.Evacuation(plan);
  run.run(12.5);
  const people = run.world.agents.map(({ id, position }) => ({ id, position }));
  assert.deepEqual(frames.at(-1), { time: 12.5, people });
  assert.ok(frames.every((frame) => frame.people.length >= people.length));
  assert.deepEqual(JSON.parse(JSON.stringify(frames.at(-1))).people, people);
});

Deno.test("someone who stands in a wall, or where one appears, is moved clear of it", () => {
  const wall = { from: vec(5, -9), to: vec(5, 9) };
  const { world } = walkers({ obstacles: [{ centre: vec(0, 0), radius: 0.5 }] });
  const [first, second] = [0.6, 5.1].map((x) => world.add(pedestrian({ position: vec(x, 0) })));
  world.update(1);
  world.walls = new kit.Walls([wall]);
  world.update(1);
  assert.ok(Math.abs(first.position.x - 0.68) < 1e-6 && Math.abs(second.position.x - 5.18) < 1e-6);
});

Deno.test("two crowds that never meet walk the same in one large world as in two small ones", () => {
  const run = (groups) => {
    const { world, send } = walkers();
    for (const group of groups) {
      const room = { x: 100 * group, y: 0, width: 20, height: 20 };
      scatterPeople(room, 350, new Random(group)).forEach(({ position }, i) =>
        send(position, vec(room.x + 10, 20 - position.y), { id: 2 * i + group })
      );
    }
    for (let tick = 0; tick < 30; tick++) {
      world.tick();
      if (tick % 10 !== 5) continue;
      for (const agent of world.agents.filter(({ id }) => id % 50 === tick)) {
        world.remove(agent);
        send(vec(agent.position.x, -tick), agent.position, { id: agent.id });
      }
    }
    return world.agents;
  };
  const apart = [...run([0]), ...run([1])].sort((a, b) => a.id - b.id);
  const together = run([0, 1]);
  assert.equal(together.length, 700);
  together.forEach((it, i) => assert.ok(distance(it.position, apart[i].position) < 1e-6, `${i}`));
});
