import { addPoints, leader, opponent, type Player, type Scores } from './players.ts';
import {
  type BallOn,
  type Colour,
  highestFirst,
  isColour,
  leastPenalty,
  type SnookerBall,
  VALUES,
} from './snooker-balls.ts';

const CENTURY = 100;

export interface SnookerPosition {
  striker: Player;
  scores: Scores;
  currentBreak: number;
  reds: number;
  /** The colours that are up, lowest first. */
  colours: readonly Colour[];
  on: BallOn;
  freeBall: boolean;
  respottedBlack: boolean;
}

export interface SnookerStroke {
  /** The colour chosen after a red, or the free ball. */
  nominated: Colour | null;
  /** More than one when they were struck at the same instant; empty when nothing was touched. */
  firstHit: readonly SnookerBall[];
  potted: readonly SnookerBall[];
  offTable: readonly SnookerBall[];
  leftSnookeredByFreeBall: boolean;
  /** The cue ball passed over a ball before it hit one. */
  jumped?: boolean;
  /** The cue ball was played into a ball that it was touching. */
  pushed?: boolean;
}

export interface SnookerVerdict {
  foul: boolean;
  /** Totals after the stroke. */
  scores: Scores;
  /** 0 once the visit ends. */
  currentBreak: number;
  /** Assumes that the opponent plays on after a foul. Null when the frame is over. */
  next: Player | 'drawLots' | null;
  on: BallOn | null;
  reds: number;
  colours: readonly Colour[];
  /** Highest first. */
  respot: Colour[];
  cueInHand: boolean;
  respottedBlack: boolean;
  winner: Player | null;
  centuryReached: boolean;
}

export type SnookerFault =
  'push' | 'scratch' | 'offTable' | 'jump' | 'noContact' | 'wrongFirst' | 'wrongPot' | 'freeBallSnooker';

export interface SnookerFoul {
  fault: SnookerFault;
  penalty: number;
}

export function judgeSnooker(before: SnookerPosition, stroke: SnookerStroke): SnookerVerdict {
  const foul = findSnookerFoul(before, stroke);
  const points = foul ? 0 : pointsScored(before, stroke);
  const down = [...stroke.potted, ...stroke.offTable];
  const reds = before.reds - down.filter((ball) => ball === 'red').length;
  const colours = before.colours.filter((colour) => foul || colour !== before.on || !down.includes(colour));
  const currentBreak = points > 0 ? before.currentBreak + points : 0;
  const verdict: SnookerVerdict = {
    foul: foul !== null,
    scores: foul
      ? addPoints(before.scores, opponent(before.striker), foul.penalty)
      : addPoints(before.scores, before.striker, points),
    currentBreak,
    next: points > 0 ? before.striker : opponent(before.striker),
    on: points > 0 && before.on === 'red' ? 'colour' : firstOn(reds, colours),
    reds,
    colours,
    respot: highestFirst(colours.filter((colour) => down.includes(colour))),
    cueInHand: down.includes('cue'),
    respottedBlack: before.respottedBlack,
    winner: null,
    centuryReached: before.currentBreak < CENTURY && currentBreak >= CENTURY,
  };
  const decidesFrame = before.on === 'black' && (foul !== null || points > 0);
  return decidesFrame ? endFrame(verdict) : verdict;
}

/** What an incoming player is on. */
function firstOn(reds: number, colours: readonly Colour[]): BallOn {
  return reds > 0 ? 'red' : colours[0];
}

export function findSnookerFoul(before: SnookerPosition, stroke: SnookerStroke): SnookerFoul | null {
  const ballOn = declaredBallOn(before, stroke);
  const freeBall = freeBallOf(before, stroke);
  const isNotOn = (ball: SnookerBall): boolean => ball !== ballOn && ball !== freeBall;
  const faults: [SnookerFault, boolean][] = [
    ['push', stroke.pushed === true],
    ['scratch', stroke.potted.includes('cue')],
    ['offTable', stroke.offTable.length > 0],
    ['jump', stroke.jumped === true],
    ['noContact', stroke.firstHit.length === 0],
    ['wrongFirst', !hitsBallOn(before, stroke) || stroke.firstHit.some(isNotOn)],
    ['wrongPot', stroke.potted.some(isNotOn)],
    ['freeBallSnooker', freeBall !== null && isSnookerBehindFreeBall(before, stroke)],
  ];
  const fault = faults.find(([, isCommitted]) => isCommitted)?.[0];
  if (!fault) return null;

  // A foul before any colour is named costs the most that it could have.
  const least = leastPenalty(ballOn ?? 'black');
  const concerned = [...stroke.firstHit, ...stroke.potted, ...stroke.offTable].filter(isNotOn);
  return { fault, penalty: Math.max(least, ...concerned.map((ball) => VALUES[ball])) };
}

/** Whether the first contact included the ball that the striker had to hit. */
export function hitsBallOn(
  before: Pick<SnookerPosition, 'on' | 'freeBall'>,
  stroke: Pick<SnookerStroke, 'nominated' | 'firstHit'>,
): boolean {
  const required = freeBallOf(before, stroke) ?? declaredBallOn(before, stroke);
  return required !== null && stroke.firstHit.includes(required);
}

/** After a red, an unnamed colour is taken to be the one that was plainly played at. */
function declaredBallOn(
  { on }: Pick<SnookerPosition, 'on'>,
  { nominated, firstHit }: Pick<SnookerStroke, 'nominated' | 'firstHit'>,
): SnookerBall | null {
  if (on !== 'colour') return on;
  return nominated ?? (firstHit.length === 1 && isColour(firstHit[0]) ? firstHit[0] : null);
}

function freeBallOf(
  { on, freeBall }: Pick<SnookerPosition, 'on' | 'freeBall'>,
  { nominated }: Pick<SnookerStroke, 'nominated'>,
): Colour | null {
  return freeBall && nominated !== on ? nominated : null;
}

/** Hiding behind the free ball is allowed once only the pink and the black are left. */
function isSnookerBehindFreeBall(before: SnookerPosition, stroke: SnookerStroke): boolean {
  return stroke.leftSnookeredByFreeBall && stroke.potted.length === 0 && before.on !== 'pink';
}

/** Every red counts, a free ball among them; a colour and its free ball together count once. */
function pointsScored(before: SnookerPosition, stroke: SnookerStroke): number {
  if (stroke.potted.length === 0) return 0;
  if (before.on === 'red') return stroke.potted.length * VALUES.red;
  return VALUES[before.on === 'colour' ? stroke.potted[0] : before.on];
}

function endFrame(verdict: SnookerVerdict): SnookerVerdict {
  const winner = leader(verdict.scores);
  if (winner) {
    const colours = verdict.colours.filter((colour) => !verdict.respot.includes(colour));
    return { ...verdict, currentBreak: 0, next: null, on: null, colours, respot: [], cueInHand: false, winner };
  }
  return {
    ...verdict,
    currentBreak: 0,
    next: 'drawLots',
    on: 'black',
    colours: ['black'],
    respot: ['black'],
    cueInHand: true,
    respottedBlack: true,
  };
}
