/** A shot in progress, from one event to the next. The sim and the predictor differ only in what moves the balls. */
import { List, type Series } from '../../../kernel/reused-lists.ts';
import { length } from './arithmetic.ts';
import { createForecast, type Forecast, forecastAlone, forecastMeetings } from './forecast.ts';
import type { Bed } from './geometry.ts';
import { type Ball, isTravelling, stop } from './laws/ball.ts';
import type { Contact } from './laws/ball-impact.ts';
import { beginPhase, endPhase } from './laws/cloth.ts';
import { resolveImpact } from './laws/cluster.ts';
import { bounce } from './laws/cushion-impact.ts';
import type { Point } from './shot.ts';

/** Is told of each event as it happens. What it is handed goes on changing, so it copies what it means to keep. */
export interface Witness {
  onContact(time: number, contact: Contact): void;
  onCushion(time: number, ball: Ball, speed: number, cushion: number, jaw: boolean): void;
  onLanding?(time: number, ball: Ball): void;
  /** With no pocket, the ball has gone over the rail. */
  onLeaving?(time: number, ball: Ball, pocket?: number): void;
}

export interface Course<Kind extends Witness = Witness> {
  bed: Bed;
  balls: Ball[];
  /** One for each ball, in the same order. */
  forecasts: Forecast[];
  witness: Kind;
  time: number;
  restTime: number;
  eventsLeft: number;
}

/** A break has a few hundred events. A shot that reaches this many is jammed, and is stopped where it stands. */
const MOST_EVENTS = 50_000;
/** The nose is rounded, so a ball whose underside is this share of its height rides over it. */
const CLEARANCE = 0.8;

/** The balls whose paths the event in hand has changed. */
const changed = new List<Forecast>();
const towardsJaw: Point = { x: 0, y: 0 };

function restartChanged({ bed, forecasts, time }: Course): void {
  for (let index = 0; index < changed.length; index++) {
    const forecast = changed.at(index);
    forecast.revision++;
    forecast.phaseEnd = forecast.ball.phase === 'gone' ? Infinity : time + beginPhase(forecast.ball, bed.constants);
    forecastAlone(forecast, bed, time);
  }
  for (let index = 0; index < changed.length; index++) {
    forecastMeetings(changed.at(index), forecasts, 2 * bed.constants.ballRadius, time);
  }
}

export function createCourse<Kind extends Witness>(bed: Bed, balls: Ball[], witness: Kind): Course<Kind> {
  return { bed, balls, forecasts: balls.map(createForecast), witness, time: 0, restTime: 0, eventsLeft: 0 };
}

/** Starts the clock on the balls as they now move. A course can be begun any number of times, and makes no object. */
export function beginCourse(course: Course): void {
  course.time = 0;
  course.restTime = 0;
  course.eventsLeft = MOST_EVENTS;
  changed.clear();
  for (let index = 0; index < course.forecasts.length; index++) changed.push(course.forecasts[index]);
  restartChanged(course);
}

/** The forecast that comes true next, or undefined once every ball has stopped travelling. */
export function nextDue({ forecasts }: Course): Forecast | undefined {
  let next = forecasts[0];
  for (let index = 1; index < forecasts.length; index++) if (forecasts[index].time < next.time) next = forecasts[index];
  return next.time === Infinity ? undefined : next;
}

function noteChange({ balls, forecasts }: Course, ball: Ball): void {
  const forecast = forecasts[balls.indexOf(ball)];
  if (changed.indexOf(forecast) === -1) changed.push(forecast);
}

function meetBall(course: Course, ball: Ball, other: Ball): void {
  const contacts = resolveImpact(ball, other, course.balls, course.bed.constants);
  for (let index = 0; index < contacts.length; index++) {
    const contact = contacts.at(index);
    course.witness.onContact(course.time, contact);
    noteChange(course, contact.first);
    noteChange(course, contact.second);
  }
}

/** Whether a jumping ball stays above the rail for the next `span` metres, which it covers at `speed`. */
function fliesOver(ball: Ball, span: number, speed: number, bed: Bed): boolean {
  const height = CLEARANCE * bed.constants.noseHeight;
  if (ball.z <= height || speed <= 0) return false;
  const seconds = span / speed;
  return ball.z + (ball.vz + (ball.az * seconds) / 2) * seconds > height;
}

function leaveBed({ witness, time }: Course, ball: Ball, pocket?: number): void {
  witness.onLeaving?.(time, ball, pocket);
  ball.phase = 'gone';
}

function meetCushion(course: Course, ball: Ball, outward: Point, cushion: number, jaw: boolean): void {
  const { bed, time } = course;
  if (fliesOver(ball, bed.constants.ballRadius, ball.vx * outward.x + ball.vy * outward.y, bed)) {
    leaveBed(course, ball);
    return;
  }
  course.witness.onCushion(time, ball, bounce(ball, outward, bed.constants), cushion, jaw);
}

function meetTable(course: Course, { ball, kind, target, detail }: Forecast): void {
  const { bed, time } = course;
  if (kind === 'cushion') meetCushion(course, ball, bed.cushions[target].outward, target, false);
  if (kind === 'jaw') {
    const jaw = bed.pockets[target].jaws[detail];
    const apart = length(jaw.x - ball.x, jaw.y - ball.y);
    towardsJaw.x = (jaw.x - ball.x) / apart;
    towardsJaw.y = (jaw.y - ball.y) / apart;
    meetCushion(course, ball, towardsJaw, jaw.cushion, true);
  }
  if (kind === 'pocket') {
    const overshoots = fliesOver(ball, 2 * bed.pockets[target].radius, length(ball.vx, ball.vy), bed);
    leaveBed(course, ball, overshoots ? undefined : target);
  }
  if (kind === 'phaseEnd') {
    if (ball.phase === 'flying') course.witness.onLanding?.(time, ball);
    endPhase(ball, bed.constants);
  }
  noteChange(course, ball);
}

function halt(course: Course): void {
  for (const ball of course.balls.filter(isTravelling)) {
    if (ball.phase === 'flying') leaveBed(course, ball);
    else stop(ball);
    noteChange(course, ball);
  }
}

/**
 * Makes a forecast come true, once the balls have been moved to its time. Returns those whose path it changed; the
 * next call writes over them.
 */
export function resolveDue(course: Course, due: Forecast): Series<Forecast> {
  const { bed, time, forecasts } = course;
  changed.clear();
  if (due.kind === 'ball' && forecasts[due.target].revision !== due.detail) {
    forecastAlone(due, bed, time);
    forecastMeetings(due, forecasts, 2 * bed.constants.ballRadius, time);
    return changed;
  }
  if (course.eventsLeft-- <= 0) halt(course);
  else if (due.kind === 'ball') meetBall(course, due.ball, course.balls[due.target]);
  else meetTable(course, due);
  restartChanged(course);
  course.restTime = time;
  return changed;
}
