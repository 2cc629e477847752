/** A course whose events are written down, for the referee, the replay and the computer player. */
import { length } from './arithmetic.ts';
import { beginCourse, type Course, createCourse, type Witness } from './course.ts';
import type { Bed } from './geometry.ts';
import { type Ball, createBall } from './laws/ball.ts';
import type { Contact } from './laws/ball-impact.ts';
import { strikeBall } from './laws/cue.ts';
import { cueBallOf, type Happening, type Shot, type ShotEvent, type ShotResult } from './shot.ts';
import { TABLES } from './tables.ts';

export type LoggedCourse = Course<EventLog>;

/** Slower than this (m/s), a contact that repeats one already reported is the same lean, not a new impact. */
const LEANING_SPEED = 0.005;

function isSameContact(event: ShotEvent, earlier: ShotEvent): boolean {
  if (event.ball !== earlier.ball) return false;
  if (event.type === 'ball') return earlier.type === 'ball' && earlier.other === event.other;
  return event.type === 'cushion' && earlier.type === 'cushion' && earlier.cushion === event.cushion;
}

function report(events: ShotEvent[], event: ShotEvent): void {
  if (event.speed >= LEANING_SPEED || !events.some((earlier) => isSameContact(event, earlier))) events.push(event);
}

function happeningTo({ id, x, y, phase }: Ball, time: number, speed: number): Happening {
  return { time, ball: id, speed, inFlight: phase === 'flying', x, y };
}

class EventLog implements Witness {
  readonly events: ShotEvent[] = [];

  onContact(time: number, { first, second, speed }: Contact): void {
    report(this.events, {
      type: 'ball',
      time,
      ball: Math.min(first.id, second.id),
      other: Math.max(first.id, second.id),
      speed,
      inFlight: (first.id < second.id ? first : second).phase === 'flying',
      x: (first.x + second.x) / 2,
      y: (first.y + second.y) / 2,
    });
  }

  onCushion(time: number, ball: Ball, speed: number, cushion: number, jaw: boolean): void {
    report(this.events, { type: 'cushion', cushion, jaw, ...happeningTo(ball, time, speed) });
  }

  onLanding(time: number, ball: Ball): void {
    this.events.push({ type: 'landing', ...happeningTo(ball, time, Math.abs(ball.vz)) });
  }

  onLeaving(time: number, ball: Ball, pocket?: number): void {
    const happening = happeningTo(ball, time, length(ball.vx, ball.vy));
    this.events.push(pocket === undefined ? { type: 'offTable', ...happening } : { type: 'pot', ...happening, pocket });
  }
}

export function startCourse(bed: Bed, balls: Ball[]): LoggedCourse {
  const course = createCourse(bed, balls, new EventLog());
  beginCourse(course);
  return course;
}

export function startShot({ table, balls: layout, strike }: Shot): LoggedCourse {
  const balls = layout.map(createBall);
  strikeBall(cueBallOf({ balls }), strike, TABLES[table].constants);
  return startCourse(TABLES[table], balls);
}

export function resultOf({ witness, balls, restTime }: LoggedCourse): ShotResult {
  const remaining = balls.filter((ball) => ball.phase !== 'gone');
  return { events: witness.events, balls: remaining.map(({ id, x, y }) => ({ id, x, y })), restTime };
}
