/**
 * A baggage belt. Bags ride round a loop, and their owners take spots along its edge. When the edge
 * is full, the rest stand back in an open pattern, so that those with bags can get out.
 *
 * ```text
 *   .   .   .   .   .     standing places, nearest first
 *                         an aisle
 *   o  o  o  o  o  o      spots at the edge
 *   ================      the belt
 * ```
 */
import {
  add,
  type Box,
  clampToBox,
  cornersOf,
  distance,
  inBox,
  makePath,
  type Path,
  pointOnPath,
  polygonAt,
  subtract,
  type Vec2,
  withLength,
} from "../../mod.ts";
import { grown, spotsRound } from "./furniture.ts";
import type { AirportLayout } from "./layout.ts";
import type { Traveller } from "./manifest.ts";

/** Metres a second. */
const BELT_SPEED = 0.5;

/** Metres between standing places, from any belt to the nearest of them, and to the furthest. */
const STANDING = { apart: 1.2, nearest: 2.4, furthest: 18 };

/** Metres nearer to the belt that a standing place must be, for someone to move up to it. */
const WORTH_MOVING = 2;

/**
 * Somewhere to stand back from a belt.
 *
 * @internal
 */
export interface StandingPlace {
  readonly at: Vec2;
  /** Metres from the belt. */
  readonly away: number;
  /** The same for two belts that share the place. */
  readonly key: string;
}

/** The places that have a clear way to a belt and are in nobody else's, nearest first. */
function standingPlaces(belt: Box, { plan, mesh, walls }: AirportLayout): StandingPlace[] {
  const { apart, nearest, furthest } = STANDING;
  const { entrance, green, red } = plan.customs;
  const keptClear = [
    ...plan.belts.map(({ box }) => grown(box, nearest)),
    ...plan.passport.queues.flatMap(({ desks }) => desks.map(({ box }) => grown(box, 2))),
    ...[entrance, green, red, plan.passport.meeting].map((box) => grown(box, 1)),
  ];
  const [range, edge] = [grown(belt, furthest), grown(belt, 0.1)];
  const places: StandingPlace[] = [];
  for (let i = Math.ceil(range.x / apart); i * apart < range.x + range.width; i++) {
    for (let j = Math.ceil(range.y / apart); j * apart < range.y + range.height; j++) {
      const at = { x: i * apart, y: j * apart };
      if (keptClear.some((box) => inBox(box, at)) || polygonAt(mesh, at) === undefined) continue;
      const to = clampToBox(edge, at);
      if (walls.firstHit({ from: at, to })) continue;
      places.push({ at, away: distance(at, to), key: `${i},${j}` });
    }
  }
  return places.sort((a, b) => a.away - b.away);
}

/** The places round a belt depend only on the layout, so all its runs share them. */
const spotsAt = new WeakMap<Box, Vec2[]>(), standingAt = new WeakMap<Box, StandingPlace[]>();

/**
 * One belt, the bags that are still to be collected from it, and the places round it.
 *
 * @internal
 */
export class Belt {
  /** The owners who have not yet lifted their bag off. */
  readonly owners: Set<Traveller> = new Set();
  /** How many can stand at its edge. */
  readonly places: number;
  readonly #loop: Path;
  readonly #freeSpots: Set<Vec2>;

  /** `taken` holds the keys of the standing places in use, at any belt. */
  constructor(readonly box: Box, readonly layout: AirportLayout, readonly taken: Set<string>) {
    this.#loop = makePath(cornersOf(grown(box, -0.45)), { looped: true });
    if (!spotsAt.has(box)) spotsAt.set(box, spotsRound(box).filter(layout.canReach));
    this.#freeSpots = new Set(spotsAt.get(box));
    this.places = this.#freeSpots.size;
  }

  /** Where someone's bag is at `time`, if it is on the belt. */
  bagOf(owner: Traveller, time: number): Vec2 | undefined {
    if (time < owner.bagAt || !this.owners.has(owner)) return undefined;
    return pointOnPath(this.#loop, BELT_SPEED * (time - owner.bagAt));
  }

  /** The earliest time at which someone's bag could be within `reach` of `point`. */
  soonestWithin(reach: number, point: Vec2, owner: Traveller, time: number): number {
    const bag = this.bagOf(owner, time);
    return bag ? time + (distance(bag, point) - reach) / BELT_SPEED : owner.bagAt;
  }

  /**
   * Takes the free spot that is nearest to `point`, if there is one. The last few are left for
   * those who have seen their bag, or the people in front could keep everyone waiting.
   */
  takeSpot(point: Vec2, hasSeenBag: boolean): Vec2 | undefined {
    if (this.#freeSpots.size <= (hasSeenBag ? 0 : Math.max(4, this.places / 5))) return undefined;
    const best = [...this.#freeSpots]
      .reduce((a, b) => distance(a, point) <= distance(b, point) ? a : b);
    this.#freeSpots.delete(best);
    return best;
  }

  /** Gives a spot back. */
  freeSpot(spot: Vec2): void {
    this.#freeSpots.add(spot);
  }

  /** Worked out when the edge first fills. */
  get #standing(): StandingPlace[] {
    const { box, layout } = this;
    if (!standingAt.has(box)) standingAt.set(box, standingPlaces(box, layout));
    return standingAt.get(box)!;
  }

  /** Takes the nearest free standing place, if it is worth giving up `held` for. */
  moveUp(held: StandingPlace | undefined): StandingPlace | undefined {
    for (const place of this.#standing) {
      if (held && place.away > held.away - WORTH_MOVING) break;
      if (this.taken.has(place.key)) continue;
      this.freePlace(held);
      this.taken.add(place.key);
      return place;
    }
    return held;
  }

  /** Whether nobody could move up from a standing place, however many were free. */
  isFrontRow({ away }: StandingPlace): boolean {
    return away < this.#standing[0].away + WORTH_MOVING;
  }

  /** Gives a standing place back. */
  freePlace(place: StandingPlace | undefined): void {
    if (place) this.taken.delete(place.key);
  }

  /** The point `metres` straight back from the belt, on the side where `point` is. */
  behind(point: Vec2, metres: number): Vec2 {
    const edge = clampToBox(this.box, point);
    return add(edge, withLength(subtract(point, edge), metres));
  }
}
