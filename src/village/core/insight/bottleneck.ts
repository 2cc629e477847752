import { sum } from '../../../kernel/maths.ts';
import { aptitudeCap } from '../aptitudes.ts';
import { bedCount, staffOf } from '../capacity.ts';
import { canHoldFestivals } from '../commands/festival.ts';
import { held, partsOf } from '../costs.ts';
import { GROWTH, JOBS, type Resource, SATIETY, TIME, type Workplace } from '../data.ts';
import { type Condition, meanHappiness } from '../hall.ts';
import { experienceToLeave, paceOf } from '../pace.ts';
import type { Cat, Village } from '../state.ts';
import { GAUGE, TICKS_PER_MINUTE } from '../units.ts';
import { FORECAST_MINUTES, forecast, secondsToGain } from './forecast.ts';
import { nextGoal } from './goal.ts';
import { type Remedy, remedyFor, remedyToBuy } from './remedy.ts';

export interface Need {
  /** What the village has of a resource counts what waits to be collected. */
  subject: { kind: 'resource'; resource: Resource; have: number; need: number } | Condition | { kind: 'nothing' };
  /** Until it is met at today's pace; infinite when it waits for the player. */
  seconds: number;
  remedy: Remedy;
  /** A worker who earns an aptitude point during the wait, which will cut it short. */
  pupil?: { cat: Cat; seconds: number };
}

const NEVER = Number.POSITIVE_INFINITY;

function resourceNeed(village: Village, resource: Resource, amount: number): Need {
  const have = held(village, resource);
  const missing = amount - have;
  const subject = { kind: 'resource', resource, have, need: amount } as const;
  if (resource === 'token') {
    const seconds = missing * TIME.visitorEveryTicks - (village.tick % TIME.visitorEveryTicks);
    const remedy = canHoldFestivals(village) ? remedyToBuy(village, { kind: 'festival' }) : undefined;
    return { subject, seconds, remedy: remedy ?? { kind: 'achieve' } };
  }
  if (missing <= 0) return { subject, seconds: 0, remedy: { kind: 'collect' } };
  const seconds = secondsToGain(village, resource, missing);
  const remedy = remedyFor(village, resource);
  const pupil = remedy.kind === 'wait' && remedy.building ? nextPupil(village, remedy.building) : undefined;
  return { subject, seconds, remedy, pupil: pupil && pupil.seconds < seconds ? pupil : undefined };
}

/** The worker whose next aptitude point comes first, among those who could spend it on this job. */
function nextPupil(village: Village, workplace: Workplace): Need['pupil'] {
  const { aptitude } = JOBS[workplace];
  const { levelsPerPoint, topLevel } = GROWTH;
  return staffOf(village, workplace)
    .filter((cat) => aptitude && cat.level < topLevel && cat.aptitudes[aptitude] < aptitudeCap(cat, aptitude))
    .map((cat) => {
      const level = cat.level - (cat.level % levelsPerPoint) + levelsPerPoint;
      return { cat, seconds: secondsToLevel(village, cat, level) };
    })
    .sort((a, b) => a.seconds - b.seconds)
    .at(0);
}

function secondsToLevel(village: Village, cat: Cat, level: number): number {
  if (cat.level >= level) return 0;
  if (cat.post === null) return NEVER;
  const levels = Array.from({ length: level - cat.level }, (_, step) => experienceToLeave(cat.level + step));
  return (sum(levels) - cat.experience) / paceOf(village, cat).experience;
}

function happinessNeed(village: Village, subject: Condition): Need {
  const gain = (meanHappiness(forecast(village).later) - subject.have) / (FORECAST_MINUTES * TICKS_PER_MINUTE);
  const seconds = gain > 0 ? (subject.need - subject.have) / gain : NEVER;
  if (village.cats.length > bedCount(village)) {
    return { subject, seconds, remedy: remedyToBuy(village, { kind: 'build', building: 'house' }) };
  }
  if (gain > 0) return { subject, seconds, remedy: { kind: 'wait' } };
  const meals = remedyFor(village, 'grilled', 'alone');
  return { subject, seconds, remedy: meals.kind === 'wait' ? { kind: 'rest' } : meals };
}

function veteransNeed(village: Village, subject: Condition & { kind: 'veterans' }): Need {
  const times = village.cats.map((cat) => secondsToLevel(village, cat, subject.level)).sort((a, b) => a - b);
  if (times.length < subject.need) return { subject, seconds: NEVER, remedy: remedyToBuy(village, { kind: 'adopt' }) };
  const seconds = times[subject.need - 1];
  return { subject, seconds, remedy: { kind: seconds === NEVER ? 'employ' : 'wait' } };
}

function conditionNeed(village: Village, subject: Condition): Need {
  switch (subject.kind) {
    case 'building': {
      const kind = subject.have > 0 ? 'upgrade' : 'build';
      return { subject, seconds: 0, remedy: remedyToBuy(village, { kind, building: subject.building }) };
    }
    case 'breeds':
      return { subject, seconds: NEVER, remedy: remedyToBuy(village, { kind: 'adopt' }) };
    case 'veterans':
      return veteransNeed(village, subject);
    case 'happiness':
      return happinessNeed(village, subject);
  }
}

/** A need that neither moves nor can be helped is waiting for the others, so it is named last. */
function urgencyOf({ seconds, remedy }: Need): number {
  return seconds === NEVER && remedy.kind === 'wait' ? -1 : seconds;
}

/** The slowest need of the next goal. Undefined once the lodge stands. */
export function bottleneck(village: Village): Need | undefined {
  const goal = nextGoal(village);
  if (!goal) return undefined;
  const lacking = partsOf(goal.cost).filter(([resource, amount]) => village.stock[resource] < amount);
  const needs = [
    ...lacking.map(([resource, amount]) => resourceNeed(village, resource, amount)),
    ...goal.unmet.map((condition) => conditionNeed(village, condition)),
  ];
  if (needs.length === 0) return { subject: { kind: 'nothing' }, seconds: 0, remedy: { kind: 'finish' } };
  return needs.reduce((slowest, need) => (urgencyOf(need) > urgencyOf(slowest) ? need : slowest));
}

export interface Shortage {
  /** Cats that are hungry now. With none, some will be within the forecast. */
  hungry: number;
  remedy: Remedy;
}

/** Strikers forage up to the hunger line exactly, and count as going without. */
function goesWithout(cat: Cat): boolean {
  return cat.satiety <= SATIETY.hungryBelow * GAUGE;
}

export function foodShortage(village: Village): Shortage | undefined {
  if (!forecast(village).later.cats.some(goesWithout)) return undefined;
  const couldCook = village.buildings.kitchen > 0 && staffOf(village, 'dock').length > 0;
  return {
    hungry: village.cats.filter(goesWithout).length,
    remedy: remedyFor(village, couldCook ? 'grilled' : 'fish', 'alone'),
  };
}
