import { sum } from '../../../kernel/maths.ts';
import { activityOf } from '../activity.ts';
import { levelPercent } from '../capacity.ts';
import {
  BREEDS,
  HAPPINESS,
  ITEMS,
  JOBS,
  PASSIVES,
  RECIPES,
  SATIETY,
  WORK,
  WORKPLACES,
  type Workplace,
} from '../data.ts';
import { effect, landmarkEffect, speedFrom } from '../effects.ts';
import { APTITUDE_NAMES, ITEM_NAMES, PASSIVE_NAMES, TRAIT_NAMES } from '../names.ts';
import { effortAt, isHungry, isOnPremiumFeed, moodPercent, outputOf, paceOf, steadyHappiness } from '../pace.ts';
import type { Cat, Village } from '../state.ts';
import { GAUGE, perTick, TICKS_PER_MINUTE, WORK_POINT } from '../units.ts';

export interface Factor {
  label: string;
  value: number;
}

/** Items a minute that a cat would make at a workplace, awake and feeling as it does now. */
export function itemsPerMinute(village: Village, cat: Cat, workplace: Workplace): number {
  const { product } = JOBS[workplace];
  if (!product) return 0;
  const output = outputOf(cat, effortAt(village, cat, workplace), village.tick);
  return (output * TICKS_PER_MINUTE) / (RECIPES[product].work * WORK_POINT);
}

function speedBonuses(village: Village, cat: Cat, workplace: Workplace): Factor[] {
  return [
    { label: TRAIT_NAMES[cat.breed], value: speedFrom(BREEDS[cat.breed].trait, cat, workplace) },
    ...cat.passives.map((id) => ({ label: PASSIVE_NAMES[id], value: speedFrom(PASSIVES[id], cat, workplace) })),
    { label: '마을 명소', value: landmarkEffect(village, 'speed') },
  ].filter(({ value }) => value !== 0);
}

/** The first is items a minute and the rest multiply it, to give `itemsPerMinute`. */
export function workFactors(village: Village, cat: Cat, workplace: Workplace): Factor[] {
  const { aptitude, product } = JOBS[workplace];
  if (!aptitude || !product) return [];
  const skill = cat.aptitudes[aptitude];
  const bonuses = speedBonuses(village, cat, workplace);
  const mood = moodPercent(cat.happiness);
  const multipliers = [
    { label: `근면 ${cat.diligence}`, value: cat.diligence },
    { label: bonuses.map(({ label }) => label).join(' · '), value: 100 + sum(bonuses.map(({ value }) => value)) },
    { label: `건물 Lv${village.buildings[workplace]}`, value: levelPercent(village.buildings[workplace]) },
    { label: ITEM_NAMES.feed, value: isOnPremiumFeed(cat, village.tick) ? 100 + ITEMS.feed.speed : 100 },
    { label: mood > 100 ? '기분 좋음' : '시무룩함', value: mood },
    { label: '배고픔', value: isHungry(cat) ? SATIETY.hungryPercent : 100 },
  ];
  return [
    {
      label: `${APTITUDE_NAMES[aptitude]} 적성 ${skill}`,
      value: (WORK.byAptitude[skill] * WORK.basePerSecond * TICKS_PER_MINUTE) / RECIPES[product].work,
    },
    ...multipliers.filter(({ value }) => value !== 100).map(({ label, value }) => ({ label, value: value / 100 })),
  ];
}

function charmAtWork(village: Village, cat: Cat): number {
  const colleagues = village.cats.filter(
    (other) => other !== cat && other.post === cat.post && activityOf(other, village.tick) === 'working',
  );
  return perTick(Math.max(0, ...colleagues.map((other) => effect(other, 'coworkerHappiness'))));
}

/** Points a minute, which add up to how the cat's happiness is moving now. */
export function happinessFactors(village: Village, cat: Cat): Factor[] {
  const pace = paceOf(village, cat);
  const { temperament, bed, ornaments } = steadyHappiness(village, cat);
  const isWorking = activityOf(cat, village.tick) === 'working';
  return [
    { label: '배부름', value: cat.satiety >= HAPPINESS.wellFedFrom * GAUGE ? pace.wellFedJoy : 0 },
    { label: '굶주림', value: cat.satiety === 0 ? pace.starvingGrief : 0 },
    { label: '쉬는 중', value: isWorking ? 0 : pace.restingJoy },
    { label: '잠자리 없음', value: bed },
    { label: '성격', value: temperament },
    { label: '인기쟁이 동료', value: isWorking ? charmAtWork(village, cat) : 0 },
    { label: '마을 장식', value: ornaments },
  ]
    .filter(({ value }) => value !== 0)
    .map(({ label, value }) => ({ label, value: (value * TICKS_PER_MINUTE) / GAUGE }));
}

/** The built workplace where the cat works fastest; a tie goes to its own post. */
export function bestJob(village: Village, cat: Cat): Workplace {
  const effort = (workplace: Workplace): number =>
    effortAt(village, cat, workplace) / levelPercent(village.buildings[workplace]);
  const built = WORKPLACES.filter((workplace) => village.buildings[workplace] > 0);
  return built.reduce((best, workplace) => (effort(workplace) > effort(best) ? workplace : best), cat.post ?? 'dock');
}
