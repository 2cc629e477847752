/** The computer player: it tries shots on the predictor, has the referee judge them, and plays the best, imperfectly. */
import { sum } from '../../../kernel/maths.ts';
import { createRandom, nextNormal, shuffled } from '../../../kernel/random.ts';
import type { Frame } from '../match/frame.ts';
import { placeCueBall } from '../match/in-hand.ts';
import { finishShot } from '../match/referee.ts';
import { playable } from '../physics/laws/cue.ts';
import { predict } from '../physics/predictor.ts';
import type { BallId, Point, Strike } from '../physics/shot.ts';
import type { FoulChoice } from '../rules/snooker-miss.ts';
import { appraise, appraiseSnookerAttempt, isPlayingForSnookers } from './appraisal.ts';
import { deliver, type Level, SKILLS, type Slip } from './levels.ts';
import {
  bestPots,
  breakOffPlan,
  escapePlans,
  isTempting,
  type Plan,
  potPlan,
  safetyPlans,
  smashPlan,
  type Turn,
  vary,
} from './plans.ts';

export interface ComputerShot {
  /** Where it puts the cue ball, when that is in hand. */
  placeAt?: Point;
  /** As delivered, with its error. */
  strike: Strike;
  /** The ball that it plays at. */
  nominated: BallId;
  intent: 'break' | 'pot' | 'double' | 'safety';
  /** After a foul at snooker: what it would rather ask for than play this shot. */
  insteadAsks?: FoulChoice;
  /** How many whole shots it predicted. */
  predictions: number;
}

interface Rated {
  plan: Plan;
  worth: number;
}

/** The shares of the predictions spent on fresh plans and on varying the best; the rest rehearse the finalists. */
const BUDGET = { fresh: 0.5, varied: 0.2 };
const PARENTS = 4;
/** After a foul it passes on a shot worth less than this. Only a good pot beats another chance of a penalty. */
const WORTH_KEEPING = { replaceBalls: 0.3, offenderPlaysFromHere: 0 };
/** Every finalist is rehearsed with the same deliveries, so that luck cannot favour one. */
const REHEARSALS: readonly Slip[] = [
  [1.3, 0.6, -0.8],
  [-1.3, -0.6, 0.8],
  [0.5, -1.5, -0.8],
  [-0.5, 1.5, 0.8],
  [0.9, 0.9, 1.2],
  [-0.9, -0.9, -1.2],
];

function freshPlans(turn: Turn, count: number): Plan[] {
  if (turn.frame.isBreak) return Array.from({ length: count }, () => breakOffPlan(turn));
  const pots = isPlayingForSnookers(turn.frame) ? [] : bestPots(turn);
  const safeties = isTempting(pots, turn.skill)
    ? []
    : safetyPlans(turn, pots.length > 0 ? Math.floor(count * 0.4) : count);
  if (pots.length === 0) {
    return safeties.length > 0 ? safeties : shuffled(turn.random, escapePlans(turn)).slice(0, count);
  }
  const attempts = Array.from({ length: count - safeties.length }, (_, at) => potPlan(turn, pots[at % pots.length]));
  return [...attempts, ...safeties];
}

function search(turn: Turn): Rated & { predictions: number } {
  const { frame, skill } = turn;
  const judge = isPlayingForSnookers(frame) ? appraiseSnookerAttempt : appraise;
  let predictions = 0;

  function worthOf(plan: Plan, strike: Strike): number {
    predictions++;
    const placed = placeCueBall(frame, plan.from);
    const result = predict({ table: frame.table, balls: placed.balls, strike });
    return judge(finishShot(placed, result, plan.target), skill.aimError);
  }

  function rate(plan: Plan): Rated {
    const worth = worthOf(plan, plan.strike);
    const chance = plan.pot?.chance ?? 1;
    return { plan, worth: Math.min(worth, chance * worth + (1 - chance) * skill.missWorth) };
  }

  function rehearse({ plan, worth }: Rated): Rated {
    const worths = REHEARSALS.map((slip) => worthOf(plan, deliver(plan.strike, skill, slip)));
    return { plan, worth: (2 * worth + sum(worths)) / (2 + worths.length) };
  }

  const bestFirst = (rated: Rated[]): Rated[] => rated.sort((a, b) => b.worth - a.worth);
  const fresh = bestFirst(freshPlans(turn, Math.floor(skill.predictions * BUDGET.fresh)).map(rate));
  const varied = Array.from({ length: Math.floor(skill.predictions * BUDGET.varied) }, (_, index) =>
    rate(vary(turn, fresh[index % Math.min(PARENTS, fresh.length)].plan)),
  );
  const finalists = Math.floor((skill.predictions - predictions) / REHEARSALS.length);
  const [best] = bestFirst(
    bestFirst([...fresh, ...varied])
      .slice(0, finalists)
      .map(rehearse),
  );
  return { ...best, predictions };
}

function intentOf(frame: Frame, { pot }: Plan): ComputerShot['intent'] {
  if (frame.isBreak) return 'break';
  if (!pot) return 'safety';
  return pot.line.doubleInto ? 'double' : 'pot';
}

function choiceAfterFoul(frame: Frame, worth: number): FoulChoice | undefined {
  const options = frame.game === 'snooker' ? (frame.choice?.options ?? []) : [];
  return (['replaceBalls', 'offenderPlaysFromHere'] as const).find(
    (choice) => options.includes(choice) && worth < WORTH_KEEPING[choice],
  );
}

/** Plain data in and out, so that it can run in a worker. The same frame, level and seed give the same shot. */
export function chooseShot(frame: Frame, level: Level, seed: number | string): ComputerShot {
  const random = createRandom(seed);
  const turn = { frame, skill: SKILLS[level], random };
  const isSmash = frame.isBreak && frame.game !== 'snooker';
  const { plan, worth, predictions } = isSmash ? { plan: smashPlan(turn), worth: 0, predictions: 0 } : search(turn);
  const insteadAsks = choiceAfterFoul(frame, worth);
  const slip: Slip = [nextNormal(random), nextNormal(random), nextNormal(random)];
  return {
    ...(frame.inHand && { placeAt: { x: plan.from.x, y: plan.from.y } }),
    strike: playable(deliver(plan.strike, turn.skill, slip)),
    nominated: plan.target,
    intent: intentOf(frame, plan),
    ...(insteadAsks && { insteadAsks }),
    predictions,
  };
}
