/** The laws alone, leaping from event to event. It advises the aim guide and the computer, and never decides a result. */
import { type Course, nextDue, resolveDue } from './course.ts';
import { type LoggedCourse, resultOf, startShot } from './event-log.ts';
import type { Ball } from './laws/ball.ts';
import { accelerate, travel } from './laws/cloth.ts';
import { findBall, type Shot, type ShotResult } from './shot.ts';

/** Moves every ball on to a time no later than the next event. */
export function glideTo(course: Course, time: number): void {
  const seconds = time - course.time;
  course.time = time;
  if (seconds === 0) return;
  for (let index = 0; index < course.balls.length; index++) {
    const ball = course.balls[index];
    if (ball.phase === 'gone' || (ball.phase === 'resting' && ball.wz === 0)) continue;
    travel(ball, seconds);
    accelerate(ball, seconds, course.bed.constants);
  }
}

export function predictCourse(course: LoggedCourse): ShotResult {
  for (let due = nextDue(course); due; due = nextDue(course)) {
    glideTo(course, due.time);
    resolveDue(course, due);
  }
  return resultOf(course);
}

export function predict(shot: Shot): ShotResult {
  return predictCourse(startShot(shot));
}

/** Plays a shot only as far as the cue ball's first contact, and returns the ball it hit, just after the blow. */
export function predictFirstHit(shot: Shot): Ball | undefined {
  const course = startShot(shot);
  for (let due = nextDue(course); due; due = nextDue(course)) {
    glideTo(course, due.time);
    const seen = course.witness.events.length;
    resolveDue(course, due);
    const event = course.witness.events.at(seen);
    if (event?.type === 'ball') return findBall(course.balls, event.other);
  }
  return undefined;
}
