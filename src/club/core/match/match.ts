/** A run of frames between the same two players. */
import { type BallId, findBall, type Layout, type Shot, type ShotResult } from '../physics/shot.ts';
import type { TableId } from '../physics/tables.ts';
import { addPoints, opponent, type Player, type Scores } from '../rules/players.ts';
import { type Call, type Frame, objectBalls, startFrame } from './frame.ts';
import { finishShot } from './referee.ts';
import { countShot, NO_TALLIES, type Tallies } from './tally.ts';

export const SEATS = ['person', 'easy', 'medium', 'hard'] as const;
/** A person, or a level of the computer. */
export type Seat = (typeof SEATS)[number];

/** A frame keeps this many of its latest shots for replay and undo. */
export const MOST_SHOTS = 400;

export interface MatchSetup {
  table: TableId;
  seats: Record<Player, Seat>;
  practice: boolean;
  railRule: boolean;
}

export interface Match {
  setup: MatchSetup;
  /** Each new rack takes the next number. */
  seed: number;
  breaker: Player;
  framesWon: Scores;
  frame: Frame;
  /** Of this frame, oldest first. */
  shots: Shot[];
  /** Of this frame. */
  tallies: Tallies;
}

export function startMatch(setup: MatchSetup, seed: number): Match {
  return {
    setup,
    seed,
    breaker: 'A',
    framesWon: { A: 0, B: 0 },
    frame: startFrame({ ...setup, seed }),
    shots: [],
    tallies: NO_TALLIES,
  };
}

/** The break alternates once a frame has been won; an abandoned frame is broken by the same player. */
export function rackAgain(match: Match): Match {
  const breaker = match.frame.winner ? opponent(match.breaker) : match.breaker;
  const seed = match.seed + 1;
  return {
    ...match,
    seed,
    breaker,
    frame: startFrame({ ...match.setup, seed, breaker }),
    shots: [],
    tallies: NO_TALLIES,
  };
}

export function recordShot(
  match: Match,
  shot: Shot,
  result: ShotResult,
  nominated: BallId | null,
): { match: Match; call: Call } {
  const { frame, call } = finishShot(match.frame, result, nominated);
  const framesWon = frame.winner ? addPoints(match.framesWon, frame.winner, 1) : match.framesWon;
  const shots = [...match.shots, shot].slice(-MOST_SHOTS);
  return { match: { ...match, frame, framesWon, shots, tallies: countShot(match.tallies, { frame, call }) }, call };
}

/** The person gives the frame up; between two people, the one at the table does. */
export function concede(match: Match): Match {
  const { frame, setup, framesWon } = match;
  if (setup.practice || frame.winner) return match;
  const winner = seatAtTable(match) === 'person' ? opponent(frame.turn) : frame.turn;
  return { ...match, frame: { ...frame, winner, combo: 0 }, framesWon: addPoints(framesWon, winner, 1) };
}

function isAsRacked({ setup, seed }: Match, balls: Layout): boolean {
  return objectBalls(startFrame({ ...setup, seed }).balls).every(({ id, x, y }) => {
    const ball = findBall(balls, id);
    return ball?.x === x && ball.y === y;
  });
}

/** Only practice can be taken back. */
export function undoShot(match: Match): Match {
  const last = match.shots.at(-1);
  if (!last || !match.setup.practice) return match;
  const frame = { ...match.frame, balls: last.balls, combo: 0, isBreak: isAsRacked(match, last.balls) };
  return { ...match, shots: match.shots.slice(0, -1), frame };
}

export function seatAtTable({ setup, frame }: Match): Seat {
  return setup.seats[frame.turn];
}

export function isUnderWay({ frame, shots }: Match): boolean {
  return frame.winner === null && shots.length > 0;
}
