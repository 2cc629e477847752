/** Turns the events of a shot into the next frame. */
import { type BallId, CUE_BALL, type Layout, type ShotResult } from '../physics/shot.ts';
import { TABLES } from '../physics/tables.ts';
import { EIGHT, groupOf, judgeEightBall } from '../rules/eight-ball.ts';
import { nearestFreePlace } from '../rules/spotting.ts';
import { type EightBallFrame, eightBallPosition, type Frame, type Outcome, type PracticeFrame } from './frame.ts';
import { withCueBall } from './in-hand.ts';
import { readFacts, type ShotFacts } from './shot-facts.ts';
import { finishSnookerShot } from './snooker-referee.ts';

/** `nominated` is the ball that was played at. It matters only for snooker's choice of colour or free ball. */
export function finishShot(
  frame: Frame,
  { events, balls }: Pick<ShotResult, 'events' | 'balls'>,
  nominated: BallId | null = null,
): Outcome {
  if (frame.game === 'snooker') return finishSnookerShot(frame, events, balls, nominated);
  const facts = readFacts(events);
  if (frame.game === 'eight-ball') return finishEightBallShot(frame, facts, balls);
  return finishPracticeShot(frame, facts, balls);
}

function finishEightBallShot(frame: EightBallFrame, facts: ShotFacts, resting: Layout): Outcome<EightBallFrame> {
  const table = TABLES[frame.table];
  const { foul, next, groups, ballInHand, respot, winner } = judgeEightBall(eightBallPosition(frame), facts, frame);
  const bed = { length: table.length, ballDiameter: 2 * table.constants.ballRadius };
  const respotted = respot.map((id) => ({ id, ...nearestFreePlace(table.footSpot, resting, bed) }));
  const isCredited = (id: BallId): boolean =>
    id === EIGHT ? winner === frame.turn : frame.isBreak || groupOf(id) === groups?.[frame.turn];
  const keepsTable = (next ?? winner) === frame.turn;
  return {
    frame: {
      ...frame,
      balls: withCueBall(table, 'anywhere', [...resting, ...respotted]),
      turn: next ?? frame.turn,
      inHand: ballInHand ? 'anywhere' : null,
      isBreak: false,
      combo: keepsTable ? frame.combo + 1 : 0,
      groups,
      winner,
    },
    call: {
      player: frame.turn,
      foul,
      scored: keepsTable ? facts.potted.filter(isCredited) : [],
      points: 0,
      miss: false,
    },
  };
}

/** Nothing is a foul but losing the cue ball, and that costs only the combo. */
function finishPracticeShot(frame: PracticeFrame, facts: ShotFacts, resting: Layout): Outcome<PracticeFrame> {
  const lost = facts.offTable.includes(CUE_BALL) ? 'offTable' : null;
  const foul = facts.potted.includes(CUE_BALL) ? 'scratch' : lost;
  const scored = foul ? [] : facts.potted;
  return {
    frame: {
      ...frame,
      balls: withCueBall(TABLES[frame.table], 'anywhere', resting),
      isBreak: frame.isBreak && facts.firstHit === null,
      combo: scored.length > 0 ? frame.combo + 1 : 0,
    },
    call: { player: frame.turn, foul, scored, points: 0, miss: false },
  };
}
