/** How a passenger's moves are carried out. `Passenger` says what each does. */
import {
  add,
  boundsOf,
  type Box,
  clampToBox,
  distance,
  dot,
  flee,
  fromAngle,
  hasLineOfSight,
  inBox,
  pointOnPath,
  projectOnPath,
  scale,
  subtract,
  type Vec2,
} from "../../mod.ts";
import type { StandingPlace } from "./belt.ts";
import { middleOf, spotsRound } from "./furniture.ts";
import { type Move, walk } from "./move.ts";
import type { RopedQueue } from "./queue.ts";
import type { CustomsSign } from "./signs.ts";
import type { Visit } from "./visit.ts";

/** Metres. Where many make for one area, nobody needs to reach the very point. */
const NEAR = 1;

/** Metres. A relative further behind than this is waited for. */
const FAMILY_GAP = 2;

/** Metres within which someone who veers shies away from a uniform. */
const VEER_RANGE = 3.5;

/** Seconds after which they walk on regardless. Shying can pin someone against a doorpost. */
const SHY_SECONDS = 60;

/** Metres from which a bag can be lifted off the belt. */
const ARM_REACH = 1.5;

/** Tests for being near the goal. One who is kept from it by others in the end accepts up to 3 m. */
function nearEnough({ legs, hall: { world } }: Visit): () => boolean {
  let closeSince: number | undefined;
  return () => {
    if (!legs.isWithin(3)) return false;
    closeSince ??= world.time;
    return legs.isWithin(NEAR + 0.2 * Math.max(0, world.time - closeSince - 8));
  };
}

/** The party's point for an area. `choose` is called for the first of them only. */
function partyPoint({ party: { points } }: Visit, area: Box, choose: () => Vec2): Vec2 {
  const key = `${area.x} ${area.y} ${area.width} ${area.height}`;
  const point = points.get(key) ?? choose();
  points.set(key, point);
  return point;
}

/** The party's point in an area, and to one side of it if there are several of them. */
export function placeIn(visit: Visit, area: Box): Vec2 {
  const { hall, body, party: { size, members } } = visit;
  const point = area.width === 0
    ? middleOf(area)
    : partyPoint(visit, area, () => hall.pointIn(area, body.random));
  if (size === 1) return point;
  return add(point, scale(fromAngle(2 * Math.PI * members.indexOf(visit) / size), 0.38));
}

/** Slows down while a relative who is also walking is well behind. */
function keepTogether({ party, body }: Visit): void {
  if (party.size === 1) return;
  const isLagging = ({ outcome, activity, body: { position } }: Visit) =>
    !outcome && activity === "walking" && distance(position, body.position) > FAMILY_GAP &&
    dot(body.heading, subtract(position, body.position)) < 0;
  if (party.members.some(isLagging)) body.maxSpeed *= 0.5;
}

/** Shies away from an officer who is close and in sight, if they are the kind who does. */
function watchForUniforms(visit: Visit): void {
  const { hall, legs, body: { position, steering } } = visit;
  if (!visit.hasBag || visit.wasStopped || !visit.traveller.signs.includes("veers")) return;
  const feared = hall.uniforms.find((officer) =>
    distance(officer.position, position) < VEER_RANGE &&
    hasLineOfSight(hall.layout.occluders, position, officer.position)
  );
  visit.isVeering = feared !== undefined;
  const shyFor = feared ? hall.world.time - (visit.shySince ??= hall.world.time) : 0;
  // The weight is below 1, so that in the open the route always wins.
  if (!feared || shyFor > SHY_SECONDS || legs.isWithin(1.5)) steering.off("veer");
  else steering.on("veer", (me) => flee(me, feared.position), { weight: 0.6 });
}

/** Ends any veering. */
export function calmDown(visit: Visit): void {
  visit.isVeering = false;
  visit.shySince = undefined;
  visit.body.steering.off("veer");
}

/** Walks into an area, with the family. */
export function* goTo(visit: Visit, area: Box, isThere = nearEnough(visit)): Move {
  visit.legs.goTo(placeIn(visit, area));
  try {
    while (!isThere()) {
      keepTogether(visit);
      watchForUniforms(visit);
      yield "walking";
    }
  } finally {
    calmDown(visit);
  }
}

/** Makes a move, and shows a sign for as long as it lasts. */
export function* actingOut(visit: Visit, sign: CustomsSign | undefined, move: Move): Move {
  visit.acting = sign;
  try {
    yield* move;
  } finally {
    visit.acting = undefined;
  }
}

/** Steps into the corridor, and follows it as one of a crowd (lesson 13). */
export function* followCorridor(visit: Visit): Move {
  const { body, legs, hall: { corridor, world } } = visit;
  const joinAt = pointOnPath(corridor, projectOnPath(corridor, body.position) + 3);
  yield* goTo(visit, boundsOf([joinAt], corridor.radius + 0.4));
  const follower = legs.follow(corridor);
  // Path following can be trapped by a recess or a kiosk. The navmesh then finds the way on.
  const lostAt = world.time + 30 + 3 * corridor.length / visit.pace;
  do {
    keepTogether(visit);
    yield "walking";
    if (world.time > lostAt) return yield* walk(legs, pointOnPath(corridor, corridor.length), 2);
  } while (follower.along <= corridor.length - 2);
}

