import { type Bed, depthBehind, isBeside, type Pocket } from './geometry.ts';
import { COLOUR_IDS } from './racks.ts';
import {
  type BallId,
  CUE_BALL,
  distance,
  findBall,
  type Layout,
  type PlacedBall,
  type Point,
  type Position,
} from './shot.ts';
import { TABLES } from './tables.ts';

/** Resting balls may overlap each other or a cushion by this much, from rounding. */
const SLACK = 0.00002;

/** A pocket's mouth reaches no further onto the bed than this (m). */
const MOUTH_DEPTH = 0.15;

/** How far a ball at a point would be sunk into the nearest cushion or jaw; negative when it is clear of them all. */
export function depthInCushions({ cushions, pockets, constants }: Bed, point: Point): number {
  let depth = -Infinity;
  for (let index = 0; index < cushions.length; index++) {
    if (isBeside(cushions[index], point)) depth = Math.max(depth, depthBehind(cushions[index], point));
  }
  for (let index = 0; index < pockets.length; index++) {
    const { jaws } = pockets[index];
    depth = Math.max(depth, jaws[0].radius - distance(jaws[0], point), jaws[1].radius - distance(jaws[1], point));
  }
  return constants.ballRadius + depth;
}

function isInMouth({ throat, axis, jaws }: Pocket, point: Point): boolean {
  const depth = (point.x - throat.x) * axis.x + (point.y - throat.y) * axis.y;
  const across = (point.x - throat.x) * axis.y - (point.y - throat.y) * axis.x;
  return depth <= 0 && depth > -MOUTH_DEPTH && Math.abs(across) < distance(throat, jaws[0]);
}

/** True anywhere that a ball can rest, the mouths of the pockets included. */
export function isOnBed(bed: Bed, point: Point): boolean {
  let isOverSlate = Math.abs(point.x) <= bed.length / 2 && Math.abs(point.y) <= bed.width / 2;
  for (let index = 0; index < bed.pockets.length; index++) {
    const pocket = bed.pockets[index];
    if (distance(pocket, point) < pocket.radius - SLACK) return false;
    isOverSlate ||= isInMouth(pocket, point);
  }
  return isOverSlate && depthInCushions(bed, point) <= SLACK;
}

/** The ball nearest to a point and less than `reach` from it, leaving out the ball `id`. */
export function nearestOther(balls: Layout, id: BallId, point: Point, reach: number): PlacedBall | undefined {
  let nearest: PlacedBall | undefined;
  for (let index = 0; index < balls.length; index++) {
    const ball = balls[index];
    if (ball.id !== id && distance(ball, point) < (nearest ? distance(nearest, point) : reach)) nearest = ball;
  }
  return nearest;
}

/** Whether the ball `id` could be put down at a point, wherever it is now. */
export function canPlace(bed: Bed, balls: Layout, id: BallId, point: Point): boolean {
  return isOnBed(bed, point) && !nearestOther(balls, id, point, 2 * bed.constants.ballRadius - SLACK);
}

const HIGHEST_ID = { 'eight-ball': 15, snooker: COLOUR_IDS.black };

/** Whether a layout from outside could stand on its table: a cue ball, no strangers or twins, and nothing overlapping. */
export function isPlayable({ table, balls }: Position): boolean {
  const bed = TABLES[table];
  return (
    findBall(balls, CUE_BALL) !== undefined &&
    new Set(balls.map(({ id }) => id)).size === balls.length &&
    balls.every((ball) => ball.id <= HIGHEST_ID[bed.game] && canPlace(bed, balls, ball.id, ball))
  );
}
