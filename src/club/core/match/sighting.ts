import { angleBetween, wrapAngle } from '../physics/arithmetic.ts';
import type { FirstContact } from '../physics/guide.ts';
import { type BallId, cueBallOf, distance, type PlacedBall } from '../physics/shot.ts';
import { TABLES } from '../physics/tables.ts';
import { distanceToPath } from '../rules/snookered.ts';
import { ballsOn, type Frame, objectBalls, redsLeft, snookerBallOf } from './frame.ts';
import { ballDeemedHit, isPush, touchingBalls, touchingBallsOn } from './touching-ball.ts';

/**
 * Finds the ball on that an aim is plainly meant for: the first in its path, a touching ball, or the nearest to its
 * line. It is made once for a frame, and asked whenever the cue moves.
 */
export function createBallFinder(frame: Frame): (aim: number) => BallId | null {
  const cueBall = cueBallOf(frame);
  const diameter = 2 * TABLES[frame.table].constants.ballRadius;
  const ids = ballsOn(frame);
  const nearestFirst = frame.balls
    .filter(({ id }) => ids.includes(id))
    .map((ball) => ({ id: ball.id, bearing: angleBetween(cueBall, ball), range: distance(cueBall, ball) }))
    .sort((first, second) => first.range - second.range);
  const touching = touchingBallsOn(frame).at(0)?.id;
  return (aim) => {
    let best: BallId | null = null;
    let leastMiss = Infinity;
    for (let index = 0; index < nearestFirst.length; index++) {
      const { id, bearing, range } = nearestFirst[index];
      const miss = Math.abs(wrapAngle(bearing - aim)) - diameter / range;
      if (miss <= 0) return id;
      if (miss >= leastMiss) continue;
      best = id;
      leastMiss = miss;
    }
    return touching ?? best;
  };
}

/** Tells whether the first ball that a shot meets is one that it may. `named` is the only such ball, if there is one. */
export function createContactJudge(frame: Frame, named: BallId | null): (contact: FirstContact) => boolean {
  const touching = touchingBalls(frame);
  const isAlreadyHit = ballDeemedHit(frame, named) !== undefined;
  const allowed = named === null ? ballsOn(frame) : [named];
  return (contact) => !isPush(touching, contact) && (isAlreadyHit || allowed.includes(contact.ball));
}

/** Half ball on the outside of the nearer end red, which is how a snooker frame is opened. */
function breakOffAim(frame: Frame): number {
  const cueBall = cueBallOf(frame);
  const flank = cueBall.y > 0 ? 1 : -1;
  const reds = frame.balls.filter(({ id }) => snookerBallOf(id) === 'red');
  const [end] = reds.sort((first, second) => flank * (second.y - first.y));
  return angleBetween(cueBall, { x: end.x, y: end.y + flank * TABLES[frame.table].constants.ballRadius });
}

/**
 * Full-ball aims at the balls on: first those in the clear, nearest first. The cut is left to the player.
 * The aim for a touching ball is straight away from it.
 */
export function suggestedAims(frame: Frame): number[] {
  // A saved practice may call any position a break.
  if (TABLES[frame.table].game === 'snooker' && frame.isBreak && redsLeft(frame) > 0) return [breakOffAim(frame)];
  const cueBall = cueBallOf(frame);
  const diameter = 2 * TABLES[frame.table].constants.ballRadius;
  const ids = ballsOn(frame);
  const touching = touchingBallsOn(frame);
  const obstacles = objectBalls(frame.balls).filter(({ id }) => !ids.includes(id));
  const isHidden = (target: PlacedBall): boolean =>
    obstacles.some(
      (ball) => distance(cueBall, ball) < distance(cueBall, target) && distanceToPath(ball, cueBall, target) < diameter,
    );
  return frame.balls
    .filter(({ id }) => ids.includes(id))
    .map((ball) => ({ ball, hidden: Number(isHidden(ball)) }))
    .sort(
      (first, second) => first.hidden - second.hidden || distance(cueBall, first.ball) - distance(cueBall, second.ball),
    )
    .map(({ ball }) => (touching.includes(ball) ? angleBetween(ball, cueBall) : angleBetween(cueBall, ball)));
}
