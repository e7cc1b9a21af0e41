/**
 * Getting one body from place to place: a shortest path on the navmesh (lesson 10), walked by
 * seeking each corner and arriving at the end (lesson 11).
 */
import {
  add,
  type Agent,
  arrive,
  distance,
  distanceToSegment,
  dot,
  findMeshPath,
  type NavMesh,
  normalise,
  type Path,
  pathFollower,
  pointOnPath,
  seek,
  snapToMesh,
  subtract,
  type Vec2,
} from "../../mod.ts";

/** Metres. This near to its goal a walker stops, and from twice as far it sets off again. */
const NEAR_ENOUGH = 0.25;

/** Metres over which a walker slows down. */
const SLOWING_RADIUS = 0.8;

/** A walker who has covered under `metres` in `seconds` plans afresh: a crowd may have moved it. */
const STALL = { seconds: 2.5, metres: 0.4 };

/** Metres. Routes keep clear of walls, so nobody who is nearer than this to theirs is beyond one. */
const OFF_COURSE = 0.45;

/**
 * The route of a passenger or an officer.
 *
 * @internal
 */
export class Legs {
  /** Where it is going, or means to stay. */
  goal: Vec2;
  /** The corners that are left, and then the goal. It is empty while the body stands. */
  route: Vec2[] = [];
  /** Where the present leg began. */
  #from: Vec2;
  #mark: Vec2;
  #sinceMark = 0;
  #isRouted = false;
  #followed?: { readonly path: Path; readonly follower: { readonly along: number } };

  constructor(readonly body: Agent, readonly mesh: NavMesh) {
    this.goal = this.#from = this.#mark = body.position;
  }

  get isWalking(): boolean {
    return this.route.length > 0;
  }

  /** The way that it means to go, unless it means to stand. */
  get direction(): Vec2 | undefined {
    if (this.isWalking) return normalise(subtract(this.route[0], this.body.position));
    if (!this.#followed) return undefined;
    const { path, follower: { along } } = this.#followed;
    return normalise(subtract(pointOnPath(path, along + 2), pointOnPath(path, along)));
  }

  /** Whether the body is within `reach` metres of its goal, with no corner still to turn. */
  isWithin(reach: number = 2 * NEAR_ENOUGH): boolean {
    return this.route.length <= 1 && distance(this.body.position, this.goal) <= reach;
  }

  /** Sets off for `goal` by the shortest way, and stays there. */
  goTo(goal: Vec2): void {
    const { mesh, body: { position } } = this;
    let result = findMeshPath(mesh, position, goal);
    if (result.status !== "found") {
      goal = snapToMesh(mesh, goal);
      result = findMeshPath(mesh, snapToMesh(mesh, position), goal);
    }
    this.#walk(result.status === "found" ? result.path.slice(1, -1) : [], goal);
    this.#isRouted = true;
    [this.#mark, this.#sinceMark] = [this.body.position, 0];
  }

  /** Heads straight for a point that is in plain view, with no search. */
  stepTo(point: Vec2): void {
    this.#walk([], point);
    this.#isRouted = false;
  }

  /** Follows a wide path. The result tells how many metres along it the body is. */
  follow(path: Path): { readonly along: number } {
    const follower = pathFollower(path, { lead: 2 });
    this.stop();
    this.#followed = { path, follower };
    this.body.steering.on("route", follower);
    return follower;
  }

  /** Stands still. */
  stop(): void {
    if (this.isWalking || this.#followed) {
      this.route = [];
      this.body.steering.off("route");
    }
    this.#isRouted = false;
    this.#followed = undefined;
  }

  /** Turns on the spot toward a point. */
  face(point: Vec2): void {
    const offset = subtract(point, this.body.position);
    if (offset.x !== 0 || offset.y !== 0) this.body.heading = normalise(offset);
  }

  /** Stops on arrival, and plans again if it is stalled or has been jostled away. */
  update(seconds: number): void {
    if (!this.#isRouted) return;
    const { position } = this.body;
    if (this.route.length === 0) {
      if (!this.isWithin()) this.goTo(this.goal);
    } else if (this.isWithin(NEAR_ENOUGH)) {
      this.stop();
      this.#isRouted = true;
    } else if ((this.#sinceMark += seconds) >= STALL.seconds) {
      if (distance(position, this.#mark) < STALL.metres || this.#isWalledOff()) {
        this.goTo(this.goal);
      }
      [this.#mark, this.#sinceMark] = [position, 0];
    }
  }

  /** Whether it has strayed to the far side of a wall, along which it would slide and not stall. */
  #isWalledOff(): boolean {
    const { position, world } = this.body, to = this.route[0];
    return distanceToSegment({ from: this.#from, to }, position) > OFF_COURSE &&
      world.walls.firstHit({ from: position, to }) !== undefined;
  }

  #walk(corners: Vec2[], goal: Vec2): void {
    if (this.route.length === 0) this.body.steering.on("route", this.#steer);
    this.#followed = undefined;
    this.route = [...corners, goal];
    this.goal = goal;
    this.#from = this.body.position;
  }

  readonly #steer = (body: Agent): Vec2 => {
    const { route } = this;
    if (route.length > 1 && hasTurned(body.position, this.#from, route[0], route[1])) {
      this.#from = route[0];
      route.shift();
    }
    return route.length > 1 ? seek(body, route[0]) : arrive(body, route[0], SLOWING_RADIUS);
  };
}

/** In a crowd not everyone can touch a corner. It is enough to be near, and over halfway round. */
function hasTurned(position: Vec2, from: Vec2, corner: Vec2, next: Vec2): boolean {
  const gap = distance(position, corner);
  if (gap > 0.8) return false;
  const onward = add(normalise(subtract(corner, from)), normalise(subtract(next, corner)));
  return gap < 0.15 || dot(subtract(position, corner), onward) > 0;
}