/** Joins a queue, shuffles up it, and is served at one of its desks. */
export function* queueAt(visit: Visit, queue: RopedQueue): Move {
  const { hall, legs, traveller } = visit;
  const ticket = queue.choose(visit.mover);
  try {
    while (!legs.isWithin()) yield queue.approach(ticket) ? "walking" : "queueing";
    queue.enter(ticket);
    let desk;
    while (!(desk = queue.shuffle(ticket))) yield "queueing";

    // A party declares together, so each of them takes a share of the time.
    const share = queue.kind === "red channel" ? 1 / visit.party.size : 1;
    const seconds = queue.seconds * traveller.slowness * share;
    if (!visit.calledAt.has(queue)) hall.expectProgress(hall.world.time + seconds);
    visit.calledAt.add(queue);
    if (queue.isPassport) visit.passport ??= { queue: queue.name, wait: visit.timesheet.lost };
    if (queue.kind === "red channel") visit.channel = "red";
    yield* walk(legs, desk.at);
    legs.stop();
    legs.face(middleOf(desk.box));
    for (const end = hall.world.time + seconds; hall.world.time < end;) {
      visit.mover.restsUntil = end;
      yield "at a desk";
    }
    const isNoticed = queue.kind === "staffed" && traveller.signs.includes("late ticket");
    if (isNoticed) hall.dossiers.notice(traveller.id, ["late ticket"]);
  } finally {
    queue.leave(ticket);
  }
}

/** Gets a spot at the belt's edge, standing back until one is free. */
function* getToBelt(visit: Visit): Generator<"at the belt", Vec2, void> {
  const { hall, body, legs, traveller } = visit;
  const belt = hall.beltOf(traveller);
  let near = partyPoint(visit, belt.box, () => body.random.pick(spotsRound(belt.box)));
  let place: StandingPlace | undefined;
  try {
    while (true) {
      // Those who stand close get the next spots, for a long walk would leave one idle.
      const isClose = !place || legs.isWithin(3) && belt.isFrontRow(place);
      const spot = isClose && belt.takeSpot(near, hall.world.time >= traveller.bagAt);
      if (spot) return spot;
      const better = belt.moveUp(place);
      if (better && better !== place) legs.goTo(near = (place = better).at);
      else if (legs.isWithin(0.4)) legs.stop();
      if (!legs.isWalking) visit.mover.restsUntil = isClose ? traveller.bagAt : Infinity;
      yield "at the belt";
    }
  } finally {
    belt.freePlace(place);
  }
}

/** Goes to the belt, watches for their own bag, lifts it off, and steps back. */
export function* collectBag(visit: Visit): Move {
  const { hall, body, legs, traveller } = visit;
  if (visit.hasBag) return;
  const belt = hall.beltOf(traveller);
  hall.expectProgress(traveller.bagAt);
  const spot = yield* getToBelt(visit);
  try {
    legs.goTo(spot);
    while (!legs.isWithin(NEAR)) yield "walking";
    while (true) {
      const bag = belt.bagOf(traveller, hall.world.time);
      if (bag && distance(bag, body.position) < ARM_REACH) break;
      if (!legs.isWalking) {
        legs.face(clampToBox(belt.box, body.position));
        visit.mover.restsUntil = belt.soonestWithin(
          ARM_REACH,
          body.position,
          traveller,
          hall.world.time,
        );
      }
      yield "at the belt";
    }
  } finally {
    belt.freeSpot(spot);
  }
  visit.takeBag();
  belt.owners.delete(traveller);
  hall.expectProgress(hall.world.time);
  const back = belt.behind(spot, body.random.between(1.8, 3));
  if (!hall.layout.canReach(back)) return;
  legs.goTo(back);
  for (const end = hall.world.time + 6; !legs.isWithin(0.8) && hall.world.time < end;) {
    yield "walking";
  }
}

/** Waits until each relative has waited as many times, or has gone. So no two can wait for ever. */
export function* meetFamily(visit: Visit, area: Box | undefined): Move {
  const { size, members } = visit.party;
  if (size === 1) return;
  if (area) {
    visit.legs.goTo(placeIn(visit, area));
    for (const isThere = nearEnough(visit); !isThere();) yield "walking";
    visit.legs.stop();
  }
  const meeting = ++visit.meetings;
  for (const relative of members) relative.mover.restsUntil = 0;
  const isAccountedFor = (it: Visit) =>
    it.meetings >= meeting || it.outcome !== undefined || it.custody === "led away";
  while (members.length < size || !members.every(isAccountedFor)) {
    visit.mover.restsUntil = Infinity;
    yield "waiting for family";
  }
}

/** Walks to the exit, and out of the run. */
export function* leave(visit: Visit): Move {
  const { body, legs, hall: { plan: { exit } } } = visit;
  yield* goTo(visit, exit, () => inBox(exit, body.position) || legs.isWithin());
  visit.outcome = "exited";
}
