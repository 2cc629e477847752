/** The lines of the aim guide. It predicts again on every frame in which the cue moves, so it writes over its last answer. */
import { Pool, type Series } from '../../../kernel/reused-lists.ts';
import { beginCourse, type Course, createCourse, nextDue, resolveDue, type Witness } from './course.ts';
import { type Ball, createBall, isTravelling, setDown } from './laws/ball.ts';
import { strikeBall } from './laws/cue.ts';
import { glideTo } from './predictor.ts';
import { type BallId, CUE_BALL, cueBallOf, type Point, type Position, type Strike } from './shot.ts';
import { TABLES } from './tables.ts';

export interface FirstContact {
  ball: BallId;
  time: number;
  /** No cushion came before it. */
  isDirect: boolean;
}

export interface Prediction {
  /** The cue ball's path to the ball that it hits first or, if it hits none, to its end. */
  approach: Series<Point>;
  contact: FirstContact | null;
  /** From the contact on, the cue ball's path and the other ball's. */
  departure: Series<Point>;
  objectPath: Series<Point>;
  /** What becomes of the cue ball. No prediction of a broken pack can be trusted, so there the paths stop. */
  fate: 'rests' | 'lost' | 'unknown';
  cueBall: Point;
}

export type Guide = (position: Position, strike: Strike) => Prediction;

/** A sliding ball curves, and a point this often (s) keeps its line smooth. */
const CURVE_STEP = 0.03;
/** A blow that makes this many contacts at once has hit a pack. */
const PACK_CONTACTS = 3;

function mark(path: Pool<Point>, { x, y }: Point): void {
  if (path.length > 0 && path.last().x === x && path.last().y === y) return;
  const point = path.add();
  point.x = x;
  point.y = y;
}

/** Each path starts with `stock` points made, and makes more only if it needs them. */
export function createGuide(stock = 0): Guide {
  const createPath = (): Pool<Point> => new Pool(() => ({ x: 0, y: 0 }), stock);
  const approach = createPath();
  const departure = createPath();
  const objectPath = createPath();
  const contact: FirstContact = { ball: CUE_BALL, time: 0, isDirect: true };
  let cueBall = createBall({ id: CUE_BALL, x: 0, y: 0 });
  let objectBall: Ball | undefined;
  let contacts = 0;
  let laidOut: { position: Position; course: Course } | undefined;
  const prediction: Prediction = { approach, contact, departure, objectPath, fate: 'unknown', cueBall };

  const witness: Witness = {
    onContact(time, { first, second }) {
      if (contacts++ > 0) return;
      objectBall = first === cueBall ? second : first;
      contact.ball = objectBall.id;
      contact.time = time;
    },
    onCushion() {
      if (contacts === 0) contact.isDirect = false;
    },
  };

  function begin(position: Position, strike: Strike): Course {
    const { table, balls } = position;
    if (laidOut?.position !== position) {
      laidOut = { position, course: createCourse(TABLES[table], balls.map(createBall), witness) };
    }
    const { course } = laidOut;
    for (let index = 0; index < balls.length; index++) setDown(course.balls[index], balls[index]);
    cueBall = cueBallOf(course);
    objectBall = undefined;
    contacts = 0;
    contact.isDirect = true;
    approach.clear();
    departure.clear();
    objectPath.clear();
    mark(approach, cueBall);
    strikeBall(cueBall, strike, course.bed.constants);
    beginCourse(course);
    return course;
  }

  function traceTo(course: Course, time: number): void {
    while (course.time < time) {
      const curves = cueBall.phase === 'sliding' || objectBall?.phase === 'sliding';
      glideTo(course, curves ? Math.min(time, course.time + CURVE_STEP) : time);
      if (isTravelling(cueBall)) mark(objectBall ? departure : approach, cueBall);
      if (objectBall && isTravelling(objectBall)) mark(objectPath, objectBall);
    }
  }

  function follow(course: Course): Prediction['fate'] {
    for (let due = nextDue(course); due; due = nextDue(course)) {
      traceTo(course, due.time);
      resolveDue(course, due);
      if (!objectBall || departure.length > 0) continue;
      if (contacts >= PACK_CONTACTS) return 'unknown';
      mark(departure, cueBall);
      mark(objectPath, objectBall);
    }
    return cueBall.phase === 'gone' ? 'lost' : 'rests';
  }

  return (position, strike) => {
    prediction.fate = follow(begin(position, strike));
    prediction.contact = objectBall ? contact : null;
    prediction.cueBall = cueBall;
    return prediction;
  };
}
